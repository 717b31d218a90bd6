"""The command `kami puzzles`."""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from kami.cli.options import language_option, set_options
from kami.cli.progress import INTERRUPTED, progress_bar
from kami.cli.serve import data_option
from kami.sets import GameSet
from kami.whole_files import write_files
from kami.words import BadInput, phrase, say

if TYPE_CHECKING:
    from kami.puzzles.puzzle import Puzzle

_GAMES_A_PUZZLE = 60


@click.command()
@set_options
@language_option
@click.option("--count", default=30, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=0, show_default=True, help="Another seed gives other puzzles.")
@click.option(
    "--games",
    type=click.IntRange(1),
    help=f"Stop after this many games.  [default: {_GAMES_A_PUZZLE} for each puzzle]",
)
@click.option("--workers", type=click.IntRange(1, 256), help="One for each core if not given.")
@click.option("--replace", is_flag=True, help="Drop the puzzles that were made before.")
@data_option
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Write in this folder, instead of the data folder.",
)
def command(
    game_set: GameSet,
    language: str,
    count: int,
    seed: int,
    games: int | None,
    workers: int | None,
    replace: bool,
    data: Path | None,
    out: Path | None,
) -> None:
    """Find puzzles in simulated games of a set.

    Your server, and each site that you publish, then offers them with that set.
    """
    from kami import bots
    from kami.bots.matches.workers import local_pool
    from kami.puzzles.files import MOST_PUZZLES, file_bytes, file_name, own_folder, read_puzzles
    from kami.puzzles.making.finding import find_puzzles
    from kami.server.storage.data_dir import data_folder

    folder = out or own_folder(data_folder(data))
    earlier = {} if replace else {each.id: each for each in read_puzzles(folder, game_set)}
    # This fails now if it must, and not after the search. A new data folder is private.
    (out or folder.parent).mkdir(mode=0o777 if out else 0o700, parents=True, exist_ok=True)
    if len(earlier) + count > MOST_PUZZLES:
        raise BadInput(phrase("puzzles.file.too_many", most=MOST_PUZZLES))
    found: list[Puzzle] = []
    played, interrupted, games = 0, False, games or _GAMES_A_PUZZLE * count
    try:
        bots.warm_up()  # Otherwise each worker would compile the same code.
        with local_pool(workers) as pool, progress_bar(say("puzzles.title", language)) as update:
            for puzzles in find_puzzles(pool, game_set, count, seed, games):
                found, played = found + puzzles, played + 1
                update(len(found), count)
    except KeyboardInterrupt:
        interrupted = True
    click.echo(_summary(found, played, language), err=True)
    Random(seed).shuffle(found)  # The rare themes are found last.
    if new := [each for each in found if each.id not in earlier]:
        path = folder / file_name(game_set)
        write_files({path: file_bytes(game_set, [*earlier.values(), *new])})
        click.echo(path)
        click.echo(say("puzzles.made.kept", language, count=len(earlier) + len(new)), err=True)
    else:
        click.echo(say(f"puzzles.made.{'known' if found else 'none'}", language), err=True)
    sys.exit(INTERRUPTED if interrupted else 0 if found else 1)


def _summary(found: "list[Puzzle]", games: int, language: str) -> str:
    lines = [say("puzzles.made.found", language, puzzles=len(found), games=games)]
    themes = Counter(f"puzzles.theme.{each.theme}.name" for each in found)
    difficulties = Counter(f"puzzles.difficulty.{each.difficulty}" for each in found)
    for counts in (themes, difficulties) if found else ():
        lines.append(", ".join(f"{say(key, language)} {n}" for key, n in counts.most_common()))
    return "\n".join(lines)
