from pathlib import Path

import click


@click.command()
@click.argument("file", type=click.Path(path_type=Path, dir_okay=False))
def command(file: Path) -> None:
    """Check a game record and print its outcome."""
    from kami.game import Game
    from kami.game.records import read_record

    game = Game.from_record(read_record(file))
    score = f"Red {game.score['red']}, blue {game.score['blue']}"
    played = f"{len(game.events)} events, round {game.round}"
    if game.result is None:
        click.echo(f"Unfinished: {game.to_act} is to act. {score} ({played}).")
        return
    winner = game.result["winner"]
    outcome = f"{winner.title()} wins" if winner else "A draw"
    ending = "the last temple" if game.result["reason"] == "temples" else "the round limit"
    click.echo(f"{outcome} at {ending}. {score} ({played}).")
