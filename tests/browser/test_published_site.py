"""A site as plain files, under a name that is no secure context."""

import json
from dataclasses import replace
from io import BytesIO

from PIL import Image, ImageColor
from playwright.sync_api import expect

from kami import Game
from kami.feedback.reading import feedback_in
from kami.sets.about import About
from tests.browser.test_whole_games import SHORT, click_to_the_end
from tests.browser.visitor import PHONE
from tests.invented import invented_set, places_set
from tests.server.live_server import eventually
from tests.sets.samples import picture, sample_set

ABOUT = About("<i>Isles</i>", "Ana & Rui", "ana@example.org", "Try the <b>coast</b>.")
ISLES = replace(
    sample_set(picture(colour="magenta")).with_rules({**SHORT, "round_limit": 4}), about=ABOUT
)

SEEDED_GAMES = """
import json
from random import Random
from kami import Game, bots

def played(level, seed, record):
    game_set = record and Game.from_record(record).game_set
    game, rng = Game({"temples": 4, "round_limit": 12}, game_set), Random(seed)
    players = {"red": bots.create(level, seed, effort=300), "blue": bots.create("adept", seed)}
    while game.to_act:
        game.roll(rng) if game.to_act == "chance" else game.apply(players[game.to_act].choose(game))
    return game.events

DEALS = (1, None), (2**62 + 5, None), *enumerate(json.loads(INVENTED), 3)
GAMES = json.dumps([played(level, *deal) for level in (*bots.LEVELS, "ronin") for deal in DEALS])
""".replace(
    "INVENTED",
    repr(json.dumps([Game(game_set=each()).record() for each in (invented_set, places_set)])),
)
IN_PYODIDE = """async ([folder, code]) => {
  const {startPython} = await import(`${folder}/client/site/python.js`);
  const {downloads} = await (await fetch(`${folder}/site.json`)).json();
  return (await startPython(downloads, () => {})).runPython(code);
}"""
NOTE_REVIEWS = """{
  window.reviewProgress = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({data}) => {
        if (data.body && "so_far" in Object(data.body)) reviewProgress.push(data.body.progress);
      });
    }
  };
}"""


def start_as_red(visitor, level="novice"):
    visitor.press(f"level{level}", "options", "clanred", "keep", "start")
    visitor.settle()


def shows_colour(page, name):
    return ImageColor.getrgb(name) in {
        colour
        for _, colour in Image.open(BytesIO(page.screenshot())).convert("RGB").getcolors(2**24)
    }


def lay_home(visitor):
    visitor.choose(visitor.cells(".mark.open")[0])
    visitor.page.wait_for_selector("[data-card]")


def test_a_stranger_plays_a_whole_game_and_gives_an_opinion(visit, sites):
    visitor = visit(at=sites)
    page, asked = visitor.page, []
    visitor.context.on("request", lambda request: asked.append(request.url))
    page.goto(path := sites.publish("deep/in/a path", ISLES, 7))
    assert not page.evaluate("isSecureContext")
    expect(page.get_by_role("heading", level=1)).to_have_text("<i>Isles</i>")
    expect(page.locator(".foreword")).to_contain_text("Try the <b>coast</b>.Ana & Rui · Version 7")
    expect(page.locator("[name=company]")).to_have_count(3)
    assert visitor.violations() == []

    start_as_red(visitor, "master")
    expect(page.locator(".table h1")).to_have_text("<i>Isles</i>")
    eventually(lambda: shows_colour(page, "magenta"))
    lay_home(visitor)
    visitor.press("hint")
    expect(visitor.lesson).to_contain_text("Master would")
    click_to_the_end(visitor)

    visitor.press("feedback", "again5")
    page.locator("[name=comment]").fill("Mais <b>mar</b>")
    expect(page.locator(".holds")).to_contain_text("opponent (Master)")
    assert visitor.violations() == []
    visitor.press("send")
    expect(page.locator(".passing .contact a")).to_have_attribute("href", "mailto:ana@example.org")
    with page.expect_download() as saved:
        visitor.press("file")
    (filed,) = feedback_in(saved.value.path().read_bytes())
    text = page.locator(".passing textarea").input_value()
    assert [filed] == list(feedback_in(text.encode(), [ISLES]))
    facts = [filed.feedback[name] for name in ("answers", "opponent", "hints", "version")]
    assert facts == [{"again": 5, "comment": "Mais <b>mar</b>"}, "master", 1, 7]
    assert filed.progress["result"]

    page.keyboard.press("Escape")
    visitor.press("review")
    curve = page.locator(".whole .chances .line").get_attribute("d")
    page.add_init_script(NOTE_REVIEWS)
    page.reload()
    expect(page.locator(".whole .chances .line")).to_have_attribute("d", curve)
    assert page.evaluate("reviewProgress") == [1]  # It was kept, so the first answer had it.
    page.goto(f"{path}#/")
    expect(page.locator("label:has([value=master]) small")).to_contain_text("*")
    own = f"{sites.url}{path.replace(' ', '%20')}"
    assert [url for url in asked if not url.startswith((own, "blob:", "data:"))] == []


