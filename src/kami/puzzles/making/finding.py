"""Plays simulated games, and looks in each for a clear best turn that follows a mistake."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise, takewhile
from random import Random

from kami.bots.bot import seed_of
from kami.bots.matches.arena import Arena, Player
from kami.bots.matches.workers import in_order
from kami.bots.teacher.lines import after_line, played_lines
from kami.bots.teacher.reasons import reason_for
from kami.game import Game
from kami.puzzles.ideas import DeedReader, Idea, cells_in
from kami.puzzles.judging import judge
from kami.puzzles.making.examining import (
    Examination,
    Solution,
    is_mistake,
    is_open,
    is_small,
    masters_line,
)
from kami.puzzles.making.themes import difficulty_of, sharp_theme, theme_of
from kami.puzzles.puzzle import QUIET_THEMES, THEMES, Line, Puzzle
from kami.sets import GameSet

# No theme may take more than its share of a batch. The plainest are the commonest.
_SHARES = dict.fromkeys(THEMES, 0.3) | {"stat": 0.2, "site": 0.12}
_AHEAD = 16  # games under way. It is fixed, so that the number of workers changes no result.
_LAST_ROUND = 40  # A game that drags on is not searched to its end.

Turn = list[tuple[Game, list[str]]]  # the lines of the mover's opening and march


@dataclass(frozen=True)
class Search:
    game_set: GameSet
    seed: int
    themes: frozenset[str]  # those that are still wanted


def find_puzzles(
    executor: Executor, game_set: GameSet, count: int, seed: int, games: int
) -> Iterator[list[Puzzle]]:
    """Yields each game's puzzles, until there are `count` or `games` have been played.

    In the first half of those games, no theme may take more than its share.
    """
    found, played = Counter[str](), 0

    def wanted() -> frozenset[str]:
        is_late = 2 * played >= games
        return frozenset(t for t in THEMES if is_late or found[t] < _SHARES[t] * count)

    searches = (Search(game_set, seed_of(seed, number), wanted()) for number in range(games))
    for puzzles in in_order(executor, puzzles_in_game, searches, _AHEAD):
        kept = []
        for puzzle in puzzles:
            if puzzle.theme in wanted() and found.total() < count:
                found[puzzle.theme] += 1
                kept.append(puzzle)
        played += 1
        yield kept
        if found.total() == count:
            return


@cache
def _arena(game_set: GameSet) -> Arena:
    return Arena(game_set, Player("adept"), Player("adept"))


def puzzles_in_game(search: Search) -> list[Puzzle]:
    """Finds at most one puzzle of each theme, since a chance that is missed often comes again."""
    arena, found = _arena(search.game_set), dict[str, Puzzle]()
    for earlier, turn in pairwise(_turns(arena.game(arena.play(search.seed)))):
        if puzzle := _puzzle_in(turn, earlier, search.themes.difference(found)):
            found[puzzle.theme] = puzzle
    return list(found.values())


def _turns(game: Game) -> Iterator[Turn]:
    lines = takewhile(lambda each: each[0].round <= _LAST_ROUND, played_lines(game))
    own = (each for each in lines if each[0].phase in ("opening", "place", "march"))
    return ([*turn] for _, turn in groupby(own, key=lambda each: each[0].mover))


def _puzzle_in(turn: Turn, earlier: Turn, themes: frozenset[str]) -> Puzzle | None:
    for start, favourite, played in _starts(*turn[-1], themes):
        exam = Examination(start, favourite)
        if not (exam.stands_out() and _is_wanted(start, favourite, played, exam.idea, themes)):
            continue
        if not exam.is_promising():
            continue
        if not any(is_mistake(*each) for each in reversed(earlier)):
            return None
        solution = exam.solution()
        if solution and (puzzle := _puzzle_of(start, solution, played)) and puzzle.theme in themes:
            return puzzle
    return None


def _starts(
    position: Game, played: Line, themes: frozenset[str]
) -> Iterator[tuple[Game, Line, Line]]:
    """Yields where a puzzle could start in a turn's last line, with master's line and adept's.

    It starts before the tile is laid only if master's march crosses that tile.
    """
    if played[-1] != "done" or position.phase == "opening" or not is_open(position, played):
        return
    laying = played[:1] if position.phase == "place" else []
    if not is_small(marching := after_line(position, laying)):
        return
    march = masters_line(marching)
    if laying and "tile" in themes and _crosses_its_tile(position, [*laying, *march]):
        yield position, [*laying, *march], played
    yield marching, march, played[len(laying) :]


def _crosses_its_tile(position: Game, line: Line) -> bool:
    laid, *rest = after_line(position, line).log(None, len(position.events))
    return any(entry.get("origin") == laid["at"] for entry in rest)


def _is_wanted(start: Game, line: Line, played: Line, idea: Idea, themes: frozenset[str]) -> bool:
    if not idea or (start.phase == "place" and not cells_in(idea, "lay")):
        return False
    theme = sharp_theme(start, line, idea)
    if _is_dull(start, line, played, idea, is_quiet=not theme):
        return False
    return theme in themes if theme else not themes.isdisjoint(QUIET_THEMES)


def _is_dull(start: Game, line: Line, played: Line, idea: Idea, *, is_quiet: bool) -> bool:
    """A single step or card is dull, and so is a plain walk to the tile that adept chose too."""
    is_a_walk = all(event.startswith("step") for event in line[:-1])
    is_obvious = is_quiet and idea <= DeedReader(start).deeds(played)
    return len(line) <= 2 or (is_a_walk and is_obvious)


def _puzzle_of(start: Game, solution: Solution, played: Line) -> Puzzle | None:
    answer, idea, runner_up = solution.answer, solution.idea, solution.runner_up
    if not _is_wanted(start, answer, played, idea, frozenset(THEMES)):
        return None
    if not reason_for(start, answer, runner_up):
        return None
    return Puzzle(
        theme=theme_of(start, solution),
        difficulty=difficulty_of(start, solution, judge(start, played, answer).solves),
        idea=tuple(sorted(idea)),
        answer=tuple(answer),
        runner_up=tuple(runner_up),
        events=start.resampled(start.mover, Random(0)).events,
    )
