"""The one estimate of a clan's chance of winning, which hints, reviews, charts and puzzles state.

It is the mean of many imagined games after a line, from what the clan to act can see. Their luck is
fixed, so a line has the same chance whoever asks and whenever. A draw counts half.
"""

from collections.abc import Sequence
from math import fsum, pow

from kami.bots.bot import bot_state_in, position_to_choose_in
from kami.bots.master.search import think
from kami.bots.master.search_state import new_search
from kami.bots.master.weights import shipped_network
from kami.bots.steps import Steps
from kami.engine.referee import try_event
from kami.game import Game
from kami.game.notation import notation_of
from kami.native import clone

TRIALS = 128
_ROUNDS = 1  # how many rounds an imagined game lasts after the line's own turn
_TRIALS_A_STEP = 8
# The log-odds are stretched by this. Master keeps a lead better than its imagined players do.
_SHARPNESS = 1.1


class Estimator:
    """Estimates the chances of the clan to act in one position, after any of its lines."""

    def __init__(self, game: Game, rounds: int = _ROUNDS) -> None:
        self._position, self._notation = position_to_choose_in(game), notation_of(game.game_set)
        self._search = new_search(
            bot_state_in("master", 0, game, self._position), shipped_network()
        )
        self._search.rounds, self._search.candidates.keep = rounds, 2

    def chance(self, line: Sequence[str], luck: int = 0) -> Steps[float]:
        """Returns the chance to state, in whole points of a hundred, so that figures add up.

        Any `luck` but 0 gives a second opinion, with other dice.
        """
        mean = fsum((yield from self.trials(line, luck, TRIALS))) / TRIALS
        wins, loses = pow(mean, _SHARPNESS), pow(1 - mean, _SHARPNESS)
        return round(wins / (wins + loses), 2)

    def rank(self, lines: Sequence[list[str]]) -> Steps[list[tuple[list[str], float]]]:
        """Returns lines with their chances, best first. Equal ones keep their order."""
        rated = []
        for line in lines:
            chance = yield from self.chance(line)
            rated.append((line, chance))
        return sorted(rated, key=lambda pair: -pair[1])

    def trials(self, line: Sequence[str], luck: int, count: int) -> Steps[list[float]]:
        """Returns the chance of winning in each of some imagined games.

        With the same `luck`, the games of any two lines meet the same hands and draws in turn.
        """
        search, after, chances = self._search, clone(self._position), []
        for index, text in enumerate(line):
            search.line.events[index] = event = self._notation.parse(after, text)
            try_event(after, event)
        search.line.count, search.work = len(line), 0
        think(self._position, search, 0)
        # The dice ignore the position, so the rest of a line has the same chance as the whole.
        search.candidates.seed = luck << 30
        candidate = search.candidates.items[0]
        for number in range(1, count + 1):
            candidate.chance = 0.0
            think(self._position, search, search.work + 1)
            chances.append(candidate.chance)
            if number % _TRIALS_A_STEP == 0:
                yield
        return chances
