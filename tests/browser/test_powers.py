"""Patrons, powers and a designer's map at the table."""

from random import Random

from playwright.sync_api import expect

from kami import Game, bots
from tests.browser.visitor import PHONE
from tests.invented import invented_set, power
from tests.positions import after
from tests.scenes import Scene, tile
from tests.server.seats import at_table, new_game, seated_at


def homes_chosen(**rules):
    game = Game({"move": 5, **rules}, invented_set())
    while game.to_act == "chance":
        game.apply(game.legal()[0])
    return after(game, "home -1,1", "home 5,1")


def facing(red="K1 K2 V1 A1 K3", east=2):
    """Red marches. Its pawn stands `east` steps from home, and blue's on 3,1. Red has Hachiman."""
    game = after(homes_chosen(), "patron Inari", "patron Hachiman")
    after(game, *(f"card {name}" for name in f"{red} D1 D2 D3 L2 V2".split()))
    after(game, "done", "tile C7", "place 3,4", *["step 1 E"] * east, "done")
    after(game, "done", "tile C7", "place 3,5", "step 1 W", "step 1 W", "done")
    return after(game, "done", "tile C6", "place 3,6")


def test_a_patron_is_chosen_and_both_clans_powers_can_be_read(visit, server):
    player = new_game(server, opponent="novice", clan="blue", set=invented_set().to_json())
    visitor = visit(PHONE).sit(player)
    player.turn()
    expect(visitor.page.locator(".mark.open")).to_have_count(4)
    assert sorted(visitor.cells(".mark.open")) == ["4,0", "4,3", "5,1", "5,2"]
    visitor.choose("4,0")
    expect(visitor.button("patron Inari")).to_contain_text(
        "Your forest temples take one round less."
    )
    assert visitor.violations() == []
    visitor.press("patron Inari", "choose")
    expect(visitor.button("blue powers")).to_contain_text("Inari")
    player.turn()

    visitor.page.reload()
    visitor.press("red powers")
    sheet = visitor.page.locator("dialog[open]")
    expect(sheet.locator(".patron")).to_have_count(2)
    expect(sheet.locator(".goals")).to_contain_text("the clan with more mountain temples scores 5")
    assert visitor.violations() == []


def test_a_card_is_aimed_by_touch_and_a_refusal_names_its_rule(visit, server):
    red, _ = seated_at(server, facing(east=1))
    visitor = visit(PHONE).sit(red)
    visitor.touch(visitor.card("K1"))
    expect(visitor.prompt).to_contain_text("No target now. Invoke: send back")
    visitor.choose("3,1")
    visitor.expect_refusal("The target must be within 2 cells of one of your pawns.")

    visitor.touch(visitor.card("K2"))
    assert visitor.cells(".mark.target") == ["3,1"]
    visitor.choose("3,1")
    assert sorted(visitor.cells(".mark.push")) == ["2,1", "3,0", "3,2", "4,1"]
    visitor.page.wait_for_timeout(450)
    visitor.choose("3,2")
    expect(visitor.pawn("blue")).to_have_attribute("data-cell", "3,2")
    expect(visitor.page.locator(".act.red")).to_contain_text("Red · Gale: pushes Blue’s pawn 1.")

    visitor.touch(visitor.card("K3"))
    visitor.press("invoke")
    visitor.expect_refusal("You may invoke only one card in a turn.")


def test_a_card_is_aimed_by_keyboard_and_the_rival_sees_what_it_did(visit, server):
    red, blue = seated_at(server, facing())
    visitor, rival = visit().sit(red), visit(locale="pt-PT").sit(blue)
    visitor.card("K1").focus()
    for key in ("Enter", "n", "Enter"):
        visitor.page.keyboard.press(key)
    expect(visitor.pawn("blue")).to_have_count(0)
    expect(rival.log).to_contain_text("Ninja: manda para a reserva o peão 1 do Azul.")
    visitor.press("undo")
    expect(rival.pawn("blue")).to_have_count(1)
    expect(rival.log).not_to_contain_text("Ninja")


