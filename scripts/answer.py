"""Measures the figures of the answer to the designers, and writes its pages and charts again.

Edit the words in scripts/templates. Whatever they claim of a figure is chosen by that figure.
"""

import argparse
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from kami.art import palette
from kami.bots import STYLES
from kami.cli.progress import progress_bar
from kami.lab.compare import NOTICEABLE, Comparison, side_by_side
from kami.lab.report.wording import Wording
from kami.lab.simulate.measures import MEASURES
from kami.lab.simulate.runs import EFFORT, Run, StudyJob, WorkerPool, pool_for
from kami.lab.simulate.studies import HeadToHead
from kami.lab.stats.figures import Figure
from kami.lab.stats.results import HeadToHeadResult, Results
from kami.sets import EDITIONS, OPTIONS, default_set
from kami.sets.domains import Choice
from kami.words import LANGUAGES

DOCS = Path(__file__).parents[1] / "docs"
FIGURES = "answer.json"
TEMPLATES = Path(__file__).parent / "templates"

Options = Mapping[str, Any]


@dataclass(frozen=True)
class Weakness:
    """It holds beyond `limit`, and `grave` is as bad as red scoring 60%. Both are our taste."""

    measure: str
    limit: float
    grave: float
    fix: Options
    share_of_games: float = 1  # a measure that each game counts many times needs fewer

    def verdict(self, figure: Figure) -> str:
        beyond = [self.severity(end) > 0 for end in figure.interval()]
        return "holds" if all(beyond) else "unclear" if any(beyond) else "absent"

    def rank(self, figure: Figure) -> tuple[bool, float]:
        return self.verdict(figure) != "holds", -self.severity(figure.value)

    def severity(self, value: float) -> float:
        return (value - self.limit) / (self.grave - self.limit)


def _as_tuned(option: str, otherwise: int) -> Options:
    """A house rule is measured alone at the strength at which it is shipped."""
    return {option: EDITIONS["tuned"].get(option) or otherwise}


WEAKNESSES = {
    "seats": Weakness("red_score", 0.5, 0.6, _as_tuned("blue_move", 1)),
    "hands": Weakness("dead_hands", 0.25, 0.6, _as_tuned("discards", 1), 0.5),
    "battles": Weakness("battles", 4, 1, _as_tuned("battle_prize", 3)),
    "race": Weakness("more_temples_wins", 0.9, 1.05, {"ending": "round"}),
    "stalls": Weakness("stalls", 0.05, 0.4, {"round_limit": 14}, 0.5),
    "pawns": Weakness("fourth_pawn", 0.25, -0.5, {"pawn_unlocks": [2, 4, 6, 8]}, 0.25),
    "islands": Weakness("island_temples", 0.08, -0.3, {"island_bonus": 2}, 0.25),
}


def _stored(figure: Figure | None) -> list[Any] | None:
    """The arguments of a Figure. JSON has no infinity, so a floor that is one is left out."""
    if figure is None:
        return None
    numbers = [round(number, 6) for number in (figure.value, figure.error, figure.seeds)]
    return [*numbers, figure.is_share, *([0] if figure.floor == 0 else [])]


