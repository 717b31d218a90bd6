"""What each kind of job does. These run in the job's own process, and load their work there."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kami.server.workshop.drafts import Draft, changes
from kami.server.workshop.requests import Comparison, Playtest, Printing, Simulation, Tuning
from kami.server.workshop.runner import Progress
from kami.sets import GameSet
from kami.words import say

if TYPE_CHECKING:
    from kami.lab.report.writing import Output
    from kami.lab.simulate.runs import Run

Json = dict[str, Any]

_HEADLINES = ("red_score", "rounds", "battles")
_FINDINGS_SHOWN = 3


@dataclass(frozen=True)
class Subject:
    game_set: GameSet
    title: str


@dataclass(frozen=True)
class Job:
    id: str
    subject: Subject
    out: Path
    language: str


@dataclass(frozen=True)
class Result:
    summary: Json = field(default_factory=dict)
    game_set: GameSet | None = None


def playtest(wish: Playtest, people: list[Json], job: Job, progress: Progress) -> Result:
    from kami.lab.playtest import playtest

    subject, run = job.subject, _run(wish, progress, deep=wish.deep)
    report = playtest(subject.game_set, run, _output(job), name=subject.title, people=people)
    by_people = report["people"]["games"] if report["people"] else 0
    return Result(_summary(report, subject.title) | {"people": by_people})


def compare(wish: Comparison, other: Subject, job: Job, progress: Progress) -> Result:
    from kami.lab.compare import compare

    # The report tells how the second differs from the first, so what is being tried goes second.
    first, second = (job.subject, other) if wish.rules else (other, job.subject)
    names, run = (first.title, second.title), _run(wish, progress)
    report = compare(first.game_set, second.game_set, run, _output(job), names=names)
    return Result(_summary(report, *names))


def tune(wish: Tuning, job: Job, progress: Progress) -> Result:
    from kami.lab.goals import Freed, Goal
    from kami.lab.tune import tune

    freed = [Freed(**number.model_dump()) for number in wish.freed]
    goals = [Goal(**goal.model_dump()) for goal in wish.goals]
    run = _run(wish, progress)
    tuned = tune(job.subject.game_set, freed, goals, run, _output(job), trials=wish.trials)
    names = (say(f"lab.compare.{side}", job.language) for side in ("before", "after"))
    changed = list(changes(Draft.of(job.subject.game_set), Draft.of(tuned.game_set)))
    summary = _summary(tuned.report, *names) | {"met": tuned.met, "changes": changed}
    return Result(summary, tuned.game_set if changed else None)


def print_set(wish: Printing, job: Job, progress: Progress) -> Result:
    from kami.press import print_set

    options = wish.model_dump(exclude={"version"})
    print_set(job.subject.game_set, job.out, **options, progress=progress)
    if wish.shop:
        shop = job.out / "print-shop"
        # Packed under another name, so that only a whole file is ever offered.
        packed = shutil.make_archive(str(job.out / "packing"), "zip", shop)
        Path(packed).replace(shop.with_suffix(".zip"))
        shutil.rmtree(shop)
    return Result()


def _run(wish: Simulation, progress: Progress, *, deep: bool = False) -> "Run":
    from kami.lab.simulate.runs import Run

    return Run(games=wish.games, level=wish.level, seed=wish.seed, deep=deep, progress=progress)


def _output(job: Job) -> "Output":
    from kami.lab.report.writing import Output

    return Output(job.out, job.language, lambda name: f"/workshop/#/example/{job.id}/{name}")


def _summary(report: Json, *titles: str) -> Json:
    """What the page shows of a report, whose one or two sets have these titles."""
    return {
        "interrupted": report["interrupted"],
        "figures": [
            {"title": title, "values": {name: side[name] for name in _HEADLINES}}
            for title, side in zip(titles, (report, report.get("second", {})), strict=False)
        ],
        "notes": [finding["title"] for finding in report["findings"][:_FINDINGS_SHOWN]],
    }
