import re
import subprocess
import sys

import pytest

from kami.press.rulebook import examples, sections
from kami.press.rulebook.figures import FIGURES, figure
from kami.sets import HOUSE_RULES, OPTIONS, Rules, default_set
from kami.sets.domains import Choice, Number
from kami.words import LANGUAGES

VARIANTS = {name: kind.words[1] for name, kind in OPTIONS.items() if isinstance(kind, Choice)}
NUMBERS = {name: kind for name, kind in OPTIONS.items() if isinstance(kind, Number)}


def blocks(language="en", **rules):
    """The rules themselves, without the note that lists what a set changes, or the example."""
    chapters = sections(default_set().with_rules(rules), language)[1:]
    return [block for each in chapters if each["id"] != "example" for block in each["blocks"]]


def changed(language, **rules):
    standard = blocks(language)
    return [block for block in blocks(language, **rules) if block not in standard]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_changes_the_text_and_is_marked_for_what_it_is(option, language):
    value = VARIANTS.get(option, [2, 11] if option == "pawn_unlocks" else 11)
    new = [block for block in changed(language, **{option: value}) if block["kind"] != "figure"]
    marks = {block["mark"] for block in new if not re.search("crests|brasões", block["text"])}
    if option in VARIANTS:
        assert marks == {"variant"}
    else:
        assert any(("12" if option == "sea_cost" else "11") in block["text"] for block in new)
        assert (marks == {"house"}) == (option in HOUSE_RULES)


def test_the_standard_rules_mark_our_rulings_and_nothing_else():
    assert {block["mark"] for block in blocks()} == {None, "ruling"}
    every = [block for chapter in sections(default_set()) for block in chapter["blocks"]]
    assert {block["figure"] for block in every if block["kind"] == "figure"} == set(FIGURES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cover_names_the_last_round(language):
    story = sections(default_set().with_rules({"round_limit": 12}), language)[0]
    assert "12" in story["blocks"][1]["text"]


def test_a_set_without_unlocks_promises_no_pawns():
    text = " ".join(block["text"] for block in blocks(pawn_unlocks=[0, 99]))
    assert "bring no more pawns. The most that you may have on the map is 2." in text


def test_the_text_needs_no_typesetter():
    code = "import sys, kami.press.rulebook.figures; sys.exit('typst' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(("coast", "legal"), [("strict", "AB"), ("loose", "ABC")])
def test_the_captions_agree_with_the_engine(coast, legal):
    def verdicts(game, places):
        tried = zip("ABCD", places, strict=False)
        return "".join(letter for letter, place in tried if f"place {place}" in game.legal())

    rules = Rules(coast=coast)
    assert verdicts(examples.forest_drawn(rules), examples.FOREST_PLACES) == "A"
    assert verdicts(examples.coast_drawn(rules), examples.COAST_PLACES) == legal


def test_the_march_crosses_the_sea_and_meets_the_enemy():
    routes = examples.marching(Rules()).routes()
    assert {(*route["to"], route["cost"], route["battle"]) for route in routes} == {
        (0, 0, 1, False),
        (1, 0, 2, False),
        (-2, 0, 2, False),
        (0, 1, 2, True),
    }


def test_the_island_is_what_lies_across_the_sea():
    tiles = examples.island(Rules()).view(None)["map"]
    assert all(tile["island"] == (tile["at"][0] < -1) for tile in tiles)


@pytest.mark.parametrize(
    "rules",
    [
        {name: kind.low for name, kind in NUMBERS.items()} | VARIANTS,
        {name: kind.high for name, kind in NUMBERS.items()},
        {"defend": 5},
    ],
)
def test_the_figures_can_be_played_under_any_rules_and_follow_them(rules):
    drawn = {name: figure(name, default_set().with_rules(rules)) for name in FIGURES}
    assert drawn["battle"] != figure("battle", default_set())