def test_a_card_with_two_uses_asks_which(visit, server):
    visitor = visit().sit(seated_at(server, facing())[0])
    visitor.card("V1").click()
    expect(visitor.prompt).to_contain_text("or invoke it. Invoke: your pawns come one round")
    visitor.press("play")
    expect(visitor.prompt).to_contain_text("6 moves left")
    visitor.press("undo")
    visitor.settle()
    visitor.card("V1").click()
    visitor.page.keyboard.press("v")
    expect(visitor.log).to_contain_text("Red · Card V1: its pawns come 1 round closer to building.")
    expect(visitor.prompt).to_contain_text("5 moves left")


def test_a_stat_a_wait_and_a_battle_list_each_power(visit, server):
    game = after(facing(), "step 1 E", "step 1 E", "done", "fight 3,1")
    red, blue = seated_at(server, game)
    visitor = visit().sit(red)
    stat = visitor.button("redattack").get_attribute("aria-description")
    assert "3 + 1 = 4. Hachiman\xa0+1: You have +1 Attack." in stat
    expect(visitor.page.locator(".side.red .parts")).to_have_text("Hachiman +1 (in Attack)")
    visitor.page.mouse.move(*visitor.point("2,0"))
    expect(visitor.page.locator(".inspector")).to_contain_text("Blue need not wait here.Inari −1")

    red.play("commit A1")
    blue.play("commit D1")
    expect(visitor.log).to_contain_text("Attack 4 + 1 = 5 (Hachiman +1) against Defend 3 + 1 = 4.")
    expect(visitor.log).to_contain_text("Red · Card A1: +2 points.")


def test_build_shows_all_that_it_pays_and_the_score_shows_its_count(visit, server):
    reds = [power("build", "points", 6, "city"), power("end", "points", 4, per="temple")]
    scene = Scene(reds=reds, temples=3).turn("step 1 E").wait()
    for cell in ("0,1", "1,1"):
        scene.play(f"build {cell}").turn("step 1 E").wait()
    visitor = visit().sit(at_table(server, scene.game))
    expect(visitor.button("build")).to_have_text("Build +7")
    expect(visitor.prompt).to_contain_text("7 points")
    visitor.press("build")
    lines = visitor.page.locator(".tally.red > p small")
    expect(lines).to_have_text(["6 × 3", "4 × 3"])


def finished():
    game, rng, bot = Game({"temples": 6}, invented_set()), Random(3), bots.create("adept", seed=3)
    while game.to_act:
        game.roll(rng) if game.to_act == "chance" else game.apply(bot.choose(game))
    return game


def test_the_final_score_lists_each_power_and_adds_up(visit, server):
    game = finished()
    page = visit().sit(at_table(server, game)).page
    expect(page.locator(".tally > p").first).to_be_visible()
    for clan, score in game.score.items():
        parts = page.locator(f".tally.{clan} :is(li, p > b)").all_text_contents()
        assert sum(int(part.replace("−", "-")) for part in parts) == score


def test_a_turns_gift_is_logged_under_the_heading_of_its_own_round(visit, server):
    scene = Scene(reds=[power("turn", "points", 1)], blues=[power("turn", "points", 2)])
    visitor = visit().sit(at_table(server, scene.turn().turn().game))
    lines = visitor.log.locator(".round, .acted")
    order = lines.evaluate_all("all => all.map((line) => line.classList[2] ?? line.textContent)")
    assert order[1:] == ["Round 1", "red", "blue", "Round 2", "red"]


def test_the_cost_of_a_tile_starts_no_round_in_the_log(visit, server):
    bog = tile("Bog", powers=[power("ground", "cost", 1)])
    scene = Scene(row=[bog] * 5, move=5).turn().march("step 1 W")
    visitor = visit().sit(at_table(server, scene.game))
    lines = visitor.log.locator(".round, .acted")
    order = lines.evaluate_all("all => all.map((line) => line.classList[2] ?? line.textContent)")
    assert order[1:] == ["Round 1", "blue"]
