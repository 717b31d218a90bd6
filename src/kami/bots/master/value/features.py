"""Turns a position into the network's inputs, as the mover leaves it before its battles.

It reads the properties of tiles and cards, never their ids, and no hand but the mover's.
"""

from typing import Annotated

from kami.bots.bot_state import BotState
from kami.bots.heuristic.estimates import best_bonus, nearest_pawn, unseen_above
from kami.bots.heuristic.power_worth import ground_gifts
from kami.bots.master.value.network import MARGIN_UNIT, Inputs, mix_key, note, start_list
from kami.bots.master.value.pawn_features import describe_pawn, wait_of
from kami.bots.master.value.pawn_inputs import ClanFacts, PawnFacts
from kami.bots.master.value.shared_inputs import Own, Shared
from kami.bots.master.value.steady_features import describe_steady
from kami.bots.master.value.survey import FARTHER, Survey, weigh_hand
from kami.engine.ending import round_is_played_out, rounds_to_spare
from kami.engine.pawns import is_first_on_its_tile
from kami.engine.points import lead_of
from kami.engine.position import NOWHERE, Position, Stat, other
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import has_powers_at
from kami.engine.stats import full_hand, pawns_allowed, stat_of
from kami.engine.temples import is_site, pawns_unlocked, temples_left
from kami.native import Int64, Row, Summands, compiled, inlined, struct
from kami.sets.limits import MAX_PAWNS


@struct
class Facts:
    key: Int64  # the `_steady_key` for which the clans' numbers were read
    clans: Annotated[Row[ClanFacts], 2]
    pawns: Annotated[Row[PawnFacts], 2 * MAX_PAWNS]  # in the order of `Inputs.pawns`


@inlined
def _steady_key(position: Position, survey: Survey) -> int:
    """Hashes what can change between two surveys, apart from the pawns' places and the map."""
    key, clan = survey.turn, position.clans[position.mover]
    for slot in range(clan.hand_size):
        key = mix_key(key, clan.hand[slot] + 1)
    for owner in range(2):
        key = mix_key(mix_key(key, position.clans[owner].on_map), position.clans[owner].score)
    return key


@compiled
def _read_numbers(position: Position, survey: Survey, owner: int, facts: ClanFacts) -> None:
    clan, moved = position.clans[owner], owner == position.mover
    facts.move = facts.reach = stat_of(position, owner, Stat.MOVE)
    facts.draws, facts.returns = stat_of(position, owner, Stat.LAND), survey.powers[owner].returns
    facts.odds, facts.ties = survey.odds[owner].win, survey.odds[owner].tie
    for moves in range(FARTHER):
        facts.farther[moves] = survey.farther[moves]
    facts.spare = pawns_allowed(position, owner) - clan.on_map
    if moved:
        facts.reach += best_bonus(position, owner, Stat.MOVE)
        facts.reach += survey.invoked[Effect.MOVES - Effect.POINTS]
        facts.draws += best_bonus(position, owner, Stat.LAND)
        to_draw = max(0, min(4, full_hand(position, owner) - clan.hand_size))
        for moves in range(FARTHER):
            bonus = facts.reach - facts.move + moves
            better = unseen_above(position, other(owner), Stat.MOVE, bonus)
            unseen = position.deck + position.clans[other(owner)].hand_size
            facts.farther[moves] = min(1.0, to_draw * better / max(1, unseen))


@inlined
def _start_sums(position: Position, owner: int, facts: ClanFacts) -> None:
    facts.lost, facts.threat, facts.windfall, facts.steps = 0.0, 0.0, 0.0, 0
    for soon in range(4):
        facts.temples[soon] = facts.points[soon] = 0.0
    for number in range(position.options.pawns):
        facts.waits[number], facts.wanted[number] = wait_of(position, owner, number), NOWHERE


@inlined
def _pawns(
    position: Position, owner: int, own: ClanFacts, enemy: ClanFacts, terms: Summands
) -> None:
    base, home = 0 if owner == position.mover else Own.COUNT, position.clans[owner].home
    pawns = max(1, position.clans[owner].on_map)
    note(terms, base + Own.SPARE + 1, own.lost)
    note(terms, base + Own.AT_RISK, 2 * own.lost / pawns)
    note(terms, base + Own.AT_RISK + 1, 2 * own.threat / pawns)
    note(terms, base + Own.AT_RISK + 2, 2 * own.threat * max(0.0, 1 - enemy.lost))
    for soon in range(4):
        note(terms, base + Own.WAITING + 2 * soon, own.temples[soon])
        note(terms, base + Own.WAITING + 2 * soon + 1, own.points[soon] / 4)
    if nearest_pawn(position, other(owner), position.cells[home]) <= enemy.reach + 1:
        note(terms, base + Own.SIEGE, enemy.odds)
        note(terms, base + Own.SIEGE + 1, enemy.odds * (own.spare > 0))
    note(terms, base + Own.CROWDING, max(0, own.steps - own.move) / 3)


