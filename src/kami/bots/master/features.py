"""What the value function sees: a position as the mover leaves it, before its battles.

It reads the properties of tiles and cards, never their ids, and no hand but the mover's.
"""

from enum import IntEnum
from typing import Annotated

from kami.bots.bot_state import BotState
from kami.bots.heuristic.estimates import best_bonus, nearest_pawn
from kami.bots.master.network import MARGIN_UNIT, Inputs, note, note_one_of
from kami.bots.master.pawn_features import ClanFacts, describe_pawn, wait_of
from kami.bots.master.survey import Survey, weigh_hand
from kami.engine.ending import round_is_played_out
from kami.engine.points import lead_of
from kami.engine.position import NOWHERE, RED, Position, Stat, other
from kami.engine.stats import full_hand, pawns_allowed, stat_of, stat_sum
from kami.engine.temples import pawns_unlocked, temples_left
from kami.native import Row, Summands, compiled, struct


class Own(IntEnum):
    """Where each input of one clan starts. The mover's come first, then the other clan's."""

    TEMPLES_LEFT = 0
    ON_MAP = TEMPLES_LEFT + 17
    SPARE = ON_MAP + 7
    NEXT_PAWN = SPARE + 2
    MOVE = NEXT_PAWN + 6
    LAND = MOVE + 8
    EDGE = LAND + 5  # its Attack over the other's Defend
    BATTLE_ODDS = EDGE + 2
    WAITING = BATTLE_ODDS + 1  # for 1 to 4 rounds: temples and points
    SIEGE = WAITING + 4 * 2  # an enemy within reach of its home, and with a pawn to deploy
    CROWDING = SIEGE + 2
    SOON = CROWDING + 1  # in 1, 2 and 3 rounds: a new pawn, the last temple, and the lead then
    HAND_SIZE = SOON + 3 * 4
    PROMISE = HAND_SIZE + 1
    COUNT = PROMISE + 1


class Shared(IntEnum):
    BIAS = 2 * Own.COUNT
    LEAD = BIAS + 1
    IS_RED = LEAD + 5
    LAST_ROUNDS = IS_RED + 1
    HAND = LAST_ROUNDS + 4  # for each stat, and for none: cards, the best, the best two
    BATTLES = HAND + 5 * 3
    SITES = BATTLES + 2
    OPTIONS = SITES + 3
    COUNT = OPTIONS + 10


@struct
class Facts:
    clans: Annotated[Row[ClanFacts], 2]


@compiled
def _gather(position: Position, survey: Survey, owner: int, facts: ClanFacts) -> None:
    moved = owner == position.mover
    facts.move = stat_of(position, owner, Stat.MOVE)
    facts.reach = facts.move + (best_bonus(position, owner, Stat.MOVE) if moved else 0)
    facts.odds, facts.lost, facts.steps = survey.odds[0 if moved else 1], 0.0, 0
    for soon in range(4):
        facts.temples[soon] = facts.points[soon] = 0.0
    for number in range(position.options.pawns):
        facts.waits[number], facts.wanted[number] = wait_of(position, owner, number), NOWHERE


