"""Finds the picture for a card or a patron, by the drawing that was chosen or by its name."""

from kami.art.prints.emblems import emblem_woodcut
from kami.art.prints.named import named_woodcut
from kami.art.prints.powers import invocation_woodcut
from kami.art.prints.stats import woodcut
from kami.art.svg import Motif
from kami.sets import Card, Patron
from kami.sets.drawings import drawing_mentioned
from kami.sets.emblems import EMBLEMS, kami_emblem
from kami.words import say

# These are the drawings of each stat's cards, from the lowest bonus.
_OF_STATS = {
    "attack": ("arrows", "blade", "crossed_swords", "helmet"),
    "defend": ("fence", "wall", "keep", "castle"),
    "land": ("cottage", "peaks", "blue_fuji", "red_fuji"),
    "move": ("geese", "ship", "flight", "great_wave"),
}
_OF_EFFECTS = {
    "offering": "points",
    "daybreak": "hasten",
    "snowy_night": "delay",
    "muster": "deploy",
    "streamers": "moves",
    "new_land": "draws",
    "lightning": "banish",
    "surge": "push",
}


def chosen_woodcut(drawing: str) -> Motif | None:
    """Finds one of the drawings that words/*/drawings.toml lists for cards."""
    if drawing in EMBLEMS:
        return emblem_woodcut(drawing)
    if drawing in _OF_EFFECTS:
        return invocation_woodcut(_OF_EFFECTS[drawing])
    for stat, drawings in _OF_STATS.items():
        if drawing in drawings:
            return woodcut(stat, drawings.index(drawing) + 1)
    return named_woodcut(say(f"drawings.card.{drawing}").title()) if drawing else None


def own_woodcut(card: Card) -> Motif | None:
    """Finds a card's picture, unless its stat or its power decides that."""
    return (
        chosen_woodcut(card.drawing)
        or named_woodcut(card.name)
        or chosen_woodcut(drawing_mentioned(card.name, "cards", ["castle"]) or "")
    )


def patron_woodcut(patron: Patron) -> Motif:
    """Finds a patron's picture. Wherever its set is known, pass it through `with_emblems` first."""
    if (own := kami_emblem(patron)) and patron.drawing in ("", own):
        return emblem_woodcut(own, True)
    return chosen_woodcut(patron.drawing) or invocation_woodcut("")
