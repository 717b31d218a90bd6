"""What the page is made of: its files, words, art and rulebook, and the start form's choices."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from kami import words
from kami.art import fonts
from kami.press.rulebook import sections
from kami.press.rulebook.figures import FIGURES, figure
from kami.room.puzzling import offered_puzzles
from kami.room.setup import bundled_setup
from kami.room.shapes import Setup
from kami.server.http.context import services_of
from kami.server.http.errors import HttpError
from kami.server.http.static_files import File, web_file
from kami.server.routes.puzzles import served_puzzles
from kami.server.services import Services
from kami.server.shapes import Health
from kami.server.storage.database import Database
from kami.server.storage.sets import DEFAULT, art_address, with_stored_about
from kami.sets import EDITION_NAMES, GameSet, edition_set
from kami.sets.pieces import picture_format
from kami.words import phrase, quoted
from kami.workshop.sets import sharing

router = APIRouter(prefix="/api")
page = APIRouter()

Version = Annotated[str | None, Query(alias="set")]


async def _set_of(
    request: Request, game: str | None = None, version: Version = None, edition: str = ""
) -> GameSet:
    services = services_of(request)
    if game:
        room = (await services.registry.get(game)).room
        return await services.work.run(
            _with_about, services.database, room.game.game_set, room.terms.pieces
        )
    if version:
        return await services.work.run(sharing.bare_set, services.database, version)
    return edition_set(edition or None)


def _with_about(database: Database, game_set: GameSet, pieces: str) -> GameSet:
    with database.reading() as sql:
        return with_stored_about(sql, pieces, game_set)


Subject = Annotated[GameSet, Depends(_set_of)]


@router.api_route("/health", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    engine = services_of(request).engine
    report: Health = {"ready": engine.ready, "progress": engine.progress, "failed": engine.failed}
    return JSONResponse(report, 500 if engine.failed else 200)


@router.get("/setup")
async def setup(request: Request, version: Version = None) -> Response:
    services = services_of(request)
    return (await services.work.run(_setup, services, version)).answer(request)


@router.get("/cover")
async def cover(request: Request, version: Annotated[str, Query(alias="set")]) -> Response:
    services = services_of(request)
    picture = await services.work.run(sharing.cover, services.database, version)
    return File.of(picture, f".{picture_format(picture)}").answer(request)


def _setup(services: Services, link: str | None) -> File:
    """The puzzles are looked for each time, since `kami puzzles` may add some at any moment."""
    sets: Mapping[str | None, GameSet]
    if link:
        shown = sharing.setup(services.database, link, art_address(DEFAULT))
        sets = {None: sharing.bare_set(services.database, link)}
    else:
        shown, sets = _bundled_setup(), {name: edition_set(name) for name in EDITION_NAMES}
    puzzles = {edition: served_puzzles(services, each) for edition, each in sets.items()}
    return _json_file({**shown, "puzzles": offered_puzzles(puzzles)})


@cache
def _bundled_setup() -> Setup:
    return bundled_setup(art_address(DEFAULT), options=True)


@router.get("/words/{language}")
async def phrases(request: Request, language: str, topics: str = "") -> Response:
    _require_language(language)
    wanted = frozenset(topics.split(",") if topics else words.topics())
    return _phrases(language, wanted).answer(request)


@lru_cache(maxsize=32)
def _phrases(language: str, topics: frozenset[str]) -> File:
    for unknown in sorted(topics.difference(words.topics())):
        raise HttpError(404, phrase("server.no_topic", name=quoted(unknown)))
    return _json_file(words.phrases_of(sorted(topics), language))


@router.get("/rulebook/{language}")
async def rulebook(request: Request, language: str, game_set: Subject) -> Response:
    _require_language(language)
    return (await services_of(request).work.run(_rulebook, language, game_set)).answer(request)


@router.get("/rulebook/{language}/{name}.svg")
async def rulebook_figure(
    request: Request, language: str, name: str, game_set: Subject
) -> Response:
    _require_language(language)
    return (await services_of(request).work.run(_figure, language, name, game_set)).answer(request)


@lru_cache(maxsize=64)
def _figure(language: str, name: str, game_set: GameSet) -> File:
    if name not in FIGURES:
        raise HttpError(404, phrase("server.no_route"))
    return File.of(figure(name, game_set, language).encode(), ".svg")


@lru_cache(maxsize=16)
def _rulebook(language: str, game_set: GameSet) -> File:
    return _json_file(sections(game_set, language, on_screen=True))


@router.get("/art/{key}.svg")
async def art(request: Request, key: str) -> Response:
    return (await services_of(request).work.run(services_of(request).art.drawing, key)).answer(
        request
    )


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
