"""Master's verdict on a game: the winning chances as it went, and the costliest choices."""

from collections.abc import Callable, Iterator
from typing import TypedDict

from kami.bots.master.bot import Advice, MasterBot
from kami.game import Game
from kami.game.shapes import ClanName
from kami.sets import CLANS

_EFFORT = 4000
_SHOWN = 3
_RECHECKED = 8  # the largest of many noisy losses are partly luck, so they are measured again
_SMALLEST_LOSS = 0.005


class Chance(TypedDict):
    index: int  # events played
    red: float


class Mistake(TypedDict):
    index: int  # events played before it
    clan: ClanName
    played: str
    best: str
    played_chance: float  # for that clan
    best_chance: float
    loss: float


class Review(TypedDict):
    chances: list[Chance]
    costliest: list[Mistake]  # up to three of each clan, the costliest first


def review(
    game: Game, effort: int = _EFFORT, progress: Callable[[float], object] = lambda fraction: None
) -> Review:
    """Each choice is judged by what its clan knew then."""
    steps = review_in_steps(game, effort)
    while isinstance(step := next(steps), float):
        progress(step)
    return step


def review_in_steps(game: Game, effort: int = _EFFORT) -> Iterator[float | Review]:
    """For a caller with one thread: how much is done after each search, and last the review."""
    events, quick = game.events, MasterBot(seed=1, effort=effort)
    chances: list[Chance] = []
    suspects: dict[str, list[tuple[float, Game, str]]] = {clan: [] for clan in CLANS}
    position = game.rewound(0)
    for index, event in enumerate(events):
        clan = position.to_act
        if clan in CLANS and len(position.legal()) > 1:
            best, played = _compare(quick, position, event)
            chances.append(
                {"index": index, "red": best.chance if clan == "red" else 1 - best.chance}
            )
            suspects[clan].append((best.chance - played.chance, position.copy(), event))
            suspects[clan] = sorted(suspects[clan], key=lambda s: -s[0])[:_RECHECKED]
            yield 0.75 * index / len(events)
        position.apply(event)
    if game.result:
        red = {"red": 1.0, "blue": 0.0, None: 0.5}[game.result["winner"]]
        chances.append({"index": len(events), "red": red})
    careful = MasterBot(seed=2, effort=6 * effort)
    costliest = []
    for done, clan in enumerate(CLANS):
        found = []
        for _, at, event in suspects[clan]:
            found.append(_mistake(careful, at, event))
            yield 0.75 + 0.125 * (done + len(found) / len(suspects[clan]))
        costliest += [each for each in _by_loss(found)[:_SHOWN] if each["loss"] >= _SMALLEST_LOSS]
    yield 1.0
    yield {"chances": chances, "costliest": _by_loss(costliest)}


def _compare(master: MasterBot, position: Game, event: str) -> tuple[Advice, Advice]:
    advice = master.advise(position, 1, also=event)
    # Battle cards that make the same total as another choice have no advice of their own.
    return advice[0], next((each for each in advice if each.event == event), advice[0])


def _mistake(master: MasterBot, position: Game, event: str) -> Mistake:
    best, played = _compare(master, position, event)
    return {
        "index": len(position.events),
        "clan": str(position.to_act),
        "played": event,
        "best": best.event,
        "played_chance": played.chance,
        "best_chance": best.chance,
        "loss": best.chance - played.chance,
    }


def _by_loss(mistakes: list[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: -mistake["loss"])