class Measurer:
    """Keeps each study by what it plays, so that a run that was stopped can go on."""

    def __init__(self, run: Run, pool: WorkerPool, file: Path, kept: dict[str, Any]) -> None:
        self.run, self.pool, self.file, self.kept = run, pool, file, kept
        self.used: dict[str, Any] = {}

    def _once(self, what: object, measure: Callable[[], dict[str, Any]]) -> str:
        key = json.dumps([what, self.run.seed], sort_keys=True)
        if key not in self.kept:
            figures = measure()
            if self.pool.interrupted:
                raise KeyboardInterrupt
            self.kept[key] = figures
            self.file.write_text(json.dumps(self.kept), "utf-8")
        self.used[key] = self.kept[key]
        return key

    def self_play(self, rules: Options, level: str, games: int) -> str:
        study = replace(self.run, level=level).self_play(default_set().with_rules(rules))

        def measure() -> dict[str, Any]:
            [tally] = self.pool.gather([StudyJob(study, max(2, games))])
            assert tally
            results = Results(study, tally, [], [])
            figures = {name: _stored(results.plain[name]) for name in MEASURES}
            fourth = next((a.clans for a in results.arrivals if a.pawns == 4), None)
            return {**figures, "fourth_pawn": _stored(fourth), "games": tally.count}

        return self._once([dict(rules), asdict(study.player), games], measure)

    def duel(self, rules: Options, one: str, other: str, games: int) -> str:
        players = self.run.player(one), self.run.player(other)
        duel = HeadToHead(default_set().with_rules(rules), players, self.run.seed)

        def measure() -> dict[str, Any]:
            [tally] = self.pool.gather([StudyJob(duel, max(2, games // 2))])
            assert tally
            return {
                "score": _stored(HeadToHeadResult(duel, tally).score(one)),
                "games": 2 * tally.count,
            }

        return self._once([dict(rules), *map(asdict, players), games], measure)

    def ruling(self, rules: Options) -> dict[str, Any]:
        """Adept's figures under another reading, and those that surely differ."""

        @cache
        def both() -> Comparison:
            played = side_by_side(
                default_set(), default_set().with_rules(rules), self.run, self.pool
            )
            assert played
            return played

        def figures() -> dict[str, Any]:
            return {name: _stored(both().sides[1][name]) for name in NOTICEABLE}

        def changes() -> dict[str, Any]:
            return {n: _stored(both().difference(n)) for n in NOTICEABLE if both().differs(n)}

        return {
            "rules": dict(rules),
            "adept": self._once([dict(rules), "ruling", self.run.games], figures),
            "changes": self._once([dict(rules), "changes", self.run.games], changes),
        }


def measure_all(measurer: Measurer, sizes: argparse.Namespace) -> dict[str, Any]:
    def version(rules: Options, master_games: float) -> dict[str, Any]:
        return {
            "rules": dict(rules),
            "adept": measurer.self_play(rules, "adept", sizes.games),
            "master": measurer.self_play(rules, "master", int(master_games)),
        }

    def styles(rules: Options) -> dict[str, str]:
        return {style: measurer.duel(rules, style, "adept", sizes.games // 2) for style in STYLES}

    def edition(name: str, master_games: int) -> dict[str, Any]:
        rules = EDITIONS[name]
        ladder = {
            "adept": measurer.duel(rules, "adept", "novice", sizes.games // 4),
            "master": measurer.duel(rules, "master", "adept", sizes.duel_games),
        }
        return {**version(rules, master_games), "ladder": ladder, "styles": styles(rules)}

    readings = {name: d.words[1] for name, d in OPTIONS.items() if isinstance(d, Choice)}
    plan: dict[str, Any] = {
        "rulings": {name: measurer.ruling({name: value}) for name, value in readings.items()},
        "prototype": edition("prototype", sizes.prototype_games),
        "fixes": {
            name: version(weakness.fix, sizes.fix_games * weakness.share_of_games)
            for name, weakness in WEAKNESSES.items()
        },
        "tuned": edition("tuned", sizes.tuned_games),
    }
    plan["fixes"]["race"]["styles"] = styles(WEAKNESSES["race"].fix)
    options = (
        "games",
        "prototype_games",
        "tuned_games",
        "fix_games",
        "duel_games",
        "effort",
        "seed",
    )
    return {
        "sizes": {name: getattr(sizes, name) for name in options},
        **plan,
        "studies": measurer.used,
    }


def _resolved(node: Any, studies: Mapping[str, Any]) -> Any:
    """The plan, with each study's figures in place of its key."""
    if isinstance(node, dict):
        return {name: _resolved(value, studies) for name, value in node.items()}
    if isinstance(node, str) and node in studies:
        return {name: Figure(*v) if isinstance(v, list) else v for name, v in studies[node].items()}
    return node


def pages(data: Mapping[str, Any]) -> dict[str, str]:
    """The text of each file, by its path under docs/."""
    values = _resolved({k: v for k, v in data.items() if k != "studies"}, data["studies"])
    by_master = {name: values["prototype"]["master"][w.measure] for name, w in WEAKNESSES.items()}
    ranked = sorted(WEAKNESSES, key=lambda name: WEAKNESSES[name].rank(by_master[name]))
    values |= {
        "weaknesses": {name: WEAKNESSES[name] for name in ranked},
        "noticeable": NOTICEABLE,
        "palette": palette,
    }
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(["svg"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    files = {}
    for language in LANGUAGES:
        render = {**values, "wording": Wording(language), "say": Wording(language).say}
        page = environment.get_template(f"answer.{language}.md")
        files[f"answer.{language}.md"] = page.render(render)
        for chart in ("rulings", "fixes"):
            drawing = environment.get_template("chart.svg").render(render, chart=chart)
            files[f"pictures/answer-{chart}.{language}.svg"] = drawing
    return files


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--games", type=int, default=10_000, help="adept's games for each version")
    add("--prototype-games", type=int, default=1000, help="master's, for the prototype")
    add("--tuned-games", type=int, default=1000, help="master's, for the tuned edition")
    add("--fix-games", type=int, default=400, help="master's, for each fix")
    add("--duel-games", type=int, default=200, help="master's against adept, for each edition")
    add("--effort", type=int, default=EFFORT)
    add("--seed", type=int, default=1)
    add("--workers", type=int)
    add("--docs", type=Path, default=DOCS, help="the folder to write in")
    add("--keep", action="store_true", help="play only the studies that earlier runs lack")
    add("--words-only", action="store_true", help=f"play nothing: use the figures in {FIGURES}")
    return parser.parse_args()


def main() -> None:
    sizes = _arguments()
    file, partial = sizes.docs / FIGURES, sizes.docs / f"{FIGURES}.part"
    (sizes.docs / "pictures").mkdir(parents=True, exist_ok=True)
    if not sizes.words_only:
        kept: dict[str, Any] = {}
        if sizes.keep and file.exists():
            kept |= json.loads(file.read_text("utf-8"))["studies"]
        if sizes.keep and partial.exists():
            kept |= json.loads(partial.read_text("utf-8"))
        with progress_bar("Playing") as update:
            shared = {name: getattr(sizes, name) for name in ("games", "effort", "seed", "workers")}
            run = Run(progress=update, **shared)
            with pool_for(run) as pool:
                data = measure_all(Measurer(run, pool, partial, kept), sizes)
        file.write_text(json.dumps(data, separators=(",", ":")) + "\n", "utf-8")
        partial.unlink(missing_ok=True)
    for name, text in pages(json.loads(file.read_text("utf-8"))).items():
        (sizes.docs / name).write_text(text, "utf-8")
        print(sizes.docs / name)


if __name__ == "__main__":
    main()
