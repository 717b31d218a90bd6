"""Defines what `kami lab` and `kami tune` share: their options and the summary that they print."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kami.cli.options import language_option
from kami.cli.progress import INTERRUPTED, progress_bar
from kami.words import phrase, say

_OPTIONS = (
    click.option(
        "--bot",
        "level",
        metavar="LEVEL",
        default="adept",
        show_default=True,
        help="Who plays both clans: random, novice, adept or master.",
    ),
    click.option("--effort", type=int, help="Master's work for each choice.  [default: 2000]"),
    click.option("--games", type=int, default=10_000, show_default=True),
    click.option("--seed", type=int, default=1, show_default=True),
    click.option("--workers", type=int, help="Processes.  [default: one for each core]"),
    click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead."),
    language_option,
    click.option(
        "--table", metavar="URL", help="Where the report's games open, if not at the usual table."
    ),
    click.option(
        "--out",
        metavar="DIR",
        type=click.Path(path_type=Path),
        default="report",
        show_default=True,
        help="The folder to write in.",
    ),
)
_RUN = ("level", "effort", "games", "seed", "workers", "scheduler")


def run_options(function: Callable[..., dict[str, Any]]) -> Callable[..., None]:
    """Adds the options, passes them as `run` and `output`, and prints the report's findings."""

    @wraps(function)
    def with_run(*, out: Path, language: str, table: str | None, **rest: Any) -> None:
        from kami.lab.report.writing import TABLE, Output
        from kami.lab.simulate.runs import Run

        output = Output(out, language, table=table or TABLE)
        with progress_bar(say("lab.command.playing", language)) as update:
            run = Run(progress=update, **{name: rest.pop(name) for name in _RUN})
            report = function(run=run, output=output, **rest)
        _summarise(report, language)
        click.echo(out / "report.html")
        if report["interrupted"]:
            raise click.exceptions.Exit(INTERRUPTED)

    for option in reversed(_OPTIONS):
        with_run = option(with_run)
    return with_run


def _summarise(report: dict[str, Any], language: str) -> None:
    from kami.lab.report.summary import stop_summary
    from kami.lab.report.wording import Wording

    for number, finding in enumerate(report["findings"], 1):
        click.echo(f"{number}. {finding['title']}")
        if (trial := finding["trial"]) and (trial["verdict"] == "helps" or trial["check"]):
            click.echo(f"   {finding['advice']}")
    if not report["findings"]:
        kind = "no_differences" if "second" in report else "no_findings"
        click.echo(say(f"lab.page.{kind}", language))
    for aim in report.get("aims", ()):
        name, verdict = f"lab.measure.{aim['measure']}", f"lab.verdict.{aim['verdict']}"
        click.echo(say("lab.command.aim", language, measure=phrase(name), verdict=phrase(verdict)))
    if report["check_summary"]:
        click.echo(report["check_summary"])
    if report.get("people_left_out"):
        click.echo(say("lab.about.left_out", language, count=report["people_left_out"]))
    if "outcome" in report:
        click.echo(report["outcome"])
    if report["interrupted"]:
        click.echo(stop_summary(report, Wording(language)))
