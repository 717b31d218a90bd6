"""The page's files, and what keeps other sites out."""

import pytest
from websockets.exceptions import InvalidStatus

from kami.press.rulebook.figures import FIGURES
from kami.sets import OPTIONS
from tests.server.seats import answered, new_game


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/main.js", "text/javascript"),
        ("/api/art/default.svg", "image/svg+xml"),
        ("/api/art/title.svg", "image/svg+xml"),
        (f"/api/rulebook/pt/{next(iter(FIGURES))}.svg", "image/svg+xml"),
        ("/api/fonts/serif.woff2", "font/woff2"),
        ("/api/fonts/licence.txt", "text/plain"),
        ("/api/words/pt", "application/json"),
    ],
)
def test_a_file_is_sent_once(server, path, media_type):
    first = server.client.get(path)
    assert first.headers["content-type"].startswith(media_type)
    again = server.client.get(path, headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_text_is_compressed_for_those_who_ask(server):
    zipped = server.client.get("/api/art/default.svg")
    plain = server.client.get("/api/art/default.svg", headers={"Accept-Encoding": "identity"})
    assert zipped.text == plain.text
    assert zipped.num_bytes_downloaded < plain.num_bytes_downloaded / 2


@pytest.mark.parametrize(
    "path",
    [
        "/%2e%2e/sets/default/tiles.csv",
        "/%2e%2e/%2e%2e/%2e%2e/package.json",
        "/css/..%5c..%5c__init__.py",
        "/%00.js",
        pytest.param("/" + "x" * 999 + ".js", id="long"),
        "/api/words/..?topics=terms",
        "/api/words/en?topics=../pt/terms",
        "/api/art/unknown.svg",
        "/api/fonts/comic.woff2",
        "/api/rulebook/en/nothing.svg",
        "/api/nothing",
    ],
)
def test_nothing_but_the_page_is_served(server, path):
    assert server.client.get(path).status_code == 404


def test_the_start_form_has_every_option(server):
    options = {each["name"]: each for each in answered(server.client.get("/api/setup"))["options"]}
    assert list(options) == list(OPTIONS)
    assert (options["hand"]["default"], options["hand"]["high"]) == (5, 12)
    assert options["coast"]["words"] == ["strict", "loose"]


def test_words_and_the_rulebook_come_in_each_language(server):
    assert (
        answered(server.client.get("/api/words/pt?topics=terms"))["terms.terrain.city"] == "cidade"
    )
    game = new_game(server, rules={"temples": 77})
    assert "77" in server.client.get(f"/api/rulebook/pt?game={game.id}").text
    assert "77" not in server.client.get("/api/rulebook/pt").text


def test_every_answer_has_a_strict_policy(server):
    for path in ("/", "/api/health", "/api/games/none"):
        policy = server.client.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    assert new_game(server).get().headers["cache-control"] == "no-store"


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_another_site_cannot_drive_the_server(server, origin):
    assert server.client.post("/api/games", headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), new_game(server).watching(origin=origin):
        pass


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example:80", "[", ""])
def test_another_sites_name_is_not_answered_to(server, host):
    assert server.client.get("/api/health", headers={"Host": host}).status_code in (400, 403)


@pytest.mark.parametrize("name", ["localhost", "127.0.0.1", "[::1]"])
def test_the_servers_own_page_is_served(server, name):
    host = f"{name}:{server.client.base_url.port}"
    assert new_game(server, {"Host": host, "Origin": f"http://{host}"}).state()["seated"]
