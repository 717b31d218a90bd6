"""Chooses, among some sheets or files, the one for each part of a set."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from kami.sets.files.holdings import Holding, holding
from kami.sets.files.sheet import INVENTED_PARTS, NEEDED_PARTS, PARTS, SheetSource
from kami.sets.spellings import folded, meaning
from kami.words import BadInput, Phrase, phrase, quoted

_SUFFIXES = re.compile(r"(?i)(\.(csv|tsv|txt))+$")
_VERSION = re.compile(r"(v|version|versao)? ?[\d ]*")


@dataclass(frozen=True, eq=False)
class _Candidate:
    source: SheetSource
    place: Phrase
    holds: Holding
    is_prose: bool
    own_name: str | None  # the part whose very name it has
    mentions: set[str]
    title: str  # of the spreadsheet that it was downloaded from
    version: str  # all the rest of its name, such as "v2"

    @classmethod
    def of(cls, source: SheetSource) -> "_Candidate":
        stem, first_rows = _SUFFIXES.sub("", source.name), source.glance()
        words = {word: meaning(word, "sheet", PARTS) for word in folded(stem).split()}
        # A download is named "The spreadsheet's title - its sheet".
        title, _, own = (folded(each) for each in stem.rpartition(" - "))
        if not any(map(words.get, own.split())):
            title, own = "", folded(stem)
        rows = first_rows.rows.values()
        sentences = any(len(str(cell).split()) > 3 for row in rows for cell in row.values())
        own_name = meaning(own, "sheet", PARTS)
        mentions = {part for word in own.split() if (part := words.get(word))}
        rest = title.split() if own_name else words
        return cls(
            source,
            first_rows.place,
            holding(first_rows, mentions),
            sentences and all(len(row) == 1 for row in rows),
            own_name,
            mentions,
            title,
            " ".join(word for word in dict.fromkeys(rest) if not words.get(word)),
        )

    def rank(self, part: str, chosen: Mapping[str, "_Candidate"]) -> int:
        """How good its claim to be this part is, beside those chosen so far; 0 for none."""
        if part in INVENTED_PARTS and not self._is_more_than_notes(part, chosen):
            return 0
        held, named, hidden = self.holds.part == part, part in self.mentions, self.source.hidden
        if self.holds.sure and not held:
            return 0
        # One with the very name is read even if it is broken, and so gets its faults.
        if self.own_name == part and (held or not (self.is_prose or part == "about")):
            return 3 if hidden else 6
        if held and named:
            return 3 if hidden else 5
        if held and self.holds.sure and not hidden:
            return 4 if self.holds.headed else 2
        return int(named and part in NEEDED_PARTS)

    def _is_more_than_notes(self, part: str, chosen: Mapping[str, "_Candidate"]) -> bool:
        """A set from before these parts has no powers, but may have "map ideas"."""
        if self.holds.part != part:
            return False
        if part == "powers":
            return self.holds.sure
        versions = {each.version for each in chosen.values()}
        fits = self.own_name == part or self.version in versions or _VERSION.fullmatch(self.version)
        return bool(fits) and (self.holds.sure or (self.holds.headed and "powers" in chosen))


def choose(
    sources: Iterable[SheetSource], wanted: str | None = None
) -> tuple[dict[str, SheetSource], list[Phrase]]:
    """With a warning for each other that looks like data. `wanted` names one that must be used."""
    candidates = [_Candidate.of(source) for source in sources]
    lead = next((each for each in candidates if each.source.name == wanted), None)
    chosen: dict[str, _Candidate] = {}
    for part in PARTS:
        if best := _best(candidates, part, lead, chosen):
            chosen[part] = best
    if lead and lead not in chosen.values():
        return {}, []
    unused = [each for each in candidates if each not in chosen.values()]
    passed_over = [each for each in unused if each.holds.part or each.own_name == "rules"]
    _require_one_version(chosen, passed_over)
    warnings = [*_doubts(chosen), *(_warning(each, chosen) for each in passed_over)]
    return {part: each.source for part, each in chosen.items()}, warnings


def plain_holding(source: SheetSource) -> Holding:
    """What it holds, if it could be read as the part whose very name it has, with no version."""
    each = _Candidate.of(source)
    is_plain = each.own_name == each.holds.part and not each.version
    return each.holds if is_plain and (each.holds.sure or each.holds.headed) else Holding()


def _best(
    candidates: list[_Candidate],
    part: str,
    lead: _Candidate | None,
    chosen: Mapping[str, _Candidate],
) -> _Candidate | None:
    def claim(each: _Candidate) -> tuple[bool, bool, int]:
        same_version = lead is not None and each.version == lead.version
        return each is lead, same_version, each.rank(part, chosen)

    match sorted((each for each in candidates if each.rank(part, chosen)), key=claim, reverse=True):
        case [first, second, *_] if claim(first) == claim(second):
            if part not in NEEDED_PARTS and part not in first.mentions:
                return None  # a set needs none, and each gets its warning
            raise BadInput(phrase("sheets.twins", first=_name(first), second=_name(second)))
        case [first, *_]:
            return first
    return None


def _doubts(chosen: Mapping[str, _Candidate]) -> Iterator[Phrase]:
    for part, each in chosen.items():
        if each.source.hidden or (part not in NEEDED_PARTS and part not in each.mentions):
            key = "sheets.taken.hidden" if each.source.hidden else "sheets.taken.unnamed"
            cause = phrase(key, part=phrase(f"sheets.part.{part}"))
            yield phrase("sets.at", place=each.place, cause=cause)
    named = {each.version: each for each in chosen.values() if each.version and each.mentions}
    if len(named) > 1:
        first, second, *_ = named.values()
        names = {"first": _name(first), "second": _name(second)}
        if first.title and second.title and first.title != second.title:
            raise BadInput(phrase("sheets.two_spreadsheets", **names))
        yield phrase("sheets.taken.versions", **names)


def _require_one_version(chosen: Mapping[str, _Candidate], passed_over: list[_Candidate]) -> None:
    """Refuses to take one part of a version while passing over another part of it."""
    for other in passed_over:
        instead = chosen.get(str(other.holds.part))
        if instead and instead.version != other.version and not other.source.hidden:
            for taken in chosen.values():
                if taken.version == other.version and other.holds.sure:
                    names = {"one": _name(instead), "taken": _name(taken), "other": _name(other)}
                    raise BadInput(phrase("sheets.two_versions", **names))


def _warning(other: _Candidate, chosen: Mapping[str, _Candidate]) -> Phrase:
    held = other.holds.part or "rules"
    part = phrase(f"sheets.part.{held}")
    if instead := chosen.get(held):
        cause = phrase("sheets.passed.rival", part=part, chosen=_name(instead))
    else:
        cause = phrase("sheets.passed.map" if held == "map" else "sheets.passed.sheet", part=part)
    return phrase("sets.at", place=other.place, cause=cause)


def _name(candidate: _Candidate) -> str:
    return quoted(candidate.source.name, 100)
