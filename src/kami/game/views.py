"""What a clan may know of a position. Nothing else is ever shown."""

from collections.abc import Collection
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, cast
from weakref import WeakKeyDictionary

from kami.engine.battles import battle_total
from kami.engine.ending import end_cause, winner
from kami.engine.journal import Kind
from kami.engine.position import (
    HOME,
    NO_SIDE,
    NOWHERE,
    Pawn,
    Phase,
    Position,
    Stat,
    is_chance,
    other,
    stat_of,
)
from kami.engine.setup import base_stat
from kami.engine.temples import is_site, next_unlock, temple_points, temples_left, wait_left
from kami.game.notation import Notation
from kami.game.outcomes import StoredOutcome, cause_name, clan_name, coordinates, journal_of, named
from kami.game.shapes import BattleView, ClanView, MapTile, PawnView, Result, View
from kami.native import table_offset
from kami.sets import CLANS, SIDES, STATS, GameSet

# The outcomes that a view tells of long after they happened.
LASTING = (Kind.TEMPLE, Kind.STAT)

_PIECES: WeakKeyDictionary[Notation, dict[str, Any]] = WeakKeyDictionary()


def to_act(position: Position) -> str | None:
    if position.phase == Phase.OVER:
        return None
    return "chance" if is_chance(position) else CLANS[position.actor]


def score(position: Position) -> dict[str, int]:
    return {name: position.clans[clan].score for clan, name in enumerate(CLANS)}


def result(position: Position) -> Result | None:
    if position.phase != Phase.OVER:
        return None
    return {"winner": clan_name(winner(position)), "reason": cause_name(end_cause(position))}


def with_hands(
    public: View,
    position: Position,
    notation: Notation,
    viewer: str | None,
    open_hands: Collection[str | None],
) -> View:
    """Adds the only secrets that a view can hold. All else it shares with the public one."""
    view = public.copy()
    view["clan"], view["clans"] = (
        viewer,
        {name: own.copy() for name, own in public["clans"].items()},
    )
    for clan, name in enumerate(CLANS):
        if name in open_hands:
            view["clans"][name]["hand"] = notation.hand(position, clan)
    view["battle"] = _battle(position, notation, CLANS[position.mover] in open_hands)
    return view


def public_view(
    position: Position, game_set: GameSet, notation: Notation, lasting: Collection[StoredOutcome]
) -> View:
    position = for_reading(position)
    turn = position.turn
    temple_scores = {o.cell: o.amount for o in lasting if o.kind == Kind.TEMPLE}
    laid = [position.laid[number] for number in range(position.laid_count)]
    changes = sorted((o for o in lasting if o.kind == Kind.STAT), key=lambda o: laid.index(o.cell))
    mover = position.clans[position.mover]
    due = (p for p in range(position.options.pawns) if position.battle.due >> p & 1)
    if notation not in _PIECES:
        _PIECES[notation] = game_set.to_json()
    pieces = _PIECES[notation]
    return {
        "clan": None,
        "to_act": to_act(position),
        "mover": CLANS[position.mover],
        "round": position.round,
        "phase": Phase(position.phase).name.lower(),
        "result": result(position),
        "score": score(position),
        "rules": game_set.rules.to_json(every=True),
        "tiles": [tile.copy() for tile in pieces["tiles"]],
        "cards": [card.copy() for card in pieces["cards"]],
        "map": _map(position, notation, temple_scores),
        "clans": {
            name: _clan(position, game_set, changes, clan) for clan, name in enumerate(CLANS)
        },
        "bag": {
            name: left
            for kind, name in enumerate(notation.tile_ids)
            if (left := position.tiles[kind].bag)
        },
        "deck": position.deck,
        "discards": {
            name: count
            for kind, name in enumerate(notation.card_ids)
            if (count := position.cards[kind].discards)
        },
        "turn": {
            "tiles_left": turn.tiles_left,
            "drawn": notation.tile_ids[turn.drawn] if position.phase == Phase.PLACE else None,
            "moves": turn.moves,
            "draws": turn.draws,
            "discards": turn.discards,
        },
        "battles_due": [
            coordinates(position, at) for at in dict.fromkeys(mover.pawns[p].cell for p in due)
        ],
        "battle": _battle(position, notation, sees_attack=False),
        "set_up": [named(outcome, position, notation) for outcome in journal_of(notation.start)],
    }


