from pathlib import Path

import click

from kami.cli.progress import progress_bar


@click.command()
@click.option(
    "--out", required=True, type=click.Path(path_type=Path, dir_okay=False), help="A .npz file."
)
@click.option("--generations", default=150, type=click.IntRange(1, 10_000))
@click.option("--games", default=1500, type=click.IntRange(1, 50_000), help="In a generation.")
@click.option("--seed", default=1, type=click.IntRange(0))
@click.option(
    "--refine",
    is_flag=True,
    help="Start from master's own weights, half-way through the generations.",
)
def command(out: Path, generations: int, games: int, seed: int, refine: bool) -> None:
    """Train master's value function. After a stop, the same command goes on."""
    from kami.bots.master.training.learning import Learner, train, write_weights
    from kami.bots.matches.workers import local_pool

    checkpoint = out.with_suffix(".checkpoint.npz")
    learner = Learner.trained(generations // 2) if refine else Learner.new(seed)
    if checkpoint.exists():
        learner = Learner.read(checkpoint)
        click.echo(f"Going on after generation {learner.generations}, from {checkpoint}.")
    with local_pool() as pool, progress_bar("Generations") as update:
        for _ in train(pool, learner, generations, games, seed):
            learner.write(checkpoint)
            write_weights(learner.average, out)
            update(learner.generations, generations)
    checkpoint.unlink(missing_ok=True)
    click.echo(f"Wrote {out}.")
