"""What the value function sees: a position as the mover leaves it, before its battles.

It reads the properties of tiles and cards, never their ids, and no hand but the mover's.
"""

from enum import IntEnum
from typing import Annotated

from kami.bots.bot_state import BotState
from kami.bots.heuristic.estimates import (
    FAR,
    battle_odds,
    best_bonus,
    nearest_pawn,
    round_cost,
    rounds_to_build,
)
from kami.bots.heuristic.power_worth import promise, turns_to_come, weighs_powers
from kami.bots.heuristic.sketches import site_extra, site_worth
from kami.bots.master.network import MARGIN_UNIT, Inputs, note
from kami.engine.ending import round_is_played_out
from kami.engine.points import lead_of
from kami.engine.position import NOWHERE, RED, Cell, Position, Stat, other
from kami.engine.stats import floored, full_hand, pawns_allowed, stat_of, stat_sum
from kami.engine.temples import is_site, pawns_unlocked, rounds_at, temple_points, temples_left
from kami.native import Flag, Float32, Float64, Int16, Int32, Row, Table, compiled, struct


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
    WAITING = BATTLE_ODDS + 1  # for 1 to 4 rounds: pawns, points, and four stat changes
    IDLE = WAITING + 4 * 6
    THREAT = IDLE + 1  # at three ranges: pawns, then pawns, points and rounds by the risk
    SIEGE = THREAT + 3 * 4  # an enemy within reach of its home, and with a pawn to deploy
    PROSPECT = SIEGE + 2  # for pawns idle, free next turn, and free later
    CROWDING = PROSPECT + 3 * 11
    SOON = CROWDING + 1  # in 1, 2 and 3 rounds: a new pawn, the last temple, and the lead then
    HAND_SIZE = SOON + 3 * 4
    COUNT = HAND_SIZE + 1


class Shared(IntEnum):
    BIAS = 2 * Own.COUNT
    LEAD = BIAS + 1
    IS_RED = LEAD + 4
    LAST_ROUNDS = IS_RED + 1
    HAND = LAST_ROUNDS + 2  # for each stat: cards, the best, the best two
    BATTLES = HAND + 4 * 3
    SITES = BATTLES + 2
    OPTIONS = SITES + 3
    COUNT = OPTIONS + 10


@struct
class Site:
    cell: Int16
    x: Int16
    y: Int16
    quick: Annotated[Row[Flag], 2]  # takes each clan one round
    merit: Annotated[Row[Float32], 2]  # to each clan, less the wait


@struct
class Pending:
    """What a clan's waiting pawns will have built in 1, 2 and 3 rounds."""

    temples: Annotated[Row[Float64], 3]
    points: Annotated[Row[Float64], 3]


@struct
class Survey:
    """The sites of the map, which a march does not change."""

    pending: Annotated[Row[Pending], 2]
    count: Int32
    sites: Table[Site]


@compiled
def take_survey(position: Position, bot: BotState, survey: Survey) -> None:
    survey.count = 0
    for number in range(position.laid_count):
        at = position.laid[number]
        if is_site(position.cells[at]):
            site = survey.sites[survey.count]
            site.cell, site.x, site.y = at, position.cells[at].x, position.cells[at].y
            for clan in range(2):
                wait = max(1, rounds_at(position, clan, at))
                site.quick[clan] = wait == 1
                site.merit[clan] = site_worth(position, bot, clan, at) - wait * round_cost(bot)
            survey.count += 1


@compiled
def _one_of(inputs: Inputs, first: int, value: int, count: int) -> None:
    note(inputs, first + max(0, min(count - 1, value)), 1.0)


