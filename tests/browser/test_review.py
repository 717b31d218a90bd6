"""Master's hint in a game, and its review afterwards."""

import base64
import gzip
import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.phone_layout import SMALL_PHONE, layout_faults
from tests.browser.visitor import LAPTOP
from tests.positions import after, waited
from tests.scenes import TILES, Scene, attack, race, tile
from tests.server.live_server import eventually, live_server
from tests.server.seats import answered, at_table, open_record

SAMPLES = Path(__file__).parents[1] / "samples"
STAR_IS_ON_ITS_OWN_CARD = """(cards) => cards.map((card) => {
  const star = getComputedStyle(card, "::after"), box = card.getBoundingClientRect();
  const [left, top, side] = [star.left, star.top, star.width].map(parseFloat);
  const y = box.top + top + side / 2, next = card.nextElementSibling.getBoundingClientRect();
  const x = box.left + left + side / 2, reach = side / 2 - 1;
  return x + reach <= next.left && [[x - reach, y], [x + reach, y], [x, y + reach]].every(
    (point) => document.elementFromPoint(...point)?.closest(".card") === card);
})"""


def test_a_hint_names_a_choice_and_points_to_its_cell(visit, server):
    visitor = visit().sit(at_table(server, waited(1, temples=1)))
    visitor.press("hint")
    expect(visitor.lesson).to_contain_text(
        "Master would build on the starred cell. That wins the game."
    )
    assert visitor.cells(".mark.hint") == ["0,1"]


def far_from_a_rich_tile():
    row = [tile("Poor", points=0, rounds=3)] * 3 + [tile("Rich", points=12)]
    tiles = [*TILES, tile("Bog", points=0, rounds=9)]
    return Scene("V2", row=row, tiles=tiles, attack=0, defend=9, round_limit=3).play(
        "done", "tile Bog"
    )


def test_a_hint_shows_the_whole_turn_and_stays_while_it_is_followed(visit, server):
    visitor = visit().sit(at_table(server, far_from_a_rich_tile().game))
    visitor.press("hint")
    expect(visitor.lesson).to_contain_text("play Move\xa0+2 and move pawn 1 east\xa0×4. Pawn 1 can")
    expect(visitor.page.locator(".card.advised")).to_have_attribute("data-card", "V2")
    assert visitor.cells(".path.hint") == ["3,1"]
    assert visitor.cells(".advised .ghost") == visitor.cells(".mark.hint")
    visitor.choose(*visitor.cells(".mark.hint"))
    expect(visitor.lesson).to_contain_text("Master would play Move")
    visitor.choose("0,1")
    visitor.press("yes")  # it is too late to build there
    expect(visitor.lesson).to_contain_text("east\xa0×3")
    visitor.press("undo")
    visitor.choose("0,0")
    expect(visitor.lesson).to_be_empty()


@pytest.mark.parametrize("device", [LAPTOP, SMALL_PHONE], ids=["laptop", "phone"])
def test_a_review_shows_both_turns_and_one_can_be_tried_again(visit, server, device):
    scene = far_from_a_rich_tile().play("place 0,4").turn()
    scene.turn("step 1 W", "step 1 W").wait().play("build 3,1").wait(3)
    visitor = visit(device).sit(at_table(server, scene.game), "&review")
    page = visitor.page
    if device is SMALL_PHONE:
        visitor.press("chart")
    slip = page.get_by_role("button", name="Round 1: Red")
    expect(slip).to_be_in_viewport(ratio=1)
    expect(visitor.log).to_be_in_viewport(ratio=1)
    visitor.touch(slip)
    expect(visitor.lesson).to_contain_text(
        "Red chose to lay the tile on the crossed cell and move no pawn."
    )
    expect(visitor.lesson).to_be_in_viewport(ratio=1)
    assert (visitor.cells(".mark.played"), visitor.cells(".path.hint")) == (["0,4"], ["3,1"])
    assert visitor.violations() == []
    if device is SMALL_PHONE:
        assert layout_faults(visitor) == []

    chance = re.search(r"\d+%", visitor.prompt.inner_text())[0]
    visitor.press("retry")
    for _ in ("at first", "after a reload"):
        expect(visitor.prompt).to_contain_text("You drew")
        expect(page.locator("[data-card]")).to_have_count(1)
        expect(visitor.lesson).to_contain_text(f"It puts your chances at {chance}.")
        assert visitor.cells(".path.hint") == ["3,1"]
        page.reload()
    visitor.settle()
    if device is SMALL_PHONE:
        assert layout_faults(visitor) == []
        visitor.press("to-review")
    else:
        visitor.choose(*visitor.cells(".mark.hint"))
        expect(visitor.lesson).to_contain_text("Master would play Move")
        page.go_back()
    expect(visitor.lesson).to_contain_text("Red chose to lay the tile on the crossed cell")


def test_advice_that_an_earlier_release_remembered_is_still_shown(visit, server):
    player, visitor = at_table(server, waited(1, temples=1)), visit()
    stored = (SAMPLES / "browser-advice-1.json").read_text("utf-8").replace("GAME", player.id)
    visitor.page.goto("/")
    visitor.page.evaluate("(stored) => Object.assign(localStorage, stored)", json.loads(stored))
    expect(visitor.sit(player).lesson).to_have_text(
        "Master would build on the starred cell. That wins the game. It puts your chances at 99%."
    )


