"""Master's review of a game: the winning chances as it went, and the costliest choices."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypedDict

from kami.bots.master.bot import MasterBot
from kami.bots.master.search_state import MAX_LAYS, MAX_LINE
from kami.bots.steps import Steps
from kami.bots.teacher.chances import Estimator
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
_CAREFUL = 10  # They are then measured with this many times the effort.
_SMALLEST_LOSS = 0.02
_ERRORS = 3  # standard errors that a loss must exceed


class Chance(TypedDict):
    index: int  # events played
    red: float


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


class _Judgement(NamedTuple):
    best: list[str]
    chance: float
    loss: float = 0.0
    error: float = 0.0


def review(
    game: Game, effort: int = _EFFORT, progress: Callable[[float], object] = lambda fraction: None
) -> Review:
    """Reviews a whole game. Each line is judged by what its clan knew at the time."""
    steps = review_in_steps(game, effort)
    while isinstance(step := next(steps), float):
        progress(step)
    return step


def review_in_steps(game: Game, effort: int = _EFFORT) -> Iterator[float | Review]:
    """Reviews a game in short steps, so that a caller can do other work between them.

    It yields the share that is done after each step, and finally the review.
    """
    done, started = 0.0, time.monotonic()
    for step in _review(game, effort):
        if step is not None or time.monotonic() - started > _STEP_SECONDS:
            done = step if isinstance(step, float) else done
            yield done if step is None else step
            started = time.monotonic()


def _review(game: Game, effort: int) -> Iterator[float | Review | None]:
    """Yields None wherever it could pause, and the share that is done whenever that grows."""
    chances: list[Chance] = []
    suspects: dict[str, list[tuple[float, Game, list[str]]]] = {clan: [] for clan in CLANS}
    length = len(game.events)
    for position, played in played_lines(game):
        if len(played) > MAX_LINE or not has_choice(position, played):
            yield None
            continue
        clan, index = str(position.to_act), len(position.events)
        found = yield from _judge(position, played, 1, effort)
        chances.append({"index": index, "red": found.chance if clan == "red" else 1 - found.chance})
        if found.loss > 0:
            suspects[clan].append((found.loss - found.error, position, played))
            suspects[clan] = sorted(suspects[clan], key=lambda each: -each[0])[:_RECHECKED]
        yield 0.5 * index / length
    if game.result:
        red = {"red": 1.0, "blue": 0.0, None: 0.5}[game.result["winner"]]
        chances.append({"index": length, "red": red})
    costliest = []
    for done, clan in enumerate(CLANS):
        mistakes = []
        for number, (_, position, played) in enumerate(suspects[clan], 1):
            mistakes += yield from _mistake(position, played, _CAREFUL * effort)
            yield 0.5 + 0.25 * (done + number / len(suspects[clan]))
        costliest += _by_loss(mistakes)[:_SHOWN]
    yield 1.0
    yield {"chances": chances, "costliest": _by_loss(costliest)}


def _judge(position: Game, played: list[str], seed: int, effort: int) -> Steps[_Judgement]:
    master = MasterBot(seed, effort)
    if position.phase == "commit":
        return _judge_battle_cards(position, played[0], master)
    (advice, *_), best = yield from master_line(position, master, master)
    if _outcome(position, best) == _outcome(position, played):
        return _Judgement(best, advice.chance)
    # These games use new dice. Otherwise the luck that made master choose a line would count in its
    # favour again.
    estimator, count = Estimator(position), max(8, effort // _EFFORT_A_TRIAL)
    ours = yield from estimator.trials(best, seed, count)
    theirs = yield from estimator.trials(played, seed, count)
    pairs = list(zip(ours, theirs, strict=True))
    loss = sum(first - second for first, second in pairs) / count
    variance = sum((first - second - loss) ** 2 for first, second in pairs) / (count - 1)
    return _Judgement(
        best, sum(first for first, _ in pairs) / count, loss, (variance / count) ** 0.5
    )


def _judge_battle_cards(position: Game, played: str, master: MasterBot) -> _Judgement:
    """Judges battle cards by their total, since master weighs one way to reach each total."""
    advice, totals = master.advise(position, MAX_LAYS), position.battle_totals(str(position.to_act))
    alike = next((each for each in advice if totals[each.event] == totals[played]), advice[0])
    return _Judgement([advice[0].event], advice[0].chance, advice[0].chance - alike.chance)


def _outcome(position: Game, events: list[str]) -> object:
    """Returns a value that is equal for lines that differ only in order or in routes."""
    return after_line(position, events).view(position.to_act)


def _mistake(position: Game, played: list[str], effort: int) -> Steps[list[Mistake]]:
    """Returns the line as a list of one mistake.

    The list is empty if the loss may be noise, or if no fact explains it.
    """
    best, chance, loss, error = yield from _judge(position, played, 2, effort)
    is_clear = loss >= max(_SMALLEST_LOSS, _ERRORS * error)
    if not is_clear or not (reason := reason_for(position, best, played)):
        return []
    return [
        {
            "index": len(position.events),
            "clan": str(position.to_act),
            "played": played[0],
            "best": best[0],
            "played_line": line_view(position, played),
            "best_line": line_view(position, best),
            "reason": reason,
            "played_chance": chance - loss,
            "best_chance": chance,
            "loss": loss,
        }
    ]


def _by_loss(mistakes: list[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake["loss"])
