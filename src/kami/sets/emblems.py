"""Gives each patron an emblem of its own."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kami.sets.pieces import Patron
from kami.sets.spellings import folded

# The emblem of each kami, with the names by which that kami is known.
KAMI = {
    "sun": ("amaterasu",),
    "fox": ("inari",),
    "drums": ("raijin", "raiden"),
    "moon": ("tsukuyomi", "tsukiyomi"),
    "fan": ("fujin",),
    "dragon": ("ryujin", "watatsumi"),
    "bow": ("hachiman",),
    "blossom": ("konohanasakuya", "konohana", "sakuya"),
}
_OF_NO_KAMI = (
    *("crane", "lantern", "carp", "treasure_ship"),
    *("sword", "shrine_gate", "pagoda", "harvest"),
)
EMBLEMS = (*KAMI, *_OF_NO_KAMI)  # There is one for each patron that a set may have.


def kami_emblem(patron: Patron) -> str | None:
    """Returns the emblem of the kami that a patron is named after, if it is."""
    words = "".join(c if c.isalpha() else " " for c in folded(patron.name or patron.id)).split()
    return next((emblem for emblem, names in KAMI.items() if set(names) & set(words)), None)


def with_emblems(patrons: Sequence[Patron]) -> tuple[Patron, ...]:
    """Gives a drawing to each patron that has none, and is not named after a kami.

    It takes the emblem of its place in the list, or else the first that no other patron has. An id
    that the editor gives, such as P1, always means the latter, so it brings no kami's emblem.
    """
    shown = [patron.drawing or kami_emblem(patron) for patron in patrons]
    lent = [place for place, drawing in enumerate(shown) if not drawing]
    for place in lent:
        is_new = re.fullmatch(r"P\d+", patrons[place].id)
        if not is_new and place < len(EMBLEMS) and EMBLEMS[place] not in shown:
            shown[place] = EMBLEMS[place]
    free = (emblem for emblem in (*_OF_NO_KAMI, *KAMI) if emblem not in shown)
    return tuple(
        replace(patron, drawing=shown[place] or next(free, EMBLEMS[-1]))
        if place in lent
        else patron
        for place, patron in enumerate(patrons)
    )


def without_needless_drawings(patrons: Sequence[Patron]) -> tuple[Patron, ...]:
    """Drops each drawing that its patron would get anyway, so sets that look alike are equal."""
    plain = shown = with_emblems(patrons)
    for place, patron in enumerate(shown):
        tried = (*plain[:place], replace(patron, drawing=""), *plain[place + 1 :])
        if with_emblems(tried) == shown:
            plain = tried
    return plain
