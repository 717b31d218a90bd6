"""The result of playing a fix, in figures and in words."""

from dataclasses import dataclass
from typing import Any

from kami.bots import STYLES
from kami.bots.matches.players import Player
from kami.lab.advice.changes import Fix
from kami.lab.report.wording import Shown, Wording, effect, player_name
from kami.lab.stats.check import CheckVerdict
from kami.lab.stats.figures import Figure
from kami.words import Phrase


@dataclass(frozen=True)
class Shift:
    measure: str
    name: Phrase
    before: Figure
    after: Figure
    change: Figure

    @property
    def shown(self) -> Shown:
        return effect(self.change, percent=self.before.is_share)

    def text(self, wording: Wording) -> str:
        ends = {"before": wording.value(self.before), "after": wording.value(self.after)}
        return wording.say("findings.trial.effect", name=self.name, change=self.shown, **ends)

    def to_json(self) -> dict[str, Any]:
        figures = {name: getattr(self, name).to_json() for name in ("before", "after", "change")}
        return {"measure": self.measure, **figures}


@dataclass(frozen=True)
class TrialCheck:
    """The quick master's games of a fix that helped in adept's games."""

    verdict: CheckVerdict
    player: Player
    games: int  # the games played with the fix, and also without it
    effect: Shift
    harms: tuple[Shift, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "level": self.player.name,
            "effort": self.player.effort,
            "games": self.games,
            **self.effect.to_json(),
            "harms": [harm.to_json() for harm in self.harms],
        }


@dataclass(frozen=True)
class Trial:
    fix: Fix
    player: Player
    games: int  # the games played with the fix, and also without it
    candidates: int  # how many fixes it was chosen from, on other seeds
    verdict: str  # "helps", "unproven", "against_aim" or "fails"
    effect: Shift
    harms: tuple[Shift, ...]
    cures: bool  # whether the fix may bring the figure all the way into its range
    check: TrialCheck | None = None

    @property
    def helps(self) -> bool:
        return self.verdict == "helps"

    @property
    def outcome(self) -> str:
        """The key of the phrases that describe this result."""
        if self.check and self.check.verdict == "contradicted":
            return "contradicted"
        return "helps_in_part" if self.helps and not self.cures else self.verdict

    def steps(self, wording: Wording) -> str:
        return " ".join(map(wording.text, self.fix.steps))

    def played(self, wording: Wording) -> str:
        games, level = wording.number(self.games), player_name(self.player.name)
        return wording.say("findings.trial.played", count=self.candidates, games=games, level=level)

    def checked(self, wording: Wording) -> str:
        """Says what master made of a fix that helped adept. For any other fix, it is empty."""
        if self.check:
            games = wording.number(self.check.games)
            return wording.say(f"findings.trial.check.{self.check.verdict}", games=games)
        is_owed = self.helps and self.player.name in ("adept", *STYLES)
        return wording.say("findings.trial.check.none") if is_owed else ""

    def text(self, wording: Wording) -> str:
        said = wording.say(f"findings.trial.{self.outcome}", steps=self.steps(wording))
        parts = [said, *_effects(self, wording), self.played(wording), self.checked(wording)]
        parts += _effects(self.check, wording) if self.check else ()
        return " ".join(filter(None, parts))

    def to_json(self, wording: Wording) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "cures": self.cures,
            "steps": [*map(wording.text, self.fix.steps)],
            "level": self.player.name,
            "effort": self.player.effort,
            "games": self.games,
            "candidates": self.candidates,
            "check": self.check and self.check.to_json(),
            **self.effect.to_json(),
            "harms": [harm.to_json() for harm in self.harms],
        }


def _effects(of: Trial | TrialCheck, wording: Wording) -> list[str]:
    harms = (wording.say("findings.trial.harm", effect=harm.text(wording)) for harm in of.harms)
    return [of.effect.text(wording), *harms]
