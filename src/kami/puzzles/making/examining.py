"""Decides whether one turn is clearly best in a position.

The cheapest tests come first, since nearly every position fails one of them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from kami.bots.master.bot import MasterBot
from kami.bots.master.search_state import MAX_LINE
from kami.bots.steps import finish
from kami.bots.teacher.every_line import every_line
from kami.bots.teacher.lines import after_line, has_choice, master_line
from kami.game import Game
from kami.game.game import position_of
from kami.game.notation import MOVING_VERBS
from kami.game.refusals import IllegalEvent
from kami.puzzles.ideas import DeedReader, Idea
from kami.puzzles.making.race import Race
from kami.puzzles.puzzle import GAP, Line, points_between

MOST_GUESSED = 0.1  # At most this share of all the ends may solve a puzzle.
LEAST_CHANCE = 0.4  # of winning, after the answer

_GAP = GAP / 100
_MISTAKE = 0.03  # The rival's last turn must have cost it this much.
_OPEN = 0.2, 0.95
_EFFORT, _RIVALS_EFFORT = 100, 600
_MOST_ENDS, _MOST_VARIATIONS = 3000, 100
# At a glance: a part of the favourite must be worth `_NEEDED`, and `_CLOSE` more than what could
# replace it. Of all lines, one that loses under `_AS_GOOD` or over `_HOPELESS` is not played on.
_NEEDED, _CLOSE, _AS_GOOD, _HOPELESS = 0.14, 0.1, 0.06, 0.4
_FIRST_RACED = 3  # so many of the favourite's closest variations
_SAMPLE = 20  # so many lines with the idea are tried, to count the good ones and to find the best
_ANSWERS = 3  # so many of those may take the favourite's place
_CONFIRMED = 5  # so many of the closest different lines are measured in full
_FRESH_LUCK = 100
_AN_EVENT = 0.011  # Of two answers that are nearly as good, the shorter shows the idea better.

Glanced = tuple[tuple[str, ...], float]  # a line, and its loss at a glance


@dataclass(frozen=True)
class Solution:
    answer: Line
    idea: Idea
    runner_up: Line  # the best line without the idea
    guessed: float  # the share of all the ends that solve the puzzle


def masters_line(game: Game, effort: int = _EFFORT) -> list[str]:
    master = MasterBot(1, effort)
    return finish(master_line(game, master))


def is_open(game: Game, played: Line) -> bool:
    """Whether a game is close enough, after the line that was played, for a turn to swing it."""
    return len(played) <= MAX_LINE and _OPEN[0] < Race(game, played).first_look < _OPEN[1]


def is_small(game: Game) -> bool:
    """Guesses, far faster than by listing them, whether a march has few enough ends to try."""
    legal = game.legal()
    plays = [after_line(game, [event]) for event in legal if event.startswith("play")]
    farthest = max([game, *plays], key=lambda each: position_of(each).turn.moves)
    moves, routes = position_of(farthest).turn.moves, farthest.routes()
    ways = Counter({0: 1})  # to place the pawns so far, by the moves that it takes
    for pawn in {route["pawn"] for route in routes}:
        costs = Counter(route["cost"] for route in routes if route["pawn"] == pawn)
        for (spent, count), (cost, more) in product([*ways.items()], costs.items()):
            if spent + cost <= moves:
                ways[spent + cost] += count * more
    cards = sum(event.startswith(("invoke", "discard")) for event in legal)
    return ways.total() * (1 + cards) <= _MOST_ENDS / 2


def is_mistake(game: Game, played: list[str]) -> bool:
    """Whether master's line is better than one that was played, by what its player could see."""
    if len(played) > MAX_LINE or not has_choice(game, played):
        return False
    best = masters_line(game, _RIVALS_EFFORT)
    return best != played and Race(game, best).loss(played, _MISTAKE) >= _MISTAKE


