"""The sprite sheet that the page draws from. docs/art.md lists its symbols."""

from collections.abc import Iterator

from kami.art.cards import CARD, card_back, card_face
from kami.art.clans import PAWN, TEMPLE, crest, pawn, temple
from kami.art.icons import ICON, ICONS, icon
from kami.art.scenery import TILE, VARIATIONS
from kami.art.svg import Box, svg_file, symbol
from kami.art.tiles import EDGE, home_face, tile_back, tile_land, tile_signs
from kami.sets import CLANS, SIDES, GameSet
from kami.sets.limits import MAX_PAWNS

_Look = tuple[str, str | None, int]  # a symbol's last word, its sea and its variation
_COASTS: list[_Look] = [(side, side, 0) for side in SIDES]
_INLANDS: list[_Look] = [(str(number), None, number) for number in range(VARIATIONS)]


def _symbols(game_set: GameSet) -> Iterator[tuple[str, Box, str]]:
    for index, tile in enumerate(game_set.tiles):
        for name, sea, variation in _COASTS if tile.coast else _INLANDS:
            land = f"land-{index}-{name}"
            yield land, TILE, tile_land(tile, sea, variation) + EDGE
            under = f'<use href="#{land}" width="{TILE.width:g}" height="{TILE.height:g}"/>'
            yield f"tile-{index}-{name}", TILE, under + tile_signs(tile, sea)
    for index, card in enumerate(game_set.cards):
        yield f"card-{index}", CARD, card_face(card)
    yield "tile-back", TILE, tile_back()
    yield "card-back", CARD, card_back()
    for clan in CLANS:
        yield f"home-{clan}", TILE, home_face(clan) + EDGE
        yield f"crest-{clan}", ICON, crest(clan).at(*ICON.centre)
        yield f"temple-{clan}", TEMPLE, temple(clan)
        yield f"pawn-{clan}", PAWN, pawn(clan)
        # One sheet serves a set under any rules.
        for number in range(1, MAX_PAWNS + 1):
            yield f"pawn-{clan}-{number}", PAWN, pawn(clan, number)
    for name in ICONS:
        yield f"icon-{name}", ICON, icon(name).at()


def sprite(game_set: GameSet) -> str:
    """Every piece of a set as a <symbol>, in one SVG that takes no room."""
    symbols = "".join(symbol(*each) for each in _symbols(game_set))
    return svg_file(symbols, 'width="0" height="0" aria-hidden="true"')
