"""Rules of thumb that the levels share: distances, what a tile is worth, a battle's odds."""

import math

from kami.bots.bot_state import BotState
from kami.bots.heuristic.goal_cards import goal_points
from kami.engine.battles import battle_stat, battle_total, slots_with
from kami.engine.pawns import leap_cost
from kami.engine.position import NOWHERE, Cell, Pawn, Position, Stat, distance, other
from kami.engine.power_words import Effect, Moment
from kami.engine.powers import power_sum
from kami.engine.stats import floored, stat_sum
from kami.engine.temples import is_site, temples_left, wait_left
from kami.native import compiled, inlined

FAR = 10_000
_USUAL_BONUS = 2  # what a rival's battle card is taken to add
_GOAL_TO_KEEP = 2.0  # A card that would score this much at the end is not spent lightly.
_STAT_WORTH = (0.6, 0.6, 0.8, 2.2)  # the worth of +1 to each stat for a whole game


@compiled
def nearest_pawn(position: Position, owner: int, cell: Cell) -> int:
    nearest = FAR
    for number in range(position.options.pawns):
        at = position.clans[owner].pawns[number].cell
        if at != NOWHERE:
            nearest = min(nearest, distance(cell, position.cells[at]))
    return nearest


@inlined
def moves_between(position: Position, owner: int, start: int, goal: Cell) -> int:
    """Estimates the moves from one tile to another, as the crow flies or through two gates."""
    cell, to_gate, from_gate = position.cells[start], FAR, FAR
    for index in range(position.gate_count):
        gate = position.gates[index]
        fare = leap_cost(position, owner, gate)
        if fare:
            to_gate = min(to_gate, distance(cell, position.cells[gate]) + fare)
        from_gate = min(from_gate, distance(position.cells[gate], goal))
    return min(distance(cell, goal), to_gate + from_gate)


@inlined
def rounds_to_build(position: Position, owner: int, pawn: Pawn) -> int:
    """Returns the rounds until a pawn can build, or 0 if it is not on a site.

    It is at least 1 on a site, since building comes at the start of a turn.
    """
    return max(1, wait_left(position, owner, pawn)) if is_site(position.cells[pawn.cell]) else 0


@compiled
def stat_worth(position: Position, owner: int, stat: int, before: int, change: int) -> float:
    """Values a change to a stat for the rest of the game. `before` is the stat's sum until now."""
    gain = float(change)
    if stat >= Stat.LAND:
        # Each step of Land or Move is worth less than the one before.
        gain = 2.5 * (math.sqrt(floored(stat, before + change)) - math.sqrt(floored(stat, before)))
    to_come = min(temples_left(position, owner), 15) / 15
    return to_come * _STAT_WORTH[stat] * max(-4.0, min(4.0, gain))


@compiled
def tile_worth(position: Position, bot: BotState, owner: int, kind: int, points: int) -> float:
    """Values a temple on a kind of tile, without counting what powers would do."""
    tile = position.tiles[kind]
    worth = bot.temple + bot.greed * bot.point * points
    if not tile.change:
        return worth
    before = stat_sum(position, owner, tile.stat)
    return worth + stat_worth(position, owner, tile.stat, before, tile.change)


@compiled
def round_cost(bot: BotState) -> float:
    """Returns the cost of one round of waiting. It is lower in a set whose tiles are all slow."""
    return bot.time * 2 / max(1.5, bot.rounds)


@compiled
def _battle_powers(position: Position, owner: int, at: int, slots: int) -> int:
    """Estimates what a clan's powers add to its lead, if it lays these cards."""
    cancel = power_sum(position, owner, Moment.BATTLE, Effect.CANCEL, at, slots)
    strength = power_sum(position, owner, Moment.BATTLE, Effect.STRENGTH, at, slots)
    return strength + min(cancel, _USUAL_BONUS)


