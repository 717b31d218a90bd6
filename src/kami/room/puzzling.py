"""Shows a puzzle after a player's events, and judges a whole turn. A host stores none of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kami.game import Game
from kami.puzzles import judging
from kami.puzzles.puzzle import Line, Puzzle, before_mistake, is_finished, start_of, tried
from kami.room.errors import NotFound
from kami.room.seat_view import Reader
from kami.room.shapes import OfferedPuzzles, PuzzleVerdict, PuzzleView, SeatView
from kami.room.starting import sandbox
from kami.sets import GameSet
from kami.words import phrase

_RIVAL = "adept"  # Puzzles come from its games.


@dataclass(frozen=True)
class PuzzleSet:
    """A set as a host has it for puzzles."""

    game_set: GameSet
    puzzles: Sequence[Puzzle]
    art: str  # the address of its sprite sheet


def offered_puzzles(by_edition: Mapping[str | None, Sequence[Puzzle]]) -> list[OfferedPuzzles]:
    return [
        {"edition": edition, "ids": [puzzle.id for puzzle in puzzles]}
        for edition, puzzles in by_edition.items()
        if puzzles
    ]


class PuzzleTry:
    def __init__(self, hosted: PuzzleSet, puzzle_id: str, events: Line, language: str) -> None:
        puzzle = next((each for each in hosted.puzzles if each.id == puzzle_id), None)
        if puzzle is None:
            raise NotFound(phrase("puzzles.refused.unknown"))
        self._puzzle, self._events, self._language, self._art = puzzle, events, language, hosted.art
        self._start = start_of(puzzle, hosted.game_set)
        self._game = tried(self._start, events)
        self.is_finished = is_finished(self._start, self._game)

    def view(self) -> PuzzleView:
        """If the turn is finished, this needs master's compiled code."""
        return {
            "theme": self._puzzle.theme,
            "difficulty": self._puzzle.difficulty,
            "before": None if self._events else self._to_watch(before_mistake(self._start)),
            "state": self._to_watch(self._game) if self.is_finished else self._state(self._game),
            "verdict": self._verdict() if self.is_finished else None,
        }

    def answer(self) -> judging.Explained:
        return judging.explained(self._puzzle, self._start, self._puzzle.answer, self._language)

    def _verdict(self) -> PuzzleVerdict:
        puzzle, start, line = self._puzzle, self._start, self._events
        judgement = judging.judge(start, line, puzzle.answer)
        verdict: PuzzleVerdict = {"chance": judgement.chance, "best_chance": judgement.best_chance}
        if judgement.solves:
            verdict["solved"] = judging.explained(puzzle, start, line, self._language)
        else:
            told, sequel = judging.what_goes_wrong(puzzle, start, line)
            verdict["wrong"] = " ".join(each.text(self._language) for each in told)
            verdict["sequel"] = self._to_watch(sequel)
        return verdict

    def _state(self, game: Game) -> SeatView:
        return sandbox(game, Reader(self._start.mover, self._language, since=0), self._art, _RIVAL)

    def _to_watch(self, game: Game) -> SeatView:
        return {**self._state(game), "legal": [], "routes": []}
