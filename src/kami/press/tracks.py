"""The numbers on the round, score and stat tracks, as rows of spaces."""

from itertools import islice

from kami.engine.setup import base_stat
from kami.sets import GameSet

Rows = list[list[int]]

_LONGEST_GRID = 100  # rounds; a longer game counts them by digits
_STAT_ROW = 14  # spaces across a page
_STAT_SPACES = 2 * _STAT_ROW


def _in_rows(numbers: range, width: int) -> Rows:
    return [list(numbers[first : first + width]) for first in range(0, len(numbers), width)]


def _by_digits(highest: int) -> Rows:
    """A row of units, a row of tens, and so on, with a marker on each."""
    return [[digit * 10**place for digit in range(10)] for place in range(len(str(highest)))]


def _best(game_set: GameSet, worth: list[int]) -> int:
    """The most that one clan's temples can add up to, given what each kind of tile is worth."""
    kinds = sorted(zip(worth, (tile.count for tile in game_set.tiles), strict=True), reverse=True)
    copies = (value for value, count in kinds if value > 0 for _ in range(count))
    return sum(islice(copies, game_set.rules.temples))


def round_rows(game_set: GameSet) -> tuple[Rows, int]:
    """The round track, and how many markers it takes."""
    limit = game_set.rules.round_limit
    if limit <= _LONGEST_GRID:
        return _in_rows(range(1, limit + 1), 10), 1
    rows = _by_digits(limit)
    return rows, len(rows)


def score_rows(game_set: GameSet) -> Rows:
    rules = game_set.rules
    temples = _best(game_set, [tile.points + rules.island_bonus for tile in game_set.tiles])
    return _by_digits(temples + rules.blue_bonus + rules.battle_prize * rules.round_limit)


def stat_rows(game_set: GameSet, stat: str, clan: str) -> Rows:
    """Every sum that the stat can reach, or as many as fit around its base."""
    base = base_stat(game_set.rules, clan, stat)
    changes = [tile.change * (tile.stat == stat) for tile in game_set.tiles]
    up, down = _best(game_set, changes), _best(game_set, [-change for change in changes])
    down = min(down, max(_STAT_SPACES // 2 - 1, _STAT_SPACES - 1 - up))
    up = min(up, _STAT_SPACES - 1 - down)
    return _in_rows(range(base - down, base + up + 1), _STAT_ROW)
