"""An opinion goes from a published site to its designer's inbox, by relays of every habit."""

from contextlib import ExitStack
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.test_hearing_back import at_tab
from tests.browser.test_published_site import lay_home, start_as_red
from tests.browser.visitor import PHONE
from tests.relays import relay_with_habit
from tests.server.live_server import eventually
from tests.server.workshop.test_inbox import Inbox


def send(player, comment):
    player.press("menu", "feedback")
    player.page.locator("[name=comment]").fill(comment)
    player.press("send")
    return player.page.locator(".passing [role=status]")


def test_an_opinion_arrives_by_itself_whatever_the_relays_do(visit, server, monkeypatch):
    monkeypatch.setattr("kami.server.relays.collecting.LONGEST_PAUSE", 1)
    with ExitStack() as stack:
        habits = ("dead", "refusing", "lying", "forgetful", "slow")
        relays = {habit: stack.enter_context(relay_with_habit(habit, 0.3)) for habit in habits}
        box, designer, player = Inbox(server), visit(), visit(PHONE)
        for visitor in (designer, player):
            visitor.hurry_relay_timers()
        desk = at_tab(designer, server, box, "publish")
        desk.locator("[name=contact]").fill("ana@example.org")
        desk.locator("[name=relays]").fill("\n".join(each.url for each in relays.values()))
        designer.press("test-relays")
        expect(desk.locator(".relays")).to_contain_text(f"{relays['slow'].url} works")
        desk.get_by_role("button", name="Publish").click()
        expect(designer.button("zip")).to_be_visible(timeout=300_000)
        for relay in relays.values():
            relay.connections, relay.events, relay.habit = 0, [], "dead"
        relays["refusing"].habit = "refusing"

        # No relay takes it, so the player is offered the ways by hand.
        player.page.goto(designer.button("preview").get_attribute("href"))
        start_as_red(player)
        lay_home(player)
        assert not any(relay.connections for relay in relays.values())
        expect(send(player, "Mais <b>mar</b>")).to_contain_text("No relay has taken")
        text = player.page.locator(".passing textarea").input_value()
        mail = urlsplit(player.button("mail").get_attribute("href"))
        assert mail.path == "ana@example.org"
        assert parse_qs(mail.query)["body"][0].splitlines() == text.splitlines()
        assert player.violations() == []

        # Two relays take it on the next visit, and neither keeps it.
        for habit in ("lying", "forgetful"):
            relays[habit].habit = habit
        player.page.reload()
        eventually(lambda: relays["lying"].events and relays["forgetful"].behind.stored())
        assert "Mais" not in str(relays["lying"].events)
        at_tab(designer, server, box, "inbox")
        expect(desk.locator(".relays")).to_contain_text(f"{relays['forgetful'].url} has given all")
        assert box.entries() == []

        # It comes on a later visit, and a second answer comes while the inbox is open.
        relays["slow"].habit = "slow"
        player.page.reload()
        expect(desk.locator(".entry")).to_contain_text("Mais <b>mar</b>")
        player.settle()
        expect(send(player, "And more hills")).to_contain_text("A relay has taken")
        expect(desk.locator(".entry")).to_contain_text("And more hills")
        assert designer.violations() == []
        assert len({event["pubkey"] for event in relays["lying"].events}) == 2
        assert box.bring(text)["repeats"] == 1 and box.counts() == [(3, 1)]
        player.errors[:] = [each for each in player.errors if "WebSocket" not in each]
