"""The quick master's check of comparisons, tunings and fixes.

Where a disagreement must be certain, a lower level or another set's games stand in for master's.
"""

from dataclasses import replace

import pytest

from kami.bots.matches.players import Player
from kami.lab.advice.trying import Trials
from kami.lab.compare import Comparison, compare, report_comparison
from kami.lab.findings.finding import Finding, Target
from kami.lab.goals import Freed, Goal
from kami.lab.report.wording import Wording
from kami.lab.report.writing import Output
from kami.lab.simulate.budget import Budget
from kami.lab.simulate.measures import PieceMeasure, piece_row
from kami.lab.simulate.runs import pool_for
from kami.lab.simulate.studies import SelfPlay, SideBySide
from kami.lab.stats.check import verdict_on_change
from kami.lab.stats.figures import Figure
from kami.lab.stats.results import Results
from kami.lab.tune import tune
from kami.lab.tuned_goals import TunedGoal
from kami.sets import default_set
from kami.workshop.jobs.summaries import summary_words
from tests.lab.sets import quick, with_tile
from tests.lab.test_playtest import Page

JUDGE = "kami.lab.simulate.budget.QUICK_MASTER"


def lasting(rounds):
    return default_set().with_rules({"round_limit": rounds})


def played(first, second, level="adept", games=40):
    study = SideBySide(*(SelfPlay(lasting(each), Player(level), 1) for each in (first, second)))
    return Comparison(study, study.play(range(games)))


def test_master_checks_a_comparison_and_few_games_are_called_few(tmp_path):
    report = compare(lasting(1), lasting(3), quick(500), Output(tmp_path))
    check = report["check"]
    assert (check["level"], check["differences"]["rounds"]["value"]) == ("master", 2)
    assert check["verdicts"]["rounds"] == "confirmed"
    assert "So few games" in report["check_summary"]
    assert report["check_summary"] in Page(tmp_path).text
    card = summary_words(report, ["One", "Three"], "en")
    assert card["check"] == report["check_summary"]
    assert card["figures"][-1]["title"] == "Three, played by Master"


@pytest.mark.parametrize(("level", "says_so"), [("adept", True), ("novice", False)])
def test_a_small_run_of_adept_says_that_it_is_unchecked(level, says_so, tmp_path):
    report = compare(lasting(1), lasting(2), quick(20, level=level), Output(tmp_path))
    assert report["check"] is None
    assert ("No Master checked" in Page(tmp_path).text) == says_so


@pytest.mark.parametrize(
    ("own", "checked", "title", "level"),
    [
        ((1, 3), (1, 1), "Master does not bear out", "adept"),
        ((1, 3), (3, 1), "lower in", "novice"),
        ((1, 1), (1, 3), "higher in", "novice"),
    ],
)
def test_a_comparisons_findings_follow_the_check(own, checked, title, level, tmp_path):
    comparison = replace(played(*own), check=played(*checked, "novice"))
    report = report_comparison(comparison, quick(40), Output(tmp_path), ("", ""), False)
    [finding] = [each for each in report["findings"] if each["subject"] == "rounds"]
    assert (title in finding["title"], finding["level"]) == (True, level)
    assert "Believe Master" in finding["evidence"]
    assert "rounds" in report["check"]["disagrees"]


@pytest.mark.parametrize(
    ("checked", "verdict"),
    [
        (Figure(0.03, 0.01, 500), "confirmed"),
        (Figure(0.0, 0.01, 500), "contradicted"),
        (Figure(-0.02, 0.06, 100), "too_few"),
        (Figure(0.0, 0.0, 16), "too_few"),
        (None, "too_few"),
    ],
)
def test_a_change_is_contradicted_only_by_enough_games(checked, verdict):
    assert verdict_on_change(Figure(0.08, 0.005, 5000), checked) == verdict


def test_a_goal_is_judged_by_the_check_where_its_games_can_tell():
    def judged(goal, own, checked):
        found = TunedGoal(goal, replace(own, check=checked))
        return found.verdict, found.check, found.gain > 0

    three, longer, shorter = Goal("rounds", 3, 3), played(1, 3), played(3, 1)
    assert judged(three, longer, longer) == ("met", "confirmed", True)
    assert judged(three, longer, shorter) == ("missed", "contradicted", False)
    assert judged(three, shorter, longer) == ("met", "contradicted", True)
    many, few = played(1, 3, games=200), played(1, 3, games=4)
    score = many.sides[1]["red_score"]
    assert judged(Goal("red_score", score.low, score.high), many, few)[:2] == ("near", "too_few")


def test_a_tuning_that_the_check_contradicts_is_not_met(tmp_path, monkeypatch):
    monkeypatch.setattr(JUDGE, Player("random"))
    game_set, freed = lasting(6), [Freed("rules", None, "temples", 2, 2)]
    tuned = tune(game_set, freed, [Goal("rounds", high=5)], quick(500), Output(tmp_path), 1)
    assert tuned.report["second"]["rounds"]["high"] < 5
    assert (tuned.met, tuned.report["goals"][0]["check"]) == (False, "contradicted")
    assert "holds only for Adept" in Page(tmp_path).text


def test_a_stop_during_the_check_keeps_the_comparison(tmp_path):
    def progress(done, total):
        if done > 1000:
            raise KeyboardInterrupt

    report = compare(lasting(1), lasting(2), quick(500, progress=progress), Output(tmp_path))
    assert (report["games"], report["interrupted"]) == (500, True)
    assert "before Master had finished" in Page(tmp_path).text


@pytest.mark.parametrize(("judge", "verdict"), [("adept", "confirmed"), ("random", "contradicted")])
def test_a_fix_to_a_piece_is_offered_unless_the_check_contradicts_it(judge, verdict, monkeypatch):
    """Adept builds on a tile once it is worth something. A random player does not care."""
    monkeypatch.setattr(JUDGE, Player(judge))
    game_set = with_tile(points=0, rounds=1, count=12).with_rules({"round_limit": 5})
    study = SelfPlay(game_set, Player("adept"), 1)
    row = piece_row(len(game_set.tiles) - 1, PieceMeasure.USED)
    finding = Finding(
        "X", "ignored_tile", 1, piece=0, target=Target("built_on", 1, (0.9, 1), study, row)
    )
    results, run = Results(study, study.play(range(20)), [], []), quick(500)
    with pool_for(run) as pool:
        [tried] = Trials(game_set, results, (), Budget(run), pool).tried([finding], 60, 1)
    assert tried.trial.effect.change.low > 0
    assert (tried.trial.check.verdict, tried.trial.helps) == (verdict, verdict == "confirmed")
    assert ("Believe Master" in tried.trial.text(Wording())) == (verdict == "contradicted")
