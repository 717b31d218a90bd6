"""Reads values as people type them."""

import re
from collections.abc import Iterable

from kami.sets.domains import Number, Numbers
from kami.sets.rules import OPTIONS


def typed_rules(pairs: Iterable[str]) -> dict[str, object]:
    options: dict[str, object] = {}
    for pair in pairs:
        name, _, text = pair.partition("=")
        options[name] = text
        if isinstance(OPTIONS.get(name), Number) and re.fullmatch(r"[-+]?\d{1,9}", text):
            options[name] = int(text)
        if isinstance(OPTIONS.get(name), Numbers) and re.fullmatch(r"[\d,\[\] ]{0,99}", text):
            options[name] = [int(part) for part in re.findall(r"\d+", text)]
    return options