@compiled
def _prospects(
    position: Position, survey: Survey, owner: int, cell: Cell, inputs: Inputs, first: int
) -> int:
    """Notes the free sites around a pawn, and returns how far the nearest is."""
    move = stat_of(position, owner, Stat.MOVE)
    nearest, quick, best, close, good = FAR, FAR, -6.0, -4.0, 0
    for number in range(survey.count):
        site = survey.sites[number]
        there = position.cells[site.cell]
        away = abs(site.x - cell.x) + abs(site.y - cell.y)
        away += FAR * (there.pawns[0] + there.pawns[1])
        merit = site.merit[owner]
        nearest = min(nearest, away)
        quick = min(quick, away if site.quick[owner] else FAR)
        best = max(best, merit - 0.4 * away - 1.2 * (away > move))
        close = max(close, merit if away == 1 else -4.0)
        good += (away <= move) & (merit > 0)
    _one_of(inputs, first, nearest - 1, 3)
    _one_of(inputs, first + 3, quick - 1, 4)
    note(inputs, first + 7, best / 3)
    note(inputs, first + 8, close / 3)
    note(inputs, first + 9, min(good, 4) / 3)
    note(inputs, first + 10, min(nearest, 24) / 6)
    return min(nearest, 4)


@compiled
def _survival(position: Position, owner: int, at: int) -> float:
    mover, cell = position.mover, position.cells[at]
    if not cell.pawns[other(owner)]:
        return 1.0
    pawns, enemies = cell.pawns[mover], cell.pawns[other(mover)]
    odds = battle_odds(position, mover, Stat.ATTACK, at, pawns, enemies)
    return odds if owner == mover else 1 - odds


@compiled
def _is_first_to_build(position: Position, owner: int, number: int) -> bool:
    pawns = position.clans[owner].pawns
    first = True
    for mate in range(position.options.pawns):
        ahead = pawns[mate].waited * 16 - mate > pawns[number].waited * 16 - number
        first &= not (ahead and pawns[mate].cell == pawns[number].cell)
    return first


@compiled
def _pawns(
    position: Position, bot: BotState, survey: Survey, owner: int, risk: float, inputs: Inputs
) -> float:
    """Notes a clan's pawns, and returns how many it should lose in the battles now due."""
    base = 0 if owner == position.mover else Own.COUNT
    clan, pending = position.clans[owner], survey.pending[owner]
    reach = stat_of(position, other(owner), Stat.MOVE)
    if owner != position.mover:
        reach += best_bonus(position, position.mover, Stat.MOVE)
    besieged = nearest_pawn(position, other(owner), position.cells[clan.home]) <= reach + 1
    note(inputs, base + Own.SIEGE, besieged * risk)
    note(
        inputs,
        base + Own.SIEGE + 1,
        besieged * risk * (pawns_allowed(position, owner) > clan.on_map),
    )
    lost, wanted = 0.0, 0
    for soon in range(3):
        pending.temples[soon] = pending.points[soon] = 0.0
    for number in range(position.options.pawns):
        pawn = clan.pawns[number]
        if pawn.cell == NOWHERE:
            continue
        cell, points = position.cells[pawn.cell], 0.0
        alive = _survival(position, owner, pawn.cell)
        lost += 1 - alive
        rounds = rounds_to_build(position, owner, pawn)
        wait = min(4, rounds)
        if cell.pawns[owner] > 1 and not _is_first_to_build(position, owner, number):
            wait = 0
        if wait:
            tile, first = position.tiles[cell.tile], base + Own.WAITING + 6 * (wait - 1)
            points = bot.point * temple_points(position, cell)
            points += site_extra(position, bot, owner, pawn.cell)
            longer = 1 + max(0, rounds - 4) / 3
            # A gain counts in full, since it also cushions a later loss.
            before = stat_sum(position, owner, tile.stat)
            change = floored(tile.stat, before + tile.change) - floored(tile.stat, before)
            change = max(tile.change, change)
            note(inputs, first, alive * longer)
            note(inputs, first + 1, alive * points / 4 / longer)
            note(inputs, first + 2 + tile.stat, alive * change)
            for soon in range(wait - 1, 3):
                pending.temples[soon] += alive
                pending.points[soon] += alive * points
        else:
            note(inputs, base + Own.IDLE, alive)
        beyond = nearest_pawn(position, other(owner), cell) - reach
        if beyond <= 3 and pawn.cell != clan.home and not cell.pawns[other(owner)]:
            first = base + Own.THREAT + 4 * (0 if beyond <= 0 else 1 if beyond == 1 else 2)
            note(inputs, first, 1.0)
            note(inputs, first + 1, risk)
            note(inputs, first + 2, risk * points / 4)
            note(inputs, first + 3, risk * (wait == 1))
        away = _prospects(
            position, survey, owner, cell, inputs, base + Own.PROSPECT + 11 * min(wait, 2)
        )
        wanted += away * (wait <= 1)
    note(inputs, base + Own.CROWDING, max(0, wanted - stat_of(position, owner, Stat.MOVE)) / 3)
    return lost


