"""What happens in a few simulated games of a set, so that its tracks can be cut to fit."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from kami import bots
from kami.engine.stats import stat_sum
from kami.game.game import Game, position_of
from kami.sets import CLANS, STATS, GameSet

_GAMES = 8
# Counted and not timed, so a set prints alike anywhere. Uncompiled, these take a few seconds.
_EVENTS = 2400
_EVENTS_WITH_POWERS = 800  # adept weighs each power at every choice


@dataclass
class SimulatedPlay:
    longest_game: int = 1  # in rounds
    furthest_score: int = 0  # from 0, either way
    stats: dict[str, Counter[int]] = field(default_factory=dict)  # the rounds spent at each sum

    def note(self, game: Game) -> None:
        self.longest_game = max(self.longest_game, game.round)
        self.furthest_score = max(self.furthest_score, *map(abs, game.score.values()))
        for number, stat in enumerate(STATS):
            sums = (stat_sum(position_of(game), clan, number) for clan in range(len(CLANS)))
            self.stats.setdefault(stat, Counter()).update(sums)


def simulated_play(game_set: GameSet) -> SimulatedPlay:
    """Between adepts. A game that is cut short still tells how far it got."""
    play = SimulatedPlay()
    events_left = _EVENTS_WITH_POWERS if game_set.held_powers else _EVENTS
    for seed in range(_GAMES):
        game, chance, adept = Game(game_set=game_set), Random(seed), bots.create("adept", seed)
        while game.to_act and events_left:
            before, events_left = game.round, events_left - 1
            if game.to_act == "chance":
                game.roll(chance)
            else:
                game.apply(adept.choose(game))
            if game.round != before:
                play.note(game)
        play.note(game)
    return play
