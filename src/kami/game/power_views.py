"""What a view says of powers: their sentences, whose they are, and their parts in each sum."""

from collections.abc import Iterator
from typing import cast

from kami.engine.battles import battle_stat
from kami.engine.counts import count_of
from kami.engine.position import NOWHERE, Position, PowerKind
from kami.engine.power_words import EFFECT_COUNT, Condition, Count, Effect, Moment
from kami.engine.powers import amount_of, copies_of, first_power, has_powers_at
from kami.engine.temples import rounds_at
from kami.game.shapes import OwnPower, PowerPart, PowerView, WaitView
from kami.sets import CLANS, GameSet
from kami.sets.sentences import sentence_of
from kami.words import LANGUAGES

_NEED_NO_PLACE = (Moment.ALWAYS, Moment.TURN, Moment.END)


def power_views(game_set: GameSet) -> list[PowerView]:
    views = []
    for holder, name, power in game_set.held_powers:
        sentence = {language: sentence_of(power, holder).text(language) for language in LANGUAGES}
        views.append({**power.to_json(), "holder": holder, "id": name, "sentence": sentence})
    return cast(list[PowerView], views)


def _powers(position: Position, moment: int, first: int, last: int) -> Iterator[PowerKind]:
    """Of one moment, and the effects from `first` to `last`."""
    if has_powers_at(position, moment):
        start, end = first_power(position, moment, first), first_power(position, moment, last + 1)
        yield from (position.powers[index] for index in range(start, end))


def parts(position: Position, owner: int, moment: int, effect: int, here: int) -> list[PowerPart]:
    return [
        {"power": power.number, "amount": amount}
        for power in _powers(position, moment, effect, effect)
        if (amount := amount_of(position, owner, power, moment, here, 0))
    ]


def own_powers(position: Position, owner: int) -> list[OwnPower]:
    found: list[OwnPower] = []
    for moment in Moment if position.moments else ():
        for power in _powers(position, moment, 0, EFFECT_COUNT - 1):
            if copies := copies_of(position, owner, power, 0):
                known = moment in _NEED_NO_PLACE
                amount = amount_of(position, owner, power, moment, NOWHERE, 0) if known else None
                found.append({"power": power.number, "copies": copies, "amount": amount})
                contested = moment == Moment.END and power.condition == Condition.MOST
                if contested and power.count != Count.NEIGHBOUR:
                    found[-1]["count"] = count_of(position, owner, power.count, NOWHERE)
    return sorted(found, key=lambda own: own["power"])


def waits(position: Position, at: int) -> dict[str, WaitView]:
    return {
        name: {"rounds": rounds_at(position, clan, at), "powers": powers}
        for clan, name in enumerate(CLANS)
        if (powers := parts(position, clan, Moment.WAIT, Effect.ROUNDS, at))
    }


def battle_parts(position: Position, owner: int) -> list[PowerPart]:
    on_stat = parts(position, owner, Moment.ALWAYS, battle_stat(position, owner), NOWHERE)
    return on_stat + parts(position, owner, Moment.BATTLE, Effect.STRENGTH, position.battle.cell)
