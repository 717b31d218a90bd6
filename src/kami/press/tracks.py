"""How far the rounds, scores, stats and waits of a set can go, and their tracks as rows."""

from itertools import islice

from kami.engine.setup import base_stat
from kami.sets import GameSet, Power
from kami.sets.limits import MAX_NUMBER
from kami.sets.powers import MOMENTS

Rows = list[list[int]]

_LONGEST_GRID = 100  # rounds; a longer game counts them by digits
_STAT_ROW = 14  # spaces across a page
_STAT_SPACES = 2 * _STAT_ROW
_MOST_BY_POWERS = 9999  # points; only a freak of a set has to write its score down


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


def _highest_count(game_set: GameSet, power: Power) -> int:
    if power.per is None or power.condition == "most":
        return 1
    rules = game_set.rules
    return {"neighbour": 4, "pawn": rules.pawns, "trio": rules.temples // 3}.get(
        power.per, rules.temples
    )


def _times(game_set: GameSet, power: Power, holder: str) -> int:
    """How often it may give points in a game, at one battle a round."""
    if power.when in ("turn", "invoke") or MOMENTS[power.when].in_battle:
        return game_set.rules.round_limit
    return game_set.rules.temples if power.when == "build" and holder != "tile" else 1


def _by_powers(game_set: GameSet, effect: str, sign: int = 1) -> int:
    """About the most that one clan's powers can add to an effect, or with -1 take from it."""

    def worth(powers: tuple[Power, ...], holder: str) -> int:
        return sum(
            abs(power.amount)
            * _highest_count(game_set, power)
            * (_times(game_set, power, holder) if effect == "points" else 1)
            for power in powers
            if power.do == effect and power.amount * sign > 0
        )

    return (
        worth(game_set.powers, "set")
        + max((worth(patron.powers, "patron") for patron in game_set.patrons), default=0)
        + _best(game_set, [worth(tile.powers, "tile") for tile in game_set.tiles])
        + max((worth(card.powers, "card") for card in game_set.cards if card.count), default=0)
    )


def can_fall_below_zero(game_set: GameSet) -> bool:
    """Whether a score can."""
    return _by_powers(game_set, "points", -1) > 0


def longest_wait(game_set: GameSet) -> int:
    """The highest count of waiting that matters: a site's rounds, and what a delay takes off."""
    rounds = max(tile.rounds for tile in game_set.tiles if tile.count)
    return min(rounds + _by_powers(game_set, "rounds") + _by_powers(game_set, "delay"), MAX_NUMBER)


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
    plain = temples + rules.blue_bonus + rules.battle_prize * rules.round_limit
    furthest = max(plain + _by_powers(game_set, "points"), _by_powers(game_set, "points", -1))
    return _by_digits(max(plain, min(furthest, _MOST_BY_POWERS)))


def stat_rows(game_set: GameSet, stat: str, clan: str) -> Rows:
    """Every sum that the stat can reach, or as many as fit around its base."""
    base = base_stat(game_set.rules, clan, stat)
    changes = [tile.change * (tile.stat == stat) for tile in game_set.tiles]
    up = _best(game_set, changes) + _by_powers(game_set, stat)
    down = _best(game_set, [-change for change in changes]) + _by_powers(game_set, stat, -1)
    down = min(down, max(_STAT_SPACES // 2 - 1, _STAT_SPACES - 1 - up))
    up = min(up, _STAT_SPACES - 1 - down)
    return _in_rows(range(base - down, base + up + 1), _STAT_ROW)
