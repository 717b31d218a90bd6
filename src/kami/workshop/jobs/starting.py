"""Checks a request for each kind of job, and queues the job. Each method returns the job's id."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

from kami.press.characters import unprintable
from kami.puzzles.files import own_folder
from kami.room.errors import TooMany
from kami.sets import default_set
from kami.sets.differences import play_key
from kami.words import LANGUAGES, BadInput, Phrase, phrase
from kami.workshop.inbox import stored_sites
from kami.workshop.jobs import files, stored_jobs, tasks
from kami.workshop.jobs.runner import Progress
from kami.workshop.requests import (
    CompareRequest,
    JobRequest,
    PlaytestRequest,
    PrintRequest,
    PublishRequest,
    TuneRequest,
)
from kami.workshop.sets import stored_sets
from kami.workshop.shapes import Json
from kami.workshop.workshop import Workshop

MAX_WAITING = 10


@dataclass(frozen=True)
class JobStarter:
    workshop: Workshop
    language: str

    def playtest(self, request: PlaytestRequest, people_records: list[Json]) -> str:
        from kami.lab.goals import check_aims

        check_aims([aim.goal() for aim in request.aims])
        return self._start("playtest", request, partial(tasks.playtest, request, people_records))

    def compare(self, request: CompareRequest) -> str:
        other = self._subject(request.other)
        if request.rules:
            rules = reduce(_with_comma, (_in_words(*rule) for rule in request.rules.items()))
            title = phrase("workshop.job.varied", title=other.title, rules=rules)
            other = tasks.Subject(other.game_set.with_rules(request.rules), title)
        if play_key(other.game_set) == play_key(self._subject(request.version).game_set):
            raise BadInput(phrase("workshop.refused.same"))
        against = {language: other.title.text(language) for language in LANGUAGES}
        task = partial(tasks.compare, request, other)
        return self._start("compare", request, task, against=against)

    def tune(self, request: TuneRequest) -> str:
        from kami.lab.goals import check_tuning

        check_tuning(self._subject(request.version).game_set, *request.search())
        return self._start("tune", request, partial(tasks.tune, request))

    def print_set(self, request: PrintRequest, people_records: list[Json]) -> str:
        from kami.publish.address import checked_address

        address = checked_address(request.address) if request.pitch else ""
        request = request.model_copy(update={"address": address})
        subject = self._subject(request.version)
        if faults := unprintable(subject.game_set, name=str(subject.title.values["name"])):
            raise BadInput(*faults)
        earlier = self._subject(request.since) if request.since else None
        task = partial(tasks.print_set, request, earlier, people_records)
        return self._start("print", request, task)

    def publish(self, request: PublishRequest) -> str:
        from kami.publish.address import checked_address
        from kami.publish.relays import checked_relays

        relays = checked_relays(request.relays)
        address = request.address and checked_address(request.address)
        if request.pdfs and (faults := unprintable(self._subject(request.version).game_set)):
            raise BadInput(*faults)
        with self.workshop.storage.writing() as sql:
            version = stored_sets.version_row(sql, request.version)
            site = stored_sites.note_site(sql, version["set_id"], relays, address)
        work = partial(
            tasks.publish,
            version["set_id"],
            version["number"],
            relays,
            request.pdfs,
            site,
            own_folder(self.workshop.folder),
        )
        return self._start("publish", request, work)

    def _subject(self, version_id: str | None) -> tasks.Subject:
        if version_id is None:
            return tasks.Subject(default_set(), phrase("workshop.default_set"))
        with self.workshop.storage.reading() as sql:
            title = stored_sets.version_title(sql, version_id)
            return tasks.Subject(stored_sets.version_set(sql, version_id), title)

    def _start(
        self,
        kind: str,
        request: JobRequest,
        task: Callable[[tasks.Job, Progress], tasks.JobResult],
        **also_stored: object,
    ) -> str:
        storage, runner = self.workshop.storage, self.workshop.runner
        if len(runner.runs) >= MAX_WAITING:
            raise TooMany(phrase("workshop.refused.queue", most=MAX_WAITING), retry_after=10)
        job_id = stored_sets.new_id()
        out = files.folder_of(self.workshop.folder, job_id)
        job = tasks.Job(job_id, self._subject(request.version), out, self.language)
        stored_request = request.model_dump() | also_stored
        with storage.writing() as sql:
            stored_jobs.create(sql, job_id, request.version, kind, stored_request)
        finish = partial(stored_jobs.finish, storage, out, job_id, self.language)
        runner.add(job_id, partial(task, job), finish)
        return job_id


def _in_words(option: str, value: object) -> Phrase:
    if isinstance(value, str):
        value = phrase(f"terms.value.{option}.{value}")
    elif isinstance(value, list):
        value = " ".join(map(str, value)) or "–"
    return phrase("sets.at", place=phrase(f"terms.option.{option}"), cause=value)


def _with_comma(first: Phrase, second: Phrase) -> Phrase:
    return phrase("workshop.job.both", first=first, second=second)
