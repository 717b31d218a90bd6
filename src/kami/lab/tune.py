"""Searches a set's freed numbers for a designer's goals, and confirms the result on fresh seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kami.lab.compare import report_comparison, side_by_side, with_check
from kami.lab.goals import Freed, Goal, check_tuning
from kami.lab.report.writing import Output
from kami.lab.simulate.budget import Budget
from kami.lab.simulate.runs import Run, StudyJob, WorkerPool, check_count, fresh, pool_for
from kami.lab.simulate.studies import batch_size
from kami.lab.stats.results import Plain
from kami.lab.tuned_goals import TunedGoal
from kami.sets import GameSet
from kami.words import BadInput, phrase

MOST_TRIALS = 10_000
_FINALISTS = 4
# The loss for moving a number over its whole range, so that the smaller of two fixes wins.
_CHANGE_COST = 0.05
_IMPOSSIBLE = 1e9
_CHECKING = 0.4  # The check takes this share of the work that a playtest of this size may do.
_CHECK_STEPS = 6  # It gets this many steps of progress for each seed of the run.

Values = tuple[int, ...]


@dataclass(frozen=True)
class Tuned:
    game_set: GameSet
    met: bool  # whether every goal held on the fresh seeds, and in the check
    report: dict[str, Any]


class _Search:
    def __init__(self, game_set: GameSet, freed: Sequence[Freed], goals: Sequence[Goal]) -> None:
        self.game_set, self.freed, self.goals = game_set, freed, goals
        self.given = tuple(number.value_in(game_set) for number in freed)
        self.losses: dict[Values, float] = {}

    def set_with(self, values: Values) -> GameSet:
        game_set = self.game_set
        for number, value, given in zip(self.freed, values, self.given, strict=True):
            game_set = game_set if value == given else number.set_in(game_set, value)
        return game_set

    def loss(self, values: Values, run: Run, pool: WorkerPool) -> float:
        """Plays a candidate, and returns how badly it does.

        All candidates play the same seeds, so that less of a difference is luck.
        """
        game_set = self.set_with(values)
        try:
            GameSet.from_json(game_set.to_json())
        except BadInput:
            return _IMPOSSIBLE
        [tally] = pool.gather([StudyJob(run.self_play(game_set), run.games)])
        if pool.interrupted or tally is None:
            raise KeyboardInterrupt
        misses = sum(goal.shortfall(Plain(tally)[goal.measure]) for goal in self.goals)
        return misses + _CHANGE_COST * sum(
            abs(value - given) / max(1, number.high - number.low)
            for number, value, given in zip(self.freed, values, self.given, strict=True)
        )

    def explore(self, study: Any, trials: int, run: Run, pool: WorkerPool) -> None:
        pairs = zip(self.freed, self.given, strict=True)
        study.enqueue_trial({n.name: max(n.low, min(n.high, given)) for n, given in pairs})
        for _ in range(trials):
            trial, due = study.ask(), pool.done + run.games
            values = tuple(trial.suggest_int(n.name, n.low, n.high) for n in self.freed)
            tried = self.losses.get(values)
            # The sampler soon repeats itself in a small space. A new neighbour is worth more.
            if tried is not None:
                study.tell(trial, tried)
                values = next(self._untried_neighbours(), values)
            if values not in self.losses:
                self.losses[values] = self.loss(values, run, pool)
            if tried is None:
                study.tell(trial, self.losses[values])
            pool.done = due

    def _untried_neighbours(self) -> Iterator[Values]:
        for values in self.best(_FINALISTS):
            for place, number in enumerate(self.freed):
                for value in (values[place] - 1, values[place] + 1):
                    near = (*values[:place], value, *values[place + 1 :])
                    if number.low <= value <= number.high and near not in self.losses:
                        yield near

    def best(self, count: int) -> list[Values]:
        possible = [values for values, loss in self.losses.items() if loss < _IMPOSSIBLE]
        return sorted(possible, key=self.losses.__getitem__)[:count]


def tune(
    game_set: GameSet,
    freed: Sequence[Freed],
    goals: Sequence[Goal],
    run: Run,
    output: Output,
    trials: int = 40,
) -> Tuned:
    """Tunes a set, and writes a report of it before and after.

    After Ctrl-C, it returns the best set so far.
    """
    check_count("trials", trials, 1, MOST_TRIALS)
    check_tuning(game_set, freed, goals)
    search, study = _Search(game_set, freed, goals), _optuna_study(run.seed)
    output.prepare()
    trial_run = replace(run, games=max(run.games // 5, min(run.games, 200)))
    final_run = replace(fresh(run, "finalists"), games=max(run.games // 2, trial_run.games))
    confirmation = fresh(run, "confirmation")
    budget = Budget(run)
    last_steps = (2 + _CHECK_STEPS * budget.has_check) * run.games
    with pool_for(run, with_master=budget.has_check) as pool:
        pool.total = trials * trial_run.games + _FINALISTS * final_run.games + last_steps
        stopped = False
        try:
            search.explore(study, trials, trial_run, pool)
            if not search.best(1):
                raise BadInput(phrase("lab.bad.no_set"))
            best = min(search.best(_FINALISTS), key=lambda v: search.loss(v, final_run, pool))
            pool.total = pool.done + last_steps
            comparison = side_by_side(game_set, search.set_with(best), confirmation, pool)
        except KeyboardInterrupt:
            if not search.best(1):
                raise
            [best], comparison = search.best(1), None
        if comparison is None:
            stopped, pool.interrupted = True, False
            glimpse = replace(
                confirmation, games=min(run.games, batch_size(run.self_play(game_set)))
            )
            comparison = side_by_side(game_set, search.set_with(best), glimpse, pool)
        else:
            comparison = with_check(comparison, budget, _CHECKING, pool)
    if comparison is None:
        raise KeyboardInterrupt
    stopped |= pool.interrupted
    judged = [TunedGoal(goal, comparison) for goal in goals]
    data = {
        "goals": [goal.to_json() for goal in judged],
        "numbers": {number.name: value for number, value in zip(freed, best, strict=True)},
        "candidates": len(search.losses),
        "met": not stopped and all(goal.verdict != "missed" for goal in judged),
        "better": sum(goal.gain for goal in judged) > 0,
    }
    names = phrase("lab.compare.before"), phrase("lab.compare.after")
    report = report_comparison(comparison, run, output, names, stopped, data, judged)
    return Tuned(search.set_with(best), report["met"], report)


def _optuna_study(seed: int) -> Any:
    try:
        import optuna
    except ImportError:
        raise BadInput(phrase("lab.bad.extra", extra="tune")) from None
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
