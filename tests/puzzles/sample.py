"""Two puzzles of the sample set. In each, one attack is far better than any other turn."""

from pathlib import Path

from kami.puzzles.files import file_name, read_puzzles
from tests.sets.samples import sample_set

SAMPLE = Path(__file__).parents[1] / "samples" / "puzzles-1.json"
SET = sample_set()


def install(folder, content=None):
    """Puts the sample, or other bytes, where the sample set's puzzles are looked for."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / file_name(SET)
    path.write_bytes(SAMPLE.read_bytes() if content is None else content)
    return path


def installed(folder):
    install(folder)
    return read_puzzles(folder, SET)
