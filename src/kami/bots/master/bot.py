"""The Python wrapper of master, which runs its compiled search by effort or by the clock."""

import time
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from kami.bots.bot import bot_state_in, position_to_choose_in
from kami.bots.bot_state import BotState
from kami.bots.master.search import think
from kami.bots.master.search_state import Candidate, Candidates, Plan, SearchState, new_search
from kami.bots.master.weights import shipped_network
from kami.bots.steps import Steps, finish
from kami.engine.events import Verb, event_of
from kami.engine.position import Phase, Position
from kami.game.game import Game, event_text, position_of
from kami.game.outcomes import coordinates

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


def master_search(bot: BotState, effort: int | None) -> SearchState:
    search = new_search(bot, shipped_network())
    search.effort = DEFAULT_EFFORT if effort is None else effort
    search.rounds = 1 + bisect_right(_EFFORTS_TO_LOOK_DEEPER, search.effort)
    return search


def _search_by_effort(position: Position, search: SearchState) -> Steps[int]:
    while True:
        done = search.work
        event = think(position, search, min(search.effort, done + _SLICE))
        if search.work >= search.effort or search.work == done:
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


def _ranked(candidates: Candidates, is_battle: bool) -> Iterator[tuple[Candidate, float]]:
    """Yields the candidates with their chances of winning, best first."""
    ranked = [candidates.items[index] for index in range(candidates.count)]
    if is_battle:
        yield from sorted(((c, c.chance) for c in ranked), key=lambda pair: -pair[1])
        return
    ranked.sort(key=lambda candidate: (not candidate.active, -candidate.score))
    best = ranked[0]
    chance = best.chance / best.trials
    for candidate in ranked:
        # Each chance is derived from the gap to the best score, which is less noisy than the
        # candidate's own trials. Scores run from -1 to 1, so the gap is halved.
        own = best.chance / best.trials - (best.score - candidate.score) / 2
        chance = max(0.0, min(chance, own))
        yield candidate, chance


def _events_of(plan: Plan, game: Game) -> list[str]:
    """Spells a plan out as events, its card first.

    A route that is too long for `Game.routes` is left out.
    """
    position, after = position_of(game), game.copy()
    if plan.card >= 0:
        after.apply(event_text(game, event_of(Verb.PLAY, plan.card, 0)))
    for number in range(position.options.pawns):
        goal = plan.goals[number] and (number + 1, coordinates(position, plan.goals[number]))
        routes = (way for way in after.routes() if (way["pawn"], way["to"]) == goal) if goal else ()
        for step in next((way["events"] for way in routes), []):
            after.apply(step)
    return list(after.events[len(game.events) :])


class MasterBot:
    """Plays master.

    `effort` is how many positions it values for a choice. It keeps nothing between choices.
    """

    def __init__(self, seed: int, effort: int | None = None, seconds: float | None = None) -> None:
        self._seed, self._effort, self._seconds = seed, effort, seconds

    def choose(self, game: Game) -> str:
        """Returns the best event.

        With `seconds`, a choice that depends on the cards takes the whole time even when it is
        forced, so that its speed gives nothing away.
        """
        started = time.perf_counter()
        position = position_to_choose_in(game)
        event = self._search(position, self._new_search(game, position))
        if self._seconds is not None and position.phase in _DEPENDS_ON_CARDS:
            time.sleep(max(0.0, started + self._seconds - time.perf_counter()))
        return event_text(game, event)

    def advise(self, game: Game, count: int = 3) -> list[Advice]:
        """Returns the best few events with their chances, best first."""
        return finish(self.study(game, count))[0]

    def study(self, game: Game, count: int) -> Steps[tuple[list[Advice], list[str]]]:
        """Returns the advice, and the events of the best choice.

        In a march those are its card and all its steps.
        """
        position = position_to_choose_in(game)
        search = self._new_search(game, position)
        search.candidates.keep = max(2, count)
        yield from self._search_in_steps(position, search)
        ranked = list(_ranked(search.candidates, position.phase == Phase.COMMIT))
        chances: dict[str, float] = {}
        for candidate, chance in ranked:
            chances.setdefault(event_text(game, candidate.event), chance)
        advice, (best, _) = [Advice(*each) for each in chances.items()][:count], ranked[0]
        return advice, (best.planned and _events_of(best.plan, game)) or [advice[0].event]

    def _new_search(self, game: Game, position: Position) -> SearchState:
        bot = bot_state_in("master", self._seed, game, position)
        return master_search(bot, self._effort if self._seconds is None else MAX_EFFORT)

    def _search(self, position: Position, search: SearchState) -> int:
        return finish(self._search_in_steps(position, search))

    def _search_in_steps(self, position: Position, search: SearchState) -> Steps[int]:
        if self._seconds is None:
            return (yield from _search_by_effort(position, search))
        return _search_by_clock(position, search, self._seconds)
