"""Every piece that a set needs on a real table, with its art and its size."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kami.art import palette as c
from kami.art.cards import CARD, card_back, card_face, patron_back, patron_face
from kami.art.clans import PAWN, TEMPLE, crest, emblem, pawn, temple
from kami.art.icons import icon
from kami.art.labels import Marks
from kami.art.lettering import carved
from kami.art.scenery import TILE, VARIATIONS
from kami.art.svg import BLEED, Box, line, placed, rectangle, shape
from kami.art.tiles import home_face, seal, tile_back, tile_face
from kami.press.tracks import can_fall_below_zero, longest_wait, round_rows, score_rows
from kami.sets import CLANS, STATS, GameSet

STANDEE = Box(0, 0, 36, 124)
MARKER = Box(0, 0, 26, 26)
_FLAP = 14  # each foot of a standee
_MARKERS_A_STEP = 5  # five waiting markers are changed for one of the next value


@dataclass(frozen=True)
class Part:
    kind: str  # of SIZES: one kind shares a size and its sheets
    name: str
    count: int
    faces: tuple[str, ...]  # the copies take turns among these
    back: "Part | None" = None


SIZES = {"tile": TILE, "card": CARD, "patron": CARD, "standee": STANDEE, "marker": MARKER}


def parts(game_set: GameSet, marks: Marks) -> list[Part]:
    every = [*_tiles(game_set, marks), *_cards(game_set, marks), *_patrons(game_set, marks)]
    every += [*_standees(game_set), *_waiting_markers(game_set), *_track_markers(game_set)]
    return [part for part in every if part.count]


def _tiles(game_set: GameSet, marks: Marks) -> Iterator[Part]:
    back = Part("tile", "back", sum(tile.count for tile in game_set.tiles), (tile_back(),))
    for tile in game_set.tiles:
        looks = range(min(tile.count, 1 if tile.coast or tile.picture else VARIATIONS))
        first = tile.points + tile.rounds
        faces = tuple(tile_face(tile, None, (first + look) % VARIATIONS, marks) for look in looks)
        yield Part("tile", tile.id, tile.count, faces, back)
    for clan in CLANS:
        # The same on both sides, so that it never goes into the bag by mistake.
        home = Part("tile", f"home-{clan}", 1, (home_face(clan),))
        yield replace(home, back=home)


def _cards(game_set: GameSet, marks: Marks) -> Iterator[Part]:
    back = Part("card", "back", sum(card.count for card in game_set.cards), (card_back(),))
    for card in game_set.cards:
        if card.count:
            yield Part("card", card.id, card.count, (card_face(card, marks),), back)


def _patrons(game_set: GameSet, marks: Marks) -> Iterator[Part]:
    back = Part("patron", "back", len(game_set.patrons), (patron_back(),))
    for number, patron in enumerate(game_set.patrons):
        yield Part("patron", patron.id, 1, (patron_face(patron, number, marks),), back)


def _standee(clan: str, figure: str, size: Box) -> str:
    """Folds into a tent: the figure on both slopes, and two feet that overlap beneath."""
    middle, scale = STANDEE.height / 2, 0.8
    half = (
        shape(
            rectangle(-BLEED, -_FLAP - 5 + middle, STANDEE.width + 2 * BLEED, _FLAP + 5 + BLEED),
            c.CLAN[clan],
            0,
        )
        + placed(
            figure,
            (STANDEE.width - size.width * scale) / 2,
            middle - _FLAP - 1 - size.height * scale,
            scale,
        )
        + line("".join(f"M{x} {y}h2" for x in range(1, 36, 4) for y in (0, middle - _FLAP)), 0.4)
    )
    return (
        shape(rectangle(*STANDEE.grown(BLEED)), c.PAPER, 0)
        + placed(half, 0, middle)
        + placed(half, STANDEE.width, middle, turn=180)
    )


def _standees(game_set: GameSet) -> Iterator[Part]:
    for clan in CLANS:
        for number in range(1, game_set.rules.pawns + 1):
            face = _standee(clan, pawn(clan, number), PAWN)
            yield Part("standee", f"pawn-{clan}-{number}", 1, (face,))
        face = _standee(clan, temple(clan), TEMPLE)
        yield Part("standee", f"temple-{clan}", game_set.rules.temples, (face,))


def _marker(name: str, count: int, ground: str, sign: str) -> Part:
    return Part("marker", name, count, (shape(rectangle(*MARKER.grown(BLEED)), ground, 0) + sign,))


def _waiting_markers(game_set: GameSet) -> Iterator[Part]:
    """Enough for every pawn to count up to the longest wait."""
    longest = longest_wait(game_set)
    value = 1
    while value <= longest:
        count = len(CLANS) * game_set.rules.pawns * min(longest // value, _MARKERS_A_STEP - 1)
        sign = icon("rounds").at(1.5, 6.4, 0.55) + carved(str(value), 19, 13, 13, room=10)
        yield _marker(f"waiting-{value}", count, c.STRAW, sign)
        value *= _MARKERS_A_STEP


def _track_markers(game_set: GameSet) -> Iterator[Part]:
    score_markers = len(score_rows(game_set)) + can_fall_below_zero(game_set)
    for clan in CLANS:
        yield _marker(f"score-{clan}", score_markers, c.GOLD, crest(clan).at(13, 13, 0.9))
        for stat in STATS:
            sign = icon(stat, c.REVERSED).at(3, 3, 0.65) + emblem(clan, c.REVERSED).at(20, 20, 0.36)
            yield _marker(f"{stat}-{clan}", 1, c.CLAN[clan], sign)
    _, markers = round_rows(game_set)
    yield _marker("round", markers, c.NIGHT, seal().at(13, 13, 0.36))
