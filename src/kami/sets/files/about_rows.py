"""Reads a set's title, credits, contact and note from their sheet."""

from kami.sets.about import ABOUT_FIELDS, About
from kami.sets.files.sheet import Row, Sheet
from kami.sets.spellings import meaning
from kami.sets.typed import tidy_lines, typed_text
from kami.words import BadInput, Phrase, phrase, quoted


def read_about(sheet: Sheet, faults: list[Phrase]) -> About:
    """Whatever else the sheet holds is passed over. Adds to `faults`."""
    found: dict[str, str] = {}
    for name, (row, column) in _places(sheet).items():
        wanted = phrase("sheets.expected.text", most=ABOUT_FIELDS[name])
        try:
            text = _text(sheet, row, column, wanted)
            found[name] = tidy_lines(sheet.in_lines.get(text, text)) if name == "note" else text
            if len(found[name]) > ABOUT_FIELDS[name]:
                raise BadInput(phrase("sets.wrong", value=quoted(text), expected=wanted))
        except BadInput as error:
            faults.append(sheet.fault(error.faults[0], row, column))
    return About(**found)


def _places(sheet: Sheet) -> dict[str, tuple[int, int]]:
    """Each value stands beside its name, or under it where the names make a header."""
    places: dict[str, tuple[int, int]] = {}
    for number, row in sorted(sheet.rows.items()):
        named = _named(row)
        if not places and len(named) == len(row) > 1:
            return {name: (number + 1, column) for column, name in named.items()}
        if name := named.get(min(row)):
            places.setdefault(name, (number, min(row) + 1))
    return places


def _named(row: Row) -> dict[int, str]:
    names = {column: meaning(str(cell), "about", ABOUT_FIELDS) for column, cell in row.items()}
    return {column: name for column, name in names.items() if name}


def _text(sheet: Sheet, row: int, column: int, wanted: Phrase) -> str:
    cells = sheet.rows.get(row, {})
    header = sheet.widths.get(min(sheet.rows), 0)
    # In a CSV file of two columns, a comma that was typed without quotes has cut the text up.
    cut_up = column == 2 and 0 < header <= 2 < sheet.widths.get(row, 0)
    columns = [each for each in sorted(cells) if each >= column] if cut_up else [column]
    return ", ".join(typed_text(cells.get(each), wanted) for each in columns)
