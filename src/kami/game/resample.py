"""Rewrites which cards a clan drew, using only what the other clan has seen.

Every card that the clan is known to have drawn must arrive before it was shown, and after any
bare `commit` that ruled it out. Giving each draw the most urgent such card always succeeds, and
leaves the latest draws, which have the fewest bans, to be filled at random.
"""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from kami.engine.events import Verb
from kami.game.history import Played
from kami.sets import GameSet


@dataclass
class _Deck:
    """One pass through the deck, between two reshuffles."""

    unseen: Counter[str]  # its cards, less those that the watching clan drew
    draws: list[int] = field(default_factory=list)  # when the hidden clan drew from it


@dataclass
class _Seen:
    decks: list[_Deck]
    shown: defaultdict[str, deque[int]]  # when the hidden clan showed each card
    bare: defaultdict[str, list[int]]  # when it showed that it held no card of a stat


def _watch(history: Sequence[Played], game_set: GameSet, hidden: int) -> _Seen:
    cards = Counter({card.id: card.count for card in game_set.cards})
    seen = _Seen([_Deck(cards)], defaultdict(deque), defaultdict(list))
    left, discards = cards.total(), Counter[str]()
    for time, played in enumerate(history):
        if played.verb == Verb.CARD:
            if left == 0:
                seen.decks.append(_Deck(discards))
                left, discards = discards.total(), Counter()
            left -= 1
            if played.clan == hidden:
                seen.decks[-1].draws.append(time)
            else:
                seen.decks[-1].unseen[played.text.split()[1]] -= 1
        elif played.verb in (Verb.PLAY, Verb.DISCARD, Verb.COMMIT):
            ids = played.text.split()[1:]
            discards.update(ids)
            if played.clan == hidden:
                for card in ids:
                    seen.shown[card].append(time)
                if not ids and game_set.rules.battle_card == "required":
                    seen.bare["attack" if played.mover == hidden else "defend"].append(time)
    return seen


def redraw(
    history: Sequence[Played], game_set: GameSet, hidden: int, rng: Random
) -> tuple[dict[int, str], list[str]]:
    """A new card for each draw of the hidden clan, by its place in the history, and its hand.

    The history must not end in that clan's face-down choice.
    """
    seen = _watch(history, game_set, hidden)
    stats = {card.id: card.stat for card in game_set.cards}
    drawn: dict[int, str] = {}
    hand: list[str] = []

    def banned_until(card: str, shown_at: float) -> int:
        return max((time for time in seen.bare[stats[card]] if time < shown_at), default=-1)

    for deck in seen.decks:
        emptied = deck.unseen.total() == len(deck.draws)
        certain = deck.unseen if emptied else Counter({c: len(t) for c, t in seen.shown.items()})
        due = []
        for card in sorted(certain.elements()):
            shown_at = seen.shown[card].popleft() if seen.shown[card] else math.inf
            due.append((shown_at, rng.random(), banned_until(card, shown_at), card))
        due.sort()
        spare = sorted((deck.unseen - certain).elements())
        for time in deck.draws:
            urgent = next((claim for claim in due if claim[2] < time), None)
            if urgent:
                due.remove(urgent)
                drawn[time] = urgent[3]
            else:
                drawn[time] = rng.choice([c for c in spare if banned_until(c, math.inf) < time])
                spare.remove(drawn[time])
            if not urgent or urgent[0] == math.inf:
                hand.append(drawn[time])
    return drawn, hand
