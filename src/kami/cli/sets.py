"""`kami set`: writes a set as a workbook, and checks an edited one."""

import json
from pathlib import Path

import click

from kami.cli.options import faults_in, language_option, set_options, warn
from kami.sets import GameSet
from kami.words import say

_file = click.argument("path", metavar="FILE", type=click.Path(path_type=Path))


@click.group()
def command() -> None:
    """Write a set as a workbook, or check an edited one."""


@command.command()
@_file
@set_options
@language_option
def export(path: Path, game_set: GameSet, language: str) -> None:
    """Write the default set, or the chosen one, as a workbook.

    FILE ends in .xlsx, or is a folder for CSV files.
    """
    from kami.sets.files import write_set

    with faults_in(language):
        for copy in write_set(game_set, path, language, keep=True):
            click.echo(say("sheets.kept", language, path=copy))
    click.echo(say("sheets.wrote", language, path=path))


@command.command()
@_file
@click.option("--json", "as_json", is_flag=True, help="Print the set as it was understood.")
@language_option
def check(path: Path, as_json: bool, language: str) -> None:
    """Tell every fault in a set.

    FILE is an .xlsx or .ods workbook, or a folder of CSV files.
    """
    from kami.press.characters import unprintable
    from kami.sets.files import reading_of

    with faults_in(language):
        reading = reading_of(path)
    game_set = reading.game_set
    click.echo(reading.sources().text(language), err=as_json)
    warn([*reading.warnings, *unprintable(game_set)], language)
    about = game_set.about.to_json()
    understood = game_set.to_json() | ({"about": about} if about else {})
    click.echo(json.dumps(understood, indent=1) if as_json else _summary(game_set, language))


def _summary(game_set: GameSet, language: str) -> str:
    tiles, cards = game_set.tiles, game_set.cards
    sound = say(
        "sheets.sound",
        language,
        tiles=sum(tile.count for tile in tiles),
        tile_kinds=len(tiles),
        cards=sum(card.count for card in cards),
        card_kinds=len(cards),
        pictures=sum(bool(piece.picture) for piece in (*tiles, *cards)),
    )
    rules = ", ".join(f"{name}={value}" for name, value in game_set.rules.to_json().items())
    key = "sheets.changed_rules" if rules else "sheets.default_rules"
    return f"{sound}\n{say(key, language, rules=rules)}"
