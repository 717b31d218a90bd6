"""From the start page to the victory jig, by clicking and by the keyboard alone."""

import json

from playwright.sync_api import expect

from kami import Game
from tests.server.seats import new_game

SHORT = {"temples": 2, "round_limit": 8}

# A plain player, who knows only what the table shows. It names a button or a lit cell.
NEXT_CHOICE = """() => {
  const find = (selector) => document.querySelector(selector);
  if (find("dialog.ending")) return {over: true};
  if (find("dialog[open] [data-key=yes]")) return {button: "yes"};  // a temple that loses
  if (!find(".table.urgent:not([data-busy])")) return null;
  const cells = (selector) => [...document.querySelectorAll(selector)].map((e) => e.dataset.cell);
  const spent = [...cells(".temple"), ...cells('.tiles g:has([href^="#home"])')];
  const cell = cells(".mark.open, .mark.reach").find((cell) => !spent.includes(cell));
  const button = (...keys) => keys.find((key) => find(`.actions [data-key="${key}"]`));
  if (button("commit")) {
    return find('.card[aria-pressed="true"]') || !find(".card.usable")
      ? {button: "commit"}
      : {card: [...find(".hand").children].indexOf(find(".card.usable"))};
  }
  const urgent = button("lay", "build", "go-on", "stay");
  if (urgent) return {button: urgent};
  return cell ? {cell} : {button: "end-turn"};
}"""


def choices(visitor):
    while True:
        choice = visitor.page.wait_for_function(NEXT_CHOICE).json_value()
        if "over" in choice:
            return
        yield choice


def click_to_the_end(visitor):
    for choice in choices(visitor):
        if "cell" in choice:
            visitor.choose(choice["cell"])
        elif "card" in choice:
            visitor.page.locator(".card").nth(choice["card"]).click()
        else:
            visitor.press(choice["button"])


def test_a_whole_game_by_clicking(visit):
    visitor = visit()
    page = visitor.page
    page.goto("/")
    visitor.press("options")
    page.get_by_label("Red", exact=True).check()
    for name, value in SHORT.items():
        page.locator(f"[data-field={name}] input").fill(str(value))
    visitor.press("keep", "start")

    click_to_the_end(visitor)

    with page.expect_download() as saved:
        visitor.press("save")
    game = Game.from_record(json.loads(saved.value.path().read_text()))
    assert game.result
    expect(page.locator(".tally > b")).to_have_text([str(game.score[c]) for c in ("red", "blue")])
    expect(page.locator(".tally li")).to_have_count(
        sum(each["kind"] == "points" for e in game.log(None) for each in e.get("outcomes", []))
    )

    visitor.press("rematch")
    expect(page.locator(".banner.blue")).to_contain_text("you")
    page.goto("/#/")
    expect(page.locator(".games li")).to_have_count(2)
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(page.locator(".tally > b").first).to_have_text(str(game.score["red"]))


def test_a_whole_game_by_keyboard(visit, server):
    player = new_game(server, opponent="novice", clan="blue", rules={**SHORT, "round_limit": 3})
    visitor = visit().sit(player)
    press = visitor.page.keyboard.press

    for choice in choices(visitor):
        if "cell" in choice:
            press("n")
            press("Enter")
        elif "card" in choice:
            press(str(choice["card"] + 1))
        elif choice["button"] == "yes":
            press("Tab")
            press("Enter")
        else:
            press("b" if choice["button"] == "build" else "e")

    assert player.state()["result"]
    expect(visitor.log).to_contain_text("Blue moves pawn 1")
    expect(visitor.button("rematch")).to_be_focused()


def test_going_backwards_through_the_lit_cells_begins_at_the_last(visit, server):
    page = visit().sit(new_game(server, opponent="novice", clan="red")).page
    expect(page.locator(".mark.open")).to_have_count(4)
    page.keyboard.press("p")
    last = page.locator(".mark.open").last.get_attribute("data-cell")
    expect(page.locator(".cursor")).to_have_attribute("data-cell", last)
