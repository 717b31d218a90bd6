"""The check, the aims and the trials of fixes, on one small set with known faults."""

import json
from collections import Counter

import pytest

from kami.bots.matches.players import Player
from kami.lab.advice.candidates import fair_shift, fixes_for
from kami.lab.advice.trying import Trials
from kami.lab.findings.finding import Finding, Target
from kami.lab.findings.limits import LIMITS
from kami.lab.goals import Goal, typed_goal
from kami.lab.playtest import findings_of, playtest
from kami.lab.report.wording import Wording
from kami.lab.report.writing import Output
from kami.lab.simulate.budget import QUICK_MASTER, Budget, game_work
from kami.lab.simulate.lots import ByLot
from kami.lab.simulate.runs import pool_for
from kami.lab.simulate.studies import HeadToHead, SelfPlay
from kami.lab.stats.check import disagree, trusted
from kami.lab.stats.results import Results
from kami.sets import default_set
from kami.sets.files import read_set
from kami.words import LANGUAGES, BadInput
from tests.invented import invented_set, patron, power
from tests.lab.sets import quick, with_tile
from tests.lab.test_playtest import Page
from tests.lab.test_powers import having

FIXED_LENGTH = default_set().with_rules({"round_limit": 5})


def played(game_set, games, level="adept"):
    study = SelfPlay(game_set, Player(level), seed=1)
    return Results(study, study.play(range(games)), [], [])


def kinds(results, *aims):
    return {finding.kind for finding in findings_of(results, [*map(typed_goal, aims)])}


@pytest.fixture(scope="module")
def usual():
    return played(default_set(), 300)


@pytest.fixture(scope="module")
def short():
    return played(FIXED_LENGTH, 300)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    aims = ["rounds=5", "limit_endings=90%..", "battles=..9", "dead_hands=..10%"]
    playtest(FIXED_LENGTH, quick(800), Output(folder), aims=[*map(typed_goal, aims)])
    return folder


@pytest.fixture(scope="module")
def report(folder):
    return json.loads((folder / "report.json").read_text("utf-8"))


def test_the_report_says_which_aims_are_met_and_what_the_quick_master_found(folder, report):
    assert [aim["verdict"] == "missed" for aim in report["aims"]] == [False, False, False, True]
    assert (report["check"]["level"], report["check"]["rounds"]["value"]) == ("master", 5)
    assert "rounds" not in report["check"]["disagrees"]
    assert "Aims met: 3 of 4." in Page(folder).text


def test_a_missed_aim_comes_first_with_a_fix_that_was_played_and_can_be_opened(folder, report):
    finding = report["findings"][0]
    trial = finding["trial"]
    assert (finding["subject"], trial["verdict"], trial["level"]) == (
        "dead_hands",
        "helps",
        "master",
    )
    assert trial["change"]["high"] < 0
    fixed = read_set(folder / trial["set"])
    assert fixed.rules.discards > 0
    assert fixed.with_rules({"discards": 0}) == FIXED_LENGTH
    assert f"“Discards in a march” to {fixed.rules.discards}" in finding["advice"]


def test_a_race_for_temples_is_a_finding_unless_it_is_the_aim(usual):
    assert "temple_race" in kinds(usual)
    assert not {"temple_race", "aim"} & kinds(usual, "more_temples_wins=90%..")


@pytest.mark.parametrize("aim", ["rounds=5", "rounds=..6", "limit_endings=100%"])
def test_a_fixed_length_and_peace_are_not_scolded_once_they_are_the_aim(short, aim):
    faults = {"short", "battles"}
    assert faults <= kinds(short)
    assert not {*faults, "aim"} & kinds(short, aim, "peaceful=1%..")


def test_two_aims_for_one_measure_are_refused(tmp_path):
    with pytest.raises(BadInput, match="two aims"):
        playtest(default_set(), quick(2), Output(tmp_path), aims=[Goal("rounds", 1)] * 2)


def test_findings_follow_the_check_where_the_two_disagree():
    """Another set's games stand in for master's, so that the disagreement is certain."""
    clean = played(default_set().with_rules({"discards": 3}), 60)
    clogged = played(default_set().with_rules({"hand": 2}), 60)
    for own, check, found in ((clogged, clean, False), (clean, clogged, True)):
        results = Results(own.study, own.plain.tally, [], [])
        results.check = check
        assert disagree(results, "dead_hands")
        assert trusted(results, "dead_hands") is check
        assert ("dead_hands" in kinds(results)) == found