def for_reading(position: Position) -> Position:
    """The same memory with its tables as plain arrays, which Python indexes far faster.

    It is for Python only: no entry can be given it.
    """
    fields = {name: getattr(position, name) for name in cast(Any, position).layout}
    for name in ("tiles", "cards", "laid", "cells"):
        array = _array_of(fields[name].item, len(fields[name]))
        fields[name] = array.from_buffer(position, table_offset(position, name))
    return cast(Position, SimpleNamespace(**fields))


@lru_cache(maxsize=64)
def _array_of(item: Any, length: int) -> Any:
    return item * length


def _map(position: Position, notation: Notation, temple_scores: dict[int, int]) -> list[MapTile]:
    homes = {position.clans[clan].home: name for clan, name in enumerate(CLANS)}
    laid, cells = position.laid, position.cells
    tiles: list[MapTile] = []
    for number in range(position.laid_count):
        at = laid[number]
        cell = cells[at]
        tiles.append(
            {
                "at": [cell.x, cell.y],
                "tile": None if cell.tile == HOME else notation.tile_ids[cell.tile],
                "home": homes.get(at),
                "sea": None if cell.sea == NO_SIDE else SIDES[cell.sea],
                "temple": clan_name(cell.temple),
                "island": not cell.mainland,
                "points": temple_points(position, cell)
                if is_site(cell)
                else temple_scores.get(at, 0),
            }
        )
    return tiles


def _clan(
    position: Position, game_set: GameSet, changes: list[StoredOutcome], owner: int
) -> ClanView:
    clan, rules = position.clans[owner], game_set.rules
    return {
        "score": clan.score,
        "temples_built": clan.built,
        "temples_left": temples_left(position, owner),
        "pawns_allowed": clan.allowed,
        "next_unlock": next_unlock(position, clan.built) or None,
        "stats": {
            name: {
                "base": base_stat(rules, CLANS[owner], name),
                "changes": [o.amount for o in changes if (o.clan, o.subject) == (owner, stat)],
                "sum": clan.stats[stat],
                "total": stat_of(clan, stat),
            }
            for stat, name in enumerate(STATS)
        },
        "pawns": [_pawn(position, clan.pawns[number], number) for number in range(rules.pawns)],
        "hand_size": clan.hand_size,
        "hand": None,
    }


def _pawn(position: Position, pawn: Pawn, number: int) -> PawnView:
    if pawn.cell == NOWHERE:
        return {"number": number + 1, "at": None, "waited": 0, "wait_left": None}
    return {
        "number": number + 1,
        "at": coordinates(position, pawn.cell),
        "waited": pawn.waited,
        "wait_left": wait_left(position, pawn) if is_site(position.cells[pawn.cell]) else None,
    }


def _battle(position: Position, notation: Notation, sees_attack: bool) -> BattleView | None:
    if position.phase not in (Phase.COMMIT, Phase.TIE):
        return None
    attacker, defender = position.mover, other(position.mover)
    battle = position.battle
    face_down = position.phase == Phase.COMMIT and position.actor == defender
    return {
        "at": coordinates(position, battle.cell),
        "attacker": CLANS[attacker],
        "defender": CLANS[defender],
        "attack": battle_total(position, attacker, Stat.ATTACK, 0),
        "defend": battle_total(position, defender, Stat.DEFEND, 0),
        "pawns": {name: position.cells[battle.cell].pawns[c] for c, name in enumerate(CLANS)},
        "laid": notation.hand(position, attacker, battle.laid)
        if face_down and sees_attack
        else None,
    }
