"""A game, its review and the workshop in WebKit and Firefox, judged by their pixels."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
import resvg_py
from PIL import Image

from kami import art
from kami.sets import default_set
from tests.browser import drivers
from tests.browser.test_whole_games import NEXT_CHOICE
from tests.server.live_server import eventually
from tests.server.seats import new_game

BOX = "(selector) => document.querySelector(selector)?.getBoundingClientRect()"
INTO_VIEW = "(selector) => document.querySelector(selector).scrollIntoView({block: 'nearest'})"
CELL = """(x, y) => {
  const {left, top, width} = document.querySelector(".drawing").getBoundingClientRect();
  return new DOMRect(left + x * width * 100, top + y * width * 100, width * 100, width * 100);
}"""
NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""
TAB, ENTER, SIZE = "\ue004", "\ue007", (8, 8)


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as running:
        yield running


def box_of(driver, selector):
    return eventually(lambda: (box := driver.evaluate(BOX, selector)) and box["width"] and box)


def click(driver, selector):
    box_of(driver, selector)
    driver.evaluate(INTO_VIEW, selector)
    box = box_of(driver, selector)
    driver.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def shows(driver, box, drawing):
    """Whether this part of the window looks like the drawing, seen from afar."""
    seen = driver.screenshot().crop(
        [round(box[side]) for side in ("left", "top", "right", "bottom")]
    )
    drawn = Image.open(BytesIO(resvg_py.svg_to_bytes(svg_string=drawing, width=120, dpi=96)))
    one, other = (np.asarray(each.convert("RGB").resize(SIZE), dtype=int) for each in (seen, drawn))
    return abs(one - other).mean(axis=2).max() < 36


def expect_the_map(driver, view):
    tiles = {tile.id: tile for tile in default_set().tiles}
    for laid in [each for each in view["map"] if each["at"] in ([2, 1], [2, 2])]:
        x, y = laid["at"]
        drawing = art.tile_svg(tiles[laid["tile"]], None, (x + 2 * y) % 3)
        eventually(lambda x=x, y=y, d=drawing: shows(driver, driver.evaluate(CELL, x, y), d))


def test_a_whole_game_and_its_review(driver, server):
    player = new_game(server, opponent="novice", clan="red", rules={"round_limit": 3})
    start = player.state()["view"]
    driver.goto(server.url)
    driver.evaluate("""() => { localStorage["kami.pace"] = '"instant"'; }""")
    driver.evaluate(NOTE_ERRORS)
    driver.goto(f"{server.url}/#/game/{player.id}?seat={player.token}")
    box_of(driver, ".mark.open")
    expect_the_map(driver, start)
    click(driver, '.mark.open[data-cell="-1,1"]')

    box_of(driver, "[data-card]")
    hand = player.turn()["view"]["clans"]["red"]["hand"]
    first = next(card for card in default_set().cards if card.id == hand[0])
    eventually(lambda: shows(driver, box_of(driver, "[data-card] .art"), art.card_svg(first)))
    while "over" not in (choice := eventually(lambda: driver.evaluate(NEXT_CHOICE))):
        if "cell" in choice:
            driver.type("n" + ENTER)
        elif "card" in choice:
            driver.type(str(choice["card"] + 1))
        else:
            driver.type({"build": "b", "yes": TAB + ENTER}.get(choice["button"], "e"))
    assert player.state()["result"]

    click(driver, "dialog [data-key=review]")
    box_of(driver, ".whole .chances")
    click(driver, "[data-key=first]")
    eventually(lambda: driver.evaluate("() => !document.querySelector('.pawn')"))
    expect_the_map(driver, start)
    assert driver.evaluate("() => errors") == []


def test_a_piece_is_edited(driver, own_server):
    driver.goto(f"{own_server.url}/workshop/#owner={own_server.owner_key}")
    driver.evaluate(NOTE_ERRORS)
    click(driver, "button.box")
    click(driver, ".gallery .piece")
    click(driver, "[data-field=name] input")
    driver.type(name := "The old cedars of Kyoto")
    edited = replace(default_set().tiles[0], name=name)
    eventually(lambda: shows(driver, box_of(driver, ".gallery .piece img"), art.tile_svg(edited)))
    assert not shows(
        driver, box_of(driver, ".gallery .piece img"), art.tile_svg(default_set().tiles[0])
    )
    assert driver.evaluate("() => errors") == []


def test_a_game_starts_on_a_published_site(driver, sites):
    driver.goto(f"http://127.0.0.1:{sites.port}/default/")
    driver.evaluate(NOTE_ERRORS)
    for key in ("levelmaster", "options", "clanblue", "keep", "start"):
        click(driver, f"[data-key={key}]")
    eventually(lambda: driver.evaluate(NEXT_CHOICE), seconds=120)
    assert driver.evaluate("() => document.querySelectorAll('[href=\"#home-red\"]').length")
    assert (
        driver.evaluate("() => [...errors, ...document.querySelectorAll('.unsaved:not([hidden])')]")
        == []
    )
    # The page that is left stays in the browser's memory, and must not block the games' storage.
    driver.goto("about:blank")
    driver.goto(f"http://127.0.0.1:{sites.port}/default/")
    click(driver, ".games li a")
    eventually(lambda: driver.evaluate(NEXT_CHOICE), seconds=120)
