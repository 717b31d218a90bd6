"""Writes the page's shapes.d.ts from the Python types: `python -m scripts.page_shapes`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import kami.feedback.shapes
import kami.game.shapes
import kami.room.shapes
import kami.server.shapes
import kami.workshop.shapes
from kami.bots.teacher.review import ReviewProgress
from kami.press.rulebook.blocks import Section

FILE = Path(kami.__file__).parent / "web" / "shapes.d.ts"
MODULES = (
    kami.game.shapes,
    kami.room.shapes,
    kami.feedback.shapes,
    kami.server.shapes,
    kami.workshop.shapes,
)
ALIASES = ("ClanName", "Point", "RuleValues", "OutcomeView", "Answers")
WORKSHOP_ALIASES = ("PiecePart", "Typed", "DraftPiece", "DraftRules")
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Declarations:
    def __init__(self) -> None:
        names = {name: value for module in MODULES for name, value in vars(module).items()}
        self._aliases = {name: names[name] for name in (*ALIASES, *WORKSHOP_ALIASES)}
        self._shapes: list[Any] = [Section, ReviewProgress, *filter(is_typeddict, names.values())]

    def lines(self) -> Iterator[str]:
        yield "// Made by `python -m scripts.page_shapes` from the Python types, which explain it."
        yield ""
        for name, hint in self._aliases.items():
            yield f"export type {name} = {self._spelt_out(hint)};"
        for shape in self._shapes:  # The list grows as these shapes refer to others.
            yield f"\nexport interface {shape.__name__} {{"
            for key, hint in get_type_hints(shape, include_extras=True).items():
                mark = "?" if key in shape.__optional_keys__ else ""
                yield f"  {key}{mark}: {self._type(hint)};"
            yield "}"

    def _type(self, hint: Any) -> str:
        # This compares by identity, because not every list of numbers is a Point.
        named = (name for name, alias in self._aliases.items() if alias is hint)
        return next(named, None) or self._spelt_out(hint)

    def _spelt_out(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            self._shapes += [] if hint in self._shapes else [hint]
            return str(hint.__name__)
        if origin is NotRequired:
            return self._type(parts[0])
        if origin in (Literal, Annotated):
            return " | ".join(map(json.dumps, parts if origin is Literal else parts[1]))
        if origin in (Union, UnionType):
            return " | ".join(map(self._type, parts))
        if origin in (list, Sequence, Iterable):
            item = self._type(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is dict:
            return f"Record<{self._type(parts[0])}, {self._type(parts[1])}>"
        return "any" if hint is Any else _PLAIN[hint]


def declarations() -> str:
    return "\n".join(Declarations().lines()) + "\n"


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8")
