"""Tells what a sheet holds from its first rows, whatever it is called."""

import re
from dataclasses import dataclass

from kami.sets.files.about_rows import holds_about
from kami.sets.files.headed_sheet import HeadedSheet
from kami.sets.files.rule_rows import option_in
from kami.sets.files.sheet import FIELDS, Row, Sheet
from kami.sets.pieces import STATS

# These could as well head the rows of a summary, such as a count of cards by stat.
_COMMON_WORDS = {*STATS, "coast", "movement", "losses", "ending"}


@dataclass(frozen=True)
class Holding:
    part: str | None = None
    sure: bool = False  # or else it only looks a little like it, and its name must agree
    headed: bool = True


def holding(sheet: Sheet) -> Holding:
    tiles, cards = (HeadedSheet(sheet, part).headings() & set(FIELDS[part]) for part in FIELDS)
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
