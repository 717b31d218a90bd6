"""Names the drawings of ours that a piece can have."""

from collections.abc import Iterable
from functools import cache

from kami.sets.spellings import folded
from kami.words import LANGUAGES, phrases


@cache
def drawing_names(part: str, language: str = "en") -> dict[str, str]:
    """Lists the drawings that a piece of this part can have, each with its name."""
    start = "drawings.tile." if part == "tiles" else "drawings.card."
    known = phrases("drawings", language)
    return {key.removeprefix(start): name for key, name in known.items() if key.startswith(start)}


@cache
def _spellings(part: str) -> dict[str, str]:
    names = (drawing_names(part, language).items() for language in LANGUAGES)
    return {folded(name): drawing for each in names for drawing, name in each}


def drawing_called(text: str, part: str) -> str | None:
    """Finds a drawing by its name in any language, or by its key."""
    return text if text in drawing_names(part) else _spellings(part).get(folded(text[:100]))


def drawing_mentioned(name: str, part: str, among: Iterable[str]) -> str | None:
    """Finds the drawing that a piece's name speaks of, as "Osaka Castle" does of the castle."""
    if not name:
        return None
    words, allowed = f" {folded(name)} ", set(among)
    found = (
        s for s, drawing in _spellings(part).items() if drawing in allowed and f" {s} " in words
    )
    return _spellings(part).get(max(found, key=len, default=""))
