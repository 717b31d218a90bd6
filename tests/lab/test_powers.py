import json
from dataclasses import replace

import pytest

from kami.bots.matches.arena import Arena, Player
from kami.lab.compare import compare
from kami.lab.goals import Goal, typed_freed
from kami.lab.playtest import playtest
from kami.lab.report.writing import Output
from kami.lab.simulate.studies import tally_records
from kami.lab.tune import tune
from kami.sets import GameSet, default_set
from kami.words import BadInput
from tests.invented import invented_set, patron, power
from tests.lab.sets import quick
from tests.lab.test_playtest import Page


def having(**inventions):
    data = default_set().with_rules({"temples": 8}).to_json()
    return GameSet.from_json({**data, "format": 2, **inventions})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    patrons = [
        patron("Midas", power("build", "points", 4), name="<b>"),
        patron(
            "Idle",
            power("build", "points", 1, "island", "gap"),
            power("start", "points", 1, "ahead"),
        ),
        patron("Plain"),
    ]
    folder = tmp_path_factory.mktemp("report")
    playtest(
        having(patrons=patrons, powers=[power("turn", "points", 1)]), quick(400), Output(folder)
    )
    return folder


@pytest.fixture(scope="module")
def report(folder):
    return json.loads((folder / "report.json").read_text("utf-8"))


def test_a_planted_overpowered_patron_is_named(folder, report):
    scores = {each["id"]: each["score"] for each in report["patrons"]}
    assert scores["Midas"]["low"] > 0.8 > 0.5 > scores["Plain"]["high"]
    assert sum(each["games"] for each in report["patrons"]) == 2 * 200
    assert "Midas" in [finding["subject"] for finding in report["findings"][:3]]
    page = Page(folder)
    assert "Patron <b> (Midas) is too strong" in page.text


def test_a_power_that_never_acts_is_named_with_the_cause(report):
    named = [each["text"] for each in report["findings"] if "At the start" in each["text"]]
    assert len(named) == 1
    assert "the clans start level" in named[0]


def test_each_power_has_how_often_it_acts_and_what_it_is_worth(report):
    shared, midas, _, never = report["powers"]
    assert shared["acts_in"]["value"] == 1
    assert 4 < midas["acts"]["value"] <= 8
    assert midas["points"]["low"] < 4 * midas["acts"]["value"] < midas["points"]["high"]
    assert never["acts"]["value"] == 0


def test_equal_patrons_are_not_named(tmp_path):
    twins = [patron(name, power("always", "attack", 1)) for name in "ABC"]
    report = playtest(having(patrons=twins), quick(200), Output(tmp_path, "pt"))
    assert not {finding["subject"] for finding in report["findings"]} & set("ABC")


def test_games_with_different_powers_are_never_pooled():
    one, other = (having(powers=[power("win", "points", amount)]) for amount in (1, 2))
    arena = Arena(one, Player("novice"), Player("novice"))
    record = arena.game(arena.play(1)).record()
    assert tally_records(one, [record]).count == 1
    assert tally_records(other, [record]) is None
    assert tally_records(replace(one, powers=()), [record]) is None


def test_a_comparison_lists_a_power_by_its_sentence(tmp_path):
    compare(default_set(), invented_set(), quick(20), Output(tmp_path))
    assert "Your forest temples take one round less." in Page(tmp_path).text


def test_tuning_can_free_an_amount(tmp_path):
    game_set = having(powers=[power("start", "points", 1)])
    freed, goal = typed_freed("powers.1=-40..40"), Goal("points", 35, 60)
    tuned = tune(game_set, [freed], [goal], quick(40), Output(tmp_path), trials=12)
    assert tuned.met
    assert tuned.game_set.powers[0].amount == tuned.report["numbers"]["powers.1"] > 10


@pytest.mark.parametrize(
    ("freed", "message"),
    [
        ("patrons.Inari.power2=1..2", "not in this set"),
        ("cards.K1.power1=-1..3", "between 1 and 99"),
    ],
)
def test_an_amount_that_cannot_be_tuned_is_refused(freed, message):
    with pytest.raises(BadInput, match=message):
        typed_freed(freed).value_in(invented_set())