def test_findings_and_the_chart_come_without_moving_what_is_shown(visit, server):
    player = at_table(server, race(temples=1).turn().play("build 4,1").game)
    whole = eventually(lambda: answered(player.get("/review"))["review"])
    slip = next(each for each in whole["costliest"] if each["clan"] == "red")
    small, large = (
        slip | {"loss": 0.05},
        slip | {"index": whole["chances"][2]["index"], "loss": 0.4},
    )
    answer = {"progress": 0.2, "review": None, "so_far": {"chances": [], "costliest": [small]}}
    visitor = visit()
    visitor.page.route("**/review", lambda route: route.fulfill(json=answer))
    slips = visitor.sit(player, "&review").page.locator(".slips .button")
    expect(slips).to_contain_text(["−5%"])
    before = slips.bounding_box()
    answer["review"] = whole | {"costliest": [large, small]}
    expect(slips).to_contain_text(["−5%", "−40%"])
    assert slips.first.bounding_box() == before


@pytest.mark.parametrize("device", [LAPTOP, SMALL_PHONE], ids=["laptop", "phone"])
def test_no_card_hides_the_star_of_another(visit, server, device):
    scene = attack(red="X A1 A2 X A3 X X X", blue="X", attack=1, defend=9).play("fight 3,1")
    index = len(scene.game.events)
    record = scene.play("commit A1").game.record() | {"resigned": "red"}
    line, words = {"events": ["commit A2 A3"], "log": []}, {"en": "A long reason. " * 10}
    slip = {"index": index, "clan": "red", "best_line": line, "played_line": line, "reason": words}
    slip |= {"best_chance": 0.6, "played_chance": 0.5, "loss": 0.1}
    visitor, review = visit(device), {"chances": [], "costliest": [slip]}
    visitor.page.route(
        "**/review", lambda route: route.fulfill(json={"progress": 1, "review": review})
    )
    player = open_record(server, record)
    visitor.page.goto(f"/#/game/{player.id}?review={index}")
    stars = visitor.page.locator(".card.advised")
    expect(stars).to_have_count(2)
    assert stars.evaluate_all(STAR_IS_ON_ITS_OWN_CARD) == [True, True]


def test_a_review_opens_from_a_link_with_both_hands_and_the_costliest_choice(visit):
    # Red passes up the temple that would have won, and the game is drawn.
    game = after(waited(1, temples=1, round_limit=2), "done", "tile C4", "place 0,4", "done")
    after(game, "done", "tile C4", "place 1,4", "done")
    packed = base64.urlsafe_b64encode(gzip.compress(json.dumps(game.record()).encode()))
    visitor = visit()
    page = visitor.page
    page.goto(f"/#/open/{packed.decode().rstrip('=')}")

    expect(page.locator("[data-card]")).to_have_count(10)
    page.keyboard.press("Home")
    expect(visitor.prompt).to_contain_text("The starting map")
    visitor.press("forward")
    expect(visitor.prompt).to_contain_text("Red makes its home")

    page.get_by_role("button", name="Round 2: Red").click()
    expect(visitor.lesson).to_have_text(
        "Red chose to go on to lay tiles."
        "Master would build on the starred cell. That wins the game."
    )
    assert visitor.cells(".mark.hint") == ["0,1"]
    expect(page.locator(".whole .chances")).to_be_visible()
    assert visitor.violations() == []


def test_a_damaged_link_or_record_is_told_plainly(visit):
    visitor = visit()
    visitor.page.goto("/#/open/H4sIAAA")
    expect(visitor.page.locator("main")).to_contain_text("This link is cut short or damaged.")
    visitor.page.get_by_role("link", name="Start page").click()
    file = {"name": "cut.json", "mimeType": "application/json", "buffer": b'{"format": 1, "ru'}
    visitor.page.locator("input[type=file]").set_input_files(file)
    visitor.expect_refusal("The record is cut short")


def test_a_review_goes_on_after_the_server_has_restarted(visit, tmp_path):
    with live_server(tmp_path) as first:
        player = at_table(first, after(waited(1, temples=1), "build 0,1"))
        visitor = visit(at=first)
        visitor.page.route("**/review", lambda r: r.fulfill(json={"progress": 0, "review": None}))
        visitor.sit(player, "&review")
    visitor.page.unroute("**/review")
    visitor.press("first")
    expect(visitor.page.locator(".offline")).to_be_visible()
    with live_server(tmp_path, port=urlsplit(first.url).port):
        expect(visitor.page.locator(".whole .chances")).to_be_visible()
        expect(visitor.prompt).to_contain_text("The starting map")
        expect(visitor.page.locator(".offline")).to_be_hidden()
    visitor.forgive("net::ERR")


def test_a_record_opened_twice_is_listed_once_until_it_is_played_on(visit):
    visitor = visit()
    record = json.dumps({**waited(1).record(), "players": {"blue": {"level": "novice"}}})
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record.encode()}
    for plays_on, listed in ((False, 1), (True, 1), (False, 2)):
        visitor.page.goto("/#/")
        visitor.page.locator("input[type=file]").set_input_files(file)
        visitor.settle()
        if plays_on:
            visitor.press("build")
            expect(visitor.log).to_contain_text("Red builds")
        visitor.page.goto("/#/")
        expect(visitor.page.locator(".games li")).to_have_count(listed)
