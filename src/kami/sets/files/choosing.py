"""Chooses, among some sheets or files, the one for each part of a set."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kami.sets.files.holdings import Holding, holding
from kami.sets.files.sheet import FIELDS, PARTS, Sheet, SheetSource
from kami.sets.spellings import folded, meaning
from kami.words import BadInput, Phrase, phrase, quoted

_SUFFIXES = re.compile(r"(?i)(\.(csv|tsv|txt))+$")


@dataclass(frozen=True, eq=False)
class _Candidate:
    source: SheetSource
    first_rows: Sheet
    holds: Holding
    own_name: str | None  # the part whose very name it has
    mentions: set[str]
    version: str  # the rest of its name, such as "v2"

    @classmethod
    def of(cls, source: SheetSource) -> "_Candidate":
        stem, first_rows = _SUFFIXES.sub("", source.name), source.glance()
        words = {word: meaning(word, "sheet", PARTS) for word in folded(stem).split()}
        # A download is named "The spreadsheet's title - its sheet".
        own = folded(stem.rpartition(" - ")[2]).split()
        mentions = {part for word in own if (part := words.get(word))}
        version = " ".join(word for word, part in words.items() if not part)
        own_name = meaning(" ".join(own), "sheet", PARTS)
        return cls(source, first_rows, holding(first_rows), own_name, mentions, version)

    def rank(self, part: str) -> int:
        """How good its claim to be this part is; 0 for none."""
        held, named = self.holds.part == part, part in self.mentions
        if self.holds.sure and not held:
            return 0
        # A sheet of pieces is needed, so one with the name is read even if it is broken.
        if self.own_name == part and (held or part in FIELDS or self._is_table(part)):
            return 2 if self.source.hidden else 6
        if held and (named or self.holds.sure):
            return 2 if self.source.hidden else 4 + named
        return int(named and part in FIELDS and bool(self.first_rows.rows))

    def _is_table(self, part: str) -> bool:
        """Whether it may be rules in which every option is misspelt."""
        cells = [cell for row in self.first_rows.rows.values() for cell in [*row.values()][1:]]
        return part == "rules" and any(re.fullmatch(r"[\d.]+", str(cell)) for cell in cells)


def choose(
    sources: Iterable[SheetSource], wanted: str | None = None
) -> tuple[dict[str, SheetSource], list[Phrase]]:
    """With a warning for each other that looks like data. `wanted` names one that must be used."""
    candidates = [_Candidate.of(source) for source in sources]
    lead = next((each for each in candidates if each.source.name == wanted), None)
    chosen = {part: best for part in PARTS if (best := _best(candidates, part, lead))}
    if lead and lead not in chosen.values():
        return {}, []
    passed_over = [each for each in candidates if each.holds.part and each not in chosen.values()]
    _require_one_version(chosen, passed_over)
    warnings = [_warning(each, chosen) for each in passed_over]
    return {part: each.source for part, each in chosen.items()}, warnings


def _best(candidates: list[_Candidate], part: str, lead: _Candidate | None) -> _Candidate | None:
    def claim(each: _Candidate) -> tuple[bool, bool, int]:
        same_version = lead is not None and each.version == lead.version
        return each is lead, same_version, each.rank(part)

    match sorted((each for each in candidates if each.rank(part)), key=claim, reverse=True):
        case [first, second, *_] if claim(first) == claim(second):
            raise BadInput(phrase("sheets.twins", first=_name(first), second=_name(second)))
        case [first, *_]:
            return first
    return None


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
    part = phrase(f"sheets.part.{other.holds.part}")
    if instead := chosen.get(str(other.holds.part)):
        cause = phrase("sheets.passed.rival", part=part, chosen=_name(instead))
    else:
        cause = phrase("sheets.passed.sheet", part=part)
    return other.first_rows.fault(cause)


def _name(candidate: _Candidate) -> str:
    return quoted(candidate.source.name, 100)
