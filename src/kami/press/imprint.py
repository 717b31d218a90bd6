"""Whose game a print is, and which: the words of its cover and of every page's margin."""

from dataclasses import dataclass

from kami.press.characters import without_lacking
from kami.sets.about import About
from kami.words import say

GAME = "Kami no Jitsu"
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Imprint:
    title: str
    credits: str
    contact: str
    issue: str  # the set's name and version, as far as the title does not say them

    @classmethod
    def of(cls, about: About, name: str, version: object, language: str) -> "Imprint":
        title = without_lacking(about.title) or GAME
        name, number = (
            without_lacking(str(each)[:_LONGEST_NAME])
            for each in (name, "" if version is None else version)
        )
        issue = [
            name * (name.casefold() not in title.casefold()),
            number and say("press.version", language, number=number),
        ]
        credits, contact = without_lacking(about.credits), without_lacking(about.contact)
        return cls(title, credits, contact, " · ".join(filter(None, issue)))

    @property
    def stamp(self) -> str:
        return " · ".join(filter(None, (self.title, self.issue)))
