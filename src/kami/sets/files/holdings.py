"""Tells what a sheet holds from its first rows, whatever it is called."""

import re
from dataclasses import dataclass

from kami.sets.files.about_rows import holds_about
from kami.sets.files.headed_sheet import HeadedSheet
from kami.sets.files.rule_rows import option_in
from kami.sets.files.sheet import FIELDS, Sheet
from kami.sets.pieces import STATS

# These could as well head the rows of a summary, such as a count of cards by stat.
_COMMON_WORDS = {*STATS, "coast", "movement", "losses", "ending"}


@dataclass(frozen=True)
class Holding:
    part: str | None = None
    sure: bool = False  # or else it only looks a little like it, and its name must agree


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
    valued = [
        row
        for _, row in sorted(sheet.rows.items())
        if len(row) > 1 or re.fullmatch(r".{1,30}[=:].{1,20}|.{1,30} \d+", str(*row.values()))
    ]
    options = [next(filter(None, map(option_in, row.values())), None) for row in valued]
    has_header = bool(HeadedSheet(sheet, "rules").header)
    if not any(options):
        return Holding("rules") if has_header else Holding()
    telling = bool(set(filter(None, options)) - _COMMON_WORDS)
    return Holding("rules", sure=telling and (has_header or all(options[1:])))
