"""Master's review of a game: the winning chances as it went, and the costliest choices.

Every chance that it states is the one estimate of `master/chances.py`. Quicker measures only decide
which choices are looked at, and whether a loss is more than noise.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypedDict

from kami.bots.master.bot import MasterBot
from kami.bots.master.chances import Estimator
from kami.bots.master.search_state import MAX_LAYS, MAX_LINE
from kami.bots.steps import Steps
from kami.bots.teacher.lines import (
    LineView,
    after_line,
    has_choice,
    line_view,
    master_line,
    played_lines,
)
from kami.bots.teacher.reasons import reason_for
from kami.game import Game
from kami.game.shapes import ClanName
from kami.sets import CLANS

_EFFORT = 2000
_EFFORT_A_TRIAL = 125
_STEP_SECONDS = 0.05  # A step ends at the first pause after this long. The result is the same.
_SHOWN = 3
_RECHECKED = 7  # The largest of many noisy losses are partly luck, so this many are measured again.
_CAREFUL = 8  # They are then measured with this many times the effort.
_HASTY = 4  # In the scan, master's search gets only one part in this many of the effort.
_LONG_SCAN = 30  # In a long game, the worst of this many choices is rechecked without the rest.
_SMALLEST_LOSS = 0.02
_ERRORS = 3  # standard errors that a loss must exceed
# Each use has its own dice. Otherwise the luck that made master choose a line, or that made a
# choice look bad, would count again.
_SCAN_SEED, _SCAN_LUCK, _RECHECK_SEED, _RECHECK_LUCK = 1, 2, 3, 4


class Chance(TypedDict):
    index: int  # events played before the choice
    red: float  # Red's chance after the line that was played, as the clan that chose could tell


class Mistake(TypedDict):
    index: int  # events played before it
    clan: ClanName
    played: str  # the first event of each line
    best: str
    played_line: LineView
    best_line: LineView
    reason: dict[str, str]  # by language
    played_chance: float  # the clan's chance of winning after the played line
    best_chance: float
    loss: float


class Review(TypedDict):
    chances: list[Chance]
    costliest: list[Mistake]  # up to three of each clan, the costliest first


class ReviewProgress(TypedDict):
    progress: float
    review: Review | None
    so_far: Review | None  # until then, what is known. All of it will be in the review.


class _Choice(NamedTuple):
    position: Game
    played: list[str]

    @property
    def number(self) -> int:
        """How many events were played before it."""
        return len(self.position.events)


def review(
    game: Game, effort: int = _EFFORT, progress: Callable[[float], object] = lambda fraction: None
) -> Review:
    """Reviews a whole game. Each line is judged by what its clan knew at the time."""
    steps = review_in_steps(game, effort)
    while True:
        step = next(steps)
        progress(step["progress"])
        if step["review"]:
            return step["review"]


def review_in_steps(
    game: Game, effort: int = _EFFORT, first: Sequence[str] = CLANS
) -> Iterator[ReviewProgress]:
    """Reviews a game in short steps, so that a caller can do other work between them.

    It begins by finding one mistake of each clan in `first`. That order changes no result.
    """
    reviewer, started = _Reviewer(game, effort), time.monotonic()
    for _ in reviewer.work(first):
        if time.monotonic() - started > _STEP_SECONDS:
            yield {"progress": reviewer.progress, "review": None, "so_far": reviewer.found}
            started = time.monotonic()
    yield finished(reviewer.found)


def finished(found: Review) -> ReviewProgress:
    return {"progress": 1.0, "review": found, "so_far": None}


class _Reviewer:
    """Adds to a review, and never takes anything back."""

    def __init__(self, game: Game, effort: int) -> None:
        self._game, self._effort = game, effort
        self._chart: list[Chance] = []
        self._listed: dict[str, list[Mistake]] = {clan: [] for clan in CLANS}
        self._played_chances: dict[int, float] = {}
        self._done = dict.fromkeys(("chart", *CLANS), 0.0)  # the share of each part

    @property
    def progress(self) -> float:
        return sum(self._done.values()) / len(self._done)

    @property
    def found(self) -> Review:
        mistakes = [mistake for clan in CLANS for mistake in self._listed[clan]]
        return {"chances": [*self._chart], "costliest": _by_loss(mistakes)}

    def work(self, first: Sequence[str]) -> Steps[None]:
        searches = {clan: self._list_mistakes(clan) for clan in (*first, *CLANS)}
        for clan in first:
            for _ in searches[clan]:
                yield
                if self._listed[clan]:
                    break
        yield from self._draw_chart()
        for search in searches.values():
            yield from search

    def _draw_chart(self) -> Steps[None]:
        length = len(self._game.events)
        for choice in map(_Choice._make, played_lines(self._game)):
            yield
            if _is_judged(choice):
                chance = yield from self._played_chance(choice)
                red = chance if choice.position.to_act == "red" else round(1 - chance, 2)
                self._chart.append({"index": choice.number, "red": red})
                self._done["chart"] = choice.number / length
        if result := self._game.result:
            red = {"red": 1.0, "blue": 0.0, None: 0.5}[result["winner"]]
            self._chart.append({"index": length, "red": red})

    def _played_chance(self, choice: _Choice) -> Steps[float]:
        if choice.number not in self._played_chances:
            chance = yield from Estimator(choice.position).chance(choice.played)
            self._played_chances[choice.number] = chance
        return self._played_chances[choice.number]

    def _list_mistakes(self, clan: str) -> Steps[None]:
        """Lists the first mistake that is confirmed at once, and the costliest others last."""
        suspects: list[tuple[float, _Choice]] = []
        listed, others, scanned = self._listed[clan], list[Mistake](), 0
        master = MasterBot(_SCAN_SEED, math.ceil(self._effort / _HASTY))

        def recheck_worst() -> Steps[None]:
            if mistake := (yield from self._mistake(suspects.pop(0)[1])):
                (others if listed else listed).append(mistake)
            yield

        for choice in map(_Choice._make, played_lines(self._game)):
            yield
            if choice.position.to_act != clan or not _is_judged(choice):
                continue
            if best := (yield from _other_line(choice, master)):
                loss, error = yield from _paired_loss(choice, best, _SCAN_LUCK, self._effort)
                if loss > 0:
                    suspects.append((loss - error, choice))
                    suspects = sorted(suspects, key=lambda each: -each[0])[:_RECHECKED]
            scanned += 1
            self._done[clan] = 0.4 * choice.number / len(self._game.events)
            if scanned % _LONG_SCAN == 0 and suspects and not listed:
                yield from recheck_worst()
        while suspects:
            yield from recheck_worst()
            self._done[clan] = 1 - 0.6 * len(suspects) / _RECHECKED
        listed += _by_loss(others)[: _SHOWN - 1]

    def _mistake(self, choice: _Choice) -> Steps[Mistake | None]:
        """Returns None if the loss is small, if it may be noise, or if no fact explains it."""
        (position, played), effort = choice, _CAREFUL * self._effort
        if not (best := (yield from _other_line(choice, MasterBot(_RECHECK_SEED, effort)))):
            return None
        best_chance = yield from Estimator(position).chance(best)
        played_chance = yield from self._played_chance(choice)
        if (loss := round(best_chance - played_chance, 2)) < _SMALLEST_LOSS:
            return None
        again, error = yield from _paired_loss(choice, best, _RECHECK_LUCK, effort)
        if again <= _ERRORS * error or not (reason := reason_for(position, best, played)):
            return None
        return {
            "index": choice.number,
            "clan": str(position.to_act),
            "played": played[0],
            "best": best[0],
            "played_line": line_view(position, played),
            "best_line": line_view(position, best),
            "reason": reason,
            "played_chance": played_chance,
            "best_chance": best_chance,
            "loss": loss,
        }


def _is_judged(choice: _Choice) -> bool:
    return len(choice.played) <= MAX_LINE and has_choice(*choice)


def _other_line(choice: _Choice, master: MasterBot) -> Steps[list[str] | None]:
    """Returns master's line, or None if master might as well have played the same."""
    position, played = choice
    if position.phase == "commit":
        return _other_battle_cards(position, played[0], master)
    best = yield from master_line(position, master)
    is_alike = best == played or _outcome(position, best) == _outcome(position, played)
    return None if is_alike else best


