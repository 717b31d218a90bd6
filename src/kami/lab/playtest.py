"""A playtest of one set, and its report."""

from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise
from typing import Any

from kami.bots import STYLES
from kami.lab.findings.pieces import piece_findings
from kami.lab.findings.powers import power_findings
from kami.lab.findings.topics import Finding, most_serious_first, topic_findings
from kami.lab.people import measure_people
from kami.lab.report.wording import Wording
from kami.lab.report.writing import Output, write_report
from kami.lab.simulate.lots import ByLot
from kami.lab.simulate.runs import Run, StudyJob, pool_for
from kami.lab.simulate.studies import HeadToHead
from kami.lab.stats.powers import LotResults
from kami.lab.stats.results import HeadToHeadResult, Results
from kami.sets import GameSet
from kami.words import Phrase

_LADDER = ("random", "novice", "adept")


def playtest(
    game_set: GameSet,
    run: Run,
    output: Output,
    name: str | Phrase = "",
    people: Iterable[Mapping[str, Any]] = (),
) -> dict[str, Any]:
    """Writes report.html and report.json, and returns the latter.

    `people` are records of games that people played. After Ctrl-C, reports what it has.
    """
    output.prepare()
    played = measure_people(game_set, people)
    results, interrupted = measure(game_set, run)
    data = {**results.to_json(), **played.to_json(), "set": game_set.to_json()}
    shown = {"results": results, "people": played.by_company, "game_set": game_set}

    def page(wording: Wording) -> dict[str, Any]:
        return {**shown, "name": wording.text(name)}

    return write_report(output, "playtest", run, interrupted, findings_of(results), data, page)


def findings_of(results: Results) -> list[Finding]:
    return most_serious_first(
        [*topic_findings(results), *piece_findings(results), *power_findings(results)]
    )


def measure(game_set: GameSet, run: Run) -> tuple[Results, bool]:
    """The results, and whether the run was interrupted."""
    study = run.self_play(game_set)
    levels = (*_LADDER, "master") if run.deep else _LADDER
    ladder = [(better, worse) for worse, better in pairwise(levels)]
    styles = [(other, one) for one, other in combinations(("adept", *STYLES), 2)]
    pairings = [
        HeadToHead(study.game_set, (run.player(one), run.player(other)), run.seed)
        for one, other in (*ladder, *styles)
    ]
    jobs = [
        StudyJob(study, run.games),
        *(StudyJob(pairing, _pairs(pairing, run)) for pairing in pairings),
    ]
    by_lot = ByLot(study.game_set, study.player, run.seed)
    has_lots = bool(game_set.patrons or game_set.held_powers)
    with pool_for(run) as pool:
        tally, *tallies = pool.gather(jobs + [StudyJob(by_lot, max(2, run.games // 2))] * has_lots)
    assert tally
    lots = LotResults(by_lot, found) if has_lots and (found := tallies.pop()) else None
    done = [HeadToHeadResult(pairing, t) for pairing, t in zip(pairings, tallies, strict=True) if t]
    climbed = [result for result in done if result.names in ladder]
    contested = [result for result in done if result.names in styles]
    return Results(study, tally, climbed, contested, lots), pool.interrupted


def _pairs(pairing: HeadToHead, run: Run) -> int:
    if pairing.players[0].name == "master":
        return max(run.games // 100, min(run.games, 20))
    return max(run.games // 20, min(run.games, 500))
