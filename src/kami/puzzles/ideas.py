"""What a line does, apart from its order, its routes and which pawn is which.

A *deed* is one such thing, in words: `enter 2,1 1` for a first pawn that arrives on a cell,
`leave 2,1`, `strike 2,1` for an enemy pawn that a card removes from there, `lay 2,1`, and
`invoke hasten`. A puzzle's *idea* is the deeds that all its good turns share.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from kami.engine.position import NOWHERE, Position, other
from kami.engine.referee import try_event
from kami.game import Game
from kami.game.game import position_of
from kami.game.notation import notation_of
from kami.game.outcomes import coordinates
from kami.native import clone

Idea = frozenset[str]
Cell = tuple[int, int]


class DeedReader:
    """Reads the deeds of the lines of one position."""

    def __init__(self, game: Game) -> None:
        self._start, self._notation = position_of(game), notation_of(game.game_set)
        self._cards = {card.id: card for card in game.game_set.cards}
        self._known: dict[tuple[str, ...], Idea] = {}
        self._clan = clan = self._start.actor
        self._own, self._enemy = _pawns(self._start, clan), _pawns(self._start, other(clan))

    def deeds(self, line: Sequence[str]) -> Idea:
        if (key := tuple(line)) not in self._known:
            self._known[key] = self._read(line)
        return self._known[key]

    def _read(self, line: Sequence[str]) -> Idea:
        position, deeds = clone(self._start), set[str]()
        for event in line[:-1]:  # The last event only ends the march, or draws a tile.
            try_event(position, self._notation.parse(position, event))
            verb, subject, *_ = event.split()
            if verb == "place":
                deeds.add(f"lay {subject}")
            elif verb == "invoke":
                deeds |= {f"invoke {power.do}" for power in self._cards[subject].invoked_powers}
        own, enemy = _pawns(position, self._clan), _pawns(position, other(self._clan))

        def named(cell: int) -> str:
            return "{},{}".format(*coordinates(position, cell))

        for cell, count in own.items():
            deeds |= {f"enter {named(cell)} {n + 1}" for n in range(self._own[cell], count)}
        deeds |= {f"leave {named(cell)}" for cell in self._own - own}
        deeds |= {f"strike {named(cell)}" for cell in self._enemy - enemy}
        return frozenset(deeds)


def _pawns(position: Position, clan: int) -> Counter[int]:
    """Counts a clan's pawns on each cell."""
    pawns = position.clans[clan].pawns
    cells = (pawns[number].cell for number in range(position.options.pawns))
    return Counter(cell for cell in cells if cell != NOWHERE)


def cells_in(idea: Iterable[str], verb: str) -> set[Cell]:
    """Returns the cells that an idea's deeds of one kind name."""
    found = (re.match(rf"{verb} (-?\d+),(-?\d+)", deed) for deed in idea)
    return {(int(each[1]), int(each[2])) for each in found if each}


def blows_in(start: Game, idea: Iterable[str]) -> Idea:
    """Returns the deeds that hit an enemy pawn: attacks, pushes and banishments."""
    position = position_of(start)
    enemy = (coordinates(position, cell) for cell in _pawns(position, other(position.actor)))
    blows = ("strike", "invoke push", "invoke banish", *(f"enter {x},{y} " for x, y in enemy))
    return frozenset(deed for deed in idea if deed.startswith(blows))
