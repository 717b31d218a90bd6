"""The quick master's check of a run's figures: where the two disagree, and whose to believe."""

from dataclasses import replace
from typing import Any, Literal

from kami.lab.simulate.measures import MEASURES, NOTICEABLE
from kami.lab.stats.figures import Figure, unpaired_difference
from kami.lab.stats.results import Results

MAIN_MEASURES = (
    "red_score",
    "more_temples_wins",
    "median_gap",
    "comebacks",
    "rounds",
    "battles",
    "dead_hands",
)
_RISK = 0.01  # the risk, for each measure, of seeing a disagreement where there is none
ENOUGH_GAMES = 200  # With this many games, master's figure is used even where the two may agree.

# What master's games say of something that adept's games showed.
CheckVerdict = Literal["confirmed", "contradicted", "too_few"]


def disagree(results: Results, name: str) -> bool:
    checked = results.check.plain[name] if results.check else None
    return figures_disagree(name, results.plain[name], checked)


def figures_disagree(name: str, own: Figure | None, checked: Figure | None) -> bool:
    """Returns whether a run and its check differ beyond luck, and enough to be noticed."""
    if not (own and checked):
        return False
    # A few games that all end alike have an error of 0, so the check's own interval is tested too.
    outside = not checked.low <= own.value <= checked.high
    least = NOTICEABLE.get(name, 0.04 if own.is_share else 0.1 * abs(own.value))
    return _beyond_luck(own, checked) and outside and abs(checked.value - own.value) >= least


def changes_disagree(own: Figure, checked: Figure, least: float) -> bool:
    """Returns whether the two levels' changes differ beyond luck, and by at least so much."""
    return _beyond_luck(own, _cautious(checked)) and abs(checked.value - own.value) >= least


def verdict_on_change(own: Figure, checked: Figure | None) -> CheckVerdict:
    """Judges a change that adept's games showed, by the same change in master's games.

    It is confirmed if master's surely goes the same way. If not, it is contradicted only if
    master's surely falls short of adept's.
    """
    if checked is None:
        return "too_few"
    low, high = _cautious(checked).interval()
    if low > 0 if own.value > 0 else high < 0:
        return "confirmed"
    return "contradicted" if changes_disagree(own, checked, 0) else "too_few"


def _beyond_luck(own: Figure, checked: Figure) -> bool:
    low, high = unpaired_difference(own, checked).interval(_RISK)
    return low > 0 or high < 0


def _cautious(change: Figure) -> Figure:
    """Allows for one game that goes otherwise, since a few games may all change alike by chance."""
    return replace(change, error=max(change.error, 1 / change.seeds))


def trusted(results: Results, name: str) -> Results:
    check = results.check
    if (
        check
        and check.plain[name]
        and (check.plain.games >= ENOUGH_GAMES or disagree(results, name))
    ):
        return check
    return results


def check_json(results: Results) -> dict[str, Any] | None:
    if results.check is None:
        return None
    player = results.check.study.player
    return {
        "level": player.name,
        "effort": player.effort,
        **results.check.plain.to_json(),
        **({"dealt": results.check.dealt.to_json()} if results.check.dealt else {}),
        "disagrees": [name for name in MEASURES if disagree(results, name)],
    }
