import json
from dataclasses import replace

import pytest

from kami.bots.teacher.reasons import reason_for
from kami.puzzles.files import SHIPPED, file_bytes, file_name, puzzles_of, read_puzzles
from kami.puzzles.judging import judge
from kami.puzzles.puzzle import start_of
from kami.sets import edition_set
from kami.words import LANGUAGES, BadInput
from tests.puzzles.sample import SAMPLE, SET, install, installed

EDITIONS = [edition_set(name) for name in ("prototype", "gods")]


def test_the_sample_opens_and_is_written_as_it_was(tmp_path):
    install(tmp_path)
    puzzles = read_puzzles(tmp_path, SET, replay=True)
    assert [puzzle.id for puzzle in puzzles] == ["5a699d93", "d124e1e1"]  # Browsers keep these.
    assert json.loads(file_bytes(SET, puzzles)) == json.loads(SAMPLE.read_bytes())


def test_puzzles_stay_with_a_set_until_it_plays_differently(tmp_path):
    puzzles = list(installed(tmp_path))
    renamed = replace(SET, tiles=tuple(replace(tile, name="New") for tile in reversed(SET.tiles)))
    assert puzzles_of(renamed, tmp_path, replay=True) == puzzles
    assert puzzles_of(SET.with_rules({"temples": 5}), tmp_path) == []


def test_the_shipped_puzzles_are_those_of_our_editions():
    """If an edition has changed, make its puzzles again as docs/bots.md says."""
    assert {path.name for path in SHIPPED.iterdir()} == {*map(file_name, EDITIONS)}
    ids = [
        each.id for game_set in EDITIONS for each in read_puzzles(SHIPPED, game_set, replay=True)
    ]
    assert len(set(ids)) == len(ids) >= 100


@pytest.mark.parametrize("game_set", EDITIONS, ids=["prototype", "gods"])
def test_shipped_answers_are_still_clearly_best_and_have_reasons(game_set):
    """If master or the estimate has changed, make the puzzles again."""
    for puzzle in puzzles_of(game_set):
        start = start_of(puzzle, game_set)
        assert not judge(start, puzzle.runner_up, puzzle.answer).solves
        assert reason_for(start, puzzle.answer, puzzle.runner_up)


def changed(**fields):
    return json.dumps(json.loads(SAMPLE.read_bytes()) | fields).encode()


def with_second(**fields):
    first, second = json.loads(SAMPLE.read_bytes())["puzzles"]
    return changed(puzzles=[first, second | fields])


BAD_FILES = {
    "not valid JSON at line 1": b"",
    "not valid JSON at line 2": SAMPLE.read_bytes()[:300],
    "not a file of puzzles.": b"\xff\xfe\x00",
    "not a file of puzzles. Expected": b"[]",
    "Expected an object": b"[" * 100_000,
    "with format, set and puzzles": changed(puzzles={}),
    "format 2, from a later version": changed(format=2),
    "made for other tiles": changed(set="0" * 32),
    "at most 1000": changed(puzzles=[{}] * 1001),
    'puzzle 1: "theme" must be one of': changed(puzzles=[7]),
    'puzzle 2: "difficulty" must be one of easy': with_second(difficulty=["easy"]),
    'puzzle 2: "answer" must be a list of texts': with_second(answer="done"),
    'puzzle 2: Event 1, "fly"': with_second(events=["fly"]),
    "puzzle 2: its events must end where": with_second(events=["tile F1"]),
    "puzzle 2: its answer and its runner-up": with_second(answer=["play 7"]),
    "puzzle 2: A puzzle is one turn": with_second(runner_up=["done", "done"]),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_place_and_cause(tmp_path, cause):
    path = install(tmp_path, BAD_FILES[cause])
    with pytest.raises(BadInput) as refusal:
        puzzles_of(SET, tmp_path, replay=True)
    assert cause in str(refusal.value)
    assert all(refusal.value.text(language).startswith(f"{path}: ") for language in LANGUAGES)
