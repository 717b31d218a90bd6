"""The seats that a browser holds, their list, and the ways back to one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kami.server.storage.database import FILE_NAME
from tests.browser.visitor import PHONE
from tests.server.live_server import live_server
from tests.server.seats import new_game, two_people

SAMPLES = Path(__file__).parents[1] / "samples"


def expect_seat(visitor, clan):
    expect(visitor.page.locator(f".banner.{clan} .you")).to_be_visible()


def test_a_seat_code_leads_back_from_a_browser_that_knows_nothing(visit, server):
    host = new_game(server, opponent="human", clan="red")
    friend = visit(PHONE)
    friend.page.goto(f"/#/game/{host.id}")
    friend.press("join")
    code = friend.page.locator(".seat-code code").text_content()
    assert friend.violations() == []
    friend.press("noted")
    friend.page.reload()
    expect_seat(friend, "blue")
    expect(friend.page.locator(".seat-code")).to_have_count(0)

    typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    old_link = f"https://gone.example/#/game/{host.id}?seat={host.token}"
    for text, clan in ((typed, "blue"), (old_link, "red")):
        later = visit()
        later.page.goto(f"/#/game/{host.id}")
        later.press("return")
        for wrong, fault in ((typed[:-2], "20 or 40"), ("A" * 20, "No seat")):
            later.page.get_by_label("Seat code").fill(wrong)
            later.press("return")
            expect(later.page.locator(".fault")).to_contain_text(fault)
        assert later.violations() == []
        later.page.get_by_label("Seat code").fill(text)
        later.press("return")
        expect_seat(later, clan)


def test_a_cut_off_link_locks_nobody_out(visit, server):
    red, _ = two_people(server)
    visitor = visit()
    cut_off = f"/#/game/{red.id}?seat={red.token[:-3]}"
    visitor.page.goto(cut_off)
    expect(visitor.page.locator(".notice")).to_contain_text("cut short")
    expect(visitor.prompt).to_contain_text("You are watching")
    visitor.sit(red)
    expect_seat(visitor, "red")
    visitor.page.goto(cut_off)
    expect(visitor.page.locator(".notice")).to_contain_text("cut short")
    expect_seat(visitor, "red")

    # As the first release would have stored it.
    visitor.page.evaluate(
        "(seats) => { localStorage['kami.seats'] = seats; }", json.dumps([[red.id, "cut"]])
    )
    visitor.page.reload()
    expect(visitor.prompt).to_contain_text("You are watching")
    visitor.forgive("status of 401")


def test_the_other_players_link_asks_first_and_keeps_both_seats(visit, server):
    red, blue = two_people(server)
    visitor = visit().sit(red)
    for answer, clan in (("no", "red"), ("yes", "blue")):
        visitor.page.goto(f"/#/game/{blue.id}?seat={blue.token}")
        expect(visitor.page.locator("dialog")).to_contain_text("This is Blue’s seat")
        visitor.press(answer)
        expect(visitor.page).to_have_url(f"{server.url}/#/game/{red.id}")
        expect_seat(visitor, clan)
    visitor.press("menu", "switch")
    expect_seat(visitor, "red")


def test_moving_to_another_device_follows_the_servers_address_with_a_qr_code(visit, own_server):
    red, _ = two_people(own_server)
    owner = visit(at=own_server)
    owner.page.goto(own_server.owner_url)
    expect(owner.page).to_have_url(f"{own_server.url}/")
    owner.sit(red).press("menu", "move")
    link = owner.page.get_by_label("Your private link")
    expect(link).to_have_value(f"{own_server.url}/#/game/{red.id}?seat={red.token}")

    def open_up(route):  # by an address, so that the test opens nothing to the network
        route.fulfill(response=route.fetch(post_data={"public_url": "https://kami.example"}))

    owner.page.route("**/api/hosting", open_up)
    owner.page.get_by_label("Let them in").click()
    expect(link).to_have_value(f"https://kami.example/#/game/{red.id}?seat={red.token}")
    expect(owner.page.locator(".qr")).to_be_visible()


def test_your_turn_comes_first_on_a_phone_and_games_can_be_removed_or_cancelled(visit, server):
    (won, loser), (playing, _) = two_people(server), two_people(server)
    invited = new_game(server, opponent="human", clan="blue")
    loser.post("/resign")
    visitor = visit(PHONE)
    for player in (won, invited, playing):
        visitor.page.goto("/#/")
        # The last table stays until the start page is ready, and would pass for the next one.
        visitor.page.wait_for_selector(".table", state="detached")
        visitor.sit(player)
    visitor.page.goto("/#/")
    statuses = visitor.page.locator(".game-status")
    expect(statuses).to_have_text(["Your turn", "Invited", "You won"])
    resume = visitor.page.locator(".resume .way")
    expect(resume).to_contain_text("Your turn")
    expect(resume).to_be_in_viewport(ratio=1)

    visitor.press(f"remove {won.id}", "yes", f"remove {invited.id}", "yes")
    expect(statuses).to_have_text(["Your turn"])
    visitor.page.goto(f"/#/game/{won.id}")
    expect(visitor.page.locator(".ending")).to_contain_text("You win!")
    friend = visit()
    friend.page.goto(f"/#/game/{invited.id}")
    expect(friend.page.locator("h1")).to_have_text("This invitation was cancelled")


@pytest.mark.parametrize("release", [1, 2])
def test_what_each_release_stored_in_a_browser_still_opens(visit, tmp_path, release):
    """A sample goes with the database of the same number. Never remake it."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript((SAMPLES / f"database-{release}.sql").read_text("utf-8"))
    sample = json.loads((SAMPLES / f"browser-{release}.json").read_text("utf-8"))
    with live_server(tmp_path) as server:
        visitor = visit(at=server)
        page = visitor.page
        page.goto("/api/health")
        page.evaluate("(stored) => Object.assign(localStorage, stored)", sample["stored"])
        page.goto("/")
        expect(page.get_by_label("Your name")).to_have_value("Inês")
        expect(page.get_by_label("Tuned")).to_be_checked()
        for address, selector, text in sample["shows"]:
            page.goto(address)
            expect(page.locator(selector)).to_contain_text(text)
        page.close()
    visitor.forgive("status of 404")  # the icon of the page on which the storage was filled
