"""Master's choice, in pieces of work so that Python can watch the clock between them."""

from kami.bots.bot_state import look
from kami.bots.master.battle_solver import solve_duel
from kami.bots.master.candidates import is_settled, run_lap, start_race
from kami.bots.master.search_state import Brain
from kami.engine.dice import below
from kami.engine.position import Phase, Position
from kami.native import entry


@entry
def think(position: Position, brain: Brain, effort: int) -> int:
    """The best event after valuing `effort` positions in all. Starts anew if `brain.work` is 0."""
    race, seen = brain.race, brain.mind.seen
    if brain.work == 0:
        look(brain.mind, position)
        race.count, race.seed, brain.work = 0, below(brain.mind.dice, 1 << 30) << 30, 1
        if seen.phase == Phase.COMMIT:
            solve_duel(seen, brain)
        else:
            start_race(seen, brain, brain.also)
    while seen.phase != Phase.COMMIT and brain.work < effort and not is_settled(race):
        run_lap(seen, brain)
    best = race.candidates[0]
    for index in range(race.count):
        candidate = race.candidates[index]
        if candidate.racing and (candidate.score > best.score or not best.racing):
            best = candidate
    return best.event
