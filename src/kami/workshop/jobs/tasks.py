"""What each kind of job does. Each runs in the job's own process, and imports its tools there."""

import shutil
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZipFile

from kami.press.folders import SHOP_FOLDER, TABLETOP_FOLDER
from kami.sets import GameSet
from kami.sets.differences import differences
from kami.whole_files import drafting, write_files
from kami.words import LANGUAGES, Phrase, phrase
from kami.workshop.inbox.stored_sites import NotedSite
from kami.workshop.jobs.files import SITE_ZIP
from kami.workshop.jobs.runner import Progress
from kami.workshop.jobs.summaries import read_report, summary_facts, summary_words
from kami.workshop.requests import (
    CompareRequest,
    PlaytestRequest,
    PrintRequest,
    SimulationRequest,
    TuneRequest,
)
from kami.workshop.shapes import Json

if TYPE_CHECKING:
    from kami.lab.report.writing import Output
    from kami.lab.simulate.runs import Run

_FETCH_PERCENT = 15  # Each download takes about this much of the wait for a site.


@dataclass(frozen=True)
class Subject:
    game_set: GameSet
    title: Phrase


@dataclass(frozen=True)
class Job:
    id: str
    subject: Subject
    out: Path
    language: str


@dataclass(frozen=True)
class JobResult:
    summary: Json = field(default_factory=dict)  # the same in every language
    worded: dict[str, Json] = field(default_factory=dict)  # the rest of it, by language
    game_set: GameSet | None = None


def playtest(
    request: PlaytestRequest, people: list[Json], job: Job, progress: Progress
) -> JobResult:
    from kami.lab.playtest import playtest

    subject, run = job.subject, _run(request, progress, deep=request.deep)
    aims = [aim.goal() for aim in request.aims]
    report = playtest(subject.game_set, run, _output(job), subject.title, people, aims)
    by_people = report["people"]["games"] if report["people"] else 0
    return JobResult(summary_facts(report) | {"people": by_people}, _worded(job, subject.title))


def compare(request: CompareRequest, other: Subject, job: Job, progress: Progress) -> JobResult:
    from kami.lab.compare import compare

    # The report tells how the second differs from the first, so what is being tried goes second.
    first, second = (job.subject, other) if request.rules else (other, job.subject)
    names, run = (first.title, second.title), _run(request, progress)
    report = compare(first.game_set, second.game_set, run, _output(job), names=names)
    return JobResult(summary_facts(report), _worded(job, *names))


def tune(request: TuneRequest, job: Job, progress: Progress) -> JobResult:
    from kami.lab.tune import tune

    given, run = job.subject.game_set, _run(request, progress)
    tuned = tune(given, *request.search(), run, _output(job), trials=request.trials)
    changed = list(differences(given.to_json(), tuned.game_set.to_json()))
    worded = _worded(job, phrase("lab.compare.before"), phrase("lab.compare.after"))
    # A search that was stopped has not confirmed its result, so that is not kept as a version.
    worth_keeping = changed and tuned.report["better"] and not tuned.report["interrupted"]
    summary = summary_facts(tuned.report) | {"changes": changed}
    return JobResult(summary, worded, tuned.game_set if worth_keeping else None)


def print_set(
    request: PrintRequest, earlier: Subject | None, people: list[Json], job: Job, progress: Progress
) -> JobResult:
    from kami.press import print_set
    from kami.press.tabletops.files import VTT
    from kami.workshop.jobs.pitch import pitch_of

    game_set, named = job.subject.game_set, job.subject.title.values
    about = replace(game_set.about, title=game_set.about.title or str(named["name"]))
    print_set(
        replace(game_set, about=about),
        job.out,
        **request.model_dump(exclude={"version", "since", "pitch", "address"}),
        pitch=pitch_of(game_set, request.address, people) if request.pitch else None,
        since=earlier.game_set if earlier else None,
        since_name=earlier.title.text(request.language) if earlier else "",
        version=str(named["number"]),
        progress=progress,
    )
    if request.shop:
        _replace_with_zip(job.out / SHOP_FOLDER, job.out / "print-shop.zip")
    if request.tabletop:
        (job.out / TABLETOP_FOLDER / VTT).replace(job.out / VTT)
        _replace_with_zip(job.out / TABLETOP_FOLDER, job.out / "tabletop-simulator.zip")
    return JobResult()


def _replace_with_zip(folder: Path, archive: Path) -> None:
    with drafting(archive) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as pack:
        for file in sorted(folder.iterdir()):
            pack.write(file, file.name)
    shutil.rmtree(folder)


def publish(
    set_id: str,
    version: int,
    relays: list[str],
    pdfs: str | None,
    site: NotedSite,
    own_puzzles: Path,
    job: Job,
    progress: Progress,
) -> JobResult:
    from kami.publish.site import missing_packages, site_files
    from kami.publish.site_id import workshop_site_name
    from kami.publish.writing import site_zip

    fetching = 0  # percent of the wait
    for package in missing_packages():
        package.fetch(partial(_fetching, progress, fetching))
        fetching += _FETCH_PERCENT
    files = site_files(
        job.subject.game_set,
        version,
        lambda done, total: progress(fetching + (100 - fetching) * done // total, 100),
        workshop_site_name(set_id),
        relays,
        site.inbox_key,
        site.address,
        pdfs,
        own_puzzles,
    )
    archive = site_zip(files)
    write_files({job.out / SITE_ZIP: archive})
    return JobResult({"size": len(archive)})


def _fetching(progress: Progress, before: int, done: int, total: int) -> None:
    progress(before + _FETCH_PERCENT * done // total, 100)


def _run(request: SimulationRequest, progress: Progress, *, deep: bool = False) -> "Run":
    from kami.lab.simulate.runs import Run

    return Run(
        games=request.games, level=request.level, seed=request.seed, deep=deep, progress=progress
    )


def _output(job: Job) -> "Output":
    from kami.lab.report.writing import Output

    workshop = "../../../../../workshop/"  # from api/workshop/jobs/ID/files/report.html
    return Output(
        job.out, job.language, lambda name: f"{workshop}#/example/{job.id}/{name}", translated=True
    )


def _worded(job: Job, *titles: Phrase) -> dict[str, Json]:
    return {
        each: summary_words(
            read_report(job.out, each), [title.text(each) for title in titles], each
        )
        for each in LANGUAGES
    }
