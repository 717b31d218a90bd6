"""A set's story, clan names and card back, from the workshop to the table."""

import re

from playwright.sync_api import expect

from tests.server.workshop.designer import Designer, files
from tests.sets.samples import SAMPLES


def test_a_shared_game_has_the_sets_story_names_and_card_back(visit, server):
    state = Designer(server).post("/sets", files=files(SAMPLES / "own-story.xlsx"))
    page = visit().page
    page.goto(f"{server.url}/?language=pt#/?set={state['version']}")
    expect(page.locator(".story")).to_contain_text("=Dois clãs.")
    expect(page.locator(".box-facts")).to_have_text("2 jogadores · Idades: 10 · Duração: 30-45")
    page.locator(".new-game .primary").click()
    expect(page.locator(".banner.red .who b")).to_have_text("Garças")
    expect(page.locator(".banner.blue .who b")).to_have_text("平家 <i>")
    game = re.search("game/([^?]+)", page.url)[1]
    assert "O clã Garças encosta" in server.client.get(f"/api/rulebook/pt?game={game}").text
    art = server.client.get(f"/api/games/{game}").json()["art"]
    assert re.search('id="card-back"[^>]*><path[^>]*><image', server.client.get(f"/{art}").text)
