"""A playtest of one set, and its report."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any

from kami.bots import STYLES
from kami.lab.advice.trying import Trials
from kami.lab.findings.aims import aim_findings, judged_aims
from kami.lab.findings.causes import doubts_the_seat, with_cause_checked
from kami.lab.findings.finding import Finding, most_serious_first
from kami.lab.findings.pieces import piece_findings
from kami.lab.findings.powers import power_findings
from kami.lab.findings.topics import topic_findings
from kami.lab.goals import Goal, check_aims
from kami.lab.people import measure_people
from kami.lab.report.wording import Wording
from kami.lab.report.writing import Output, write_report
from kami.lab.simulate.budget import QUICK_MASTER, Budget, game_work
from kami.lab.simulate.careless import careless_matches
from kami.lab.simulate.lots import ByLot
from kami.lab.simulate.runs import Run, StudyJob, WorkerPool, pool_for
from kami.lab.simulate.studies import HeadToHead
from kami.lab.stats.check import check_json
from kami.lab.stats.powers import LotResults
from kami.lab.stats.results import HeadToHeadResult, Plain, Results
from kami.sets import GameSet
from kami.words import Phrase

_LADDER = ("random", "novice", "adept")
_CHECKING = 0.2  # The check takes this share of the work that is left after the run's own games.
# The check and the trials get this many steps of progress for each of those games.
_LATER_STEPS = 3


def playtest(
    game_set: GameSet,
    run: Run,
    output: Output,
    name: str | Phrase = "",
    people: Iterable[Mapping[str, Any]] = (),
    aims: Sequence[Goal] = (),
) -> dict[str, Any]:
    """Playtests a set, writes report.html and report.json, and returns the latter.

    `people` are records of games that people played, or results from paper as `{"paper": ...}`.
    After Ctrl-C, it reports the games so far.
    """
    check_aims(aims)
    output.prepare()
    played, budget = measure_people(game_set, people), Budget(run)
    with pool_for(run, with_master=budget.has_check) as pool:
        results = _measure(game_set, run, pool, _LATER_STEPS if budget.has_trials else 0)
        if budget.has_trials:
            findings = _checked_and_tried(game_set, results, aims, budget, pool)
        else:
            findings = findings_of(results, aims)
    judged = judged_aims(results, aims)
    data = {
        **results.to_json(),
        "check": check_json(results),
        "aims": [aim.to_json() for aim in judged],
        **played.to_json(),
        "set": game_set.to_json(),
    }
    shown = {
        "results": results,
        "people": played.by_company,
        "paper": played.paper,
        "game_set": game_set,
    }

    def page(wording: Wording) -> dict[str, Any]:
        aimed = {aim.goal.measure: aim for aim in judged}
        return {**shown, "name": wording.text(name), "aims": aimed}

    return write_report(output, "playtest", run, pool.interrupted, findings, data, page, [game_set])


def findings_of(results: Results, aims: Sequence[Goal] = ()) -> list[Finding]:
    found = [*_topics(results, aims), *piece_findings(results), *power_findings(results)]
    return most_serious_first(with_cause_checked(finding, results) for finding in found)


def _topics(results: Results, aims: Sequence[Goal]) -> list[Finding]:
    return [*aim_findings(results, aims), *topic_findings(results, aims)]


def _checked_and_tried(
    game_set: GameSet, results: Results, aims: Sequence[Goal], budget: Budget, pool: WorkerPool
) -> list[Finding]:
    study, steps = results.study, pool.total - pool.done
    spent = pool.done * game_work(results.plain, game_set, study.player)
    work = budget.work_left(spent if budget.has_check else 0)
    if budget.has_check:
        quick, each = (
            replace(study, player=QUICK_MASTER),
            game_work(results.plain, game_set, QUICK_MASTER),
        )
        if games := budget.check_seeds(_CHECKING * work, each):
            [tally] = pool.gather([StudyJob(quick, games)], int(_CHECKING * steps))
            results.check = Results(quick, tally, [], []) if tally else None
            work -= _CHECKING * work
            if results.check and any(doubts_the_seat(f, results) for f in _topics(results, aims)):
                by_lot = ByLot(study.game_set, QUICK_MASTER, study.seed, withholds=False)
                [tally] = pool.gather([StudyJob(by_lot, games)], int(_CHECKING * steps))
                results.check.dealt = Plain(by_lot.plain_part(tally)) if tally else None
                work -= games * each
            steps = pool.total - pool.done
    trials = Trials(game_set, results, aims, budget, pool)
    return trials.tried(findings_of(results, aims), work, steps)


def measure(game_set: GameSet, run: Run) -> tuple[Results, bool]:
    """Plays only the run's own games. It returns their results, and whether it was interrupted."""
    with pool_for(run) as pool:
        return _measure(game_set, run, pool, 0), pool.interrupted


def _measure(game_set: GameSet, run: Run, pool: WorkerPool, later_steps: int) -> Results:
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
    careless = careless_matches(study)
    jobs += [StudyJob(match, max(2, _pairs(match, run) // 2)) for match in careless.values()]
    by_lot = ByLot(study.game_set, study.player, run.seed)
    has_lots = bool(game_set.patrons or game_set.held_powers)
    jobs += [StudyJob(by_lot, max(2, run.games // 2))] * has_lots
    pool.total = (1 + later_steps) * sum(job.games for job in jobs)
    tally, *tallies = pool.gather(jobs)
    assert tally
    lots = LotResults(by_lot, found) if has_lots and (found := tallies.pop()) else None
    rest = iter(tallies)
    done = [HeadToHeadResult(pairing, t) for pairing in pairings if (t := next(rest))]
    at_random = {
        k: HeadToHeadResult(match, t) for k, match in careless.items() if (t := next(rest))
    }
    climbed = [result for result in done if result.names in ladder]
    contested = [result for result in done if result.names in styles]
    results = Results(study, tally, climbed, contested, lots)
    results.at_random = at_random
    return results


def _pairs(pairing: HeadToHead, run: Run) -> int:
    if pairing.players[0].name == "master":
        return max(run.games // 100, min(run.games, 20))
    return max(run.games // 20, min(run.games, 500))
