"""What the page is made of: its files, words, art and rulebook, and the start form's choices."""

import asyncio
import json
from dataclasses import asdict
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from kami import bots, words
from kami.art import fonts
from kami.press.figures import FIGURES, figure
from kami.press.rulebook import sections
from kami.server.http.context import services_of
from kami.server.http.errors import HttpError
from kami.server.http.static_files import File, web_file
from kami.server.shapes import Health
from kami.server.storage.sets import DEFAULT, art_address
from kami.sets import EDITIONS, HOUSE_RULES, OPTIONS, GameSet, Rules, default_set
from kami.sets.domains import Choice, Domain, Numbers
from kami.words import phrase, quoted

router = APIRouter(prefix="/api")
page = APIRouter()


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    engine = services_of(request).engine
    report: Health = {"ready": engine.ready, "progress": engine.progress, "failed": engine.failed}
    return JSONResponse(report, 500 if engine.failed else 200)


@router.get("/setup")
async def setup(request: Request) -> Response:
    return _setup().answer(request)


@cache
def _setup() -> File:
    options = [
        {"name": name, "default": default, "house": name in HOUSE_RULES, **_field(OPTIONS[name])}
        for name, default in Rules().to_json(every=True).items()
    ]
    return _json_file(
        {
            "levels": list(bots.LEVELS),
            "editions": {name: dict(rules) for name, rules in EDITIONS.items()},
            "options": options,
            "set": default_set().to_json(),
            "art": art_address(DEFAULT),
        }
    )


def _field(domain: Domain) -> dict[str, Any]:
    if isinstance(domain, Choice):
        return {"kind": "choice", "words": domain.words}
    if isinstance(domain, Numbers):
        return {"kind": "numbers", "most": domain.most, **asdict(domain.each)}
    return {"kind": "number", **asdict(domain)}


@router.get("/words/{language}")
async def phrases(request: Request, language: str, topics: str = "") -> Response:
    _require_language(language)
    wanted = frozenset(topics.split(",") if topics else words.topics())
    return _phrases(language, wanted).answer(request)


@lru_cache(maxsize=32)
def _phrases(language: str, topics: frozenset[str]) -> File:
    for unknown in sorted(topics.difference(words.topics())):
        raise HttpError(404, phrase("server.no_topic", name=quoted(unknown)))
    return _json_file(
        {key: text for t in sorted(topics) for key, text in words.phrases(t, language).items()}
    )


@router.get("/rulebook/{language}")
async def rulebook(request: Request, language: str, game: str | None = None) -> Response:
    _require_language(language)
    return _rulebook(language, await _set_of(request, game)).answer(request)


@router.get("/rulebook/{language}/{name}.svg")
async def rulebook_figure(
    request: Request, language: str, name: str, game: str | None = None
) -> Response:
    _require_language(language)
    game_set = await _set_of(request, game)
    return (await asyncio.to_thread(_figure, language, name, game_set)).answer(request)


async def _set_of(request: Request, game_id: str | None) -> GameSet:
    if not game_id:
        return default_set()
    return (await services_of(request).registry.get(game_id)).room.game.game_set


@lru_cache(maxsize=64)
def _figure(language: str, name: str, game_set: GameSet) -> File:
    if name not in FIGURES:
        raise HttpError(404, phrase("server.no_route"))
    return File.of(figure(name, game_set, language).encode(), ".svg")


@lru_cache(maxsize=16)
def _rulebook(language: str, game_set: GameSet) -> File:
    return _json_file(sections(game_set, language))


@router.get("/art/{key}.svg")
async def art(request: Request, key: str) -> Response:
    return (await asyncio.to_thread(services_of(request).art.drawing, key)).answer(request)


@router.get("/fonts/{name}")
def font(request: Request, name: str) -> Response:
    return _font(name).answer(request)


@cache
def _font(name: str) -> File:
    if name == "licence.txt":
        return File.of(fonts.licence().encode(), ".txt")
    if name in (f"{face}.woff2" for face in fonts.FILES):
        return File.of(fonts.web_font(name.partition(".")[0]), ".woff2")
    raise HttpError(404, phrase("server.no_route"))


@page.api_route("/{name:path}", methods=["GET", "HEAD"])
async def file(request: Request, name: str) -> Response:
    found = web_file(name)
    if found.media_type.startswith("text/html") and name and not name.endswith(("/", ".html")):
        # A folder's page has relative addresses, which need the slash.
        return RedirectResponse(f"./{quote(name.rpartition('/')[2])}/")
    return found.answer(request)


def _require_language(language: str) -> None:
    if language not in words.LANGUAGES:
        known = ", ".join(words.LANGUAGES)
        raise HttpError(404, phrase("server.no_language", name=quoted(language), known=known))


def _json_file(value: object) -> File:
    return File.of(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), ".json")
