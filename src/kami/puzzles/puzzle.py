"""One puzzle: a game so far, and the turn that is clearly best in it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kami.bots.master.search_state import MAX_LINE
from kami.game import Game
from kami.sets import GameSet
from kami.words import BadInput, phrase

GAP = 15  # A turn solves a puzzle unless it is this many points of chance worse than the answer.
DIFFICULTIES = ("easy", "medium", "hard")
# The quiet themes only send a pawn to the right tile.
QUIET_THEMES = ("finish", "shelter", "first", "stat", "site")
THEMES = ("banish", "push", "double", "gate", "tile", "charge", "attack", "invoke", *QUIET_THEMES)

Line = Sequence[str]

_ID_LENGTH = 8
_PHASES = ("place", "march")


@dataclass(frozen=True)
class Puzzle:
    theme: str
    difficulty: str
    idea: tuple[str, ...]  # the deeds that all its good turns share, as in `ideas.py`
    answer: tuple[str, ...]
    runner_up: tuple[str, ...]  # the best turn without the idea
    events: tuple[str, ...]  # The rival's unseen cards in these are only a guess.

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps(self.events).encode()).hexdigest()[:_ID_LENGTH]


def points_between(better: float, worse: float) -> int:
    """Returns the difference of two stated chances, in points of a hundred."""
    return round(100 * better) - round(100 * worse)


@lru_cache(maxsize=8)
def start_of(puzzle: Puzzle, game_set: GameSet) -> Game:
    """Replays a puzzle, and checks its two turns. Callers share the game, and must not play on."""
    game = Game.from_record({"format": 1, **game_set.to_json(), "events": [*puzzle.events]})
    if game.phase not in _PHASES:
        raise BadInput(phrase("puzzles.file.no_turn"))
    for line in (puzzle.answer, puzzle.runner_up):
        if not is_finished(game, tried(game, line)):
            raise BadInput(phrase("puzzles.file.unfinished"))
    return game


def tried(start: Game, events: Line) -> Game:
    """Plays a turn or a part of one, and refuses any event after its end."""
    game = start.copy()
    for count, event in enumerate(events):
        if is_finished(start, game) or count == MAX_LINE:
            raise BadInput(phrase("puzzles.refused.one_turn"))
        game.apply(event)
    return game


def is_finished(start: Game, game: Game) -> bool:
    return game.to_act != start.to_act or game.phase not in _PHASES


def before_mistake(start: Game) -> Game:
    """Returns the game as it was before the rival's last turn."""
    turns = [(entry["round"], entry["mover"]) for entry in start.iter_log(None)]
    last = next((turn for turn in reversed(turns) if turn[0] and turn[1] != start.mover), None)
    return start.rewound(turns.index(last)) if last else start
