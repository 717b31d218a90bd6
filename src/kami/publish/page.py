"""Gathers the page's files for a site, with those that a server would make on request."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urljoin

from jinja2 import Environment, StrictUndefined

import kami
from kami import art, words
from kami.art import fonts
from kami.publish.installing import manifest_files
from kami.publish.painting import LINK_PICTURE
from kami.sets.about import About

GENERATOR = "kami publish"  # This marks the page and the zip as a site that we wrote.

_LONGEST_LINE = 200  # characters
_HERE = Path(__file__).parent
_WEB = Path(kami.__file__).parent / "web"
_FALLBACK = "client/site/fallback.js"
_SERVICE_WORKER = "client/site/service-worker.js"
_ELSEWHERE = ("workshop/", _FALLBACK, _SERVICE_WORKER)
_TOPICS = (
    "terms",
    "sets",
    "page",
    "table",
    "tutorial",
    "rulebook",
    "feedback",
    "letters",
    "deal",
    "puzzles",
)
_NOT_IMPORTED = re.compile(r"(supported|nostr|client/site/(worker|python|snapshot))\.js")


def page_files(about: About) -> dict[str, bytes]:
    paths = {path.relative_to(_WEB).as_posix(): path for path in _WEB.rglob("*")}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.suffix in (".js", ".svg") and not name.startswith(_ELSEWHERE)
    }
    sheets = re.findall(r'"stylesheet" href="(.+)"', paths["index.html"].read_text("utf-8"))
    licences = (_HERE / "licences.txt").read_text("utf-8") + fonts.licence()
    return files | {
        "css/all.css": b"\n".join(paths[name].read_bytes() for name in sheets),
        "api/art/title.svg": art.title().encode(),
        "api/art/favicon.svg": art.favicon().encode(),
        "api/fonts/serif.woff2": fonts.web_font("serif"),
        "api/fonts/alphabets.woff2": fonts.web_font("alphabets"),
        "licences.txt": licences.encode(),
        **manifest_files(_title(about), _line(about)),
        **{f"words/{language}.json": _phrases(language) for language in words.LANGUAGES},
    }


def service_worker() -> bytes:
    return (_WEB / _SERVICE_WORKER).read_bytes()


def _phrases(language: str) -> bytes:
    return json.dumps(words.phrases_of(_TOPICS, language), ensure_ascii=False).encode()


def _title(about: About) -> str:
    return about.title or "Kami no Jitsu"


def _line(about: About) -> str:
    """Gives the line under a link's title: the set's hook, the start of its story, or our pitch."""
    story = " ".join((about.hook or about.story).split())
    if len(story) > _LONGEST_LINE:
        return story[:_LONGEST_LINE].rsplit(" ", 1)[0] + "…"
    return story or words.say("page.pitch")


def index(
    site_id: str,
    folder: str,
    names: Iterable[str],
    about: About,
    relays: Iterable[str],
    address: str,
    picture: str,
) -> bytes:
    """Makes index.html, which names the files of one version.

    A link to the site's `address` shows the file `picture`.
    """
    fallback = (_WEB / _FALLBACK).read_text("utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        (_HERE / "index.html").read_text("utf-8")
    )
    return template.render(
        generator=GENERATOR,
        site_id=site_id,
        folder=folder,
        relays=relays,
        title=_title(about),
        description=_line(about),
        address=address,
        picture=urljoin(address, picture),
        picture_size=LINK_PICTURE,
        modules=sorted(n for n in names if n.endswith(".js") and not _NOT_IMPORTED.fullmatch(n)),
        fallback=fallback,
        fallback_hash=base64.b64encode(hashlib.sha256(fallback.encode()).digest()).decode(),
    ).encode()
