"""Plays each finding's candidate fixes, and then the best of them again on fresh seeds.

Only the second games are reported, so the luck that made a candidate look best is not in them.
A fix that only adept has played, and that helps, is then checked by the quick master.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kami.bots.bot import seed_of
from kami.lab.advice.candidates import fixes_for
from kami.lab.advice.changes import Fix
from kami.lab.advice.trial import Shift, Trial, TrialCheck
from kami.lab.findings.finding import Finding, Target, miss
from kami.lab.findings.limits import wanted_ranges
from kami.lab.goals import Goal
from kami.lab.simulate.budget import FEWEST_SEEDS, Budget, game_work
from kami.lab.simulate.lots import ByLot
from kami.lab.simulate.measures import NOTICEABLE, Measure
from kami.lab.simulate.runs import StudyJob, WorkerPool, without_pictures
from kami.lab.simulate.studies import HeadToHead, SelfPlay
from kami.lab.simulate.variants import SetStudy, Variants
from kami.lab.stats.check import verdict_on_change
from kami.lab.stats.figures import difference, ratio
from kami.lab.stats.results import Plain, Results, change_in
from kami.lab.stats.tally import Tally
from kami.sets import GameSet
from kami.words import phrase

_CHOOSING = 0.35  # the share of the work that chooses between fixes; the rest confirms them
_CHECKING = 0.35  # Checking adept's trials takes this share of the work, on top of it.
# These come up many times in a game, so that far fewer games show a change in them.
_STEADY = frozenset(
    {"dead_hands", "idle_turns", "battles", "rounds", "island_temples", "crossings", "pawns"}
    | {"attacker_wins", "defender_wins", "built_on", "made_a_difference"}
    | {"walled_pawns", "goal_hands", "camped"}
)
_STEADY_SEEDS = 0.25  # They get this share of the seeds that other measures get.
_LOWER_LEVEL_SEEDS = 8  # A lower level is fast, so it plays this many seeds for each of master's.
_HARM_RISK = 0.01
# What each harm adds to a candidate's loss. Mending nothing has a loss of 1.
_HARM, _HARM_TO_AN_AIM = 0.15, 2.0


@dataclass(frozen=True)
class _Case:
    number: int  # the finding's place in the list
    target: Target
    study: SetStudy  # the study of the unchanged set
    fixes: tuple[Fix, ...]

    @property
    def weight(self) -> float:
        """How many seeds it gets, relative to the other cases."""
        is_slow = self.study.players[0].name == "master"
        steady = self.target.measure in _STEADY
        return (_STEADY_SEEDS if steady else 1) * (1 if is_slow else _LOWER_LEVEL_SEEDS)


@dataclass(frozen=True)
class _Outcome:
    """The games of the unchanged set and of one fix, side by side."""

    tally: Tally
    rows: tuple[int, ...]

    def plain(self, name: str) -> Shift | None:
        before, after = Plain(self.tally, 0)[name], Plain(self.tally, 1)[name]
        change = change_in(self.tally, name)
        if before and after and change:
            return Shift(name, phrase(f"lab.measure.{name}"), before, after, change)
        return None

    def effect(self, target: Target) -> Shift | None:
        if target.study is None:
            return self.plain(target.measure)
        moments, row = self.tally.moments, self.rows.index(target.row)
        before, after = (
            ratio(moments, row, at, share=target.is_share, signed=True) for at in (0, 1)
        )
        change = difference(moments, row)
        if before and after and change:
            name = phrase(f"findings.target.{target.measure}")
            return Shift(target.measure, name, before, after, change)
        return None


class Trials:
    """Tries the fixes for one set's findings, on one pool of workers."""

    def __init__(
        self,
        game_set: GameSet,
        results: Results,
        aims: Sequence[Goal],
        budget: Budget,
        pool: WorkerPool,
    ) -> None:
        self._set, self._budget, self._pool = game_set, budget, pool
        self._plain = (results.check or results).plain
        self._judged = replace(results.study, player=budget.judge)
        self._wanted = wanted_ranges(results, aims)
        self._aimed = {aim.measure for aim in aims}
        # A fix may make games longer, so its figures are kept to estimate its work.
        self._seen: dict[GameSet, Plain] = {}

    def tried(self, findings: Sequence[Finding], work: float, progress: int) -> list[Finding]:
        """Returns the findings, each with its trial or with the reason why it has none."""
        found, cases = list(findings), []
        for number, finding in enumerate(findings):
            if target := finding.target:
                fixes = tuple(fixes_for(finding, self._set, self._plain))
                found[number] = replace(finding, untried="no_time" if fixes else "no_fix")
                cases += [_Case(number, target, target.study or self._judged, fixes)] * bool(fixes)
        checking = _CHECKING if any(map(self._is_checked, cases)) else 0
        progress -= (check_steps := int(progress * checking / (1 + checking)))
        check_work = checking * work
        choosing = self._affordable([case for case in cases if case.fixes[1:]], _CHOOSING * work)
        outcomes = self._play(choosing, _CHOOSING * work, "choosing", int(_CHOOSING * progress))
        best = {case.number: self._best(case, outcomes) for case in choosing}
        cases = [replace(case, fixes=(best.get(case.number, case.fixes[0]),)) for case in cases]
        counts = {case.number: len(case.fixes) for case in choosing}
        work *= 1 - _CHOOSING
        cases = self._affordable(cases, work)
        outcomes = self._play(cases, work, "confirming", progress - int(_CHOOSING * progress))
        for case in cases:
            outcome = outcomes.get((case.number, case.fixes[0].game_set))
            trial = self._trial(case, outcome, counts.get(case.number, 1)) if outcome else None
            found[case.number] = replace(found[case.number], trial=trial)
        helpful = {number: f.trial for number, f in enumerate(found) if f.trial and f.trial.helps}
        for number, trial in self._checked(cases, helpful, check_work, check_steps):
            found[number] = replace(found[number], trial=trial)
        return (
            [replace(each, untried="stopped") for each in found]
            if self._pool.interrupted
            else found
        )

    def _is_checked(self, case: _Case) -> bool:
        """A match of styles cannot be checked, since only adept has styles."""
        is_match = isinstance(case.study, HeadToHead)
        return self._budget.has_check and not is_match and case.study.players[0].name == "adept"

    def _checked(
        self, cases: Sequence[_Case], trials: dict[int, Trial], work: float, progress: int
    ) -> Iterator[tuple[int, Trial]]:
        """Has the quick master play adept's trials again. Each goes by its case's number."""
        again = [self._by_master(c) for c in cases if c.number in trials and self._is_checked(c)]
        cases = self._affordable(again, work)
        outcomes = self._play(cases, work, "checking", progress)
        for case in cases:
            outcome = outcomes.get((case.number, case.fixes[0].game_set))
            if outcome and (by_master := self._trial(case, outcome, 1)):
                yield case.number, self._with_check(trials[case.number], by_master, case.target)

    def _by_master(self, case: _Case) -> _Case:
        assert not isinstance(case.study, HeadToHead)
        study = replace(case.study, player=self._budget.judge)
        # A patron's score needs none of the games in which powers are withheld.
        return replace(
            case, study=replace(study, withholds=False) if isinstance(study, ByLot) else study
        )

    def _with_check(self, trial: Trial, by_master: Trial, target: Target) -> Trial:
        effect, (low, high) = by_master.effect, target.wanted
        verdict = verdict_on_change(trial.effect.change, effect.change)
        breaks_aim = any(harm.measure in self._aimed for harm in by_master.harms)
        overshoots = verdict == "confirmed" and not by_master.helps
        is_needless = low <= effect.before.low and effect.before.high <= high
        if breaks_aim or overshoots or is_needless:
            verdict = "contradicted"
        check = TrialCheck(verdict, by_master.player, by_master.games, effect, by_master.harms)
        if verdict == "contradicted":
            failure = "against_aim" if breaks_aim else "fails"
            return replace(trial, check=check, verdict=failure, cures=False)
        cures = by_master.cures if verdict == "confirmed" else True
        return replace(trial, check=check, cures=trial.cures and cures)

    def _groups(self, cases: Sequence[_Case]) -> dict[tuple[SetStudy, float], list[_Case]]:
        """Groups the cases that can share their games of the unchanged set."""
        groups: dict[tuple[SetStudy, float], list[_Case]] = {}
        for case in cases:
            groups.setdefault((case.study, case.weight), []).append(case)
        return groups

    def _seeds(self, cases: Sequence[_Case], work: float) -> float:
        """Returns how many seeds the work pays for, for a case of weight 1."""
        each = (
            weight * study.games_a_seed * self._work(study, game_set)
            for (study, weight), group in self._groups(cases).items()
            for game_set in (self._set, *_sets(group))
        )
        return min(work / sum(each), self._budget.games / _LOWER_LEVEL_SEEDS)

    def _work(self, study: SetStudy, game_set: GameSet) -> float:
        return game_work(self._seen.get(game_set, self._plain), game_set, study.players[0])

    def _affordable(self, cases: list[_Case], work: float) -> list[_Case]:
        """Drops the least serious cases until each of the rest can have enough seeds."""
        while cases and self._seeds(cases, work) < FEWEST_SEEDS:
            cases = cases[:-1]
        return cases

    def _play(
        self, cases: Sequence[_Case], work: float, purpose: str, progress: int
    ) -> dict[tuple[int, GameSet], _Outcome]:
        groups, jobs, studies = self._groups(cases), [], []
        for (study, weight), group in groups.items():
            given = replace(study, seed=seed_of(study.seed, purpose))
            changed = (replace(given, game_set=without_pictures(each)) for each in _sets(group))
            plain = range(len(Measure) if isinstance(study, SelfPlay) else 0)
            rows = tuple(sorted({*plain, *(case.target.row for case in group)}))
            studies.append(Variants(given, tuple(changed), rows))
            seeds = max(FEWEST_SEEDS, int(weight * self._seeds(cases, work)))
            jobs.append(StudyJob(studies[-1], seeds))
        outcomes: dict[tuple[int, GameSet], _Outcome] = {}
        tallies = self._pool.gather(jobs, progress)
        for group, variants, tally in zip(groups.values(), studies, tallies, strict=True):
            if tally is None or tally.count < FEWEST_SEEDS:
                continue
            for number, game_set in enumerate(_sets(group)):
                outcome = _Outcome(variants.pair(tally, number), variants.rows)
                outcomes |= {(case.number, game_set): outcome for case in group}
                if outcome.tally.shapes:
                    self._seen[game_set] = Plain(outcome.tally, 1)
        return outcomes

    def _best(self, case: _Case, outcomes: dict[tuple[int, GameSet], _Outcome]) -> Fix:
        """Returns the fix with the least loss. Of two that mend the finding, the simpler wins."""

        def loss(fix: Fix) -> float:
            outcome = outcomes.get((case.number, fix.game_set))
            effect = outcome and outcome.effect(case.target)
            if not (outcome and effect):
                return float("inf")
            before, after = (
                miss(f.value, case.target.wanted) for f in (effect.before, effect.after)
            )
            harms = (h.measure in self._aimed for h in self._harms(case, outcome))
            left = after / max(before, effect.change.error, 1e-9)
            return left + sum(_HARM_TO_AN_AIM if aimed else _HARM for aimed in harms)

        return min(case.fixes, key=loss)

    def _harms(self, case: _Case, outcome: _Outcome) -> Iterator[Shift]:
        """Yields the other measures that the fix surely takes further from their ranges."""
        for name, wanted in self._wanted.items():
            effect = outcome.plain(name) if outcome.tally.shapes else None
            if effect and name != case.target.measure:
                low, high = effect.change.interval(_HARM_RISK)
                worse = miss(effect.after.value, wanted) - miss(effect.before.value, wanted)
                least = 0 if name in self._aimed else NOTICEABLE.get(name, 0.04)
                if (low > 0 or high < 0) and worse > least:
                    yield effect

    def _trial(self, case: _Case, outcome: _Outcome, candidates: int) -> Trial | None:
        target = case.target
        if (effect := outcome.effect(target)) is None:
            return None
        harms = tuple(self._harms(case, outcome))
        least, most = sorted(target.way * end for end in effect.change.interval())
        further = miss(effect.after.value, target.wanted) > miss(effect.before.value, target.wanted)
        if most <= 0 or (least > 0 and further):
            verdict = "fails"
        elif any(harm.measure in self._aimed for harm in harms):
            verdict = "against_aim"
        else:
            verdict = "helps" if least > 0 else "unproven"
        games = outcome.tally.count * case.study.games_a_seed
        reaches = effect.after.low <= target.wanted[1] and effect.after.high >= target.wanted[0]
        # No piece is worth exactly nothing, so halving its worth counts as a cure.
        halved = target.measure == "worth" and abs(effect.after.value) <= effect.before.value / 2
        cures, player = verdict == "helps" and (reaches or halved), case.study.players[0]
        return Trial(case.fixes[0], player, games, candidates, verdict, effect, harms, cures)


def _sets(cases: Sequence[_Case]) -> list[GameSet]:
    return list(dict.fromkeys(fix.game_set for case in cases for fix in case.fixes))
