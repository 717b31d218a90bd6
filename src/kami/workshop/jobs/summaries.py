"""What the list of jobs shows of each. Its figures come from report.json, so the two agree."""

import json
from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Row

from kami.words import say
from kami.workshop.jobs.files import offered_names
from kami.workshop.jobs.runner import RunningJob
from kami.workshop.sets.wording import worded_changes
from kami.workshop.shapes import Json

_HEADLINES = ("red_score", "rounds", "battles")
_FACTS = ("interrupted", "games", "met", "better")
_FINDINGS_SHOWN = 3
_VERDICTS = ("met", "near", "missed")


def report_file(folder: Path, language: str, suffix: str) -> Path:
    """Finds a report. Its name has a language code, unless it is in the job's own language."""
    translated = folder / f"report.{language}{suffix}"
    return translated if translated.is_file() else folder / f"report{suffix}"


def read_report(folder: Path, language: str) -> Json:
    report: Json = json.loads(report_file(folder, language, ".json").read_bytes())
    return report


def summary_facts(report: Json) -> Json:
    """Takes the part of a report's summary that is the same in every language."""
    facts: Json = {name: report[name] for name in _FACTS if name in report}
    if "goals" in report:
        facts["verdict"] = max((goal["verdict"] for goal in report["goals"]), key=_VERDICTS.index)
    if aims := report.get("aims"):
        facts["aims"] = {"met": sum(aim["verdict"] != "missed" for aim in aims), "of": len(aims)}
    return facts


def summary_words(report: Json, titles: Sequence[str], language: str) -> Json:
    """Takes the main figures and findings of a report, whose sets have the given titles."""
    figures = _headlines(report, titles)
    if check := report["check"]:
        by_master = [say("workshop.job.by_master", language, title=title) for title in titles]
        figures += _headlines(check, by_master)
    return {
        "figures": figures,
        "check": report["check_summary"],
        "notes": [finding["title"] for finding in report["findings"][:_FINDINGS_SHOWN]],
    }


def _headlines(played: Json, titles: Sequence[str]) -> list[Json]:
    return [
        {"title": title, "values": {name: side[name] for name in _HEADLINES}}
        for title, side in zip(titles, (played, played.get("second", {})), strict=False)
    ]


def job_view(row: Row, run: RunningJob | None, out: Path, language: str) -> Json:
    """Gives a job in the shape of `JobView`. `run` is None unless it is waiting or running."""
    job = {"id": row["id"], "kind": row["kind"], "created": row["created"], "files": []}
    request = job["request"] = json.loads(row["request"])
    if "against" in request:
        request["against"] = request["against"][language]
    if row["outcome"] is None and run:
        state = "stopping" if run.cancelled.is_set() else "running" if run.started else "waiting"
        return job | {"state": state, "progress": run.progress}
    outcome = json.loads(row["outcome"] or '{"state": "lost"}')
    job["files"] = offered_names(out)
    if "report.html" in job["files"]:
        job["report"] = report_file(out, language, ".html").name
    if "summary" in outcome:
        summary = outcome["summary"] = outcome["summary"] | outcome.pop("worded").get(language, {})
        if "changes" in summary:
            summary["changes"] = worded_changes(summary["changes"], language)
    return {**job, **outcome, "error": outcome.get("error", {}).get(language)}
