from concurrent.futures import ThreadPoolExecutor
from random import Random

from click.testing import CliRunner

from kami.bots.teacher.every_line import every_line
from kami.cli import kami
from kami.puzzles.files import own_folder, read_puzzles
from kami.puzzles.ideas import DeedReader
from kami.puzzles.judging import judge
from kami.puzzles.making.examining import MOST_GUESSED, Examination
from kami.puzzles.making.finding import find_puzzles
from kami.puzzles.making.themes import sharp_theme
from kami.puzzles.puzzle import DIFFICULTIES, THEMES, start_of
from kami.words import phrases
from tests.puzzles.sample import SET, installed
from tests.sets.samples import SAMPLES


def make(data, *options):
    arguments = ["puzzles", "--set", SAMPLES / "exported.xlsx", "--data", data, *options]
    return CliRunner().invoke(kami, [*map(str, arguments)], catch_exceptions=False)


def test_the_command_adds_honest_puzzles_that_depend_on_the_seed_alone(tmp_path):
    folder = own_folder(tmp_path)
    earlier, options = installed(folder), ("--count", 1, "--seed", 7, "--games", 300)
    assert "now holds 3 puzzles" in make(tmp_path, *options, "--workers", 2).output
    *kept, puzzle = read_puzzles(folder, SET, replay=True)
    assert tuple(kept) == earlier
    with ThreadPoolExecutor(1) as pool:
        assert [*find_puzzles(pool, SET, count=1, seed=7, games=300)][-1] == [puzzle]
        pool.shutdown(cancel_futures=True)

    start = start_of(puzzle, SET)
    lines, reader = list(every_line(start)), DeedReader(start)
    good = [line for line in lines if judge(start, line, puzzle.answer).solves]
    assert 0 < len(good) <= 2 * MOST_GUESSED * len(lines)
    assert all(reader.deeds(line) >= set(puzzle.idea) for line in good)


def test_a_run_that_finds_nothing_writes_nothing(tmp_path):
    options = ("--rule", "round_limit=1", "--rule", "move=1", "--games", 2, "--workers", 1)
    done = make(tmp_path, *options, "--replace", "--lang", "pt")
    assert (done.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "Nada foi escrito" in done.output


def test_only_the_best_turn_passes_whatever_the_rival_holds(tmp_path):
    puzzle, _ = installed(tmp_path)
    start = start_of(puzzle, SET)
    for game in (start, start.resampled(start.mover, Random(1))):
        solution = Examination(game, puzzle.answer).solution()
        assert (tuple(solution.answer), solution.idea) == (puzzle.answer, set(puzzle.idea))
        assert sharp_theme(game, solution.answer, solution.idea) == "charge"
    assert Examination(start, puzzle.runner_up).solution() is None


def test_every_theme_and_difficulty_has_its_words():
    keys = {f"puzzles.theme.{theme}.{part}" for theme in THEMES for part in ("name", "hint")}
    keys |= {f"puzzles.difficulty.{each}" for each in DIFFICULTIES}
    assert keys <= phrases("puzzles", "en").keys()
