"""Solves a battle as a game of simultaneous choice, over the hands that each clan might hold.

Each side repeatedly plays a softened best answer to the other (smooth fictitious play). Master
draws its cards at random from the average answer of its real hand, so they cannot be predicted.
"""

import math

from kami.bots.bot_state import KEPT_ODDS
from kami.bots.heuristic.goal_cards import goal_points
from kami.bots.master.candidates import enter
from kami.bots.master.search_state import (
    MAX_HANDS,
    MAX_LAYS,
    Lay,
    Lays,
    PossibleHands,
    SearchState,
    appraise,
)
from kami.bots.master.value.survey import take_survey
from kami.engine.battles import battle_total, count_bits, win_battle
from kami.engine.cards import show_and_discard
from kami.engine.dice import uniform
from kami.engine.events import subject_of
from kami.engine.legal import list_commits
from kami.engine.position import Position, copy_position, other
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import power_sum
from kami.engine.secrets import guess_hand
from kami.engine.temples import temples_left
from kami.native import compiled

_ROUNDS = 30
_LEAST_STAKE = 0.15  # in log-odds. Payoffs are shares of the stake, or of this if it is larger.
_SOFTNESS = 0.025  # how soft an answer is, as a share of what the battle has at stake
# In a guessed hand, the log-odds that a point of bonus is worth if it is kept, early in a game.
_BONUS_WORTH = 0.015
_GOAL_WORTH = 2.0  # A point that a card would score at the end counts as this much bonus.


@compiled
def _cards(commit: int) -> int:
    return count_bits(subject_of(commit))


@compiled
def _cancel(position: Position, owner: int, slots: int) -> int:
    return power_sum(position, owner, Moment.BATTLE, Effect.CANCEL, position.battle.cell, slots)


@compiled
def _weigh_cards(position: Position, owner: int, lay: Lay, price: float) -> None:
    clan, bonus = position.clans[owner], 0
    spent = lay.total - battle_total(position, owner, position.battle.cell, 0) + lay.cancels / 2
    for slot in range(clan.hand_size):
        if subject_of(lay.event) >> slot & 1:
            bonus += position.cards[clan.hand[slot]].bonus
            spent += _GOAL_WORTH * goal_points(position, owner, clan.hand[slot])
    lay.cost = price * spent
    lay.bonus = max(0, bonus - _cancel(position, other(owner), 0))


@compiled
def _list_lays(
    position: Position, search: SearchState, owner: int, lays: Lays, price: float
) -> None:
    """Lists one way to reach each total, with each amount that its cards cancel.

    It prefers the way with the most cards, since laid cards are replaced.
    """
    events, at = search.bot.events, position.battle.cell
    list_commits(position, owner, events)
    lays.count = 0
    for index in range(events.count):
        event = events.items[index]
        total = battle_total(position, owner, at, subject_of(event))
        cancels = _cancel(position, owner, subject_of(event)) - _cancel(position, owner, 0)
        place = 0
        while place < lays.count and (
            lays.items[place].total != total or lays.items[place].cancels != cancels
        ):
            place += 1
        if place == MAX_LAYS:
            place = 0  # The list is full, so the weakest total makes room for a stronger one.
            for each in range(MAX_LAYS):
                place = each if lays.items[each].total < lays.items[place].total else place
            if lays.items[place].total > total:
                continue
        elif place < lays.count and _cards(event) <= _cards(lays.items[place].event):
            continue
        lay = lays.items[place]
        lay.event, lay.total, lay.share = event, total, 1e-3 + (lays.count == 0) * 1e-3
        lay.cancels = cancels
        _weigh_cards(position, owner, lay, price)
        lays.count = max(lays.count, place + 1)


@compiled
def _mix(side: PossibleHands) -> None:
    side.mixed = 0
    for hand in range(MAX_HANDS):
        for index in range(side.hands[hand].count):
            lay, place = side.hands[hand].items[index], 0
            while place < side.mixed and not _fight_alike(lay, side.mix[place]):
                place += 1
            same = side.mix[place]
            if place == side.mixed:
                same.total, same.bonus, same.cancels = lay.total, lay.bonus, lay.cancels
                same.share, side.mixed = 0.0, side.mixed + 1
            same.share += lay.share


@compiled
def _fight_alike(one: Lay, another: Lay) -> bool:
    same_cards = one.bonus == another.bonus and one.cancels == another.cancels
    return same_cards and one.total == another.total


