"""Master as Python sees it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from kami.bots.bot import mind_of, position_to_choose_in
from kami.bots.bot_state import Mind
from kami.bots.master.search import think
from kami.bots.master.search_state import Brain, Race, new_brain
from kami.engine.position import Phase, Position
from kami.game.game import Game, event_number, event_text

DEFAULT_EFFORT = 20_000
MAX_EFFORT = 10**9
_SLICE = 50_000  # of effort between two returns to Python, which then hears Ctrl-C
_DEPENDS_ON_CARDS = (Phase.MARCH, Phase.COMMIT)


@dataclass(frozen=True)
class Advice:
    event: str
    chance: float  # of winning, for the clan to act; a draw counts half


def master_brain(mind: Mind, effort: int | None) -> Brain:
    from kami.bots.master.weights import shipped_network  # NumPy is slow to import

    brain = new_brain(mind, shipped_network())
    brain.effort = DEFAULT_EFFORT if effort is None else effort
    return brain


def _ranked(race: Race, is_duel: bool) -> Iterator[tuple[int, float]]:
    """The candidates' events and chances, best first."""
    candidates = [race.candidates[index] for index in range(race.count)]
    if is_duel:
        yield from sorted(((c.event, c.chance) for c in candidates), key=lambda pair: -pair[1])
        return
    candidates.sort(key=lambda candidate: (not candidate.racing, -candidate.score))
    best = candidates[0]
    chance = best.chance / best.trials
    for candidate in candidates:
        # The gap between scores, which run from -1 to 1, is steadier than each one's own trials.
        own = best.chance / best.trials - (best.score - candidate.score) / 2
        chance = max(0.0, min(chance, own))
        yield candidate.event, chance


class MasterBot:
    """`effort` counts the positions that it values. It keeps nothing between choices."""

    def __init__(self, seed: int, effort: int | None = None, seconds: float | None = None) -> None:
        self._seed, self._effort, self._seconds = seed, effort, seconds

    def choose(self, game: Game) -> str:
        """With `seconds`, a choice that depends on the cards takes them all, even if forced."""
        started = time.perf_counter()
        position = position_to_choose_in(game)
        event = self._search(position, self._brain(game, position))
        if self._seconds is not None and position.phase in _DEPENDS_ON_CARDS:
            time.sleep(max(0.0, started + self._seconds - time.perf_counter()))
        return event_text(game, event)

    def advise(self, game: Game, count: int = 3, *, also: str | None = None) -> list[Advice]:
        """The best few events with their chances, best first; then `also`, if not among them."""
        position = position_to_choose_in(game)
        brain = self._brain(game, position)
        brain.race.keep = max(2, count) + (also is not None)
        if also is not None:
            game.copy().apply(also)
            brain.also = event_number(game, also)
        self._search(position, brain)
        chances: dict[str, float] = {}
        for event, chance in _ranked(brain.race, position.phase == Phase.COMMIT):
            chances.setdefault(event_text(game, event), chance)
        best = list(chances)[:count]
        extra = [also] if also in chances and also not in best else []
        return [Advice(event, chances[event]) for event in best + extra]

    def _brain(self, game: Game, position: Position) -> Brain:
        mind = mind_of("master", game.game_set, position)
        mind.seed = self._seed
        return master_brain(mind, self._effort if self._seconds is None else MAX_EFFORT)

    def _search(self, position: Position, brain: Brain) -> int:
        timed = self._seconds is not None
        deadline = time.perf_counter() + (self._seconds or 0)
        while True:
            lap_started, done = time.perf_counter(), brain.work
            goal = done + 1 if timed else min(brain.effort, done + _SLICE)
            event = think(position, brain, goal)
            now = time.perf_counter()
            spent = (
                now + 2 * (now - lap_started) > deadline if timed else brain.work >= brain.effort
            )
            if spent or brain.work == done:
                return event
