"""Runs the `kami` command. Each module here holds one command, and loads its work only when run."""

import os
import signal
import sys
from importlib import import_module
from io import TextIOWrapper

import click

from kami.whole_files import disk_fault, errors_named
from kami.words import BadInput, say

# This maps each command's name to the module that defines it as `command`.
COMMANDS = {
    "serve": "serve",
    "backup": "backup",
    "replay": "replay",
    "match": "match",
    "bench": "bench",
    "set": "sets",
    "lab": "lab",
    "tune": "tune",
    "puzzles": "puzzles",
    "print": "press",
    "publish": "publish",
    "train": "train",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _command(cmd_name) if cmd_name in COMMANDS else None


def _command(name: str) -> click.Command:
    command: click.Command = import_module(f"kami.cli.{COMMANDS[name]}").command
    return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kami")
def kami() -> None:
    """Kami no Jitsu (Clan Wars). With no command, starts the game in your browser."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["serve", *arguments]
    # A command that is told to end, as by a batch system, then does what it would after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        # A console's encoding may lack some letters of a name.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Standard output may be a file on a full disk, and a failed write would not name it.
    output = say("disk.output")
    for method in ("write", "flush") if isinstance(sys.stdout, TextIOWrapper) else ():
        setattr(sys.stdout, method, errors_named(output)(getattr(sys.stdout, method)))
    asked = {"language": "en"}
    try:
        kami(arguments, prog_name="kami", obj=asked)
    except BadInput as error:
        click.echo(error.text(asked["language"]), err=True)
        sys.exit(2)
    except OSError as error:
        if error.filename == output:
            # Otherwise Python would try to flush it again as it exits, and print its own message.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            error.filename = say("disk.output", asked["language"])
        click.echo(disk_fault(error).text(asked["language"]), err=True)
        sys.exit(2)
