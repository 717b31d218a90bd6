"""Two sets side by side, on the same seeds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from kami.lab.findings.finding import Finding, most_serious_first
from kami.lab.report.wording import Wording, effect, label
from kami.lab.report.writing import Output, write_report
from kami.lab.simulate.budget import Budget, game_work
from kami.lab.simulate.measures import MEASURES, NOTICEABLE, SHARES, Measure
from kami.lab.simulate.runs import Run, StudyJob, WorkerPool, pool_for
from kami.lab.simulate.studies import Record, SideBySide
from kami.lab.stats.check import CheckVerdict, changes_disagree, verdict_on_change
from kami.lab.stats.figures import Figure, figure_json
from kami.lab.stats.results import Plain, change_in
from kami.lab.stats.tally import Tally
from kami.sets import GameSet, Power
from kami.sets.differences import changes_play, differences
from kami.sets.pieces import HOLDER_OF
from kami.words import Phrase, phrase

SetNames = tuple[str | Phrase, str | Phrase]

# The risk of calling two equal sets different is 1%, shared between the measures of both levels.
_RISK = 0.01 / (2 * len(MEASURES))
_MOST_FINDINGS = 6
_CHECKING = 0.3  # The check takes this share of the work that a playtest of this size may do.
_CHECK_STEPS = 4  # It gets this many steps of progress for each seed of the run.


@dataclass(frozen=True)
class Comparison:
    study: SideBySide
    tally: Tally
    check: "Comparison | None" = None  # the same two sets between quick masters

    @property
    def sides(self) -> tuple[Plain, Plain]:
        return Plain(self.tally, 0), Plain(self.tally, 1)

    def difference(self, name: str) -> Figure | None:
        return change_in(self.tally, name)

    def differs(self, name: str) -> bool:
        """Returns whether a measure differs beyond doubt, allowing for how many are compared."""
        figure = self.difference(name)
        if figure is None:
            return False
        low, high = figure.interval(_RISK)
        # A few seeds may all differ alike by chance, and then show no spread at all.
        return (low > 0 or high < 0) and 0.5 ** (figure.seeds - 1) < _RISK

    def verdict(self, name: str) -> CheckVerdict | None:
        """Returns what the check says of a difference. It is None if either is lacking."""
        own = self.difference(name)
        if self.check and own and self.differs(name):
            return verdict_on_change(own, self.check.difference(name))
        return None

    def disagrees(self, name: str) -> bool:
        """Returns whether the check disagrees about how a measure differs between the sets."""
        own, checked = self.difference(name), self.check and self.check.difference(name)
        if not (own and checked and name in NOTICEABLE):
            return False
        contradicted = self.verdict(name) == "contradicted"
        return contradicted or changes_disagree(own, checked, NOTICEABLE[name])

    def best_game(self, name: str, side: int) -> Record:
        number = self.tally.examples.games[side * len(Measure) + MEASURES[name]]
        return (self.study.first, self.study.second)[side].record(int(number))

    def figures_json(self) -> dict[str, Any]:
        first, second = self.sides
        return {
            **first.to_json(),
            "second": second.to_json(),
            "differences": {name: figure_json(self.difference(name)) for name in MEASURES},
            "different": [name for name in MEASURES if self.differs(name)],
        }

    def to_json(self) -> dict[str, Any]:
        data = self.figures_json()
        data |= {"set": self.study.first.game_set.to_json(), "check": None}
        data["second"]["set"] = self.study.second.game_set.to_json()
        if self.check:
            player = self.check.study.first.player
            data["check"] = {
                "level": player.name,
                "effort": player.effort,
                **self.check.figures_json(),
                "verdicts": {name: self.verdict(name) for name in data["different"]},
                "disagrees": [name for name in MEASURES if self.disagrees(name)],
            }
        return data


def compare(
    first: GameSet, second: GameSet, run: Run, output: Output, names: SetNames = ("", "")
) -> dict[str, Any]:
    """Writes report.html and report.json, and returns the latter."""
    output.prepare()
    budget = Budget(run)
    with pool_for(run, with_master=budget.has_check) as pool:
        pool.total = (2 + _CHECK_STEPS * budget.has_check) * run.games
        comparison = side_by_side(first, second, run, pool)
        assert comparison
        comparison = with_check(comparison, budget, _CHECKING, pool)
    return report_comparison(comparison, run, output, names, pool.interrupted)


def with_check(
    comparison: Comparison, budget: Budget, share: float, pool: WorkerPool
) -> Comparison:
    """Has the quick master play both sets, with this share of the budget's work.

    Its games take up the rest of the pool's progress.
    """
    if not budget.has_check:
        return comparison
    both = [
        replace(s, player=budget.judge) for s in (comparison.study.first, comparison.study.second)
    ]
    sides = zip(comparison.sides, both, strict=True)
    each = sum(game_work(plain, side.game_set, side.player) for plain, side in sides)
    job = StudyJob(
        study := SideBySide(*both), budget.check_seeds(share * budget.work_left(0), each)
    )
    [tally] = pool.gather([job], pool.total - pool.done)
    return replace(comparison, check=Comparison(study, tally)) if tally else comparison


def side_by_side(first: GameSet, second: GameSet, run: Run, pool: WorkerPool) -> Comparison | None:
    """Plays both sets on the same seeds. It returns None if the pool is stopped before any game."""
    study = SideBySide(run.self_play(first), run.self_play(second))
    [tally] = pool.gather([StudyJob(study, run.games)])
    return Comparison(study, tally) if tally else None


def report_comparison(
    comparison: Comparison,
    run: Run,
    output: Output,
    names: SetNames,
    interrupted: bool,
    data: Mapping[str, Any] | None = None,
    goals: Sequence[object] = (),
) -> dict[str, Any]:
    if not all(names) or names[0] == names[1]:
        names = phrase("lab.compare.first"), phrase("lab.compare.second")
    findings = most_serious_first(_findings(comparison, names))[:_MOST_FINDINGS]
    study = comparison.study

    def page(wording: Wording) -> dict[str, Any]:
        return {
            "comparison": comparison,
            "names": [*map(wording.text, names)],
            "changes": list(_changes(study.first.game_set, study.second.game_set, wording)),
            "goals": goals,
        }

    data = {**comparison.to_json(), **(data or {})}
    both = study.first.game_set, study.second.game_set
    return write_report(output, "comparison", run, interrupted, findings, data, page, both)


def _findings(comparison: Comparison, names: SetNames) -> Iterator[Finding]:
    """Yields each difference that either level shows, with what the other level says of it."""
    check = comparison.check
    for name in NOTICEABLE:
        verdict = comparison.verdict(name)
        if check and verdict == "contradicted" and not check.differs(name):
            remark = _remark("contradicted", check, name)
            doubted = _finding(comparison, name, names, remark)
            yield replace(doubted, kind="doubted_difference", severity=0, example=None)
        elif check and (comparison.disagrees(name) if verdict else check.differs(name)):
            yield _finding(check, name, names, _remark("overruled", comparison, name))
        elif comparison.differs(name):
            remark = _remark(verdict, check, name) if check and verdict else None
            yield _finding(comparison, name, names, remark)


def _remark(key: str, other: Comparison, name: str) -> Phrase | None:
    if (change := other.difference(name)) is None:
        return None
    return phrase(f"findings.checked.{key}", change=effect(change, percent=name in SHARES))


def _finding(by: Comparison, name: str, names: SetNames, remark: Phrase | None) -> Finding:
    change, (first, second) = by.difference(name), by.sides
    assert change
    higher = int(change.value > 0)
    values = {
        "measure": phrase(f"lab.measure.{name}"),
        "way": phrase("findings.way.up" if higher else "findings.way.down"),
        "first": names[0],
        "second": names[1],
        "before": first[name],
        "after": second[name],
        "change": effect(change, percent=name in SHARES),
    }
    severity, example = abs(change.value) / NOTICEABLE[name], partial(by.best_game, name, higher)
    level = by.study.first.player.name
    return Finding(name, "difference", severity, values, example, level=level, remark=remark)


def _changes(first: GameSet, second: GameSet, wording: Wording) -> Iterator[tuple[str, str, str]]:
    """Yields each difference between two sets, as its name and its value in each set."""
    for change in filter(changes_play, differences(first.to_json(), second.to_json())):
        part, name = change["part"], change.get("field", "count")
        if part == "rules":
            values = (wording.option_value(name, v) for v in (change["old"], change["new"]))
            yield wording.say(f"terms.option.{name}"), next(values), next(values)
            continue
        if part == "map":
            yield wording.say("lab.field.map"), " / ".join(first.map), " / ".join(second.map)
            continue
        old, new = (
            next((piece for piece in each.pieces.get(part, ()) if piece.id == change["id"]), None)
            for each in (first, second)
        )
        piece = new or old
        what = wording.text(label(piece)) if piece else wording.say("lab.field.set")
        if "power" in change:
            said = wording.sentence(Power.from_json(change["power"]), HOLDER_OF[part])
            yield (what, "–", said) if change["added"] else (what, said, "–")
        else:
            values = (wording.field_value(name, getattr(each, name, 0)) for each in (old, new))
            yield f"{what}: {wording.say(f'lab.field.{name}')}", next(values), next(values)
