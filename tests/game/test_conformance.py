"""Every position of the games that a separate implementation played."""

import gzip
import json
from pathlib import Path

import pytest

from kami import Game

# Between them these few games have every option, every kind of event and every kind of result.
SAMPLE = Path(__file__).with_name("conformance.jsonl.gz")
ALL = Path(__file__).parents[3] / "shared" / "conformance" / "games.jsonl.gz"


@pytest.mark.parametrize("games", [SAMPLE, ALL], ids=["sample", "all"])
def test_every_position_agrees(games):
    if games == ALL and not ALL.exists():
        pytest.skip("the whole collection is not beside the project")
    lines = gzip.decompress(games.read_bytes()).splitlines()
    assert lines
    for number, line in enumerate(lines, 1):
        record, positions = map(json.loads(line).get, ("record", "positions"))
        game = Game.from_record({**record, "events": []})
        for index, expected in enumerate(positions):
            found = {"to_act": game.to_act, "legal": game.legal()}
            found |= {"score": game.score, "result": game.result}
            if game.to_act == "chance":
                found["odds"] = game.odds()
            assert found == expected, f"game {number}, after {index} events"
            if index < len(record["events"]):
                game.apply(record["events"][index])
        assert game.record() == record
