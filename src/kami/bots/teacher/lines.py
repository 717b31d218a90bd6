"""Cuts a game into lines, and finds master's own line.

A *line* is what a clan plays at a stretch, with no draw and no choice of the rival's in between. It
is a placement with the march after it, or an opening, or a single choice in any other phase.
"""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from kami.bots.master.bot import MasterBot
from kami.bots.master.search_state import MAX_LINE
from kami.bots.steps import Steps
from kami.game import Game
from kami.game.shapes import LogEntry
from kami.sets import CLANS

_IN_A_TURN = ("opening", "place", "march")
_KNOWN_BEFORE_THE_END = ("temple", "stat", "unlock")  # These outcomes never depend on a hand.


class LineView(TypedDict):
    events: list[str]
    log: list[LogEntry]  # Their log. It is empty for battle cards, whose outcome is not known yet.


def goes_on(before: Game, after: Game) -> bool:
    same_turn = (after.round, after.mover, after.to_act) == (
        before.round,
        before.mover,
        before.mover,
    )
    return same_turn and before.phase in _IN_A_TURN and after.phase in _IN_A_TURN


def played_lines(game: Game) -> Iterator[tuple[Game, list[str]]]:
    """Yields each line of a game, with the position before it."""
    position, start, events = game.rewound(0), None, list[str]()
    for event in game.events:
        if start is None and position.to_act in CLANS:
            start, events = position.copy(), []
        position.apply(event)
        if start:
            events.append(event)
            if not goes_on(start, position):
                yield start, events
                start = None


def has_choice(game: Game, events: Sequence[str]) -> bool:
    """Returns whether any event of a line could have been another."""
    return any(len(after_line(game, events[:count]).legal()) > 1 for count in range(len(events)))


def master_line(game: Game, master: MasterBot, begun: Sequence[str] = ()) -> Steps[list[str]]:
    """Returns master's whole line. If some events have `begun` it, master goes on from those."""
    events, after = [*begun], after_line(game, begun)
    while not events or (goes_on(game, after) and len(events) < MAX_LINE):
        yield
        legal = after.legal()
        more = legal if len(legal) == 1 else (yield from master.study(after, 1))[0]
        events, after = events + more, after_line(after, more)
    return events[:MAX_LINE]


def after_line(game: Game, events: Sequence[str]) -> Game:
    after = game.copy()
    for event in events:
        after.apply(event)
    return after


def shows_secrets(after: Game) -> bool:
    """Whether a line has ended a game whose result may hang on cards that are still hidden."""
    return after.result is not None and any(card.is_goal for card in after.game_set.cards)


def line_view(game: Game, events: list[str]) -> LineView:
    if game.phase == "commit":
        return {"events": events, "log": []}
    after = after_line(game, events)
    log = after.log(game.to_act, len(game.events))
    if shows_secrets(after):
        outcomes = log[-1].get("outcomes", [])
        log[-1]["outcomes"] = [each for each in outcomes if each["kind"] in _KNOWN_BEFORE_THE_END]
    return {"events": events, "log": log}
