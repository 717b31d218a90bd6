import json

import click

from kami.cli.options import set_options
from kami.sets import GameSet


@click.command()
@set_options
@click.option("--seconds", default=2.0, type=click.FloatRange(0.01, 600), help="For each figure.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(game_set: GameSet, seconds: float, as_json: bool) -> None:
    """Measure the engine's speed on one core."""
    from kami.bots.matches.bench import games_per_second, playout_events_per_second
    from kami.bots.matches.players import Player

    events = round(playout_events_per_second(game_set, seconds))
    games = round(games_per_second(game_set, Player("adept"), seconds), 1)
    if as_json:
        click.echo(
            json.dumps({"playout_events_per_second": events, "adept_games_per_second": games})
        )
    else:
        click.echo(f"Random games: {events:,} events a second")
        click.echo(f"Adept against adept: {games:,.0f} games a second")