def _other_battle_cards(position: Game, played: str, master: MasterBot) -> list[str] | None:
    """Totals with about the best chance are worth mixing, so any of those may be played."""
    best, *others = master.advise(position, MAX_LAYS)
    totals = position.battle_totals(str(position.to_act))
    mixed = {totals[each.event] for each in others if best.chance - each.chance < _SMALLEST_LOSS}
    return None if played == best.event or totals[played] in mixed else [best.event]


def _outcome(position: Game, events: list[str]) -> object:
    """Returns a value that is equal for lines that differ only in order or in routes."""
    return after_line(position, events).view(position.to_act)


def _paired_loss(
    choice: _Choice, best: list[str], luck: int, effort: int
) -> Steps[tuple[float, float]]:
    """Returns what the played line loses in games with the same luck, and its standard error."""
    estimator, count = Estimator(choice.position), max(8, effort // _EFFORT_A_TRIAL)
    ours = yield from estimator.trials(best, luck, count)
    theirs = yield from estimator.trials(choice.played, luck, count)
    losses = [first - second for first, second in zip(ours, theirs, strict=True)]
    mean = sum(losses) / count
    variance = sum((loss - mean) ** 2 for loss in losses) / (count - 1)
    return mean, math.sqrt(variance / count)


def _by_loss(mistakes: list[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake["loss"])
