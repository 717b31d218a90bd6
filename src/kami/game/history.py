"""What each event did, noted as it is played, and the log that a clan may read of it."""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from typing import Any, NamedTuple, cast

from kami.engine.events import Verb, side_of, subject_of, verb_of
from kami.engine.position import NO_SIDE, NOBODY, Position, Stat, opposite, other, stat_of
from kami.engine.referee import try_event
from kami.engine.temples import temple_points
from kami.game.notation import Notation
from kami.game.refusals import explain
from kami.game.shapes import BattleReport, Cell, LogEntry
from kami.game.views import clan_name, coordinates
from kami.sets import CLANS, SIDES

_Point = tuple[int, int]


class Played(NamedTuple):
    """Only `text` may hold a secret."""

    text: str
    verb: int
    clan: int
    mover: int
    round: int
    facts: dict[str, Any]  # for the log; never changed, since copies of a game share it


def play(position: Position, notation: Notation, text: str, past: Sequence[Played]) -> Played:
    """Applies an event, or raises IllegalEvent and changes nothing."""
    event = notation.parse(position, text)
    verb = verb_of(event)
    clan, mover, round_ = position.actor, position.mover, position.round
    if verb == Verb.TILE and round_ == 0:
        clan = NOBODY
    before = _pawn_cells(position) if verb in _MOVES_PAWNS else []
    allowed = position.clans[mover].allowed
    if refusal := try_event(position, event):
        raise explain(position, refusal, event)
    if verb == Verb.STEP:
        pawn = subject_of(event)
        at = position.cells[position.clans[clan].pawns[pawn].cell]
        origin = position.cells[at.beside[opposite(side_of(event))]]
        return _step(text, clan, round_, (origin.x, origin.y), (at.x, at.y), pawn + 1)
    facts = _facts(position, notation, event, clan, before)
    if verb == Verb.BUILD:
        facts["unlocked"] = position.clans[mover].allowed - allowed
    elif verb == Verb.COMMIT and clan != mover:
        facts["battle"] = _report(position, mover, past[-1].text, text, before)
    return Played(text, verb, clan, mover, round_, facts)


_MOVES_PAWNS = (Verb.DEPLOY, Verb.COMMIT, Verb.WITHDRAW)


def _pawn_cells(position: Position) -> list[list[int]]:
    numbers = range(position.options.pawns)
    return [[position.clans[clan].pawns[number].cell for number in numbers] for clan in range(2)]


def _moved(position: Position, clan: int, before: list[list[int]]) -> list[int]:
    pawns = position.clans[clan].pawns
    return [number + 1 for number, at in enumerate(before[clan]) if pawns[number].cell != at]


def _facts(
    position: Position, notation: Notation, event: int, clan: int, before: list[list[int]]
) -> dict[str, Any]:
    """Read from the position after the event."""
    subject, side = subject_of(event), side_of(event)
    match verb_of(event):
        case Verb.WITHDRAW:
            at = position.cells[position.battle.cell].beside[side]
            ends = coordinates(position, position.battle.cell), coordinates(position, at)
            return _journey(*ends, _moved(position, clan, before))
        case Verb.TILE if clan == NOBODY:
            at = position.laid[position.laid_count - 1]
            return {"tile": notation.tile_ids[subject], "at": coordinates(position, at)}
        case Verb.TILE:
            return {"tile": notation.tile_ids[subject]}
        case Verb.PLACE:
            sea = {} if side == NO_SIDE else {"sea": SIDES[side]}
            return {**_site(position, notation, subject), **sea}
        case Verb.BUILD:
            cell = position.cells[subject]
            scored = {"points": temple_points(position, cell), "island": not cell.mainland}
            return {**_site(position, notation, subject), **scored}
        case Verb.HOME:
            return {"at": coordinates(position, position.clans[clan].home)}
        case Verb.DEPLOY:
            home = coordinates(position, position.clans[clan].home)
            return {"at": home, "pawns": _moved(position, clan, before)}
        case Verb.PLAY | Verb.DISCARD:
            return {"card": notation.card_ids[subject]}
        case Verb.FIGHT | Verb.COMMIT | Verb.STAY:
            return {"at": coordinates(position, position.battle.cell)}
    return {}


def _journey(origin: Cell, at: Cell, pawns: list[int]) -> dict[str, Any]:
    return {"origin": origin, "at": at, "pawns": pawns}


@lru_cache(maxsize=1 << 12)
def _step(text: str, clan: int, round_: int, origin: _Point, at: _Point, pawn: int) -> Played:
    """A very long game is almost all steps, so equal ones share all that they can."""
    return Played(text, Verb.STEP, clan, clan, round_, _step_facts(origin, at, pawn))


@lru_cache(maxsize=1 << 14)
def _step_facts(origin: _Point, at: _Point, pawn: int) -> dict[str, Any]:
    return _journey([*origin], [*at], [pawn])


def _site(position: Position, notation: Notation, at: int) -> dict[str, Any]:
    return {"at": coordinates(position, at), "tile": notation.tile_ids[position.cells[at].tile]}


def _report(
    position: Position, attacker: int, attack: str, defence: str, before: list[list[int]]
) -> BattleReport:
    battle, defender = position.battle, other(attacker)
    decided = battle.winner != NOBODY
    return {
        "at": coordinates(position, battle.cell),
        "attacker": {
            "clan": CLANS[attacker],
            "stat": stat_of(position.clans[attacker], Stat.ATTACK),
            "cards": attack.split()[1:],
            "total": battle.attack,
        },
        "defender": {
            "clan": CLANS[defender],
            "stat": stat_of(position.clans[defender], Stat.DEFEND),
            "cards": defence.split()[1:],
            "total": battle.defend,
        },
        "winner": clan_name(battle.winner),
        "lost": _moved(position, other(battle.winner), before) if decided else [],
        "prize": position.options.battle_prize if decided else 0,
    }


def _copied(facts: dict[str, Any]) -> dict[str, Any]:
    """Only a battle's report is nested deeply enough to need the slow `deepcopy`."""
    if "battle" in facts:
        return deepcopy(facts)
    return {name: [*fact] if isinstance(fact, list) else fact for name, fact in facts.items()}


def log_entry(played: Played, viewer: str | None, open_hands: bool) -> LogEntry:
    """An attacker's cards stay masked for good: the defender's entry shows both choices."""
    verb, _, rest = played.text.partition(" ")
    clan = clan_name(played.clan)
    entry = {
        "event": played.text,
        "verb": verb,
        "clan": clan,
        "mover": CLANS[played.mover],
        "round": played.round,
        **_copied(played.facts),
    }
    secret = played.verb == Verb.CARD or (played.verb == Verb.COMMIT and "battle" not in entry)
    if secret and clan != viewer and not open_hands:
        entry["event"] = f"{verb} ?"
    elif played.verb == Verb.CARD:
        entry["card"] = rest
    return cast(LogEntry, entry)