@compiled
def _clan(position: Position, owner: int, lost: float, odds: float, inputs: Inputs) -> None:
    base = 0 if owner == position.mover else Own.COUNT
    clan, left = position.clans[owner], temples_left(position, owner)
    _one_of(inputs, base + Own.TEMPLES_LEFT, left, 16)
    note(inputs, base + Own.TEMPLES_LEFT + 16, left / 8)
    _one_of(inputs, base + Own.ON_MAP, clan.on_map, 6)
    note(inputs, base + Own.ON_MAP + 6, (clan.on_map - lost) / 2)
    note(inputs, base + Own.SPARE, pawns_allowed(position, owner) - clan.on_map + lost)
    note(inputs, base + Own.SPARE + 1, lost)
    to_next, to_come = 5, 0
    for unlock in range(position.options.pawns - 1):
        more = position.options.pawn_unlocks[unlock] - clan.built
        if 0 < more < left:
            to_next, to_come = min(to_next, more), to_come + left - more
    _one_of(inputs, base + Own.NEXT_PAWN, to_next - 1, 5)
    note(inputs, base + Own.NEXT_PAWN + 5, to_come / 20)
    move = stat_sum(position, owner, Stat.MOVE)
    _one_of(inputs, base + Own.MOVE, move, 7)
    note(inputs, base + Own.MOVE + 7, move / 4)
    _one_of(inputs, base + Own.LAND, stat_sum(position, owner, Stat.LAND), 5)
    edge = stat_sum(position, owner, Stat.ATTACK) - stat_sum(position, other(owner), Stat.DEFEND)
    note(inputs, base + Own.EDGE + (edge > 0), abs(edge) / 2)
    note(inputs, base + Own.BATTLE_ODDS, 2 * odds - 1)
    note(inputs, base + Own.HAND_SIZE, (full_hand(position, owner) - clan.hand_size) / 2)


@compiled
def _race(position: Position, survey: Survey, owner: int, lead: float, inputs: Inputs) -> None:
    """Who reaches a new pawn or the last temple with what is already waiting."""
    moved = owner == position.mover
    clan, left = position.clans[owner], temples_left(position, owner)
    mine, theirs = survey.pending[owner], survey.pending[other(owner)]
    for soon in range(3):
        first = (0 if moved else Own.COUNT) + Own.SOON + 4 * soon
        temples = mine.temples[soon]
        unlocked = pawns_unlocked(position, clan.built + int(temples + 0.5))
        note(inputs, first, unlocked - clan.unlocked)
        ends = max(0.0, min(1.0, temples + 1 - left))
        if ends > 0:
            # The other clan's turn comes first, unless the round is to be played out.
            answers = moved or round_is_played_out(position, owner)
            against = theirs.points[soon] if answers else theirs.points[soon - 1] if soon else 0.0
            final = lead + mine.points[soon] * min(1.0, (left + 0.3) / max(1.0, temples)) - against
            note(inputs, first + 1, ends)
            note(inputs, first + 2, ends * max(-1.0, min(1.0, final)))
            note(inputs, first + 3, ends * max(-1.0, min(1.0, final / 6)))


