"""How far the stated chances can be trusted, in simulated games between masters."""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean

from kami.bots.bot import seed_of
from kami.bots.master.chances import Estimator
from kami.bots.matches.arena import Arena, Player
from kami.bots.matches.workers import local_pool
from kami.bots.steps import finish
from kami.bots.teacher.hints import suggest
from kami.bots.teacher.lines import has_choice, played_lines
from kami.sets import edition_set

_POSITIONS_A_GAME = 4
_HINT_EFFORT = 3000


@dataclass(frozen=True)
class Task:
    edition: str
    effort: int
    number: int
    asks_twice: bool


@dataclass(frozen=True)
class Forecast:
    game: int
    stated: float
    won: float
    other_luck: float | None = None  # how far a second opinion on the same line is from the first
    other_seed: float | None = None  # how far apart two hints with different seeds are


def forecasts(task: Task) -> list[Forecast]:
    master, seed = Player("master", task.effort), seed_of("chances", task.number)
    arena = Arena(edition_set(task.edition), master, master)
    game = arena.game(arena.play(seed))
    assert game.result
    lines, found = [each for each in played_lines(game) if has_choice(*each)], []
    for position, line in Random(seed).sample(lines, _POSITIONS_A_GAME):
        estimator, winner = Estimator(position), game.result["winner"]
        stated = finish(estimator.chance(line))
        won = 0.5 if winner is None else float(winner == position.to_act)
        if not task.asks_twice:
            found.append(Forecast(task.number, stated, won))
            continue
        one, two = (suggest(position, n, _HINT_EFFORT)["advice"][0]["chance"] for n in (1, 2))
        again = finish(estimator.chance(line, luck=1))
        found.append(Forecast(task.number, stated, won, abs(stated - again), abs(one - two)))
    return found


def _fifth(found: list[Forecast]) -> str:
    """The forecasts of one game share its result, so the interval counts games."""
    miss, by_game = fmean(each.won - each.stated for each in found), defaultdict[int, float](float)
    for each in found:
        by_game[each.game] += each.won - each.stated - miss
    margin = 1.96 * sqrt(sum(error**2 for error in by_game.values())) / len(found)
    stated, won = fmean(each.stated for each in found), fmean(each.won for each in found)
    return f"{len(found)} lines: stated {stated:.1%}, won {won:.1%} ± {margin:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each edition")
    parser.add_argument("--twice", type=int, default=75, help="games whose lines are asked twice")
    parser.add_argument("--effort", type=int, default=600)
    asked = parser.parse_args()
    with local_pool() as pool:
        for edition in ("prototype", "gods"):
            tasks = [Task(edition, asked.effort, n, n < asked.twice) for n in range(asked.games)]
            found = [each for game in pool.map(forecasts, tasks) for each in game]
            print(f"{edition}: Brier score {fmean((f.stated - f.won) ** 2 for f in found):.4f}")
            for fifth in range(5):
                print(" ", _fifth([f for f in found if min(4, int(5 * f.stated)) == fifth]))
            for name in ("other_luck", "other_seed"):
                gaps = [gap for f in found if (gap := getattr(f, name)) is not None]
                close = fmean(round(gap, 2) <= 0.05 for gap in gaps)
                print(f"  {name}: within 5 points in {close:.1%} of {len(gaps)}", flush=True)


if __name__ == "__main__":
    main()