@compiled
def _clan(
    position: Position, owner: int, own: ClanFacts, enemy: ClanFacts, terms: Summands
) -> None:
    base = 0 if owner == position.mover else Own.COUNT
    clan, left = position.clans[owner], temples_left(position, owner)
    spare = pawns_allowed(position, owner) - clan.on_map
    note_one_of(terms, base + Own.TEMPLES_LEFT, left, 16)
    note(terms, base + Own.TEMPLES_LEFT + 16, left / 8)
    note_one_of(terms, base + Own.ON_MAP, clan.on_map, 6)
    note(terms, base + Own.ON_MAP + 6, (clan.on_map - own.lost) / 2)
    note(terms, base + Own.SPARE, spare + own.lost)
    note(terms, base + Own.SPARE + 1, own.lost)
    to_next, to_come = 5, 0
    for unlock in range(position.options.pawns - 1):
        more = position.options.pawn_unlocks[unlock] - clan.built
        if 0 < more < left:
            to_next, to_come = min(to_next, more), to_come + left - more
    note_one_of(terms, base + Own.NEXT_PAWN, to_next - 1, 5)
    note(terms, base + Own.NEXT_PAWN + 5, to_come / 20)
    move = stat_sum(position, owner, Stat.MOVE)
    note_one_of(terms, base + Own.MOVE, move, 7)
    note(terms, base + Own.MOVE + 7, move / 4)
    note_one_of(terms, base + Own.LAND, stat_sum(position, owner, Stat.LAND), 5)
    edge = stat_sum(position, owner, Stat.ATTACK) - stat_sum(position, other(owner), Stat.DEFEND)
    note(terms, base + Own.EDGE + (edge > 0), abs(edge) / 2)
    note(terms, base + Own.BATTLE_ODDS, 2 * own.odds - 1)
    for soon in range(4):
        note(terms, base + Own.WAITING + 2 * soon, own.temples[soon])
        note(terms, base + Own.WAITING + 2 * soon + 1, own.points[soon] / 4)
    if nearest_pawn(position, other(owner), position.cells[clan.home]) <= enemy.reach + 1:
        note(terms, base + Own.SIEGE, enemy.odds)
        note(terms, base + Own.SIEGE + 1, enemy.odds * (spare > 0))
    note(terms, base + Own.CROWDING, max(0, own.steps - own.move) / 3)
    note(terms, base + Own.HAND_SIZE, (full_hand(position, owner) - clan.hand_size) / 2)


@compiled
def _race(
    position: Position, owner: int, own: ClanFacts, enemy: ClanFacts, lead: float, terms: Summands
) -> None:
    """Who reaches a new pawn or the last temple with what is already waiting."""
    moved = owner == position.mover
    clan, left = position.clans[owner], temples_left(position, owner)
    # The other clan's turn comes first, unless the round is to be played out.
    answers = moved or round_is_played_out(position, owner)
    temples, points, against = 0.0, 0.0, 0.0
    for soon in range(3):
        first = (0 if moved else Own.COUNT) + Own.SOON + 4 * soon
        temples, points = temples + own.temples[soon], points + own.points[soon]
        against += enemy.points[soon] if answers else enemy.points[soon - 1] if soon else 0.0
        note(
            terms, first, pawns_unlocked(position, clan.built + int(temples + 0.5)) - clan.unlocked
        )
        ends = max(0.0, min(1.0, temples + 1 - left))
        if ends > 0:
            final = lead + points * min(1.0, (left + 0.3) / max(1.0, temples)) - against
            note(terms, first + 1, ends)
            note(terms, first + 2, ends * max(-1.0, min(1.0, final)))
            note(terms, first + 3, ends * max(-1.0, min(1.0, final / 6)))


@compiled
def _hand(position: Position, terms: Summands) -> None:
    clan = position.clans[position.mover]
    for stat in range(Stat.NONE + 1):
        cards, best, second = 0, 0, 0
        for slot in range(clan.hand_size):
            card = position.cards[clan.hand[slot]]
            if card.stat == stat:
                cards, best, second = (
                    cards + 1,
                    max(best, card.bonus),
                    max(second, min(best, card.bonus)),
                )
        note(terms, Shared.HAND + 3 * stat, cards / 2)
        note(terms, Shared.HAND + 3 * stat + 1, best / 3)
        note(terms, Shared.HAND + 3 * stat + 2, second / 3)


