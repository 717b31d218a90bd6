"""Choices that adept makes by rule of thumb, and master too in the games that it imagines."""

import math

from kami.bots.bot_state import BotState
from kami.bots.heuristic.estimates import (
    best_card,
    nearest_pawn,
    round_cost,
    rounds_to_build,
    strongest,
    tile_worth,
)
from kami.bots.heuristic.sketches import best_invocation, drawn_tile_extra, patron_worth, site_worth
from kami.engine.cards import play_refusal
from kami.engine.dice import uniform
from kami.engine.ending import final_lead, is_last_round, loses_by_building
from kami.engine.events import DONE, DRAW, STAY, Refusal, Verb, event_of, side_of, subject_of
from kami.engine.legal import list_legal
from kami.engine.position import NO_SIDE, NOWHERE, Phase, Position, Stat, distance, other
from kami.engine.referee import draw_refusal
from kami.engine.temples import build_refusal, is_site, rounds_at, temple_points, temples_left
from kami.native import compiled


@compiled
def _may_lose_by_building(position: Position, bot: BotState, at: int) -> bool:
    """Works like `loses_by_building`, but also counts the goals in the rival's guessed hand."""
    if loses_by_building(position, at, bot.sketch):
        return True
    ends = temples_left(position, position.mover) == 1 and not is_last_round(position)
    # The sketch still holds the last temple.
    return ends and position.has_goal_cards and final_lead(bot.sketch, position.mover) < 0


@compiled
def ready_temple(position: Position, bot: BotState) -> int:
    """Returns the event that builds the richest temple that does not lose the game, or DONE."""
    best, most = DONE, -1
    for number in range(position.options.pawns):
        at = position.clans[position.mover].pawns[number].cell
        can_build = build_refusal(position, at) == Refusal.NONE
        if can_build and not _may_lose_by_building(position, bot, at):
            points = temple_points(position, position.cells[at])
            if points > most:
                best, most = event_of(Verb.BUILD, at, 0), points
    return best


@compiled
def more_tiles(position: Position) -> int:
    """Returns the Land card or the draw to play before any step, or DONE.

    More tiles give more choice, and a played card is replaced, so it plays them whenever it can.
    """
    card = best_card(position, position.mover, Stat.LAND)
    if card >= 0 and play_refusal(position, card) == Refusal.NONE:
        holds_move = best_card(position, position.mover, Stat.MOVE) >= 0
        if not (holds_move and position.options.cards_per_turn_one):
            return event_of(Verb.PLAY, card, 0)
    return DRAW if draw_refusal(position) == Refusal.NONE else DONE


@compiled
def before_steps(position: Position, bot: BotState) -> int:
    """Returns the invocation, Land card or draw to play before any step, or DONE."""
    invocation = best_invocation(position, bot, True)
    return more_tiles(position) if invocation == DONE else invocation


@compiled
def placement_liking(position: Position, event: int, wanted: bool) -> float:
    """Scores a placement.

    A wanted tile belongs beside a pawn that will soon be free, and any tile belongs far from the
    enemy.
    """
    cell, sea = position.cells[subject_of(event)], side_of(event)
    clan = position.clans[position.mover]
    near = float(distance(cell, position.cells[clan.home]) + 3)
    for number in range(position.options.pawns):
        pawn = clan.pawns[number]
        if pawn.cell != NOWHERE:
            away = distance(cell, position.cells[pawn.cell])
            near = min(near, away + 0.6 * min(4, rounds_to_build(position, position.mover, pawn)))
    if sea != NO_SIDE and position.cells[cell.beside[sea]].tile >= 0:
        near += 0.5 * position.options.sea_cost - 0.3 * position.options.island_bonus
    enemy = min(6, nearest_pawn(position, other(position.mover), cell))
    return 0.25 * enemy - (near if wanted else 0.3 * near)


@compiled
def wants_drawn_tile(position: Position, bot: BotState, placement: int) -> bool:
    tile = position.tiles[position.turn.drawn]
    worth = tile_worth(position, bot, position.mover, position.turn.drawn, tile.points)
    worth += bot.greed * drawn_tile_extra(position, bot, placement)
    return worth > (tile.rounds - 0.5) * round_cost(bot)


@compiled
def _home_liking(position: Position, bot: BotState, home: int) -> float:
    liking = 0.0
    for number in range(position.laid_count):
        at = position.laid[number]
        if is_site(position.cells[at]):
            away = distance(position.cells[at], position.cells[home])
            worth = site_worth(position, bot, position.actor, at)
            liking += worth / max(1, rounds_at(position, position.actor, at)) / (away * away)
    return liking


@compiled
def usual_choice(position: Position, bot: BotState) -> int:
    """Chooses in any phase other than the opening and the march."""
    phase, actor, events = position.phase, position.actor, bot.events
    if phase == Phase.COMMIT:
        pawns = position.cells[position.battle.cell].pawns[actor]
        slots = strongest(position, actor, position.battle.cell, pawns)
        return event_of(Verb.COMMIT, slots, 0)
    if phase == Phase.TIE:
        return STAY
    list_legal(position, events)
    wanted = phase == Phase.PLACE and wants_drawn_tile(position, bot, events.items[0])
    best, best_liking = events.items[0], -math.inf
    for index in range(0 if phase == Phase.FIGHT else events.count):
        event = events.items[index]
        if phase == Phase.PLACE:
            liking = placement_liking(position, event, wanted)
        elif phase == Phase.PATRON:
            liking = patron_worth(position, bot, subject_of(event))
        else:
            liking = _home_liking(position, bot, subject_of(event))
        liking += 0.01 * uniform(bot.dice)
        if liking > best_liking:
            best, best_liking = event, liking
    return best