class Examination:
    """Tests the idea of a favourite line.

    The idea starts as all that the favourite does. Each line that proves nearly as good takes from
    it whatever that line does not do. If nothing is left, no one turn is clearly best.
    """

    def __init__(self, game: Game, favourite: Line) -> None:
        self._game, self._favourite = game, favourite
        self._reader, self._race = DeedReader(game), Race(game, favourite)
        parts = dict.fromkeys(map(_part_of, favourite[:-1]))
        self._parts = [part for part in parts if not part.startswith("place")]
        self._variations: list[Glanced] = []
        self.idea = self._deeds(favourite) if self._race.first_look >= LEAST_CHANCE else frozenset()

    def stands_out(self) -> bool:
        """Tries the idea, at a glance, against lines that differ from the favourite in one part.

        A part is a pawn's steps, or a card. It is first left out, and then replaced.
        """
        rests = [self._without(part) for part in self._parts if not part.startswith("play")]
        self._glance_at(([*rest, "done"] for rest in rests), _NEEDED)
        for rest in rests:
            if self.idea and not self.idea <= self._deeds([*rest, "done"]):
                ends = islice(every_line(after_line(self._game, rest)), _MOST_VARIATIONS)
                self._variations += self._glance_at(([*rest, *end] for end in ends), _CLOSE)
        return bool(self.idea)

    def is_promising(self) -> bool:
        """Tries the idea against the closest of those lines, in imagined games."""
        self._variations.sort(key=lambda pair: pair[1])
        closest = (line for line, _ in self._variations if not self.idea <= self._deeds(line))
        for line in islice(closest, _FIRST_RACED):
            if self._race.loss(line, _GAP, batches=3) < _GAP:
                self._narrow(line)
        return bool(self.idea)

    def solution(self) -> Solution | None:
        """Tries the idea against every line."""
        ends: list[Line] = []

        def noted() -> Iterator[Line]:
            for line in islice(every_line(self._game), _MOST_ENDS + 1):
                ends.append(line)
                yield line

        losses = dict(self._glance_at(noted(), _AS_GOOD))
        if not 1 / MOST_GUESSED <= len(ends) <= _MOST_ENDS:
            return None
        for line, glance in losses.items():
            if glance < _HOPELESS and not self.idea <= self._deeds(line):
                losses[line] = self._race.loss(line, _GAP)
                if losses[line] < _GAP:
                    self._narrow(line)
        if not self.idea:
            return None
        alike = {tuple(line) for line in ends if self.idea <= self._deeds(line)}
        sample = Random(0).sample(sorted(alike), min(len(alike), _SAMPLE))
        good = [line for line in sample if self._race.loss(line, _GAP, batches=2) < _GAP]
        guessed = max(1, len(good) * len(alike) / max(1, len(sample))) / len(ends)
        if guessed > MOST_GUESSED:
            return None
        good.sort(key=lambda line: self._race.loss(line, _GAP, batches=2))
        shorter = [(*self._without(part), "done") for part in self._parts]
        plainer = [line for line in shorter if self.idea <= self._deeds(line)]
        answers = dict.fromkeys([tuple(self._favourite), *plainer, *good[:_ANSWERS]])
        answer = max(answers, key=lambda line: self._chance(line) - _AN_EVENT * len(line))
        different = sorted((line for line in losses if line not in alike), key=losses.__getitem__)
        runner_up = self._confirm(answer, different[:_CONFIRMED])
        return Solution(answer, self.idea, runner_up, guessed) if runner_up else None

    def _without(self, part: str) -> list[str]:
        game, kept = self._game.copy(), []
        for event in self._favourite[:-1]:
            if _part_of(event) != part:
                with suppress(IllegalEvent):
                    game.apply(event)
                    kept.append(event)
        return kept

    def _glance_at(self, lines: Iterable[Line], close: float) -> list[Glanced]:
        """Returns the lines that lack the idea, each with its loss at a glance, the least first."""
        glances = {}
        for line in lines:
            if not self.idea <= self._deeds(line):
                glances[tuple(line)] = glance = self._race.glance(line)
                if glance < close:
                    self._narrow(line)
            if not self.idea:
                return []
        return sorted(glances.items(), key=lambda pair: pair[1])

    def _confirm(self, answer: Line, different: list[tuple[str, ...]]) -> Line | None:
        """Returns the best different line, if the gap holds with fresh luck and as it is stated."""
        for luck in (_FRESH_LUCK, 0):
            best, chances = self._chance(answer, luck), dict[Line, float]()
            for line in different:
                chances[line] = self._chance(line, luck)
                if best < LEAST_CHANCE or points_between(best, chances[line]) < GAP:
                    return None
        return max(chances, key=chances.__getitem__, default=None)

    def _chance(self, line: Line, luck: int = 0) -> float:
        return finish(self._race.estimator.chance(line, luck))

    def _deeds(self, line: Line) -> Idea:
        """A line that ends in a draw has no deeds, since the rest of its turn is unknown."""
        return self._reader.deeds(line) if line[-1] == "done" else frozenset()

    def _narrow(self, line: Line) -> None:
        """Keeps what a line does too. Only to leave a cell is no idea, as most moves do that."""
        self.idea &= self._deeds(line)
        if all(deed.startswith("leave") for deed in self.idea):
            self.idea = frozenset()


def _part_of(event: str) -> str:
    return event.split()[1] if event.startswith(MOVING_VERBS) else event
