"""Patrons, cards with no stat, and the signs and sentences of powers."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from kami import art
from kami.art.labels import Marks
from kami.art.palette import save_ink
from kami.sets import Card, Patron, Power, default_set
from kami.sets.emblems import with_emblems
from kami.sets.limits import MAX_NAME, MAX_PATRONS, MAX_PIECE_POWERS, MAX_TEXT
from kami.sets.powers import MOMENTS
from kami.sets.sentences import sentence_of
from kami.words import LANGUAGES
from tests.art.drawing import SVG, all_differ, pixels
from tests.invented import invented_set
from tests.sets.samples import picture

PATRON = Patron(id="P")
LONG = Power(when="lose", condition="fewer_temples", do="delay", amount=99, per="trio")


def spell(*effects):
    powers = tuple(Power(when="invoke", do=effect, amount=1) for effect in effects)
    return Card(id="K", count=1, stat=None, bonus=0, powers=powers)


def lines_of(element):
    return list(element.iter(f"{SVG}text"))


def test_the_sprite_has_each_piece_with_powers_bare_and_in_each_language():
    root = ElementTree.fromstring(art.sprite(invented_set()))
    said = {
        each.get("id"): " ".join(line.text for line in lines_of(each))
        for each in root.iter(f"{SVG}symbol")
    }
    assert {said[name] for name in ("card-0", "patron-0", "icon-power", "icon-pawn")} == {""}
    assert said["patron-0-en"] == "Inari Your forest temples take one round less. Of the rice."
    assert "floresta" in said["patron-0-pt"]
    assert "with this card" in said["card-0-en"]


def test_a_built_tile_keeps_its_sign_only_while_a_power_can_still_act():
    def keeps_sign(when):
        tile = replace(default_set().tiles[0], powers=(Power(when=when, do="points", amount=1),))
        root = ElementTree.fromstring(art.sprite(replace(default_set(), tiles=(tile,), cards=())))
        return b"m-tablet" in ElementTree.tostring(root.find("*[@id='land-0-0']"))

    assert (keeps_sign("build"), keeps_sign("end")) == (False, True)


def test_signs_differ_on_a_phone_by_effect_and_for_a_drawback():
    def sign(effect, amount=1):
        powers = (Power(when="always", do=effect, amount=amount),)
        return pixels(art.tile_svg(replace(default_set().tiles[0], powers=powers)), 45)[:13, 15:27]

    effects = (*MOMENTS["always"].effects, *MOMENTS["turn"].effects)
    assert all_differ([*map(sign, effects), sign("attack", -1)], by=4)
    assert sign("rounds", -1).mean() < sign("rounds", 1).mean(), "a shorter wait is no drawback"


def test_no_two_patrons_of_a_set_look_alike_even_when_one_has_a_kamis_name():
    patrons = [art.patron_svg(each) for each in with_emblems([PATRON] * MAX_PATRONS)]
    patrons.append(art.patron_svg(replace(PATRON, name="Inari")))
    assert all_differ([pixels(svg, 60)[:45] for svg in patrons], by=5)


@pytest.mark.parametrize("named", [{"id": "fujin"}, {"name": "Fūjin, of the winds"}])
def test_a_kami_has_its_own_emblem_wherever_it_comes_in_the_set(named):
    patrons = with_emblems([replace(PATRON, **named)] * 10)
    assert all("m-fan" in art.patron_svg(each) for each in patrons)


def test_a_patron_shows_a_designers_picture():
    drawn = pixels(art.patron_svg(replace(PATRON, picture=picture(colour=(255, 0, 255)))))
    assert abs(drawn[60, 50] - (255, 0, 255)).max() < 8


def test_a_card_with_no_stat_is_pictured_by_what_it_does_and_a_strike_comes_first():
    cards = [*map(spell, MOMENTS["invoke"].effects), spell()]
    assert all_differ([pixels(art.card_svg(card), 60)[25:55] for card in cards], by=10)
    one, both = (
        pixels(art.card_svg(card))[:80] for card in (spell("push"), spell("moves", "push"))
    )
    assert (one == both).all()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_most_words_that_a_card_can_have_all_fit_under_its_bonus(language):
    name, text = ("Great name " * 9)[:MAX_NAME], ("A long tale. " * 20)[:MAX_TEXT]
    card = replace(default_set().cards[0], name=name, text=text, powers=(LONG,) * MAX_PIECE_POWERS)
    lines = lines_of(ElementTree.fromstring(art.card_svg(card, Marks(language=language))))
    sentences = [sentence_of(LONG, "card").text(language)] * MAX_PIECE_POWERS
    assert " ".join(line.text for line in lines) == " ".join((name, *sentences, text))
    assert all(50 < float(line.get("y")) < 162 for line in lines)
    sizes = [float(line.get("font-size")) for line in lines]
    assert min(sizes) > max(2.5, 0.7 * max(sizes))


def test_ink_saving_leaves_them_no_colour():
    pieces = [art.patron_svg(each) for each in with_emblems([PATRON] * MAX_PATRONS)]
    pieces += [art.card_svg(spell(effect)) for effect in MOMENTS["invoke"].effects]
    for svg in pieces:
        drawn = pixels(save_ink(svg), 60)
        assert (drawn.max(axis=2) == drawn.min(axis=2)).all()
