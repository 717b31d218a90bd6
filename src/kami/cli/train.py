from pathlib import Path

import click

from kami.cli.progress import progress_bar


@click.command()
@click.option(
    "--out", required=True, type=click.Path(path_type=Path, dir_okay=False), help="A .npz file."
)
@click.option("--generations", default=30, type=click.IntRange(1, 1000))
@click.option("--games", default=10_000, type=click.IntRange(1, 50_000), help="In a generation.")
@click.option("--seed", default=1, type=click.IntRange(0))
def command(out: Path, generations: int, games: int, seed: int) -> None:
    """Train master's value function from nothing."""
    from kami.bots.master.training.learning import train, write_weights
    from kami.bots.matches.workers import local_pool

    with local_pool() as pool, progress_bar("Generations") as update:
        for done, weights in enumerate(train(pool, generations, games, seed), 1):
            write_weights(weights, out)
            update(done, generations)
    click.echo(f"Wrote {out}.")
