"""Judges a try at a puzzle, and explains the answer. Every figure is the teacher's estimate."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypedDict

from kami.bots.master.chances import Estimator
from kami.bots.steps import finish
from kami.bots.teacher.lines import LineView, line_view
from kami.bots.teacher.reasons import reason_for
from kami.game import Game
from kami.game.shapes import View
from kami.puzzles.ideas import DeedReader, blows_in
from kami.puzzles.puzzle import GAP, Line, Puzzle, points_between
from kami.puzzles.sequels import likely_harm
from kami.puzzles.standing import view_before_end, waits
from kami.sets import STATS
from kami.words import Phrase, phrase


class Explained(TypedDict):
    """A good turn, beside the best turn that lacks its idea."""

    line: LineView
    chance: float
    other_line: LineView
    other_chance: float
    reason: str | None


class Judgement(NamedTuple):
    chance: float
    best_chance: float

    @property
    def solves(self) -> bool:
        return points_between(self.best_chance, self.chance) < GAP


def judge(start: Game, line: Line, answer: Line) -> Judgement:
    estimator = Estimator(start)
    return Judgement(*(finish(estimator.chance(each)) for each in (line, answer)))


def explained(puzzle: Puzzle, start: Game, line: Line, language: str) -> Explained:
    estimator = Estimator(start)
    reasons, blows = [reason_for(start, line, puzzle.runner_up)], blows_in(start, puzzle.idea)
    # A comparison is silent about a blow that both turns deal.
    if not reasons[0] or (blows and DeedReader(start).deeds(puzzle.runner_up) >= blows):
        reasons.insert(0, reason_for(start, line, None))
    texts = [reason[language] for reason in reasons if reason]
    return {
        "line": line_view(start, [*line]),
        "chance": finish(estimator.chance(line)),
        "other_line": line_view(start, [*puzzle.runner_up]),
        "other_chance": finish(estimator.chance(puzzle.runner_up)),
        "reason": " ".join(dict.fromkeys(texts)) or None,
    }


def what_goes_wrong(puzzle: Puzzle, start: Game, line: Line) -> tuple[list[Phrase], Game]:
    """Says what is wrong with a turn, without naming a better one, and gives a likely sequel."""
    harm, sequel = likely_harm(start, line, puzzle.answer, puzzle.idea)
    own, best = (view_before_end(start, each) for each in (line, puzzle.answer))
    blows = blows_in(start, puzzle.idea)
    has_idea = DeedReader(start).deeds(line) >= (blows or set(puzzle.idea))
    told = [phrase(f"puzzles.wrong.{harm.kind}", count=harm.number)] if harm else []
    if not harm or harm.kind == "builds":  # A rival's temple is seldom the whole loss.
        if blows and not has_idea:
            told.append(phrase("puzzles.wrong.lets_off"))
        else:
            told += islice(_shortfalls(own, best, () if puzzle.theme == "finish" else STATS), 1)
    if has_idea:
        told.insert(0, phrase("puzzles.wrong.right_idea"))
    return told or [phrase("puzzles.wrong.missed")], sequel


def _shortfalls(own: View, best: View, stats: Sequence[str]) -> Iterator[Phrase]:
    """Yields the ways in which a turn's coming temples are worse than the answer's."""
    ours, theirs = ([*waits(each).values()] for each in (own, best))
    if len(ours) < len(theirs):
        key = "puzzles.wrong.few_sites" if ours else "puzzles.wrong.no_site"
        yield phrase(key, count=len(ours))
    gains = {
        stat: [sum(w.change for w in each if w.stat == stat) for each in (ours, theirs)]
        for stat in stats
    }
    for stat, (gain, more) in gains.items():
        if gain < min(0, more):
            yield phrase("puzzles.wrong.stat", stat=phrase(f"terms.stat.{stat}"))
    if sum(wait.rounds for wait in ours) > sum(wait.rounds for wait in theirs):
        yield phrase("puzzles.wrong.slow")
    if (points := sum(wait.points for wait in ours)) < sum(wait.points for wait in theirs):
        yield phrase("puzzles.wrong.poor", count=points)
    if any(gain < more for gain, more in gains.values()):
        yield phrase("puzzles.wrong.weak")
