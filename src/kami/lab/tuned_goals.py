"""Whether a tuned set meets each goal, by the run's own games and by the quick master's."""

from dataclasses import asdict, dataclass
from typing import Any

from kami.lab.compare import Comparison
from kami.lab.goals import Goal
from kami.lab.stats.check import CheckVerdict, figures_disagree
from kami.lab.stats.figures import Figure, figure_json

_BEFORE, _AFTER = 0, 1


@dataclass(frozen=True)
class TunedGoal:
    goal: Goal
    comparison: Comparison  # the original set, and then the tuned one

    def _figure(self, by: Comparison | None, side: int = _AFTER) -> Figure | None:
        return by.sides[side][self.goal.measure] if by else None

    def _disagree(self, side: int) -> bool:
        own, checked = (self._figure(by, side) for by in (self.comparison, self.comparison.check))
        return figures_disagree(self.goal.measure, own, checked)

    @property
    def by_master(self) -> str | None:
        """Master's verdict on the tuned set, if its games are enough to give one."""
        if (figure := self._figure(self.comparison.check)) is None:
            return None
        verdict, (low, high) = self.goal.verdict(figure), self.goal.ends
        is_clear = verdict == "met" or figure.high < low or figure.low > high
        return verdict if is_clear or self._disagree(_AFTER) else None

    @property
    def verdict(self) -> str:
        """Master's verdict, or else the run's own. Only master can call a checked goal met."""
        own = self.goal.verdict(self._figure(self.comparison))
        return self.by_master or ("near" if self.comparison.check and own == "met" else own)

    @property
    def check(self) -> CheckVerdict | None:
        """What master's games say of the verdict that the run's own games gave."""
        if self.comparison.check is None:
            return None
        if self.by_master is None:
            return "too_few"
        own = self.goal.verdict(self._figure(self.comparison))
        if (own == "missed") != (self.by_master == "missed"):
            return "contradicted"
        return "too_few" if self.by_master == "near" else "confirmed"

    @property
    def gain(self) -> float:
        """How much nearer to the goal the tuned set is, by the level that is to be believed."""
        follows_master = self.by_master or self._disagree(_BEFORE)
        by = self.comparison.check if follows_master else self.comparison
        before, after = (self.goal.shortfall(self._figure(by, side)) for side in (_BEFORE, _AFTER))
        return before - after

    def to_json(self) -> dict[str, Any]:
        by = self.comparison.check if self.by_master else self.comparison
        assert by
        return {
            **asdict(self.goal),
            "verdict": self.verdict,
            "figure": figure_json(self._figure(by)),
            "level": by.study.first.player.name,
            "check": self.check,
        }
