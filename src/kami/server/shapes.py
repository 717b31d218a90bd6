"""The JSON shapes of the server's own answers. The page's shapes.d.ts is made from them."""

from typing import Literal, TypedDict

from kami.game.shapes import CardView, ClanName, RuleValues, TileView


class TakenSeat(TypedDict):
    id: str
    clan: ClanName
    token: str


class Health(TypedDict):
    ready: bool
    progress: float
    failed: bool


class DomainView(TypedDict, total=False):
    """What a field may hold."""

    low: int
    high: int
    most: int  # numbers in a list
    words: list[str]
    optional: bool


class OptionView(DomainView):
    name: str
    default: int | list[int] | str
    house: bool
    kind: Literal["number", "numbers", "choice"]


class SetView(TypedDict):
    rules: RuleValues
    tiles: list[TileView]
    cards: list[CardView]


class Setup(TypedDict):
    levels: list[str]
    editions: dict[str, RuleValues]
    options: list[OptionView]
    set: SetView
    art: str


class HostingView(TypedDict):
    owner: bool
    reach: Literal["computer", "network", "internet"]
    addresses: list[str]
    switch: bool | None
    public_url: str | None


class Link(TypedDict):
    url: str
    qr: str