@compiled
def strongest(position: Position, owner: int, at: int, most: int) -> int:
    """Picks up to `most` cards that add most to a battle on a tile.

    It returns their places in the hand, as bits.
    """
    clan = position.clans[owner]
    left, chosen = slots_with(position, owner, battle_stat(position, owner)), 0
    bare = _battle_powers(position, owner, at, 0)
    while left and most > 0:
        best, gain = -1, 0
        for slot in range(clan.hand_size):
            if left >> slot & 1:
                kind = clan.hand[slot]
                adds = position.cards[kind].bonus + _battle_powers(position, owner, at, 1 << slot)
                adds -= bare + int(goal_points(position, owner, kind) / _GOAL_TO_KEEP)
                if best < 0 or adds > gain:
                    best, gain = slot, adds
        if chosen and gain < 0:
            break
        left ^= 1 << best
        chosen |= 1 << best
        most -= 1
    return chosen


@inlined
def best_card(position: Position, owner: int, stat: int) -> int:
    """Returns the kind of a hand's best card of one stat, or -1 if it has none.

    A card that is worth more as a goal does not count.
    """
    clan = position.clans[owner]
    best, bonus = -1, -1
    for slot in range(clan.hand_size):
        card = position.cards[clan.hand[slot]]
        is_better = card.stat == stat and card.bonus > bonus
        if is_better and goal_points(position, owner, clan.hand[slot]) < _GOAL_TO_KEEP:
            best, bonus = clan.hand[slot], card.bonus
    return best


@compiled
def best_bonus(position: Position, owner: int, stat: int) -> int:
    card = best_card(position, owner, stat)
    return 0 if card < 0 else position.cards[card].bonus


@compiled
def unseen_above(position: Position, owner: int, stat: int, bonus: int) -> int:
    """Counts the cards of a stat with a higher bonus, in the deck and the hidden hand together."""
    clan = position.clans[owner]
    better = 0
    for kind in range(len(position.cards)):
        card = position.cards[kind]
        better += card.deck * (card.stat == stat and card.bonus > bonus)
    for slot in range(clan.hand_size):
        card = position.cards[clan.hand[slot]]
        better += card.stat == stat and card.bonus > bonus
    return better


@compiled
def _chance_of_none_above(position: Position, owner: int, stat: int, bonus: int) -> float:
    """Estimates the chance that a hidden hand has no card of a stat with a higher bonus."""
    if bonus < 0:
        return 0.0
    clan, better = position.clans[owner], unseen_above(position, owner, stat, bonus)
    miss = max(0.0, 1 - 1.3 * better / max(1, position.deck + clan.hand_size))
    chance = 1.0
    for _ in range(min(clan.at_most[stat], clan.hand_size)):
        chance *= miss
    return chance


@compiled
def battle_lead(
    position: Position, owner: int, stat: int, at: int, pawns: int, enemies: int
) -> int:
    """Returns a clan's lead with its best cards, before the enemy's best card is counted."""
    enemy, mover = other(owner), position.mover
    # The engine takes the mover to be the attacker, so the mover is changed for a moment.
    position.mover = owner if stat == Stat.ATTACK else enemy
    laid = strongest(position, owner, at, pawns)
    lead = battle_total(position, owner, at, laid)
    # Each further enemy pawn is assumed to lay a card worth 1.
    lead -= battle_total(position, enemy, at, 0) + enemies - 1
    if lead > 0:  # Cancelling can keep a lead, but never makes one.
        lead += power_sum(position, owner, Moment.BATTLE, Effect.CANCEL, at, laid)
    position.mover = mover
    return lead


@compiled
def attack_odds(position: Position, at: int, pawns: int, enemies: int) -> float:
    """Estimates the chance that the mover wins with its best cards. A tie counts half."""
    enemy = other(position.mover)
    lead = battle_lead(position, position.mover, Stat.ATTACK, at, pawns, enemies)
    wins = _chance_of_none_above(position, enemy, Stat.DEFEND, lead - 1)
    return (wins + _chance_of_none_above(position, enemy, Stat.DEFEND, lead)) / 2