@inlined
def _race(
    position: Position, owner: int, own: ClanFacts, enemy: ClanFacts, lead: float, terms: Summands
) -> None:
    """Notes whether the temples that a clan is waiting for bring a pawn or end the game."""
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
def _next_gifts(position: Position, bot: BotState, owner: int) -> float:
    """Prices what the ground will give a clan's idle pawns. A site's worth has its gifts in it."""
    clan, worth = position.clans[owner], 0.0
    for number in range(position.options.pawns if rounds_to_spare(position, owner, 1) >= 0 else 0):
        at = clan.pawns[number].cell
        if not is_site(position.cells[at]) and is_first_on_its_tile(clan, number):
            worth += ground_gifts(position, bot, owner, at)
    return worth


@inlined
def _describe_lead(
    position: Position, bot: BotState, survey: Survey, facts: Facts, terms: Summands
) -> None:
    mover, enemy = position.mover, other(position.mover)
    own, theirs = facts.clans[mover], facts.clans[enemy]
    prizes = position.options.battle_prize * (theirs.lost - own.lost)
    points = bot.point * (lead_of(position, mover) + prizes)
    if has_powers_at(position, Moment.GROUND):
        points += _next_gifts(position, bot, mover) - _next_gifts(position, bot, enemy)
    points += bot.point * survey.held_lead + own.windfall - theirs.windfall
    final = points + survey.powers[mover].goals - survey.powers[enemy].goals
    lead = points + survey.powers[mover].future_worth - survey.powers[enemy].future_worth
    _race(position, mover, own, theirs, final, terms)
    _race(position, enemy, theirs, own, -final, terms)
    left = min(temples_left(position, mover), temples_left(position, enemy))
    note(terms, Shared.LEAD, lead / MARGIN_UNIT)
    note(terms, Shared.LEAD + 1, lead / (2 + left) / 2)
    note(terms, Shared.LEAD + 2, lead / MARGIN_UNIT / 4)
    note(terms, Shared.LEAD + 3, (position.clans[mover].built - position.clans[enemy].built) / 3)
    note(terms, Shared.LEAD + 4, (final - points) / MARGIN_UNIT)
    rounds_left = position.options.round_limit - position.round
    if rounds_left < 14:
        note(terms, Shared.LAST_ROUNDS + 4 + rounds_left, 1.0)
        last_rounds = max(0, 6 - rounds_left) / 6
        note(terms, Shared.LAST_ROUNDS, last_rounds)
        note(terms, Shared.LAST_ROUNDS + 1, last_rounds * final / 5)
        note(terms, Shared.LAST_ROUNDS + 2, 1 - rounds_left / 14)
        ending = final
        for soon in range(4):
            ending += own.points[soon] - theirs.points[soon]
        note(terms, Shared.LAST_ROUNDS + 3, (rounds_left < 3) * max(-1.5, min(1.5, ending)))
    note(terms, Shared.BATTLES, own.lost + theirs.lost)
    note(terms, Shared.BATTLES + 1, (own.lost + theirs.lost) * own.odds)


@compiled
def describe(
    position: Position, bot: BotState, survey: Survey, facts: Facts, inputs: Inputs
) -> None:
    key, shared, count = _steady_key(position, survey), inputs.shared, 0
    if key != facts.key:
        facts.key = key
        weigh_hand(position, survey)
        for owner in range(2):
            _read_numbers(position, survey, owner, facts.clans[owner])
    if start_list(shared, mix_key(key, position.laid_count)):
        own, enemy = facts.clans[position.mover], facts.clans[other(position.mover)]
        describe_steady(position, bot, survey, own, enemy, shared.steady)
    for owner in range(2):
        _start_sums(position, owner, facts.clans[owner])
    for side in range(2):
        owner = position.mover ^ side
        own, enemy = facts.clans[owner], facts.clans[other(owner)]
        clan_key = mix_key(mix_key(survey.turn, position.clans[owner].on_map), survey.hand)
        clan_key = mix_key(mix_key(mix_key(clan_key, own.move), own.reach), own.draws)
        for number in range(position.options.pawns):
            if position.clans[owner].pawns[number].cell != NOWHERE:
                pawn, terms = facts.pawns[count], inputs.pawns[count]
                describe_pawn(
                    position, bot, survey, owner, number, own, enemy, pawn, terms, clan_key
                )
                count += 1
        inputs.ends[side] = count
        _pawns(position, owner, own, enemy, shared.changing)
    _describe_lead(position, bot, survey, facts, shared.changing)
