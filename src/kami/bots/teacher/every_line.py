"""Lists every line that a clan can play from a position, whether or not a bot would think of it."""

from collections import deque
from collections.abc import Iterator

from kami.engine.legal import list_legal, new_events
from kami.engine.position import BLUE, NOWHERE, RED, Clan, Phase, Position, Stat
from kami.engine.referee import try_event
from kami.game import Game
from kami.game.game import position_of
from kami.game.notation import notation_of
from kami.native import clone

_IN_A_TURN = Phase.OPENING, Phase.PLACE, Phase.MARCH


def every_line(game: Game) -> Iterator[list[str]]:
    """Yields one line for each position in which a line can end, the shortest first.

    Lines that differ only in their order or their routes end alike. A march can have many thousands
    of ends, so a caller should stop at a number that it can afford.
    """
    start, notation = position_of(game), notation_of(game.game_set)
    legal, seen = new_events(start), set[object]()
    queue = deque([(start, list[str]())])
    while queue:
        position, line = queue.popleft()
        list_legal(position, legal)
        for event in (legal.items[index] for index in range(legal.count)):
            after = clone(position)
            try_event(after, event)
            same_turn = (after.round, after.mover) == (start.round, start.mover)
            goes_on = same_turn and position.phase in _IN_A_TURN and after.phase in _IN_A_TURN
            key = _key(after, goes_on) if position.phase in _IN_A_TURN else event
            if key not in seen:
                seen.add(key)
                longer = [*line, notation.text(position, event, position.actor)]
                if goes_on:
                    queue.append((after, longer))
                else:
                    yield longer


def _key(position: Position, goes_on: bool) -> object:
    """Returns a value that is equal for positions that play on alike, whichever pawn is which."""
    turn, newest = position.turn, position.cells[position.laid[position.laid_count - 1]]
    left = turn.moves, turn.draws, turn.discards, turn.has_invoked, turn.has_stepped
    played = turn.played[Stat.LAND], turn.played[Stat.MOVE]
    keeps_heading = goes_on and position.options.movement_straight
    return (
        (position.phase, newest.x, newest.y, newest.sea, position.battle.due.bit_count()),
        *(_clan_key(position, position.clans[owner], keeps_heading) for owner in (RED, BLUE)),
        (left, played) if goes_on or position.phase == Phase.DRAW else None,
    )


def _clan_key(position: Position, clan: Clan, keeps_heading: bool) -> object:
    pawns = (clan.pawns[number] for number in range(position.options.pawns))
    places = sorted(
        (pawn.cell, pawn.waited, position.cells[pawn.cell].temple, pawn.heading * keeps_heading)
        for pawn in pawns
        if pawn.cell != NOWHERE
    )
    return clan.score, clan.built, *places, *(clan.hand[slot] for slot in range(clan.hand_size))
