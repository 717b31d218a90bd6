"""Master's hint in a game, and its review afterwards."""

import base64
import gzip
import json
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.positions import after, waited
from tests.server.live_server import live_server
from tests.server.seats import at_table


def test_a_hint_names_a_choice_and_points_to_its_cell(visit, server):
    visitor = visit().sit(at_table(server, waited(1, temples=1)))
    visitor.press("hint")
    expect(visitor.prompt).to_contain_text("build on the starred cell")
    assert visitor.cells(".mark.hint") == ["0,1"]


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
    expect(visitor.prompt).to_have_text(
        "Red chose to go on to lay tiles. Master would build on the starred cell."
    )
    assert visitor.cells(".mark.hint") == ["0,1"]
    expect(page.locator(".chances")).to_be_visible()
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
        expect(visitor.page.locator(".chances")).to_be_visible()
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
