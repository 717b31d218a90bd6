"""Lists every line that a clan can play from a position, whether or not a bot would think of it."""

from collections import deque
from collections.abc import Iterator

from kami.engine.legal import list_legal, new_events
from kami.engine.position import NOWHERE, Phase, Position, other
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
            key = _key(after, start.actor, goes_on) if position.phase in _IN_A_TURN else event
            if key not in seen:
                seen.add(key)
                longer = [*line, notation.text(position, event, position.actor)]
                if goes_on:
                    queue.append((after, longer))
                else:
                    yield longer


def _key(position: Position, owner: int, goes_on: bool) -> object:
    """Returns a value that is equal for positions that play on alike, whichever pawn is which."""
    clan, turn, options = position.clans[owner], position.turn, position.options
    newest = position.cells[position.laid[position.laid_count - 1]]
    straight = goes_on and options.movement_straight
    pawns = (
        sorted(
            (pawn.cell, pawn.waited, position.cells[pawn.cell].temple, pawn.heading * straight)
            for pawn in each.pawns[: options.pawns]
            if pawn.cell != NOWHERE
        )
        for each in (clan, position.clans[other(owner)])
    )
    return (
        (position.phase, newest.x, newest.y, newest.sea, position.battle.due.bit_count()),
        (clan.score, clan.built, bytes(clan.stats), *clan.hand[: clan.hand_size]),
        *map(tuple, pawns),
        bytes(turn) if goes_on or position.phase == Phase.DRAW else None,
    )
