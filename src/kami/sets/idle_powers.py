"""Powers that section 13 allows, but that can never act."""

from collections.abc import Iterator

from kami.sets.game_set import GameSet
from kami.sets.pieces import TERRAINS, Card, Tile
from kami.sets.powers import MOMENTS, PLACES, ROLES, HeldPower, Power
from kami.words import Phrase, phrase

_AT_ITS_TEMPLE = ("always", "turn", "build", "end")  # where a tile's "here" is the tile itself


def idle_powers(game_set: GameSet) -> dict[int, Phrase]:
    """Why, by the power's number."""
    pieces = {("tile", tile.id): tile for tile in game_set.tiles}
    cards = {("card", card.id): card for card in game_set.cards}
    in_bag = [tile for tile in game_set.tiles if tile.count]
    places = {tile.terrain for tile in in_bag}
    places |= {"coast", "island"} if any(tile.coast for tile in in_bag) else set()
    held = game_set.held_powers
    found = {}
    for number, each in enumerate(held):
        keys = [*_for_want_of_tiles(each.power, places), *_for_want_of_pawns(game_set, held, each)]
        if card := cards.get((each.holder, each.id)):
            keys += _on_a_card(each.power, card)
        if tile := pieces.get((each.holder, each.id)):
            keys += _on_a_tile(each.power, tile)
        if each.power.when == "start":
            keys += _at_the_start(each.power, game_set)
        if keys:
            found[number] = phrase(f"powers.idle.{keys[0]}")
    return found


def _for_want_of_tiles(power: Power, places: set[str]) -> Iterator[str]:
    needed = {power.condition, power.per, *(TERRAINS if power.per == "trio" else ())}
    if needed & (set(PLACES) - places):
        yield "no_such_tiles"


def _for_want_of_pawns(game_set: GameSet, held: list[HeldPower], each: HeldPower) -> Iterator[str]:
    power, rules = each.power, game_set.rules
    if power.do == "pawns" and rules.pawns == 1:
        yield "one_pawn"
    may_have_two = 0 in rules.pawn_unlocks or any(other.power.do == "pawns" for other in held)
    if (power.when, power.do) == ("start", "deploy") and not may_have_two:
        yield "no_room"


def _on_a_card(power: Power, card: Card) -> Iterator[str]:
    role = {"attack": "attacking", "defend": "defending"}.get(card.stat or "")
    if MOMENTS[power.when].in_battle and role is None:
        yield "never_laid"
    elif power.condition in ROLES and power.condition != role:
        yield f"only_{role}"


def _on_a_tile(power: Power, tile: Tile) -> Iterator[str]:
    own = (tile.terrain, "island", *(["coast"] if tile.coast else []))
    if power.when in _AT_ITS_TEMPLE and power.condition in PLACES and power.condition not in own:
        yield "other_tile"


def _at_the_start(power: Power, game_set: GameSet) -> Iterator[str]:
    level = power.condition in ("behind", "ahead") and not game_set.rules.blue_bonus
    if level or power.condition in ("fewer_temples", "most"):
        yield "level_start"
    elif power.per not in (None, "pawn"):
        yield "no_temples_yet"
    elif power.do in ("hasten", "delay"):
        yield "all_at_home"