@compiled
def _edge(own: Lay, enemy: PossibleHands) -> float:
    """Returns a lay's chance of winning less that of losing, against the enemy's mix."""
    edge, shares = 0.0, 0.0
    for index in range(enemy.mixed):
        lay = enemy.mix[index]
        lead = own.total - lay.total + min(own.cancels, lay.bonus) - min(lay.cancels, own.bonus)
        edge += lay.share * ((lead > 0) - (lead < 0))
        shares += lay.share
    return edge / shares


@compiled
def _answer(lays: Lays, enemy: PossibleHands, stake: float, weight: float) -> None:
    best, total = -math.inf, 0.0
    for index in range(lays.count):
        lay = lays.items[index]
        lay.payoff = stake * _edge(lay, enemy) / 2 - lay.cost if lays.count > 1 else 0.0
        best = max(best, lay.payoff)
    for index in range(lays.count):
        lay = lays.items[index]
        lay.liking = math.exp((lay.payoff - best) / _SOFTNESS)
        total += lay.liking
    for index in range(lays.count):
        lay = lays.items[index]
        lay.share += weight * lay.liking / total


@compiled
def _log_odds(search: SearchState) -> float:
    take_survey(search.sketch, search.bot, search.survey)
    appraise(search.sketch, search)
    return search.layers.last.units[0]


@compiled
def _stake(position: Position, search: SearchState) -> float:
    """Returns the log-odds that winning this battle is worth. Powers can make that negative."""
    stake = 0.0
    for winner in range(2):
        copy_position(search.sketch, position)
        win_battle(search.sketch, winner, 0, 0)
        stake += _log_odds(search) * (1 if winner == position.mover else -1)
    return stake


@compiled
def _price_own_cards(position: Position, search: SearchState, lays: Lays, scale: float) -> None:
    """Has the network price each lay of the real hand, by the hand that it would leave."""
    clan, sketch = position.actor, search.sketch
    for index in range(lays.count if lays.count > 1 else 0):
        lay, worth = lays.items[index], 0.0
        for winner in range(2):
            copy_position(sketch, position)
            win_battle(sketch, winner, 0, 0)
            for slot in range(position.clans[clan].hand_size - 1, -1, -1):
                if subject_of(lay.event) >> slot & 1:
                    show_and_discard(sketch, clan, slot)
            sketch.mover = clan  # The network sees only the mover's hand.
            worth += _log_odds(search) / 2
        lay.cost = -worth / scale


@compiled
def solve_battle(position: Position, search: SearchState) -> None:
    """Enters each way to lay cards as a candidate. The one that is drawn scores highest."""
    clan, trial, dice = position.actor, search.trial, search.bot.dice
    mine, theirs = search.possible_hands[0], search.possible_hands[1]
    stake = _stake(position, search)
    scale = max(_LEAST_STAKE, abs(stake))
    left = min(temples_left(position, clan), temples_left(position, other(clan)))
    price = min(1.0, (left + 1) / 9) * _BONUS_WORTH / scale
    for hand in range(MAX_HANDS):
        copy_position(trial, position)
        guess_hand(trial, other(clan), dice, KEPT_ODDS)
        _list_lays(trial, search, other(clan), theirs.hands[hand], price)
        # The first hand is the real one. The others are hands that the enemy may fear.
        if hand > 0:
            guess_hand(trial, clan, dice, KEPT_ODDS)
        _list_lays(trial, search, clan, mine.hands[hand], price)
    lays, drawn, shares = mine.hands[0], 0, 0.0
    _price_own_cards(position, search, lays, scale)
    for turn in range(_ROUNDS if lays.count > 1 else 0):
        _mix(mine)
        for hand in range(MAX_HANDS):
            _answer(theirs.hands[hand], mine, stake / scale, turn + 1.0)
        _mix(theirs)
        for hand in range(MAX_HANDS):
            _answer(mine.hands[hand], theirs, stake / scale, turn + 1.0)
    for index in range(lays.count):
        lay = lays.items[index]
        candidate = enter(search.candidates, lay.event)
        candidate.trials, candidate.score = 1, lay.payoff
        shares += lay.share
        drawn = index if uniform(dice) * shares < lay.share else drawn
    search.candidates.items[drawn].score = math.inf
