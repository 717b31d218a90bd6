"""What is wrong with a set. Each claim must hold at the far end of a widened interval."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from kami.bots.matches.intervals import RISK
from kami.lab.report.wording import Wording, player_name
from kami.lab.simulate.measures import MEASURES
from kami.lab.simulate.studies import Record
from kami.lab.stats.results import Results
from kami.sets import GameSet


@dataclass(frozen=True)
class Finding:
    subject: str  # a tile's id, a card's id or a topic
    kind: str  # names its title, evidence and advice among the phrases
    severity: float  # 1 is as bad as red scoring 58%
    values: Mapping[str, object] = field(default_factory=dict)
    example: Callable[[], Record] | None = None
    piece: int | None = None

    def words(self, wording: Wording) -> dict[str, str]:
        parts = ("title", "evidence", "advice")
        return {part: wording.say(f"findings.{self.kind}.{part}", **self.values) for part in parts}


def most_serious_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.severity)


@dataclass(frozen=True)
class Limit:
    """A measure is a weakness beyond `limit`, and is of its full weight at `worst`."""

    kind: str
    measure: str
    limit: float
    worst: float
    weight: float
    shown_by: str = ""  # the measure whose highest game is the example, if not this one
    applies: Callable[[GameSet], object] = lambda game_set: True


def _has_coast(game_set: GameSet) -> bool:
    return any(tile.coast and tile.count for tile in game_set.tiles)


def _has_hands(game_set: GameSet) -> bool:
    return game_set.rules.hand > 0 and any(card.count for card in game_set.cards)


LIMITS = (
    Limit("round_limit", "limit_endings", 0.02, 0.5, 2.0),
    Limit("draws", "draws", 0.1, 0.5, 1.5),
    Limit("dead_hands", "dead_hands", 0.25, 0.8, 0.95, applies=_has_hands),
    Limit("battles", "battles", 4, 0.5, 0.95, shown_by="peaceful"),
    Limit("stalls", "stalls", 0.05, 0.4, 0.9),
    Limit("long", "rounds", 30, 70, 0.9),
    Limit("short", "rounds", 8, 2, 0.9, shown_by="red_score"),
    Limit("runaway", "comebacks", 0.1, 0, 0.9, shown_by="margin"),
    Limit("idle", "idle_turns", 0.35, 0.8, 0.9),
    Limit("attack", "attacker_wins", 0.75, 1, 0.7),
    Limit("defence", "defender_wins", 0.6, 1, 0.7),
    Limit("empty_bag", "empty_bag", 0.25, 1, 0.4),
    Limit("islands", "island_temples", 0.05, 0, 0.3, shown_by="tiles_laid", applies=_has_coast),
)
_EDGE, _SERIOUS_EDGE = 0.03, 0.08
_SKILL = 0.6  # the least that a level should score against the one below it
_RARE_PAWN = 0.1
_HASTE, _PATIENCE = 0.4, 0.2  # scores against adept, above and below which a game is a race
_OTHER_CLAIMS = 9  # the seats, the ladder, the styles, the race and the last pawn

# The risk of any false claim is shared between the topics, the tiles and the cards.
FAMILY_RISK = RISK / 3
_RISK = FAMILY_RISK / (len(LIMITS) + _OTHER_CLAIMS)


def topic_findings(results: Results) -> Iterator[Finding]:
    yield from _seats(results)
    for limit in LIMITS:
        yield from _beyond(results, limit)
    yield from _skill(results)
    styles = list(_styles(results))
    yield from styles
    if not any(finding.kind == "rusher" for finding in styles):
        yield from _race(results)
    yield from _pawns(results)


def _beyond(results: Results, limit: Limit) -> Iterator[Finding]:
    figure = results.plain[limit.measure]
    if figure is None or not limit.applies(results.study.game_set):
        return
    low, high = figure.interval(_RISK)
    if low > limit.limit if limit.worst > limit.limit else high < limit.limit:
        way = min(1.0, (figure.value - limit.limit) / (limit.worst - limit.limit))
        values = {"figure": figure, "peaceful": results.plain["peaceful"]}
        example = partial(results.best_game, MEASURES[limit.shown_by or limit.measure])
        yield Finding(limit.kind, limit.kind, limit.weight * (0.4 + 0.6 * way), values, example)


def fair_shift(leads: Counter[int]) -> int:
    """The points for blue that would have evened these games, had they been played the same."""

    def imbalance(shift: int) -> tuple[int, int]:
        balance = sum(games * ((lead > shift) - (lead < shift)) for lead, games in leads.items())
        return abs(balance), abs(shift)

    return min(
        sorted({near for lead in leads for near in (lead - 1, lead, lead + 1)}), key=imbalance
    )


def _seats(results: Results) -> Iterator[Finding]:
    plain = results.plain
    score = plain["red_score"]
    assert score
    low, high = score.interval(_RISK)
    if low <= 0.5 <= high or abs(score.value - 0.5) < _EDGE:
        return
    given = results.study.game_set.rules.blue_bonus
    bonus = given + fair_shift(plain.shapes.leads)
    severity = min(1.9, abs(score.value - 0.5) / _SERIOUS_EDGE)
    if score.value > 0.5:
        kind, bonus, row = "first_player", max(bonus, given + 1), MEASURES["red_score"]
    else:
        kind = "second_player" if given else "second_seat"
        bonus, row = max(0, min(bonus, given - 1)), MEASURES["blue_wins"]
    values = {"figure": score, "bonus": bonus}
    yield Finding("first_player", kind, severity, values, partial(results.best_game, row))


def _skill(results: Results) -> Iterator[Finding]:
    for pairing in results.ladder:
        better, worse = pairing.names
        score = pairing.score(better)
        if score.interval(_RISK)[1] < _SKILL:
            values = {"figure": score, "better": player_name(better), "worse": player_name(worse)}
            yield Finding("skill", "skill", 0.9, values, partial(pairing.best_game, worse))
            return


def _styles(results: Results) -> Iterator[Finding]:
    """Adept weighs everything, so only a one-sided style is at fault for beating all the rest."""
    names = list(dict.fromkeys(name for pairing in results.styles for name in pairing.names))
    for name in names:
        pairings = [pairing for pairing in results.styles if name in pairing.names]
        sure = all(pairing.score(name).interval(_RISK)[0] > 0.5 for pairing in pairings)
        if name != "adept" and len(pairings) == len(names) - 1 and sure:
            closest = min(pairings, key=lambda pairing: pairing.score(name).value)
            score = closest.score(name)
            severity = min(1.9, 0.5 + (score.value - 0.5) / 0.1)
            example = partial(closest.best_game, name)
            yield Finding("style", name, severity, {"figure": score}, example)


def _race(results: Results) -> Iterator[Finding]:
    pairings = {
        pairing.names[0]: pairing for pairing in results.styles if pairing.names[1] == "adept"
    }
    if "rusher" in pairings and "waiter" in pairings:
        hasty, patient = pairings["rusher"].score("rusher"), pairings["waiter"].score("waiter")
        if hasty.interval(_RISK)[0] > _HASTE and patient.interval(_RISK)[1] < _PATIENCE:
            example = partial(pairings["rusher"].best_game, "rusher")
            yield Finding("race", "race", 0.6, {"hasty": hasty, "patient": patient}, example)


def _pawns(results: Results) -> Iterator[Finding]:
    for arrival in results.arrivals:
        if arrival.clans and arrival.clans.interval(_RISK)[1] < _RARE_PAWN:
            values = {"figure": arrival.clans, "pawns": arrival.pawns}
            example = partial(results.best_game, MEASURES["red_score"])
            yield Finding("pawns", "pawns", 0.35, values, example)
            return
