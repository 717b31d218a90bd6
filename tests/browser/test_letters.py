"""Two friends on a published site, with a real relay on loopback or with links alone."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from kami import Game
from tests.browser import drivers
from tests.browser.phone_layout import SMALL_PHONE, layout_faults
from tests.browser.test_other_browsers import ENTER, box_of, click
from tests.browser.test_published_site import ISLES
from tests.browser.test_static_hosts import NO_FORMS, enter_frame
from tests.browser.test_whole_games import NEXT_CHOICE
from tests.browser.visitor import PHONE
from tests.publish.static_host import static_host
from tests.relays import relay_with_habit
from tests.server.live_server import eventually

QUICK = ISLES.with_rules({"round_limit": 2})
TURN_IS_OVER = "!!document.querySelector('.table:not(.urgent, [data-busy]) .post:not([hidden])')"
NEXT_OR_WAIT = f"() => ({NEXT_CHOICE})() ?? ({TURN_IS_OVER} && {{wait: true}})"
HIDDEN_WITH_NOTIFICATIONS = """
Object.defineProperty(window, "isSecureContext", {value: true});
Object.defineProperty(document, "hidden", {get: () => !!window.away});
window.Notification = class {
  static permission = "default";
  static requestPermission = async () => (Notification.permission = "granted");
  constructor(title) { window.notified = title; }
}"""


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    with ExitStack() as stack:
        host = stack.enter_context(static_host(tmp_path_factory.mktemp("letters")))
        host.relays = [stack.enter_context(relay_with_habit()) for _ in range(2)]
        host.publish("site", QUICK, relays=[relay.url for relay in host.relays])
        host.publish("links", QUICK)
        yield host


@pytest.fixture
def host(published):
    for relay in published.relays:
        relay.habit, relay.connections, relay.events = None, 0, []
    return published


def link_in(page):
    return page.get_by_label("Link for your friend").last.input_value()


def invite(visitor):
    page = visitor.page
    page.get_by_label("Friend by link").check()
    page.get_by_label("Your name").fill("<b>Rui</b>")
    visitor.press("options", "clanred", "keep")
    page.get_by_role("button", name="Invite").click()
    link = link_in(page)
    page.keyboard.press("Escape")
    return link


def take_the_seat(visitor):
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("<b>Rui</b>")
    visitor.page.get_by_role("button", name="Take the seat").click()
    visitor.settle()


def paste(visitor, link):
    visitor.page.locator("[data-key=paste]:visible").click()
    visitor.page.get_by_label("Your friend's link").fill(link)
    visitor.press("open")


def play_turn(visitor):
    """Says whether the game goes on."""
    visitor.page.wait_for_selector(".table.urgent:not([data-busy]), dialog.ending")
    while True:
        choice = visitor.page.wait_for_function(NEXT_OR_WAIT).json_value()
        if "over" in choice or "wait" in choice:
            return "wait" in choice
        if "cell" in choice:
            visitor.choose(choice["cell"])
        elif "card" in choice:
            visitor.page.locator(".card").nth(choice["card"]).click()
        else:
            visitor.press(choice["button"])


def record_of(visitor):
    page = visitor.context.pages[0]
    with page.expect_download() as saved:
        visitor.page.locator("dialog.ending [data-key=save]").click()
    return json.loads(saved.value.path().read_text())


def two_friends(visit, host, *device):
    red, blue = visit(at=host), visit(*device, at=host)
    blue.hurry_relay_timers()
    red.page.goto("/site/")
    blue.page.goto(invite(red))
    take_the_seat(blue)
    return red, blue


def test_two_friends_play_a_whole_game_and_begin_a_rematch_through_a_relay(visit, host):
    red, blue = visit(at=host), visit(PHONE, at=host)
    red.context.add_init_script(HIDDEN_WITH_NOTIFICATIONS)
    red.hurry_relay_timers()
    red.page.goto("/site/")
    red.page.get_by_label("Friend by link").check()
    expect(red.page.locator(".new-game")).to_contain_text(host.relays[0].url.removeprefix("ws://"))
    assert host.relays[0].connections == 0
    invitation = invite(red)
    red.choose(red.cells(".mark.open")[0])
    red.page.goto("about:blank")

    connections = host.relays[0].connections
    blue.page.goto(invitation)
    expect(blue.button("join")).to_be_visible()
    assert (host.relays[0].connections, blue.violations()) == (connections, [])
    take_the_seat(blue)
    expect(blue.page.locator(".post")).to_contain_text("not confirmed")
    expect(blue.page.locator(".post")).to_contain_text("A relay has taken")

    red.page.goto("/site/")
    expect(red.page.locator(".games")).to_contain_text("Their turn")
    red.page.locator(".games a").click()
    red.press("menu", "notices")
    red.page.evaluate("window.away = true")
    play_turn(blue)
    red.page.wait_for_function("window.notified === 'Your turn'")
    red.page.evaluate("window.away = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(blue.page.locator(".post p")).to_have_text("Your friend has seen your move.")
    red.settle()
    map_box = red.page.locator(".map").bounding_box()
    red.page.get_by_placeholder("message").fill("<i>olá</i>")
    red.page.keyboard.press("Enter")
    expect(blue.page.locator(".messages")).to_contain_text("<i>olá</i>")
    assert red.page.locator(".map").bounding_box() == map_box
    assert blue.violations() == []

    mover, other = red, blue
    while play_turn(mover):
        mover, other = other, mover
    assert record_of(red) == record_of(blue)
    assert Game.from_record(record_of(red)).result
    red.press("rematch")
    expect(blue.button("rematch")).to_have_text("Accept")
    blue.press("rematch")
    expect(red.page.locator(".banner.blue")).to_contain_text("you")
    assert "<b>Rui" not in json.dumps(host.relays[0].events)


def test_a_whole_game_is_played_by_links_alone_inside_another_sites_frame(visit, host):
    red, blue = visit(at=host), visit(at=host)
    frame = host.framed("/links/index.html", 800, 600, NO_FORMS)
    for visitor in (red, blue):
        enter_frame(visitor, frame)
    paste(blue, invite(red))
    take_the_seat(blue)
    red.press("menu")
    answer = link_in(blue.page)
    paste(red, answer)
    expect(red.page.locator("dialog")).to_have_count(0)
    red.page.locator(".log-button").click()
    red.page.get_by_placeholder("message").click()
    red.page.keyboard.insert_text(answer)  # as a phone's keyboard pastes
    expect(red.page.locator(".notice")).to_contain_text("nothing new")
    expect(red.page.get_by_placeholder("message")).to_be_empty()
    red.page.locator(".notice").evaluate("notice => notice.remove()")
    red.page.locator(".log-button").click()
    mover, other = red, blue
    while play_turn(mover):
        link = link_in(mover.page)
        assert len(link) < 1000
        paste(other, link)
        mover, other = other, mover
    paste(other, link_in(mover.page))
    assert record_of(red) == record_of(blue)

    stranger = visit(at=host).page
    stranger.goto(link)
    expect(stranger.get_by_role("heading", level=1)).to_have_text(
        "Your seat is not in this browser"
    )
    expect(stranger.get_by_role("button", name="Copy")).to_be_visible()


def test_relays_that_are_dead_slow_forgetful_refusing_or_lying_lose_nothing(visit, host):
    def become(*habits):
        for relay, habit in zip(host.relays, habits, strict=True):
            relay.habit = habit

    def show_again(visitor):
        visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    become("slow", "forging")
    red, blue = two_friends(visit, host, SMALL_PHONE)
    play_turn(red)
    blue.page.wait_for_selector(".table.urgent")

    become("dead", "refusing")
    play_turn(blue)
    expect(blue.page.locator(".post")).to_contain_text("No relay has taken your move")
    assert "#/letter/" in link_in(blue.page)
    assert layout_faults(blue) == []
    become(None, "huge")
    for visitor in (red, blue):
        show_again(visitor)
    red.page.wait_for_selector(".table.urgent")

    address = blue.page.url
    blue.page.goto("about:blank")
    become("lying", "lying")
    play_turn(red)
    expect(red.page.locator(".post")).to_contain_text("A relay has taken")
    become("forgetful", "endless")
    blue.page.goto(address)
    blue.settle()
    expect(blue.page.locator(".table.urgent")).to_have_count(0)
    red.page.reload()
    blue.page.wait_for_selector(".table.urgent")
    for visitor in (red, blue):
        visitor.forgive("WebSocket")


def test_a_game_starts_between_chromium_and_webkit(visit, host, tmp_path):
    red = visit(at=host)
    red.page.goto(f"http://127.0.0.1:{host.port}/site/")
    invitation = invite(red)
    red.choose(red.cells(".mark.open")[0])
    with drivers.webkit(tmp_path) as blue:
        blue.goto(invitation)
        click(blue, "[data-key=join]")
        box_of(blue, ".mark.open")
        eventually(lambda: not blue.evaluate("() => !!document.querySelector('[data-busy]')"))
        blue.type("n" + ENTER)  # A click may miss, since a note on the relays can move the map.
        expect(red.page.locator(".hand .card")).to_have_count(QUICK.rules.hand)
