"""The JSON shapes of the server's own answers. The page's shapes.d.ts is made from them."""

from typing import Literal, TypedDict


class Health(TypedDict):
    ready: bool
    progress: float
    failed: bool


class HostingView(TypedDict):
    owner: bool
    reach: Literal["computer", "network", "internet"]
    addresses: list[str]
    switch: bool | None
    public_url: str | None


class Link(TypedDict):
    url: str
    qr: str