def test_games_outlast_a_second_tab_and_a_new_version_and_sites_keep_theirs_apart(visit, sites):
    visitor = visit(at=sites)
    page = visitor.page
    page.goto(path := sites.publish("changing", ISLES, 1))
    start_as_red(visitor)
    other = visitor.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(".mark.open")
    lay_home(visitor)
    hand = "all => all.map(card => card.dataset.card)"
    other.wait_for_selector("[data-card]")
    cards = other.locator("[data-card]").evaluate_all(hand)
    other.close()

    sites.publish("changing", replace(ISLES, tiles=ISLES.tiles[1:]).with_rules({"temples": 9}), 2)
    page.reload()
    visitor.settle()
    assert page.locator("[data-card]").evaluate_all(hand) == cards
    assert page.locator(".sprites #tile-3-N").count() == 1
    page.keyboard.press("?")
    expect(page.locator(".rulebook")).to_contain_text("Temples for each clan: 2.")

    page.goto(f"{path}index.html")
    expect(page.locator(".foreword")).to_contain_text("Version 2")
    expect(page.locator(".games li")).to_have_count(1)
    visitor.press("no-thanks")
    page.goto("/default/")
    expect(page.locator("[name=edition]")).not_to_have_count(0)
    expect(page.locator(".games li")).to_have_count(0)


def test_a_set_with_patrons_is_played_with_its_pictures_and_outlasts_a_reload(visit, sites):
    plain = invented_set()
    pictured = replace(plain.patrons[0], picture=picture(colour="magenta"))
    visitor = visit(at=sites)
    page = visitor.page
    page.goto(sites.publish("invented", replace(plain, patrons=(pictured, *plain.patrons[1:]))))
    visitor.press("levelmaster", "options", "clanblue", "keep", "start")
    expect(page.locator(".mark.open")).to_have_count(4)
    visitor.choose("4,0")
    eventually(lambda: shows_colour(page, "magenta"))
    visitor.press("patron Inari", "choose")
    page.wait_for_selector("[data-card]")
    page.reload()
    visitor.press("blue powers")
    expect(page.locator(".clan-powers .blue")).to_contain_text("Your forest temples")


def test_in_another_sites_frame_on_a_phone_after_a_failed_download(visit, sites):
    (sites.folder / "frame.html").write_text(
        f'<link rel=icon href="data:,"><iframe src="{sites.url}/default/#/learn"'
        ' sandbox="allow-scripts allow-same-origin allow-forms" width=340 height=700></iframe>'
    )
    visitor = visit(PHONE, at=sites, locale="pt-PT")
    visitor.context.route("**/interpreter.bin", lambda route: route.fulfill(body=b"\x1f\x8b"))
    visitor.page.goto(f"http://forum.test:{sites.port}/frame.html")
    frame = visitor.page.frame_locator("iframe")
    expect(frame.locator(".alone")).to_contain_text("Não foi possível descarregar")
    visitor.context.unroute("**/interpreter.bin")
    frame.locator("[data-key=again]").tap()
    expect(frame.locator(".lesson h2")).to_be_visible()
    expect(frame.locator(".mark.open")).not_to_have_count(0)


def test_play_goes_on_when_storage_is_full(visit, sites):
    visitor = visit(at=sites)
    page = visitor.page
    tools = visitor.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": sites.url, "quotaSize": 1})
    page.goto("/default/")
    start_as_red(visitor)
    expect(page.locator(".unsaved")).to_contain_text("not being saved")
    lay_home(visitor)
    page.goto("/default/#/")
    expect(page.locator(".games li")).to_have_count(1)


def test_opened_from_a_disk_it_says_how_to_serve_it(visit, sites):
    visitor = visit(at=sites)
    visitor.page.goto((sites.folder / "default/index.html").as_uri())
    expect(visitor.page.get_by_role("alert")).to_contain_text("kami publish --preview")
    visitor.errors.clear()  # the browser's own, of the scripts that it will not load


def test_seeded_games_of_every_level_are_the_same_as_on_the_host(visit, sites):
    folder = f"/default/{next((sites.folder / 'default').glob('game-*')).name}"
    visitor = visit(at=sites)
    visitor.page.goto(f"{folder}/licences.txt")
    in_browser = visitor.page.evaluate(IN_PYODIDE, [folder, f"{SEEDED_GAMES}GAMES"])
    exec(SEEDED_GAMES, here := {})
    assert json.loads(in_browser) == json.loads(here["GAMES"])
    visitor.forgive("404")  # a text file has no icon
