import json
import sys
from typing import TYPE_CHECKING, Any

import click

from kami.cli.options import set_options
from kami.cli.progress import INTERRUPTED, progress_bar
from kami.sets import GameSet

if TYPE_CHECKING:
    from kami.bots.matches.match import Match
    from kami.bots.matches.rating import MatchScore

Bounds = tuple[float, float] | None
_ELO = click.FloatRange(-1000, 1000)


@click.command()
@click.argument("a")
@click.argument("b")
@set_options
@click.option(
    "--games", default=400, type=click.IntRange(1, 10**9), help="Rounded up to whole pairs."
)
@click.option("--seed", default=0)
@click.option("--effort", type=int, help="Positions that master values for a choice (20000).")
@click.option("--seconds", type=float, help="Master's time for a choice, instead.")
@click.option("--workers", type=click.IntRange(1, 256), help="One for each core if not given.")
@click.option(
    "--sprt",
    type=(_ELO, _ELO),
    metavar="ELO0 ELO1",
    help="Stop once A is shown to be ELO1 stronger than B, or only ELO0.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    a: str,
    b: str,
    game_set: GameSet,
    games: int,
    seed: int,
    effort: int | None,
    seconds: float | None,
    workers: int | None,
    sprt: Bounds,
    as_json: bool,
) -> None:
    """Play bot A against bot B, seats swapped in pairs.

    A bot is a level (random, novice, adept, master), a style (rusher, waiter, hunter), master with
    its own effort or time (master@500, master@0.1s), or your own class (my_bot.py:MyBot).
    """
    from kami.bots.matches.match import Match, play_match
    from kami.bots.matches.players import Player
    from kami.bots.matches.rating import MatchScore
    from kami.bots.matches.workers import cores, local_pool

    if sprt and not sprt[0] < sprt[1]:
        raise click.BadParameter("ELO0 must be less than ELO1.", param_hint="--sprt")
    match = Match(
        game_set, Player.parse(a, effort, seconds), Player.parse(b, effort, seconds), seed
    )
    score, pairs, workers, interrupted = MatchScore(), (games + 1) // 2, workers or cores(), False
    try:
        with local_pool(workers) as pool, progress_bar("Games") as update:
            for scores in play_match(pool, match, pairs, 4 * workers):
                score.add(*scores)
                update(score.games, 2 * pairs)
                if sprt and score.verdict(*sprt):
                    break
    except KeyboardInterrupt:
        interrupted = True
    summary = _summary(match, score, sprt, interrupted)
    click.echo(json.dumps(summary) if as_json else _in_words(summary))
    sys.exit(INTERRUPTED if interrupted else 0)


def _summary(
    match: "Match", score: "MatchScore", sprt: Bounds, interrupted: bool
) -> dict[str, Any]:
    from kami.bots.matches.rating import elo

    low, high = score.interval()
    return {
        "a": str(match.first),
        "b": str(match.second),
        "seed": match.seed,
        "games": score.games,
        "wins": score.wins,
        "draws": score.draws,
        "losses": score.losses,
        "score": score.score,
        "low": low,
        "high": high,
        "elo": elo(score.score),
        "elo_low": elo(low),
        "elo_high": elo(high),
        "sprt": sprt
        and {"llr": score.log_likelihood_ratio(*sprt), "verdict": score.verdict(*sprt)},
        "interrupted": interrupted,
    }


def _in_words(summary: dict[str, Any]) -> str:
    def elo(key: str, share: str) -> str:
        if summary[key] is None:
            return "+infinity" if summary[share] > 0.5 else "-infinity"
        return f"{summary[key]:+.0f}"

    if not summary["games"]:
        return "Stopped before any pair of games was finished."
    lines = [
        "{a} against {b}: {wins} won, {draws} drawn, {losses} lost of {games} simulated games",
        "Score {score:.1%} (95% interval {low:.1%} to {high:.1%})",
        f"Elo {elo('elo', 'score')} ({elo('elo_low', 'low')} to {elo('elo_high', 'high')})",
    ]
    if test := summary["sprt"]:
        lines.append(
            f"SPRT: {test['verdict'] or 'undecided'} (log-likelihood ratio {test['llr']:.2f})"
        )
    if summary["interrupted"]:
        lines.append("Stopped early: these are the games that were finished.")
    return "\n".join(lines).format_map(summary)