def tried(results, finding, *aims):
    run = quick(1000, level=results.study.player.name)
    with pool_for(run) as pool:
        trials = Trials(results.study.game_set, results, aims, Budget(run), pool)
        return trials.tried([finding], work=60, progress=1)[0]


def test_a_fix_that_does_nothing_or_breaks_an_aim_is_not_offered():
    novices = played(default_set().with_rules({"hand": 0, "temples": 4}), 50, "novice")
    finding = Finding("", "dead_hands", 1, target=Target("dead_hands", -1, (0, 0.25)))
    trial = tried(novices, finding).trial
    assert (trial.verdict, trial.effect.change.value) == ("fails", 0)
    assert "does not help" in trial.text(Wording())

    finding = Finding("", "short", 1, target=Target("rounds", 1, (20, 30)))
    assert tried(novices, finding).trial.helps
    trial = tried(novices, finding, Goal("tiles_laid", high=novices.plain["tiles_laid"].high)).trial
    assert trial.verdict == "against_aim"
    assert "tiles_laid" in [harm.measure for harm in trial.harms]


def test_a_strong_tile_is_weakened_and_measured_again():
    results = played(with_tile(points=30, rounds=1).with_rules({"temples": 6}), 600)
    run, [finding] = quick(4000), [f for f in findings_of(results) if f.subject == "X"]
    with pool_for(run) as pool:
        trials = Trials(results.study.game_set, results, (), Budget(run), pool)
        trial = trials.tried([finding], work=150, progress=1)[0].trial
    assert trial.helps
    assert trial.fix.game_set.tiles[-1] != results.study.game_set.tiles[-1]
    assert trial.effect.after.value < trial.effect.before.value


def test_a_patron_and_a_style_are_tried_in_their_own_kind_of_games():
    patrons = [patron("Midas", power("build", "points", 1)), patron("Plain")]
    game_set, adept = having(patrons=patrons), Player("adept")
    results = played(game_set, 10)
    dealt = Target("patron", -1, (0.46, 0.54), ByLot(game_set, adept, 1))
    duel = Target("waiter", 1, (0.4, 0.6), HeadToHead(game_set, (Player("waiter"), adept), 1))
    findings = [
        Finding("Midas", "strong_patron", 2, piece=0, target=dealt),
        Finding("race", "race", 1, target=duel),
    ]
    with pool_for(quick(2)) as pool:
        trials = Trials(game_set, results, (), Budget(quick(2000)), pool)
        midas, waiter = (finding.trial for finding in trials.tried(findings, work=50, progress=1))
    assert (midas.helps, waiter.helps) == (True, True)
    assert midas.fix.game_set.patrons[0].powers == ()


def test_a_stop_during_the_check_keeps_the_report_and_says_that_no_fix_was_tried(tmp_path):
    def progress(done, total):
        if done > total / 4:
            raise KeyboardInterrupt

    game_set = default_set().with_rules({"round_limit": 2})
    report = playtest(game_set, quick(500, progress=progress), Output(tmp_path))
    assert (report["games"], report["interrupted"]) == (500, True)
    assert any("stopped before a fix was tried" in each["advice"] for each in report["findings"])
    assert "interrupted while it checked" in Page(tmp_path).text


@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.kind)
def test_every_limit_has_a_fix_that_is_a_sound_set_and_can_be_said(usual, limit):
    target = Target(limit.measure, -1 if limit.worst > limit.limit else 1, limit.wanted)
    fixes = fixes_for(Finding("", limit.kind, 1, target=target), default_set(), usual.plain)
    assert fixes
    for fix in fixes:
        assert fix.game_set != default_set()
        assert all(Wording(each).text(step) for each in LANGUAGES for step in fix.steps)


def test_a_change_that_the_set_has_already_is_not_tried_again(usual):
    finding = Finding("", "blowouts", 1, target=Target("median_gap", -1, (0, 0.35)))
    once = fixes_for(finding, default_set(), usual.plain)[0].game_set
    [again] = fixes_for(finding, once, usual.plain)
    assert len(again.game_set.powers) == len(set(again.game_set.powers)) == 3


def test_long_games_and_powers_count_as_more_work(usual, short):
    def work(results, game_set):
        return game_work(results.plain, game_set, QUICK_MASTER)

    plain = work(usual, default_set())
    assert work(short, default_set()) < plain < work(usual, invented_set()) / 2
    assert Budget(quick(500)).work_left(0) < Budget(quick(10_000)).work_left(10**9)


def test_the_fair_shift_evens_the_wins():
    assert fair_shift(Counter({-1: 10, 2: 10, 4: 10, 9: 10})) == 3
