import json
import os
import subprocess
import sys
import textwrap

import pytest

from tests.cli.ctrl_c import interrupted

KAMI = [sys.executable, "-m", "kami"]


def kami(*arguments, **options):
    return subprocess.run([*KAMI, *map(str, arguments)], capture_output=True, text=True, **options)


def match(*arguments, **options):
    done = kami("match", *arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_results_depend_on_the_seed_alone():
    def run(seed, workers):
        environment = {**os.environ, "PYTHONHASHSEED": str(workers)}
        options = ("--games", 300, "--seed", seed, "--workers", workers)
        found = match("adept", "hunter", *options, env=environment)
        return found["wins"], found["draws"], found["low"]

    assert run(1, workers=1) == run(1, workers=3) != run(2, workers=1)


def test_a_match_prints_its_score_interval_and_elo():
    done = kami("match", "master@5", "adept", "--games", 3, "--rule", "temples=3")
    assert "of 4 simulated games" in done.stdout
    assert "95% interval" in done.stdout
    assert "Elo" in done.stdout
    assert "Games: 4/4" in done.stderr


@pytest.mark.parametrize(("a", "verdict"), [("adept", "gain"), ("random", "no gain")])
def test_the_sequential_test_stops_once_it_knows(a, verdict):
    found = match(a, "novice", "--games", 100_000, "--sprt", 0, 50)
    assert found["sprt"]["verdict"] == verdict
    assert found["games"] < 1000


def test_ctrl_c_prints_what_there_is():
    done, _ = interrupted("match", "adept", "adept", "--games", 30_000, "--json")
    assert (done.returncode, done.stderr) == (130, "")
    assert 0 < json.loads(done.stdout)["games"] < 30_000


def write_bot(folder, body):
    source = "class Mine:\n  def __init__(self, seed): pass\n  def choose(self, game):\n"
    (folder / "mine.py").write_text(source + textwrap.indent(textwrap.dedent(body), "    "))


def test_a_bot_of_ones_own_never_sees_the_true_hand(tmp_path):
    """The same deal, asked about twice, shows the bot two different enemy hands."""
    body = """
        enemy = "blue" if game.to_act == "red" else "red"
        if game.view(None)["round"] == 1:
            print(game.to_act, game.view(enemy)["clans"][enemy]["hand"], file=open("seen", "a"))
        return game.legal()[0]
    """
    write_bot(tmp_path, body)
    found = match("mine.py:Mine", "random", "--games", 2, "--rule", "round_limit=1", cwd=tmp_path)
    hands = [
        line for line in (tmp_path / "seen").read_text().splitlines() if line.startswith("red")
    ]
    assert found["games"] == 2
    assert len(set(hands)) > 1


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("god", 'There is no bot "god"'),
        ("master@soon", "is not a player"),
        ("absent.py:Mine", "could not be loaded"),
        ("mine:Mine", '"dance" is not an event'),
    ],
)
def test_a_bad_player_gets_one_message(tmp_path, player, words):
    write_bot(tmp_path, 'return "dance"')
    done = kami("match", player, "random", "--games", 2, cwd=tmp_path)
    assert done.returncode == 2
    assert words in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_bench_reports_both_rates():
    figures = json.loads(kami("bench", "--json", "--seconds", 0.01).stdout)
    assert figures["playout_events_per_second"] > 0
    assert figures["adept_games_per_second"] > 0


def test_help_loads_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *KAMI[1:], "--help"], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "scipy", "typst", "openpyxl"}
