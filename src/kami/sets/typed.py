"""Reads values as people type them, in a cell or on the command line."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from kami.sets.domains import Choice, Domain, Flag, Identifier, Number, Numbers
from kami.sets.rules import OPTIONS
from kami.sets.spellings import folded, meaning, spelt_list
from kami.words import BadInput, Phrase, phrase, quoted


@dataclass(frozen=True)
class Lost:
    """A cell whose value the spreadsheet did not keep."""

    why: str  # a key under sheets.lost
    shown: str = ""


class ShownNumber(float):
    """A number that its cell shows in a way of its own, such as 001."""

    shown: str

    @classmethod
    def of(cls, value: float, shown: str) -> "ShownNumber":
        number = cls(value)
        number.shown = shown
        return number


Cell = str | int | float | bool | Lost | None

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_DECIMAL = re.compile(r"[-+]?\d{1,15}(\.\d{0,20})?(e[-+]?\d{1,2})?", re.ASCII | re.IGNORECASE)
_THOUSAND = re.compile(r"[-+]?[1-9]\d{0,2}[.,]000")
_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}( .*)?|\d{1,2}[-/](\d{1,2}|[^\W\d]{3}.*)")
_UNWANTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff\ufffe\uffff]")
_TICKS = ("✓", "✔", "☑", "✅")


def tidy(text: str) -> str:
    """One line, with single spaces."""
    return " ".join(tidy_lines(text).split())


def tidy_lines(text: str) -> str:
    """With its line breaks, composed accents, and nothing that cannot be shown or stored."""
    text = unicodedata.normalize("NFC", text)
    if not text.isprintable():
        text = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(text.splitlines()))  # a terminal's colours
        text = _UNWANTED.sub("", text.replace("\t", " "))
    return text.strip()


def expected(domain: Domain) -> Phrase:
    if isinstance(domain, Flag):
        return phrase("sheets.expected.flag")
    if isinstance(domain, Choice):
        return domain.expected(spelt_list("value", domain.words))
    if isinstance(domain, Numbers):
        return phrase("sheets.expected.numbers", numbers=domain.expected())
    return domain.expected()


def is_nothing(cell: Cell) -> bool:
    """Whether a cell is blank, a dash or a word such as "none"."""
    if not isinstance(cell, str):
        return cell is None
    return not cell.translate(_DASHES).strip("-") or meaning(cell, "value", ["none"]) is not None


def typed_text(cell: Cell, wanted: Phrase) -> str:
    if isinstance(cell, Lost):
        raise BadInput(phrase(f"sheets.lost.{cell.why}", value=quoted(cell.shown), expected=wanted))
    if isinstance(cell, float) and math.isfinite(cell) and abs(cell - round(cell)) < 1e-9:
        cell = round(cell)
    return "" if cell is None else " ".join(str(cell).split())


def shown_text(cell: Cell, wanted: Phrase) -> str:
    """As a spreadsheet shows it, line breaks included."""
    if isinstance(cell, ShownNumber):
        return cell.shown
    if isinstance(cell, bool):
        return str(cell).upper()
    return cell if isinstance(cell, str) else typed_text(cell, wanted)


def typed_label(cell: Cell, most: int) -> str:
    """A text of at most this many characters, such as a piece's name."""
    wanted = phrase("sheets.expected.text", most=most)
    text = shown_text(cell, wanted)
    if len(text) > most:
        raise BadInput(phrase("sets.wrong", value=quoted(text), expected=wanted))
    return text


def typed_value(cell: Cell, domain: Domain) -> object:
    """What a cell means in a domain. BadInput gives the cause, but not the place."""
    text = (shown_text if isinstance(domain, Identifier) else typed_text)(cell, expected(domain))
    value = _value(text, domain) if text else _blank(domain)
    if domain.allows(value):
        return value
    if not text:
        raise BadInput(phrase("sets.missing", expected=expected(domain)))
    key = _mishap(cell, text, domain)
    raise BadInput(phrase(key, value=quoted(text), expected=expected(domain)))


def reads_as(cell: Cell, domain: Domain) -> bool:
    """Whether a cell is filled, with something that the domain allows."""
    try:
        return cell is not None and typed_value(cell, domain) is not None
    except BadInput:
        return False


def _blank(domain: Domain) -> object:
    return False if isinstance(domain, Flag) else None


def _value(text: str, domain: Domain) -> object:
    if isinstance(domain, Number):
        return whole_number(text)
    if isinstance(domain, Numbers):
        return _numbers(text)
    if isinstance(domain, Flag):
        word = "yes" if text in _TICKS else meaning(text, "value", ("yes", "no"))
        return word == "yes" if word or is_nothing(text) else None
    if isinstance(domain, Choice):
        return None if is_nothing(text) else meaning(text, "value", domain.words) or text
    return text


def whole_number(text: str) -> int | None:
    text = unicodedata.normalize("NFKC", text[:100]).translate(_DASHES).lstrip("'")
    text = re.sub(r"^\((\d.*)\)$|^(\d[\d.,]*)-$", r"-\1\2", text)  # an accountant's negative
    text = re.sub(r"(?<=^[-+]) |(?<=\d) (?=\d{3}$)", "", text)
    if _THOUSAND.fullmatch(text) or not _DECIMAL.fullmatch(text := text.replace(",", ".")):
        return None
    number = float(text)
    return int(number) if number.is_integer() else None


def _numbers(text: str) -> list[int | None]:
    inside = unicodedata.normalize("NFKC", text).lstrip("'").strip("[](){} ")
    if is_nothing(inside):
        return []
    return [whole_number(part) for part in re.split(r"[,;|\s]+|\band\b|\be\b", inside) if part]


def _mishap(cell: Cell, text: str, domain: Domain) -> str:
    """The key of the phrase that best explains how a wrong value came about."""
    if text.startswith("="):
        return "sheets.lost.formula"
    if isinstance(domain, Number | Numbers) and _DATE.fullmatch(text):
        return "sheets.lost.date"
    if isinstance(domain, Numbers) and isinstance(cell, float):
        return "sheets.lost.decimal"
    if isinstance(domain, Number) and _THOUSAND.fullmatch(text):
        return "sheets.thousand"
    return "sets.wrong"


def typed_option(text: str) -> str:
    """The rule option that a text names."""
    if name := meaning(text, "option", OPTIONS):
        return name
    if not text:
        raise BadInput(phrase("sets.missing", expected=phrase("sheets.expected.option")))
    for close in get_close_matches(folded(text[:100]), OPTIONS, n=1, cutoff=0.7):
        raise BadInput(phrase("sheets.close_option", name=quoted(text), close=close))
    raise BadInput(phrase("sets.unknown_option", name=quoted(text), known=", ".join(OPTIONS)))


def typed_rules(pairs: Iterable[str]) -> dict[str, object]:
    """Reads options given as KEY=VALUE."""
    options: dict[str, object] = {}
    faults = []
    for pair in pairs:
        key, equals, text = pair.partition("=")
        try:
            if not equals:
                raise BadInput(phrase("sheets.not_pair"))
            name = typed_option(key)
            if isinstance(OPTIONS[name], Numbers):
                text = text or "none"
            options[name] = typed_value(tidy(text), OPTIONS[name])
        except BadInput as error:
            faults.append(phrase("sets.at", place=f"--rule {quoted(pair)}", cause=error.faults[0]))
    if faults:
        raise BadInput(*faults)
    return options
