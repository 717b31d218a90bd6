"""A finding, and the figure that a fix of it must move."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from kami.bots.matches.intervals import RISK
from kami.lab.advice.trial import Trial
from kami.lab.report.wording import Wording
from kami.lab.simulate.studies import Record
from kami.lab.simulate.variants import SetStudy
from kami.words import Phrase

# The risk of any false claim is shared between the topics, the tiles and the cards.
FAMILY_RISK = RISK / 3

Range = tuple[float, float]


def miss(value: float, wanted: Range) -> float:
    return max(0.0, wanted[0] - value, value - wanted[1])


@dataclass(frozen=True)
class Target:
    """A plain measure, or with `study` one of that study's rows."""

    measure: str
    way: int  # 1 if it should rise, -1 if it should fall
    wanted: Range
    study: SetStudy | None = None
    row: int = 0
    is_share: bool = True  # of a row


@dataclass(frozen=True)
class Finding:
    subject: str  # a tile's id, a card's id or a topic
    kind: str  # names its title and evidence among the phrases
    severity: float  # 1 is as bad as red scoring 58%
    values: Mapping[str, object] = field(default_factory=dict)
    example: Callable[[], Record] | None = None
    piece: int | None = None
    target: Target | None = None  # with none, its advice is something to look into
    level: str | None = None  # whose figure it quotes, if not the run's
    trial: Trial | None = None
    untried: str = "few_games"  # why it has a target and no trial

    def words(self, wording: Wording) -> dict[str, str]:
        def part(name: str) -> str:
            return wording.say(f"findings.{self.kind}.{name}", **self.values)

        if self.trial:
            advice = self.trial.text(wording)
        elif self.target:
            advice = wording.text(Phrase(f"findings.untried.{self.untried}"))
        else:
            advice = part("note")
        return {"title": part("title"), "evidence": part("evidence"), "advice": advice}


def most_serious_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.severity)
