"""Builds what the start page offers, on a server or a published site."""

from dataclasses import asdict
from typing import Any, cast

from kami import bots
from kami.bots.ranks import searches
from kami.room.deal import DEAL_RANK, set_key_of
from kami.room.lesson import has_lesson, lesson_set
from kami.room.shapes import AboutView, DealtSet, OptionView, Setup, SetView
from kami.sets import (
    EDITION_NAMES,
    EDITIONS,
    HOUSE_RULES,
    OPTIONS,
    GameSet,
    Rules,
    default_set,
    edition_set,
)
from kami.sets.by_hand import left_out_notes
from kami.sets.domains import Choice, Domain, Numbers
from kami.words import LANGUAGES


def setup_of(game_set: GameSet, art: str, version: int | None = None) -> Setup:
    """Offers one set, under its own rules."""
    setup: Setup = {
        "levels": list(bots.LEVELS),
        "ranks": [{"name": name, "searches": searches(name)} for name in bots.RANKS],
        "editions": {},
        "whole_editions": [],
        "options": [],
        "set": cast(SetView, game_set.to_json()),
        "art": art,
        "about": cast(AboutView, game_set.about.to_json()),
        "translated": {language: _translated(game_set, language) for language in LANGUAGES},
        "version": version,
        "lesson": _lesson() if has_lesson(game_set) else None,
        "deals": [_dealt(game_set, None)],
        "puzzles": [],  # Only the host knows where a designer's own are.
    }
    if game_set.left_out:
        setup["left_out"] = left_out_notes(game_set.left_out)
    return setup


def _dealt(game_set: GameSet, edition: str | None) -> DealtSet:
    return {"edition": edition, "set_key": set_key_of(game_set), "rank": DEAL_RANK}


def _translated(game_set: GameSet, language: str) -> AboutView:
    texts = game_set.in_language(language).about.to_json().items()
    return cast(AboutView, dict(texts - game_set.about.to_json().items()))


def _lesson() -> SetView:
    return cast(SetView, lesson_set().to_json())


def bundled_setup(art: str, *, options: bool) -> Setup:
    """Offers every edition. With `options`, a player may also change each rule."""
    setup = setup_of(default_set(), art)
    setup["editions"] = {name: edition_set(name).rules.to_json() for name in EDITION_NAMES}
    setup["whole_editions"] = [name for name in EDITION_NAMES if name not in EDITIONS]
    setup["lesson"] = _lesson()
    setup["deals"] = [_dealt(edition_set(name), name) for name in EDITION_NAMES]
    setup["options"] = _options() if options else []
    return setup


def _options() -> list[OptionView]:
    options = [
        {"name": name, "default": default, "house": name in HOUSE_RULES, **_field(OPTIONS[name])}
        for name, default in Rules().to_json(every=True).items()
    ]
    return cast(list[OptionView], options)


def _field(domain: Domain) -> dict[str, Any]:
    if isinstance(domain, Choice):
        return {"kind": "choice", "words": domain.words}
    if isinstance(domain, Numbers):
        return {"kind": "numbers", "most": domain.most, **asdict(domain.each)}
    return {"kind": "number", **asdict(domain)}
