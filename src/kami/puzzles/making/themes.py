"""Names a puzzle's theme and its difficulty, from what its answer does."""

from kami.game import Game
from kami.puzzles.ideas import Cell, DeedReader, Idea, cells_in
from kami.puzzles.making.examining import Solution
from kami.puzzles.puzzle import Line
from kami.puzzles.sequels import likely_harm
from kami.puzzles.standing import pawn_cells, view_before_end, waits
from kami.sets import rival

_SELDOM_GUESSED = 0.02
_LONG = 4  # events
_BY_HURDLES = "easy", "easy", "medium", "hard", "hard"
_BY_HARM = {"beaten": "shelter", "banished": "shelter", "forestalled": "first"}


def sharp_theme(start: Game, line: Line, idea: Idea) -> str | None:
    """Returns the theme of an idea that does more than send a pawn to a tile."""
    if cells_in(idea, "strike") or idea & {"invoke push", "invoke banish"}:
        return "push" if "invoke push" in DeedReader(start).deeds(line) else "banish"
    view, entered = view_before_end(start, line), cells_in(idea, "enter")
    fights = entered & pawn_cells(view, rival(start.mover))
    cells = {p["number"]: tuple(p["at"] or ()) for p in view["clans"][view["mover"]]["pawns"]}
    if sum(cell in fights for cell in cells.values()) > 1:
        return "double"
    if cells_in(idea, "lay"):
        return "tile"
    if any(cells[int(event.split()[1])] in entered for event in line if event.startswith("leap")):
        return "gate"
    if fights:
        return "charge" if _is_out_of_reach(start, fights) else "attack"
    return "invoke" if any(deed.startswith("invoke") for deed in idea - {"invoke moves"}) else None


def theme_of(start: Game, solution: Solution) -> str:
    answer, idea = solution.answer, solution.idea
    if sharp := sharp_theme(start, answer, idea):
        return sharp
    view = view_before_end(start, answer)
    sites = waits(view)
    if len(sites) >= view["clans"][view["mover"]]["temples_left"]:
        return "finish"
    harm, _ = likely_harm(start, solution.runner_up, answer, idea)
    if harm and harm.kind in _BY_HARM:
        return _BY_HARM[harm.kind]
    gains = any(sites[cell].change > 0 for cell in cells_in(idea, "enter") & sites.keys())
    return "stat" if gains else "site"


def difficulty_of(start: Game, solution: Solution, adept_solves: bool) -> str:
    idea = solution.idea
    hurdles = (
        not adept_solves,
        solution.guessed < _SELDOM_GUESSED,
        len(solution.answer) > _LONG,
        _is_out_of_reach(start, cells_in(idea, "enter"))
        or any(deed.startswith(("lay", "invoke")) for deed in idea),
    )
    return _BY_HURDLES[sum(hurdles)]


def _is_out_of_reach(start: Game, cells: set[Cell]) -> bool:
    """Whether any of these cells takes more than steps to reach."""
    return not cells <= {tuple(route["to"]) for route in start.routes()}
