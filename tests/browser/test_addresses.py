from playwright.sync_api import expect

from tests.server.workshop.designer import Designer


def test_the_page_asks_for_nothing_outside_the_folder_that_it_is_served_from(visit, server):
    visitor, folder, strays = visit(), f"{server.url}/games/kami/", []
    page = visitor.page

    def as_a_proxy_would(route):
        if route.request.url.startswith(folder):
            route.continue_(url=route.request.url.replace(folder, f"{server.url}/"))
        else:
            strays.append(route.request.url)
            route.abort()

    visitor.context.route(f"{server.url}/**", as_a_proxy_would)
    page.route_web_socket("**/live", lambda socket: strays.append(socket.url.count("/games/kami/")))
    state = Designer(server).sample()
    page.goto(f"{folder}workshop/#owner={server.owner_key}")
    page.locator(f'a[href$="{state["id"]}"]').click()
    page.get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Novice").click()
    visitor.settle()
    visitor.press("rules")
    expect(page.locator(".rulebook")).to_be_visible()
    assert page.url.startswith(f"{folder}#/game/")
    page.goto(f"{folder}#/")
    expect(page.locator(".games li").first).to_be_visible()
    assert set(strays) == {1}


def test_a_folders_address_gets_its_slash(visit):
    page = visit().page
    page.goto("/workshop")
    expect(page.get_by_role("heading")).to_contain_text("owners")
