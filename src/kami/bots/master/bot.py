"""The Python wrapper of master, which runs its compiled search by effort or by the clock."""

import time
from bisect import bisect_right
from dataclasses import dataclass

from kami.bots.bot import bot_state_in, events_in_march, position_to_choose_in
from kami.bots.bot_state import BotState
from kami.bots.master.candidates import EFFORT_FOR_TRIALS
from kami.bots.master.chances import Estimator
from kami.bots.master.passes import effort_for
from kami.bots.master.search import best_line, think
from kami.bots.master.search_state import Line, SearchState, new_search
from kami.bots.master.weights import shipped_network
from kami.bots.steps import Steps, finish
from kami.engine.position import Phase, Position
from kami.game.game import Game, event_text

DEFAULT_EFFORT = 20_000
MAX_EFFORT = 10**9
_SLICE = 1000  # The search returns to Python after this much effort, so that it can be interrupted.
# A trial plays one round ahead, and one more at each of these efforts.
_EFFORTS_TO_LOOK_DEEPER = 2400, 16_000
_MOST_ROUNDS = 1 + len(_EFFORTS_TO_LOOK_DEEPER)
_FEWEST_PASSES = 8  # By the clock, trials are made longer only if this many passes would still fit.
_DEPENDS_ON_CARDS = (Phase.MARCH, Phase.COMMIT)


@dataclass(frozen=True)
class Advice:
    event: str
    chance: float  # the chance that the clan to act wins; a draw counts half


def _plays_whole_marches(effort: int) -> bool:
    """Whether one search decides a march. By the clock, each step has time for another."""
    return EFFORT_FOR_TRIALS <= effort < MAX_EFFORT


def master_search(bot: BotState, effort: int | None) -> SearchState:
    search = new_search(bot, shipped_network())
    search.effort = DEFAULT_EFFORT if effort is None else effort
    search.plays_whole_marches = _plays_whole_marches(search.effort)
    search.rounds = 1 + bisect_right(_EFFORTS_TO_LOOK_DEEPER, search.effort)
    return search


def _search_by_effort(position: Position, search: SearchState) -> Steps[int]:
    effort = effort_for(position, search)
    while True:
        done = search.work
        event = think(position, search, min(effort, done + _SLICE))
        if search.work >= effort or search.work == done:
            return event
        yield


def _search_by_clock(position: Position, search: SearchState, seconds: float) -> int:
    """Searches until the time is up.

    The first pass looks one round ahead, and its duration decides how far the later passes look.
    """
    deadline, search.rounds = time.perf_counter() + seconds, 1
    while True:
        started, done = time.perf_counter(), search.work
        event = think(position, search, done + 1)
        now = time.perf_counter()
        took, left = now - started, deadline - now
        if took > left or search.work == done:
            return event
        if search.candidates.passes == 1:
            longer = range(2, _MOST_ROUNDS + 1)
            search.rounds += sum(_FEWEST_PASSES * rounds * took < left for rounds in longer)


def _texts(game: Game, line: Line) -> list[str]:
    """Spells out a choice. A placement comes without the march that it was tried with."""
    count = line.count if game.phase == "march" else 1
    return [event_text(game, line.events[index]) for index in range(count)]


class MasterBot:
    """Plays master.

    `effort` is the most positions that it values for a choice, or twice that in an opening. No
    choice depends on which others it was asked for.
    """

    def __init__(self, seed: int, effort: int | None = None, seconds: float | None = None) -> None:
        self._seed, self._effort, self._seconds = seed, effort, seconds
        self._whole_marches = seconds is None and _plays_whole_marches(effort or DEFAULT_EFFORT)
        # Where the latest march started, and what `_planned_march` found from there.
        self._latest_march: tuple[object, tuple[str, ...]] = None, ()

    def choose(self, game: Game) -> str:
        """Returns the best event.

        With `seconds`, a choice that depends on the cards takes the whole time even when it is
        forced, so that its speed gives nothing away.
        """
        started = time.perf_counter()
        position = position_to_choose_in(game)
        if self._whole_marches and position.phase == Phase.MARCH:
            planned, played = self._planned_march(game), len(game.events)
            if planned[:played] == game.events:
                return planned[played]
        event = self._search(position, self._new_search(game, position))
        if self._seconds is not None and position.phase in _DEPENDS_ON_CARDS:
            time.sleep(max(0.0, started + self._seconds - time.perf_counter()))
        return event_text(game, event)

    def advise(self, game: Game, count: int = 3) -> list[Advice]:
        """Returns the best few events with their chances, best first."""
        rated = finish(Estimator(game).rank(finish(self.study(game, count))))
        return [Advice(line[0], chance) for line, chance in rated]

    def study(self, game: Game, count: int) -> Steps[list[list[str]]]:
        """Returns the best few choices that begin differently, best first.

        In a march a choice has all its events.
        """
        position = position_to_choose_in(game)
        search = self._new_search(game, position)
        search.candidates.keep = max(2, count)
        yield from self._search_in_steps(position, search)
        ranked = [search.candidates.items[index] for index in range(search.candidates.count)]
        lines: dict[str, list[str]] = {}
        for candidate in sorted(ranked, key=lambda each: (not each.active, -each.score)):
            if len(lines) < count:
                # The Move card comes first, as a person would play it.
                line = sorted(_texts(game, candidate.line), key=lambda e: not e.startswith("play"))
                lines.setdefault(line[0], line)
        return [*lines.values()]

    def _planned_march(self, game: Game) -> tuple[str, ...]:
        """Returns the game's events as master would have gone on from the start of this march.

        They reach beyond the events that were played, or else differ from them.
        """
        events = game.events
        start = game.game_set, events[: len(events) - events_in_march(game)]
        latest, planned = self._latest_march
        planned = planned if latest == start else start[1]
        while planned == events[: len(planned)]:
            before = game if planned == events else game.rewound(len(planned))
            position = position_to_choose_in(before)
            self._search(position, search := self._new_search(before, position))
            planned += tuple(_texts(before, best_line(search)))
        self._latest_march = start, planned
        return planned

    def _new_search(self, game: Game, position: Position) -> SearchState:
        bot = bot_state_in("master", self._seed, game, position)
        return master_search(bot, self._effort if self._seconds is None else MAX_EFFORT)

    def _search(self, position: Position, search: SearchState) -> int:
        return finish(self._search_in_steps(position, search))

    def _search_in_steps(self, position: Position, search: SearchState) -> Steps[int]:
        if self._seconds is None:
            return (yield from _search_by_effort(position, search))
        return _search_by_clock(position, search, self._seconds)
