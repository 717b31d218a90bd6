"""Reads the rule options from their sheet."""

from kami.sets.domains import Numbers
from kami.sets.files.headed_sheet import HeadedSheet
from kami.sets.files.sheet import Row
from kami.sets.rules import OPTIONS, Rules
from kami.sets.spellings import folded, meaning
from kami.sets.typed import Cell, typed_option, typed_text, typed_value, whole_number
from kami.words import BadInput, phrase


def read_rules(headed: HeadedSheet) -> dict[str, object]:
    """The options that differ from their defaults."""
    if not _find_rule_columns(headed):
        return {}
    options: dict[str, object] = {}
    first_rows: dict[str, int] = {}
    for number, row in headed.rows():
        with headed.noting(number, "option"):
            text = typed_text(headed.cell(row, "option"), phrase("sheets.expected.option"))
            if text.startswith("#") or (len(row) == 1 and text and not _is_option(text)):
                continue  # a subtitle or a note
            name = typed_option(text)
            if first_rows.setdefault(name, number) != number:
                raise BadInput(phrase("sheets.twin_option", name=name, row=first_rows[name]))
            try:
                cell = _rule_cell(headed, number, name)
                if cell is not None or isinstance(OPTIONS[name], Numbers):
                    options[name] = typed_value(cell, OPTIONS[name])
            except BadInput as error:
                headed.note(phrase("sets.at", place=name, cause=error.faults[0]), number, "value")
    defaults = Rules().to_json(every=True)
    return {name: value for name, value in options.items() if value != defaults[name]}


def _is_option(text: str) -> bool:
    """Whether a cell names an option, if only in a line such as "temples=8" or "temples 8"."""
    words = folded(text).split()
    return any(meaning(" ".join(name), "option", OPTIONS) for name in (words, words[:-1]))


def _find_rule_columns(headed: HeadedSheet) -> bool:
    """A rules sheet needs no header: each value then stands beside its option."""
    rows = headed.sheet.rows
    if headed.header or not rows:
        if headed.header:
            headed.find_columns()
        return bool(headed.columns)
    for number, row in sorted(rows.items()):
        for column, cell in row.items():
            if isinstance(cell, str) and meaning(cell, "option", OPTIONS):
                headed.columns = {"option": column, "value": column + 1}
                # What stands above is a title or an unknown header, unless it has a number.
                headed.header = max(
                    (at for at in rows if at < number and _is_words(rows[at])), default=0
                )
                return True
    headed.find_columns()
    return False


def _is_words(row: Row) -> bool:
    return len(row) == 1 or not any(c.isdigit() for cell in row.values() for c in str(cell))


def _rule_cell(headed: HeadedSheet, number: int, name: str) -> Cell:
    """An option's value. A list typed with commas in a CSV file, or a cell apart, is rejoined."""
    row, column = headed.sheet.rows[number], headed.columns["value"]
    headings = headed.sheet.rows.get(headed.header, {})
    slipped = headed.has_slipped(number)
    cells = [row.get(column)]
    while (column := column + 1) in row and (slipped or column not in headings):
        if whole_number(str(row[column]).rstrip("]")) is None:
            break
        cells.append(row[column])
    if len(cells) == 1 or not (headed.sheet.widths or isinstance(OPTIONS[name], Numbers)):
        return cells[0]
    return ",".join(typed_text(cell, OPTIONS[name].expected()) for cell in cells)
