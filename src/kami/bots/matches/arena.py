"""Plays seeded games between two compiled bots."""

from array import array
from dataclasses import dataclass
from functools import partial

from kami.bots.bot import mind_of, seed_of
from kami.bots.master.bot import master_brain
from kami.bots.matches.game_loop import Sitting, play_on
from kami.bots.matches.master_loop import play_on_with_master
from kami.bots.matches.players import Player
from kami.engine.events import Events
from kami.engine.position import Phase, Position
from kami.game.game import Game, event_text
from kami.game.notation import notation_of
from kami.native import allocate, clone, table_bytes
from kami.sets import GameSet

__all__ = ["Arena", "Player", "Simulated"]

_CHUNK = 4096  # events between two returns to Python


@dataclass(frozen=True)
class Simulated:
    end: Position
    events: "array[int]"  # the engine's numbers


class Arena:
    def __init__(self, game_set: GameSet, red: Player, blue: Player) -> None:
        self.game_set = game_set
        self.start = notation_of(game_set).start
        self._sitting = sitting = Sitting()
        sitting.red, sitting.blue = (mind_of(p.name, game_set, self.start) for p in (red, blue))
        sitting.played = allocate(Events, items=_CHUNK)
        self._play_on = partial(play_on, sitting)
        if "master" in (red.name, blue.name):
            brains = master_brain(sitting.red, red.effort), master_brain(sitting.blue, blue.effort)
            self._play_on = partial(play_on_with_master, sitting, *brains)

    def play(self, seed: int) -> Simulated:
        """The seed alone decides the game. Its draws do not depend on who plays."""
        sitting = self._sitting
        sitting.position = clone(self.start)
        sitting.bag.state, sitting.deck.state = (seed_of(seed, of) | 1 for of in ("bag", "deck"))
        sitting.red.seed, sitting.blue.seed = seed_of(seed, "red"), seed_of(seed, "blue")
        events = array("i")
        while sitting.position.phase != Phase.OVER:
            sitting.played.count = 0
            self._play_on()
            events.frombytes(table_bytes(sitting.played, "items")[: 4 * sitting.played.count])
        return Simulated(sitting.position, events)

    def game(self, simulated: Simulated) -> Game:
        """Replayed through the referee, for its record."""
        game = Game(game_set=self.game_set)
        for event in simulated.events:
            game.apply(event_text(game, event))
        return game
