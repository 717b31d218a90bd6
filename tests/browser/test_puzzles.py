"""Puzzles as a player meets them, on a server and on a designer's published site."""

import json
import zlib

from playwright.sync_api import expect

from kami.publish.site import site_files
from kami.publish.writing import write_site
from kami.puzzles.files import file_name, own_folder
from tests.browser.test_saved_games import load
from tests.browser.visitor import PHONE
from tests.publish.test_program import unbundled
from tests.puzzles.sample import SET, installed
from tests.room.test_puzzling import shared_sample

FIRST_DAY = "2026-03-14T12:00Z"  # Its puzzle is the sample's first.


def attack(visitor):
    """Both of the sample's puzzles have this answer."""
    visitor.touch(visitor.card("7"))
    if visitor.touches:
        visitor.press("play")
    visitor.choose("4,3", "1,3")
    visitor.press("end-turn")


def test_a_wrong_try_then_the_answer_and_the_count_outlast_reloads_and_tabs(visit, own_server):
    visitor = visit(at=own_server)
    page, note = visitor.page, visitor.page.locator(".puzzle-note")
    page.clock.set_fixed_time(FIRST_DAY)
    page.goto(f"/#/?set={shared_sample(own_server)}")
    expect(visitor.button("deal")).to_be_visible()
    expect(visitor.button("puzzle")).to_have_count(0)
    first, second = installed(own_folder(own_server.services.folder))
    page.reload()
    visitor.press("puzzle")
    expect(note).to_contain_text("Red has slipped. Find the best turn for Blue.")
    assert first.id in page.url
    other_tab = visitor.context.new_page()
    other_tab.goto(page.url)
    expect(other_tab.locator("[data-key=hint]")).to_be_visible()

    visitor.choose("4,3", "3,3")
    page.reload()
    expect(visitor.button("undo")).to_be_visible()
    visitor.press("end-turn")
    expect(note).to_contain_text("likely to attack your pawn 1")
    expect(page.locator(".path")).to_have_count(0)
    visitor.press("again")
    attack(visitor)
    expect(note).to_contain_text("Solved!")
    expect(note).to_contain_text("Pawn 1 attacks")
    page.reload()
    expect(visitor.prompt).to_have_text("1 of 2 solved, 0 of them at the first try.")

    for key in ("hint", "answer"):  # The other tab's look at the answer takes nothing away.
        other_tab.locator(f"[data-key={key}]").click()
    expect(other_tab.locator(".path.hint")).to_have_attribute("data-cell", "1,3")
    other_tab.close()
    visitor.press("next", "hint", "answer", "again")
    assert second.id in page.url
    attack(visitor)
    expect(note).to_contain_text("Solved!")
    page.goto("/#/")
    expect(visitor.button("puzzle")).to_contain_text("Done for today · 1 of 2 solved")
    page.goto("/#/puzzle/0")
    expect(page.locator("main")).to_contain_text("This puzzle is not here.")


def test_a_site_has_its_own_sets_puzzles_and_no_others(visit, sites, tmp_path):
    installed(tmp_path)
    files = site_files(SET, name="puzzles", own_puzzles=tmp_path)
    write_site(files, sites.folder / "puzzles")
    (program,) = (content for name, content in files.items() if "/program-" in name)
    carried = [name for name, _ in unbundled(zlib.decompress(program)) if "/shipped/" in name]
    assert carried == [f"kami/puzzles/shipped/{file_name(SET)}"]

    visitor = visit(PHONE, at=sites, locale="pt-PT")
    visitor.page.goto("/puzzles/")
    visitor.press("puzzle")
    expect(visitor.button("hint")).to_be_visible()
    visitor.press("end-turn", "again")
    attack(visitor)
    expect(visitor.prompt).to_have_text("Resolvidos: 1 de 2, 0 à primeira.")
    assert visitor.violations() == []

    visitor.page.goto("/puzzles/#/")
    with visitor.page.expect_download() as saved:
        visitor.press("saved-games", "save")
    other = visit(at=sites)
    other.page.goto("/puzzles/")
    other.press("saved-games")
    file = json.loads(saved.value.path().read_bytes())
    file["puzzles"] += [7, ["x", {"end": "solved"}], ["d124e1e0", None]]
    expect(load(other, file)).to_have_text("1 puzzle’s result was added.")
    other.page.keyboard.press("Escape")
    expect(other.button("puzzle")).to_contain_text("1 of 2 solved")