@compiled
def _setting(position: Position, bot: BotState, terms: Summands) -> None:
    options, first = position.options, Shared.OPTIONS
    bag = position.bag[0] + position.bag[1] + position.bag[2] + position.bag[3]
    sites = position.laid_count - 2 - position.clans[0].built - position.clans[1].built
    note(terms, Shared.BIAS, 1.0)
    note(terms, Shared.IS_RED, position.mover == RED)
    note(terms, Shared.SITES, min(sites, 40) / 20)
    note(terms, Shared.SITES + 1, max(0, 10 - bag) / 10)
    note(terms, Shared.SITES + 2, bot.rounds - 2)
    note(terms, first, bot.point * options.battle_prize / 3)
    note(terms, first + 1, min(options.discards, 3) / 2)
    note(terms, first + 2, options.ending_round * (1 if position.mover == RED else -1))
    note(terms, first + 3, options.cards_per_turn_one)
    note(terms, first + 4, options.losses_one)
    note(terms, first + 5, options.movement_straight)
    note(terms, first + 6, options.refill_one)
    note(terms, first + 7, options.coast_loose)
    note(terms, first + 8, (options.hand - 5) / 3)
    note(terms, first + 9, (options.sea_cost - 1) / 2)


@compiled
def _standing(
    position: Position, bot: BotState, survey: Survey, facts: Facts, terms: Summands
) -> None:
    mover, enemy = position.mover, other(position.mover)
    own, theirs = facts.clans[mover], facts.clans[enemy]
    prizes = position.options.battle_prize * (theirs.lost - own.lost)
    points = bot.point * (lead_of(position, mover) + prizes)
    final = points + survey.goals[mover] - survey.goals[enemy]
    lead = points + survey.promise[mover] - survey.promise[enemy]
    _race(position, mover, own, theirs, final, terms)
    _race(position, enemy, theirs, own, -final, terms)
    left = min(temples_left(position, mover), temples_left(position, enemy))
    note(terms, Own.PROMISE, (survey.promise[mover] - survey.goals[mover]) / MARGIN_UNIT)
    note(
        terms, Own.COUNT + Own.PROMISE, (survey.promise[enemy] - survey.goals[enemy]) / MARGIN_UNIT
    )
    note(terms, Shared.LEAD, lead / MARGIN_UNIT)
    note(terms, Shared.LEAD + 1, lead / (2 + left) / 2)
    note(terms, Shared.LEAD + 2, lead / MARGIN_UNIT / 4)
    note(terms, Shared.LEAD + 3, (position.clans[mover].built - position.clans[enemy].built) / 3)
    note(terms, Shared.LEAD + 4, (final - points) / MARGIN_UNIT)
    rounds_left = position.options.round_limit - position.round
    if rounds_left < 12:
        last_rounds = max(0, 6 - rounds_left) / 6
        note(terms, Shared.LAST_ROUNDS, last_rounds)
        note(terms, Shared.LAST_ROUNDS + 1, last_rounds * final / 5)
        note(terms, Shared.LAST_ROUNDS + 2, 1 - rounds_left / 12)
        note(terms, Shared.LAST_ROUNDS + 3, (rounds_left < 2) * max(-1.0, min(1.0, final)))
    note(terms, Shared.BATTLES, own.lost + theirs.lost)
    note(terms, Shared.BATTLES + 1, (own.lost + theirs.lost) * own.odds)


@compiled
def describe(
    position: Position, bot: BotState, survey: Survey, facts: Facts, inputs: Inputs
) -> None:
    weigh_hand(position, survey)
    for owner in range(2):
        _gather(position, survey, owner, facts.clans[owner])
    count, inputs.shared.count = 0, 0
    for side in range(2):
        owner = position.mover ^ side
        own, enemy = facts.clans[owner], facts.clans[other(owner)]
        for number in range(position.options.pawns):
            if position.clans[owner].pawns[number].cell != NOWHERE:
                describe_pawn(position, bot, survey, owner, number, own, enemy, inputs.pawns[count])
                count += 1
        inputs.ends[side] = count
        _clan(position, owner, own, enemy, inputs.shared)
    _standing(position, bot, survey, facts, inputs.shared)
    _hand(position, inputs.shared)
    _setting(position, bot, inputs.shared)
