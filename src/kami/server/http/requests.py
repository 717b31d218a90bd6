"""What requests may hold. A body is read as JSON whatever type it claims, as scripts forget to."""

import asyncio
import codecs
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from kami.room.room import HUMAN
from kami.room.text import MAX_MESSAGE, MAX_PLAYER_NAME
from kami.server.http.auth import TOKEN_FORM
from kami.server.http.errors import HttpError
from kami.server.http.limits import MAX_BODY, MAX_LISTED, STALL_SECONDS, too_large
from kami.words import Phrase, phrase, quoted

Name = Annotated[str, Field(max_length=MAX_PLAYER_NAME)]
Clan = Literal["red", "blue"]


Token = Annotated[str, Field(pattern=TOKEN_FORM)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class NewGame(Body):
    opponent: str = HUMAN
    clan: Clan | None = None
    name: Name | None = None
    set: Any = None
    edition: str | None = None
    rules: dict[str, Any] | None = None
    token: Token | None = None


class Join(Body):
    name: Name | None = None
    token: Token | None = None


class Play(Body):
    n: int
    event: str | None = None
    events: list[str] | None = None


class Undo(Body):
    n: int


class Retry(Body):
    count: int


class Curtain(Body):
    clan: Clan | None  # None lowers it


class Resign(Body):
    clan: Clan | None = None


class Rematch(Body):
    answer: Literal["yes", "decline", "withdraw"] = "yes"


class Say(Body):
    text: Annotated[str, Field(max_length=MAX_MESSAGE)]
    key: Annotated[str, Field(max_length=40)] | None = None


class Answering(Body):
    answers: dict[str, Any]
    clan: Clan | None = None
    minutes: int = 0
    hints: int = 0


class HeldSeat(BaseModel):
    id: str | None = None
    token: str


class Listing(Body):
    seats: Annotated[list[HeldSeat], Field(max_length=MAX_LISTED)] = []


class Sandbox(Body):
    record: dict[str, Any]
    clan: Clan
    events: list[str] = Field(default_factory=list)


class Hello(Body):
    token: str | None = None
    since: int = 0
    language: str = ""


class HostingChange(Body):
    switch: bool | None = None
    public_url: Annotated[str, Field(max_length=200)] | None = None


AnyBody = TypeVar("AnyBody", bound=Body)


async def read_body(request: Request, limit: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(STALL_SECONDS) as stalling:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large(limit)
                stalling.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
    except (TimeoutError, ClientDisconnect):
        raise HttpError(408, phrase("server.body.cut")) from None
    return bytes(body)


async def body_of(request: Request, shape: type[AnyBody]) -> AnyBody:
    return parse(await read_body(request, MAX_BODY), shape)


def parse(data: bytes, shape: type[AnyBody]) -> AnyBody:
    data = data.removeprefix(codecs.BOM_UTF8).strip()
    try:
        return shape.model_validate_json(b"{}" if data in (b"", b"null") else data)
    except ValidationError as error:
        raise validation_error(error.errors()[0]) from None


def validation_error(fault: Mapping[str, Any]) -> HttpError:
    """One of Pydantic's findings in our words."""
    kind, context = fault["type"], fault.get("ctx", {})
    field = quoted(".".join(map(str, fault["loc"])))
    if kind == "json_invalid":
        return HttpError(400, phrase("server.body.not_json", cause=context.get("error", "")))
    if kind.endswith("too_long"):
        return HttpError(
            413, phrase("server.body.too_long", field=field, most=context["max_length"])
        )
    return HttpError(
        400, _cause(kind, field, fault) if fault["loc"] else phrase("server.body.shape")
    )


def _cause(kind: str, field: str, fault: Mapping[str, Any]) -> Phrase:
    if kind == "missing":
        return phrase("server.body.missing", field=field)
    if kind == "extra_forbidden":
        return phrase("server.body.unknown", field=field)
    value = quoted(fault.get("input"))
    expected = "token" if kind == "string_pattern_mismatch" else kind.partition("_")[0]
    if expected == "literal":
        words = fault["ctx"]["expected"].replace(" or ", ", ").replace("'", "")
        wanted = phrase("sets.expected.choice", words=words)
    elif expected in ("int", "string", "bool", "list", "dict", "token"):
        wanted = phrase(f"server.body.kind.{expected}")
    else:
        return phrase("server.body.wrong", field=field, value=value)
    return phrase("sets.at", place=field, cause=phrase("sets.wrong", value=value, expected=wanted))
