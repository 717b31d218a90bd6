"""What each kind of job does. These run in the job's own process, and load their work there."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kami.server.workshop.bodies import Comparison, Playtest, Printing, Simulation, Tuning
from kami.server.workshop.runner import Progress
from kami.sets import GameSet
from kami.words import say

if TYPE_CHECKING:
    from kami.lab.report import Output
    from kami.lab.runs import Run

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
    return Result(_summary(report, {subject.title: report}))


def compare(wish: Comparison, other: Subject, job: Job, progress: Progress) -> Result:
    from kami.lab.compare import compare

    names = (job.subject.title, other.title)
    run = _run(wish, progress)
    report = compare(job.subject.game_set, other.game_set, run, _output(job), names=names)
    return Result(_summary(report, _sides(report, names)))


def tune(wish: Tuning, job: Job, progress: Progress) -> Result:
    from kami.lab.goals import Freed, Goal
    from kami.lab.tune import tune

    freed = [Freed(**number.model_dump()) for number in wish.freed]
    goals = [Goal(**goal.model_dump()) for goal in wish.goals]
    run = _run(wish, progress)
    tuned = tune(job.subject.game_set, freed, goals, run, _output(job), trials=wish.trials)
    names = (say("workshop.tune.before", job.language), say("workshop.tune.after", job.language))
    summary = _summary(tuned.report, _sides(tuned.report, names))
    return Result(summary | {"met": tuned.met}, tuned.game_set)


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
    from kami.lab.runs import Run

    return Run(games=wish.games, level=wish.level, seed=wish.seed, deep=deep, progress=progress)


def _output(job: Job) -> "Output":
    from kami.lab.report import Output

    return Output(job.out, job.language, lambda name: f"/workshop/#/example/{job.id}/{name}")


def _sides(report: Json, names: tuple[str, str]) -> Json:
    return dict(zip(names, (report["first"], report["second"]), strict=True))


def _summary(report: Json, sides: Json) -> Json:
    return {
        "figures": [
            {"title": title, "values": {name: side[name] for name in _HEADLINES}}
            for title, side in sides.items()
        ],
        "notes": [finding["title"] for finding in report["findings"][:_FINDINGS_SHOWN]],
    }