@compiled
def _hand(position: Position, inputs: Inputs) -> None:
    clan = position.clans[position.mover]
    for stat in range(4):
        cards, best, second = 0, 0, 0
        for slot in range(clan.hand_size):
            card = position.cards[clan.hand[slot]]
            if card.stat == stat:
                cards, best, second = (
                    cards + 1,
                    max(best, card.bonus),
                    max(second, min(best, card.bonus)),
                )
        note(inputs, Shared.HAND + 3 * stat, cards / 2)
        note(inputs, Shared.HAND + 3 * stat + 1, best / 3)
        note(inputs, Shared.HAND + 3 * stat + 2, second / 3)


@compiled
def _setting(position: Position, bot: BotState, survey: Survey, inputs: Inputs) -> None:
    options, first = position.options, Shared.OPTIONS
    bag = position.bag[0] + position.bag[1] + position.bag[2] + position.bag[3]
    note(inputs, Shared.BIAS, 1.0)
    note(inputs, Shared.IS_RED, position.mover == RED)
    note(inputs, Shared.SITES, min(survey.count, 40) / 20)
    note(inputs, Shared.SITES + 1, max(0, 10 - bag) / 10)
    note(inputs, Shared.SITES + 2, bot.rounds - 2)
    note(inputs, first, bot.point * options.battle_prize / 3)
    note(inputs, first + 1, min(options.discards, 3) / 2)
    note(inputs, first + 2, options.ending_round * (1 if position.mover == RED else -1))
    note(inputs, first + 3, options.cards_per_turn_one)
    note(inputs, first + 4, options.losses_one)
    note(inputs, first + 5, options.movement_straight)
    note(inputs, first + 6, options.refill_one)
    note(inputs, first + 7, options.coast_loose)
    note(inputs, first + 8, (options.hand - 5) / 3)
    note(inputs, first + 9, (options.sea_cost - 1) / 2)


@compiled
def describe(position: Position, bot: BotState, survey: Survey, inputs: Inputs) -> None:
    mover, enemy = position.mover, other(position.mover)
    inputs.count = 0
    attack = battle_odds(position, mover, Stat.ATTACK, NOWHERE, 1, 1)
    risk = 1 - battle_odds(position, mover, Stat.DEFEND, NOWHERE, 1, 1)
    losses = _pawns(position, bot, survey, mover, risk, inputs)
    wins = _pawns(position, bot, survey, enemy, attack, inputs)
    _clan(position, mover, losses, attack, inputs)
    _clan(position, enemy, wins, risk, inputs)
    lead = bot.point * (lead_of(position, mover) + position.options.battle_prize * (wins - losses))
    if weighs_powers(position, bot):
        turns = turns_to_come(position, bot)
        lead += promise(position, bot, mover, NOWHERE, turns)
        lead -= promise(position, bot, enemy, NOWHERE, turns)
    _race(position, survey, mover, lead, inputs)
    _race(position, survey, enemy, -lead, inputs)
    left = min(temples_left(position, mover), temples_left(position, enemy))
    last_rounds = max(0, 6 - position.options.round_limit + position.round) / 6
    note(inputs, Shared.LEAD, lead / MARGIN_UNIT)
    note(inputs, Shared.LEAD + 1, lead / (2 + left) / 2)
    note(inputs, Shared.LEAD + 2, lead / MARGIN_UNIT / 4)
    note(inputs, Shared.LEAD + 3, (position.clans[mover].built - position.clans[enemy].built) / 3)
    note(inputs, Shared.LAST_ROUNDS, last_rounds)
    note(inputs, Shared.LAST_ROUNDS + 1, last_rounds * lead / 5)
    note(inputs, Shared.BATTLES, wins + losses)
    note(inputs, Shared.BATTLES + 1, (wins + losses) * attack)
    _hand(position, inputs)
    _setting(position, bot, survey, inputs)
