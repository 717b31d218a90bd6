"""A set as the rows that we write, in a workbook and in CSV files alike."""

from kami.sets.about import ABOUT_FIELDS
from kami.sets.domains import LABELS, Choice, Domain
from kami.sets.files.sheet import COLUMNS, FIELDS
from kami.sets.game_set import GameSet
from kami.sets.pieces import Piece
from kami.sets.rules import OPTIONS
from kami.sets.spellings import spelt
from kami.sets.typed import tidy_lines

Value = str | int | None


def pieces(game_set: GameSet, part: str) -> tuple[Piece, ...]:
    return game_set.tiles if part == "tiles" else game_set.cards


def header(part: str, language: str) -> list[Value]:
    return [spelt("column", name, language) for name in COLUMNS[part]]


def piece_row(piece: Piece, part: str, language: str) -> list[Value]:
    """All of a piece's columns but its picture."""
    values = [written(getattr(piece, name), kind, language) for name, kind in FIELDS[part].items()]
    return [*values, *(tidy_lines(getattr(piece, label)) or None for label in LABELS)]


def rule_row(game_set: GameSet, name: str, language: str) -> list[Value]:
    value = written(getattr(game_set.rules, name), OPTIONS[name], language)
    return [name, value]


def about_rows(game_set: GameSet, language: str) -> list[list[Value]]:
    about = game_set.about
    return [[spelt("about", name, language), getattr(about, name) or None] for name in ABOUT_FIELDS]


def written(value: Value | tuple[int, ...], domain: Domain, language: str) -> Value:
    if isinstance(value, bool):
        return spelt("value", "yes" if value else "no", language)
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or spelt("value", "none", language)
    if isinstance(value, str) and isinstance(domain, Choice):
        return spelt("value", value, language)
    return value
