"""The odds of a battle, over the hands that the rival may hold."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from random import Random
from typing import NamedTuple

from kami.bots.bot_state import KEPT_ODDS
from kami.bots.heuristic.estimates import strongest
from kami.engine.battles import battle_stat, total_against
from kami.engine.dice import Dice, reseed
from kami.engine.position import NOWHERE, Position, Stat, other
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import power_sum
from kami.engine.secrets import guess_hand
from kami.engine.stats import full_hand
from kami.native import clone
from kami.sets.limits import MAX_HAND

Hand = tuple[int, ...]

_GUESSES = 200


class BattleOdds(NamedTuple):
    """The shares of battles that the clan wins and loses. The rest are ties."""

    wins: float
    losses: float


class HandGuesses:
    """Guesses at the rival's hand, made as master makes them. All lines meet the same ones."""

    def __init__(self, position: Position, owner: int) -> None:
        self._position, self._owner = position, owner

    def now(self, position: Position) -> list[tuple[Hand, Hand]]:
        """Returns the clan's hand in this position, paired with each guess."""
        own = hand_of(position, self._owner)
        return [(own, theirs) for theirs, _ in self._guesses]

    def after_refill(self, position: Position) -> list[tuple[Hand, Hand]]:
        """Returns the same pairs, with the cards that each clan draws at the end of the turn."""
        own, pairs = hand_of(position, self._owner), []
        ours = _due(position, self._owner, len(own))
        theirs = _due(position, other(self._owner), len(self._guesses[0][0]))
        for hand, deck in self._guesses:
            pairs.append((own + deck[:ours], hand + deck[::-1][:theirs]))
        return pairs

    @cached_property
    def _guesses(self) -> list[tuple[Hand, Hand]]:
        """Each is a hand for the rival, and some cards from the deck that is then left."""
        position, dice, rng, guesses = clone(self._position), Dice(), Random(1), []
        kinds, enemy = range(len(position.cards)), other(self._owner)
        reseed(dice, 1)
        for _ in range(_GUESSES):
            guess_hand(position, enemy, dice, KEPT_ODDS)
            copies, count = [position.cards[kind].deck for kind in kinds], position.deck
            deck = rng.sample(kinds, min(count, MAX_HAND), counts=copies) if count else []
            guesses.append((hand_of(position, enemy), tuple(deck)))
        return guesses


def _due(position: Position, clan: int, held: int) -> int:
    room = max(0, full_hand(position, clan) - held)
    return min(room, clan == position.mover) if position.options.refill_one else room


def hand_of(position: Position, clan: int) -> Hand:
    held = position.clans[clan]
    return tuple(held.hand[slot] for slot in range(held.hand_size))


def _hold(position: Position, clan: int, hand: Sequence[int]) -> None:
    position.clans[clan].hand_size = len(hand)
    for slot, kind in enumerate(hand):
        position.clans[clan].hand[slot] = kind


def cards_at(hand: Sequence[int], slots: int) -> Hand:
    return tuple(kind for slot, kind in enumerate(hand) if slots >> slot & 1)


def able_to_go(
    position: Position, hands: Iterable[tuple[Hand, Hand]], short: int
) -> list[tuple[Hand, Hand]]:
    """Keeps the pairs in which the rival, who is the mover, has cards for `short` more moves.

    A card that it must invoke for them is taken from its hand.
    """
    position, cards = clone(position), position.cards

    @cache
    def invoked(kind: int) -> int:
        _hold(position, position.mover, [kind])
        return power_sum(position, position.mover, Moment.INVOKE, Effect.MOVES, NOWHERE, 1)

    @cache
    def played(kind: int) -> int:
        return cards[kind].bonus if cards[kind].stat == Stat.MOVE else 0

    def left_of(hand: Hand) -> Hand | None:
        ways = [(0, hand)]
        ways += [(invoked(k), hand[:n] + hand[n + 1 :]) for n, k in enumerate(hand) if invoked(k)]
        enough = (rest for moves, rest in ways if moves + max([0, *map(played, rest)]) >= short)
        return next(enough, None)

    return [(own, left) for own, theirs in hands if (left := left_of(theirs)) is not None]


def battle_odds(
    position: Position,
    owner: int,
    attacker: int,
    at: int,
    hands: Sequence[tuple[Hand, Hand]],
    laid: Hand | None = None,
) -> BattleOdds:
    """Returns a clan's odds on a tile, if both lay their best cards or it lays those of `laid`."""
    position, enemy = clone(position), other(owner)
    position.mover = attacker
    stats = [position.cards[kind].stat for kind in range(len(position.cards))]

    @cache
    def best_of(clan: int, usable: Hand) -> Hand:
        _hold(position, clan, usable)
        most = max(1, position.cells[at].pawns[clan])
        return cards_at(usable, strongest(position, clan, at, most))

    def best(clan: int, hand: Hand) -> Hand:
        stat = battle_stat(position, clan)
        return best_of(clan, tuple(sorted(kind for kind in hand if stats[kind] == stat)))

    @cache
    def lead(ours: Hand, theirs: Hand) -> int:
        _hold(position, owner, ours)
        _hold(position, enemy, theirs)
        own, others = ((1 << len(hand)) - 1 for hand in (ours, theirs))
        total = total_against(position, owner, at, own, others)
        return total - total_against(position, enemy, at, others, own)

    leads = [
        lead(best(owner, own) if laid is None else laid, best(enemy, theirs))
        for own, theirs in hands
    ]
    return BattleOdds(
        sum(n > 0 for n in leads) / len(leads), sum(n < 0 for n in leads) / len(leads)
    )
