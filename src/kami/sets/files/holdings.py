"""Tells what a sheet holds from its first rows, whatever it is called."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from kami.sets.files.parsing.about_rows import holds_about
from kami.sets.files.parsing.headed_sheet import HeadedSheet
from kami.sets.files.parsing.map_cells import MapDrawing
from kami.sets.files.parsing.power_rows import looks_like_a_power, words_in
from kami.sets.files.parsing.rule_rows import option_in
from kami.sets.files.sheet import FIELDS, INVENTED_PARTS, NEEDED_PARTS, Row, Sheet, column_named
from kami.sets.pieces import STATS
from kami.sets.starting_map import HOME_LETTERS, TERRAIN_LETTERS

# These could as well head the rows of a summary, such as a count of cards by stat.
_COMMON_WORDS = {*STATS, "coast", "movement", "losses", "ending"}


@dataclass(frozen=True)
class Holding:
    part: str | None = None
    sure: bool = False  # or else it only looks a little like it, and its name must agree
    headed: bool = True  # of powers, patrons or a map: laid out so that it can be read at all


def holding(sheet: Sheet, mentions: Collection[str]) -> Holding:
    """`mentions` are the parts that its name speaks of. Patrons and a map are known only so."""
    if sheet.unreadable:
        return Holding(
            next((part for part in INVENTED_PARTS if part in mentions), None), headed=False
        )
    usual = _usual_part(sheet)
    if usual.part in mentions or (usual.part in NEEDED_PARTS and usual.sure):
        return usual
    invented = [
        _powers(sheet, named="powers" in mentions),
        _patrons(sheet) if "patrons" in mentions else Holding(),
        _map(sheet) if "map" in mentions else Holding(),
    ]
    # Of two that are as sure, the first.
    return max(*invented, usual, key=lambda each: (each.sure, each.part is not None))


def _usual_part(sheet: Sheet) -> Holding:
    tiles, cards = (HeadedSheet(sheet, p).headings() & set(FIELDS[p]) for p in NEEDED_PARTS)
    if "terrain" in tiles and len(tiles) > 2:
        return Holding("tiles", sure=len(tiles) >= len(FIELDS["tiles"]) - 2)
    if "bonus" in cards and len(cards) > 2:
        return Holding("cards", sure=len(cards) == len(FIELDS["cards"]))
    if holds_about(sheet):
        return Holding("about", sure=bool(HeadedSheet(sheet, "about").header))
    return _rules(sheet)


def _rules(sheet: Sheet) -> Holding:
    """Prose about the rules has no value beside an option's name."""
    rows = [row for _, row in sorted(sheet.rows.items())]
    options = [_option_of(row) for row in rows if len(row) > 1]
    has_header = bool(HeadedSheet(sheet, "rules").header)
    if not any(options):
        lines = (cell for row in rows for cell in row.values() if len(str(cell).split()) < 4)
        is_typed_in = any(option_in(cell) and re.search(r"[=:\d]", str(cell)) for cell in lines)
        return Holding("rules") if has_header or is_typed_in else Holding()
    telling = bool(set(filter(None, options)) - _COMMON_WORDS)
    is_list = len(options) > 1 and all(options[1:])
    return Holding("rules", sure=telling and (has_header or is_list), headed=has_header)


def _option_of(row: Row) -> str | None:
    return next(filter(None, map(option_in, row.values())), None)


def _powers(sheet: Sheet, *, named: bool) -> Holding:
    """Notes on powers may have much the same header, but not our words under it."""
    headed = HeadedSheet(sheet, "powers")
    headed.find_columns()
    fields = headed.headings() & set(FIELDS["powers"])
    words = [words_in(headed, row) for _, row in headed.rows()]
    if len(fields) > 2 and any(each >= {"when", "do", "amount"} for each in words):
        return Holding("powers", sure=True)
    if not named:
        return Holding()
    is_ours = fields >= {"when", "do", "amount"} and (
        not words or fields == set(FIELDS["powers"]) or any(each >= {"do"} for each in words)
    )
    if is_ours or any(each >= {"when", "do"} for each in words):
        return Holding("powers", sure=True)
    if any(map(looks_like_a_power, sheet.rows.values())):
        return Holding("powers", sure=True, headed=False)
    return Holding("powers", headed=False) if headed.header else Holding()


def _patrons(sheet: Sheet) -> Holding:
    """A list of the people who back the game has other columns too."""
    headed = HeadedSheet(sheet, "patrons")
    if "id" in headed.headings():
        headings = sheet.rows[headed.header].values()
        return Holding("patrons", sure=all(column_named(each, "patrons") for each in headings))
    labels = [str(row[min(row)]) for row in sheet.rows.values()]
    is_list = sum(" " not in label for label in labels) > max(1, len(labels) / 2)
    return Holding("patrons", headed=False) if headed.header or is_list else Holding()


def _map(sheet: Sheet) -> Holding:
    """A sketch with no homes, or one line among others, may be only a note."""
    drawing = MapDrawing(sheet)
    letters = set(drawing.letters())
    if not drawing.is_mostly_letters():
        return Holding("map", headed=False) if drawing.looks_drawn() else Holding()
    is_aside = len(drawing.drawn) == 1 and len(drawing.notes) > 1
    is_whole = bool(letters & set(HOME_LETTERS) and letters & set(TERRAIN_LETTERS))
    return Holding("map", sure=is_whole and not is_aside)
