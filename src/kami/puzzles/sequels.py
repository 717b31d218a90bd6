"""Plays on after a turn in a few imagined games, to find what is likely to go wrong with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from kami.bots.master.bot import MasterBot
from kami.bots.steps import finish
from kami.bots.teacher.lines import after_line, master_line
from kami.game import Game
from kami.game.shapes import ClanName, LogEntry
from kami.puzzles.ideas import Cell, cells_in
from kami.puzzles.puzzle import Line
from kami.puzzles.standing import pawn_cells
from kami.sets import rival

_SEQUELS = 5
_LIKELY = 3  # A harm is told if it comes in this many sequels,
_LIKELIER = 2  # and in this many more than after the answer.
_EFFORT = 60
_WORST_FIRST = ("lost", "repulsed", "beaten", "banished", "builds", "pushed", "forestalled")


class Harm(NamedTuple):
    kind: str  # one of `_WORST_FIRST`
    number: int = 0  # of the pawn that suffers, or the points of the rival's temple
    cell: Cell | None = None  # of that temple


class Sequel(NamedTuple):
    game: Game  # up to the solver's next opening
    harms: set[Harm]


def likely_harm(
    start: Game, line: Line, answer: Line, idea: Iterable[str]
) -> tuple[Harm | None, Game]:
    """Returns the worst that usually follows a line and not the answer, and a game that shows it.

    If there is no such harm, the game is one in which the commonest things happen.
    """
    wanted = cells_in(idea, "enter") - pawn_cells(start.view(None), rival(start.mover))
    sequels, others = (list(_sequels(start, each, wanted)) for each in (line, answer))
    ours, theirs = (Counter(h for s in each for h in s.harms) for each in (sequels, others))
    likely = (h for h, n in ours.items() if n >= _LIKELY and n - theirs[h] >= _LIKELIER)
    harm = min(likely, key=lambda h: (_WORST_FIRST.index(h.kind), -h.number, h.cell), default=None)
    shown = max(
        sequels, key=lambda s: (harm in s.harms, sum(2 * ours[h] - _SEQUELS for h in s.harms))
    )
    return harm, shown.game


def _sequels(start: Game, line: Line, wanted: set[Cell]) -> Iterator[Sequel]:
    clan, enemy = start.mover, rival(start.mover)
    for seed in range(_SEQUELS):
        rng, master = Random(seed), MasterBot(seed, _EFFORT)
        game = after_line(start.resampled(clan, rng), line)
        while game.to_act and (game.phase, game.mover) != ("opening", clan):
            if game.to_act == "chance":
                game.roll(rng)
            elif len(legal := game.legal()) == 1:
                game.apply(legal[0])
            else:
                game = after_line(game, finish(master_line(game, master)))
        log = game.log(clan, len(start.events))
        harms = {harm for entry in log for harm in _harms(entry, clan)}
        if wanted & pawn_cells(game.view(None), enemy):
            harms.add(Harm("forestalled"))
        yield Sequel(game, harms)


def _harms(entry: LogEntry, clan: ClanName) -> Iterator[Harm]:
    lost = "repulsed" if entry["mover"] == clan else "beaten"
    blows = {"loss": lost, "banishment": "banished", "push": "pushed"}
    outcomes = entry.get("outcomes", [])
    for each in outcomes:
        if each["kind"] == "end" and each["winner"] == rival(clan):
            yield Harm("lost")
        elif each["kind"] == "pawn" and each["clan"] == clan and each["cause"] in blows:
            yield Harm(blows[each["cause"]], each["pawn"])
        elif each["kind"] == "temple" and each["clan"] != clan:
            scored = (o for o in outcomes if o["kind"] == "points")
            points = sum(o["points"] for o in scored if o["at"] == each["at"] and o["clan"] != clan)
            yield Harm("builds", points, (each["at"][0], each["at"][1]))
