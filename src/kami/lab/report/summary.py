"""The few sentences on a run that its report, its command and the workshop all give."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from kami.lab.report.wording import Wording
from kami.lab.simulate.budget import FEWEST_FOR_TRIALS
from kami.lab.stats.check import ENOUGH_GAMES, MAIN_MEASURES

Report = Mapping[str, Any]  # as in report.json


def stopped_late(report: Report) -> bool:
    """Returns whether a run was interrupted after its own games, during its check or its trials."""
    is_whole = report["games"] == report["games_asked"]
    has_more = "aims" in report or report["games"] >= FEWEST_FOR_TRIALS
    return bool(report["interrupted"] and is_whole and has_more)


def stop_summary(report: Report, wording: Wording) -> str:
    if stopped_late(report):
        return wording.say(f"lab.page.interrupted_{'late' if 'aims' in report else 'check'}")
    games, asked = (wording.number(report[key]) for key in ("games", "games_asked"))
    return wording.say("lab.page.interrupted", games=games, asked=asked)


def check_summary(report: Report, wording: Wording) -> str | None:
    """Says what the quick master found, and whom to believe. Only a run of adept has this."""
    if report["check"]:
        return " ".join(_sentences(report, wording))
    if report["level"] != "adept":
        return None
    return wording.say("lab.check.stopped" if report["interrupted"] else "lab.page.unchecked")


def _sentences(report: Report, wording: Wording) -> Iterator[str]:
    check, goals, is_playtest = report["check"], report.get("goals", ()), "aims" in report

    def named(key: str, measures: Iterable[str]) -> Iterator[str]:
        keys = (f"lab.{'main' if is_playtest else 'measure'}.{name}" for name in measures)
        if names := "; ".join(map(wording.say, keys)):
            yield wording.say(f"lab.check.{key}", names=names)

    games = wording.number(check["games"])
    yield wording.say("lab.page.checked" if is_playtest else "lab.check.played", games=games)
    by_master = [goal for goal in goals if goal["level"] != report["level"]]
    missed = [goal["measure"] for goal in by_master if goal["verdict"] == "missed"]
    yield from named("goals_met", (g["measure"] for g in by_master if g["verdict"] == "met"))
    yield from named("goals_missed", missed)
    yield from named("goals_open", (g["measure"] for g in goals if g["check"] == "too_few"))
    contradicted = [goal["measure"] for goal in goals if goal["check"] == "contradicted"]
    if set(contradicted) & set(missed):
        yield wording.say("lab.check.tune_again")
    disagrees = [name for name in check["disagrees"] if name in MAIN_MEASURES or not is_playtest]
    yield from named("disagrees" if is_playtest else "disagrees_on_change", disagrees)
    if disagrees or contradicted:
        yield wording.say("lab.check.believe")
    elif not goals:
        yield wording.say("lab.check.agrees" if is_playtest else "lab.check.agrees_on_change")
    if check["games"] < ENOUGH_GAMES:
        yield wording.say("lab.check.few")
