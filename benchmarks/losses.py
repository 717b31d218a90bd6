"""How much winning chance master loses in a game, by kind of choice.

In positions from simulated games, a search far wider and longer than master's picks a rival for
master's line. The two are then played on with fresh luck, so a rival that was only lucky gains
nothing. The loss is therefore a lower bound: it is what that wider search would gain.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from kami.bots import MasterBot
from kami.bots.bot import seed_of
from kami.bots.master.chances import Estimator
from kami.bots.matches.arena import Arena, Player
from kami.bots.matches.workers import local_pool
from kami.bots.steps import finish
from kami.bots.teacher.every_line import every_line
from kami.bots.teacher.lines import after_line, goes_on, played_lines
from kami.game import Game
from kami.sets import GameSet, default_set
from kami.sets.game_set import first_gods_set

SETS: dict[str, Callable[[], GameSet]] = {"prototype": default_set, "first-gods": first_gods_set}
KINDS = ("opening", "tile", "march", "invoking", "battle card")
_MOST_LINES = 2500
_LIKELY, _UNLIKELY = 24, 12  # the lines that look best at the turn's end, and others by lot
_HEATS = (12, 10), (48, 3), (160, 1)  # the trials of each line, and how many lines go on
_PAIRS = 200
_NEAR, _TO_THE_END = 3, 1000  # rounds
_LEAST_DOUBT = 0.1


@dataclass(frozen=True)
class Task:
    set_name: str
    effort: int
    seed: int


@dataclass(frozen=True)
class Loss:
    """One clan's loss in a game, as estimated from one of that game's choices."""

    kind: str
    differs: bool = False
    near: float = 0.0
    at_the_end: float = 0.0
    choices: float = 0.0


def _choices(game: Game) -> Iterator[tuple[str, Game]]:
    for start, events in played_lines(game):
        if start.phase == "place":
            yield "tile", start
            start = after_line(start, events[:1])
        if start.phase == "march":
            yield "march", start
            if any(event.startswith("invoke") for event in start.legal()):
                yield "invoking", start
        elif start.phase in ("opening", "commit"):
            yield ("opening" if start.phase == "opening" else "battle card"), start


def _masters_line(game: Game, master: MasterBot) -> list[str]:
    line = [master.choose(game)]
    while game.phase != "place" and goes_on(game, after := after_line(game, line)):
        line.append(master.choose(after))
    return line


def _invocations(line: list[str]) -> list[str]:
    return [event for event in line if event.startswith("invoke")]


def _rivals(kind: str, game: Game, own: list[str], rng: Random) -> list[list[str]]:
    if kind == "tile":
        lines = [[event] for event in game.legal()]
    else:
        lines = list(islice(every_line(game), _MOST_LINES))
    if game.phase == "march":
        invoked = _invocations(own)
        lines = [line for line in lines if (_invocations(line) == invoked) == (kind == "march")]
    glance = Estimator(game, 0)
    lines.sort(key=lambda line: -finish(glance.trials(line, 1, 1))[0])
    rest = lines[_LIKELY:]
    return lines[:_LIKELY] + rng.sample(rest, min(len(rest), _UNLIKELY))


def _winner_of_heats(game: Game, own: list[str], lines: list[list[str]]) -> list[str]:
    estimator, sums = Estimator(game, 2), {tuple(line): 0.0 for line in (own, *lines)}
    for luck, (trials, kept) in enumerate(_HEATS, 2):
        for line in sums:
            sums[line] += sum(finish(estimator.trials(line, luck, trials)))
        best = sorted(sums, key=lambda line: -sums[line])[:kept]
        sums = {line: sums[line] for line in (tuple(own), *best)}
    return list(best[0])


def _gain(game: Game, rival: list[str], own: list[str], rounds: int) -> float:
    estimator = Estimator(game, rounds)
    theirs, ours = (fmean(finish(estimator.trials(line, -rounds, _PAIRS))) for line in (rival, own))
    return theirs - ours


def _doubt(game: Game) -> float:
    chance = finish(Estimator(game, 0).trials(game.legal()[:1], 1, 1))[0]
    return max(_LEAST_DOUBT, 4 * chance * (1 - chance))


def losses_in_a_game(task: Task) -> list[Loss]:
    """Measures one choice of each kind. Choices in doubtful games are likelier, and weigh less."""
    game_set = SETS[task.set_name]()
    player, rng = Player("master", 200), Random(task.seed)
    arena = Arena(game_set, player, player)
    choices = [c for c in _choices(arena.game(arena.play(task.seed))) if len(c[1].legal()) > 1]
    losses = []
    for kind in KINDS:
        games = [game for its_kind, game in choices if its_kind == kind]
        if not games:
            losses.append(Loss(kind))
            continue
        doubts = [_doubt(game) for game in games]
        [(game, doubt)] = rng.choices(list(zip(games, doubts, strict=True)), doubts)
        own = _masters_line(game, MasterBot(task.seed, task.effort))
        rival = _winner_of_heats(game, own, _rivals(kind, game, own, rng))
        weight, differs = sum(doubts) / doubt / 2, rival != own
        near, end = (_gain(game, rival, own, r) if differs else 0 for r in (_NEAR, _TO_THE_END))
        losses.append(Loss(kind, differs, weight * near, weight * end, len(games) / 2))
    return losses


def _points(values: list[float]) -> str:
    return f"{100 * fmean(values):5.1f} ± {196 * stdev(values) / sqrt(len(values)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each set")
    parser.add_argument("--effort", type=int, default=10_000, help="about 20 ms a choice")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with local_pool() as pool:
        for name in SETS:
            seeds = (seed_of("losses", arguments.seed, n) for n in range(arguments.games))
            tasks = [Task(name, arguments.effort, seed) for seed in seeds]
            games = list(pool.map(losses_in_a_game, tasks))
            print(f"{name}: kind, choices, rival found, points lost after 3 rounds, at the end")
            for kind, found in zip(KINDS, zip(*games, strict=True), strict=True):
                print(
                    f"  {kind:12} {fmean(loss.choices for loss in found):5.1f}",
                    f"{fmean(loss.differs for loss in found):5.0%}",
                    _points([loss.near for loss in found]),
                    _points([loss.at_the_end for loss in found]),
                )
            near = _points([sum(loss.near for loss in game) for game in games])
            ends = _points([sum(loss.at_the_end for loss in game) for game in games])
            print(f"  {'all':24} {near} {ends}", flush=True)


if __name__ == "__main__":
    main()
