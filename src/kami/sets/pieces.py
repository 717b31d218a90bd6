"""Tiles and cards as plain values."""

from dataclasses import dataclass, field

TERRAINS = ("forest", "city", "mountain")
STATS = ("attack", "defend", "land", "move")
CLANS = ("red", "blue")
SIDES = ("N", "E", "S", "W")

# Rule 2.1: the terrain of each row of the starting map.
STARTING_ROWS = ("forest", "city", "city", "mountain")
STARTING_WIDTH = 5


def rival(clan: str) -> str:
    return CLANS[1 - CLANS.index(clan)]


@dataclass(frozen=True, kw_only=True)
class Piece:
    """What tiles and cards share. A name, a text and a picture never change the play."""

    id: str
    count: int
    name: str = ""
    text: str = ""
    picture: bytes = field(default=b"", repr=False)  # a PNG or JPEG file


@dataclass(frozen=True, kw_only=True)
class Tile(Piece):
    terrain: str
    coast: bool
    points: int
    rounds: int
    stat: str | None = None
    change: int = 0


@dataclass(frozen=True, kw_only=True)
class Card(Piece):
    stat: str
    bonus: int


def picture_format(picture: bytes) -> str:
    """Of a checked picture, as a file's suffix and a media type both spell it."""
    return "png" if picture.startswith(b"\x89PNG") else "jpeg"
