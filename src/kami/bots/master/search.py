"""Master's choice, in pieces of work so that Python can watch the clock between them."""

from kami.bots.bot_state import look
from kami.bots.master.battle_solver import solve_battle
from kami.bots.master.candidates import list_candidates
from kami.bots.master.passes import is_settled, run_pass, take_first_look
from kami.bots.master.search_state import Line, SearchState
from kami.engine.dice import below
from kami.engine.position import Phase, Position
from kami.native import compiled, entry


@compiled
def best_line(search: SearchState) -> Line:
    candidates = search.candidates
    best = candidates.items[0]
    for index in range(candidates.count):
        candidate = candidates.items[index]
        if candidate.active and (candidate.score > best.score or not best.active):
            best = candidate
    return best.line


@entry
def think(position: Position, search: SearchState, effort: int) -> int:
    """Returns the best event after valuing `effort` positions in all.

    It starts a new search if `search.work` is 0, and otherwise continues the last one.
    """
    candidates, seen = search.candidates, search.bot.seen
    solves = position.phase == Phase.COMMIT and search.line.count == 0
    if search.work == 0:
        look(search.bot, position)
        candidates.count, candidates.seed, search.work = 0, below(search.bot.dice, 1 << 30) << 30, 1
        if solves:
            solve_battle(seen, search)
        else:
            list_candidates(seen, search)
            take_first_look(seen, search)
    while not solves and search.work < effort and not is_settled(search):
        run_pass(seen, search)
    return best_line(search).events[0]
