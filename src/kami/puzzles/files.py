"""A set's puzzles as a file, which is named by how the set plays. docs/publishing.md has its form.

Ours are in `shipped`, and a designer's own are in a folder inside the data folder.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from kami.puzzles.puzzle import DIFFICULTIES, THEMES, Puzzle, start_of
from kami.sets import GameSet
from kami.sets.differences import play_key
from kami.words import BadInput, Phrase, phrase, quoted

FORMAT = 1
MOST_PUZZLES = 1000
SHIPPED = Path(__file__).with_name("shipped")

_LARGEST = 16 * 2**20
_WORDS = {"theme": THEMES, "difficulty": DIFFICULTIES}
_LISTS = ("idea", "answer", "runner_up", "events")


def own_folder(data: Path) -> Path:
    return data / "puzzles"


def file_name(game_set: GameSet) -> str:
    return f"{play_key(game_set)}.json"


def file_bytes(game_set: GameSet, puzzles: Iterable[Puzzle]) -> bytes:
    rows = ",\n".join(json.dumps(asdict(each), separators=(",", ":")) for each in puzzles)
    return f'{{"format":{FORMAT},"set":"{play_key(game_set)}","puzzles":[\n{rows}\n]}}\n'.encode()


def puzzles_of(game_set: GameSet, own: Path | None = None, *, replay: bool = False) -> list[Puzzle]:
    """Lists a set's shipped puzzles, and then those in a designer's own folder.

    With `replay`, every event of the designer's own is checked too.
    """
    found = read_puzzles(SHIPPED, game_set)
    if own:
        found += read_puzzles(own, game_set, replay=replay)
    return list({puzzle.id: puzzle for puzzle in found}.values())


def read_puzzles(folder: Path, game_set: GameSet, *, replay: bool = False) -> tuple[Puzzle, ...]:
    """Reads a set's file, if the folder has one. BadInput names its first fault."""
    path = folder / file_name(game_set)
    with _faults_at(str(path)):
        try:
            facts = path.stat()
            puzzles = _read(path, facts.st_mtime_ns, facts.st_size)
        except FileNotFoundError:
            return ()
        except OSError as error:
            raise BadInput(phrase("puzzles.file.unreadable", cause=error.strerror)) from None
        for number, puzzle in enumerate(puzzles if replay else (), 1):
            with _faults_at(phrase("puzzles.file.puzzle", number=number)):
                start_of(puzzle, game_set)
    return puzzles


@lru_cache(maxsize=16)
def _read(path: Path, changed: int, size: int) -> tuple[Puzzle, ...]:
    """Its time of change is an argument so that a new file is read anew."""
    if size > _LARGEST:
        raise BadInput(phrase("puzzles.file.too_large", megabytes=_LARGEST >> 20))
    try:
        data = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        raise BadInput(phrase("puzzles.file.damaged", **where)) from None
    except (ValueError, RecursionError):
        raise BadInput(phrase("puzzles.file.not_puzzles")) from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise BadInput(phrase("puzzles.file.not_puzzles"))
    if data["format"] > FORMAT:
        raise BadInput(phrase("puzzles.file.later_format", value=quoted(data["format"])))
    if data["format"] != FORMAT or not isinstance(data.get("puzzles"), list):
        raise BadInput(phrase("puzzles.file.not_puzzles"))
    if data.get("set") != path.stem:
        raise BadInput(phrase("puzzles.file.other_set"))
    if len(data["puzzles"]) > MOST_PUZZLES:
        raise BadInput(phrase("puzzles.file.too_many", most=MOST_PUZZLES))
    return tuple(_puzzle(row, number) for number, row in enumerate(data["puzzles"], 1))


def _puzzle(row: Any, number: int) -> Puzzle:
    row = row if isinstance(row, dict) else {}
    with _faults_at(phrase("puzzles.file.puzzle", number=number)):
        for name, words in _WORDS.items():
            if row.get(name) not in words:
                raise BadInput(phrase("puzzles.file.word", name=name, words=", ".join(words)))
        for name in _LISTS:
            texts = row.get(name)
            if not (texts and isinstance(texts, list) and all(isinstance(t, str) for t in texts)):
                raise BadInput(phrase("puzzles.file.texts", name=name))
    return Puzzle(row["theme"], row["difficulty"], *(tuple(row[name]) for name in _LISTS))


@contextmanager
def _faults_at(place: str | Phrase) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(phrase("sets.at", place=place, cause=error.faults[0])) from None
