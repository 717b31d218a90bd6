"""What noted turns should have been valued at, and how the weights must change for that."""

from typing import Annotated

from kami.bots.master.training.turns import NONE, NotedTurn, Turns, recall_turn
from kami.bots.master.value.network import (
    FADING,
    NARROW,
    WIDE,
    Inputs,
    Layers,
    Narrow,
    Network,
    Verdict,
    Wide,
    infer,
)
from kami.native import Int32, Ref, Row, Table, add_scaled, clear, compiled, dot, entry, struct

_LAMBDA = 0.55
LUCK = 0.65  # the error that two twins share is mostly luck, so this much of it is left out
GLORY_SHARE = 0.6  # of the loss, beside the chance's


@struct
class Pass:
    """Of one turn through the network."""

    inputs: Inputs
    layers: Layers


@struct
class Slopes:
    """Of the loss, at each layer of one pass."""

    last: Verdict
    second: Narrow
    first: Wide
    clans: Annotated[Row[Narrow], 2]
    pawn: Narrow


@struct
class Lesson:
    network: Ref[Network]
    gradient: Ref[Network]  # a sum, for each weight
    passes: Annotated[Row[Pass], 2]
    slopes: Slopes
    count: Int32
    turns: Table[Int32]


@compiled
def _value(lesson: Lesson, turns: Turns, number: int, place: int) -> NotedTurn:
    turn, through = turns.items[number], lesson.passes[place]
    recall_turn(turns, number, through.inputs)
    infer(lesson.network, through.inputs, through.layers)
    turn.value.chance, turn.value.glory = through.layers.chance, through.layers.last.units[1]
    return turn


@entry
def set_targets(lesson: Lesson, turns: Turns) -> None:
    """TD(λ): a blend of the outcome and the values of the clan's own later turns.

    The other clan's values are left out, since they know nothing of this one's hand.
    """
    for number in range(turns.count - 1, -1, -1):
        turn = _value(lesson, turns, number, 0)
        target = turn.target
        if turn.next != NONE:
            value, later = turns.items[turn.next].value, turns.items[turn.next].target
            target.chance = value.chance + _LAMBDA * (later.chance - value.chance)
            target.glory = FADING * (value.glory + _LAMBDA * (later.glory - value.glory))
        if turn.twin > number and turns.items[turn.twin].next == NONE:
            twin = turns.items[turn.twin]
            if not twin.is_last:
                # A twin that stops here is taken to go on as its game did.
                twin.target.chance = twin.value.chance + target.chance - turn.value.chance
                twin.target.glory = twin.value.glory + target.glory - turn.value.glory


@compiled
def _pass_back(lesson: Lesson, through: Pass, chance: float, glory: float) -> None:
    network, gradient, slopes = lesson.network, lesson.gradient, lesson.slopes
    inputs, layers = through.inputs, through.layers
    slopes.last.units[0], slopes.last.units[1] = chance, GLORY_SHARE * glory
    add_scaled(gradient.last[NARROW], slopes.last, 1.0)
    clear(slopes.second)
    for unit in range(NARROW):
        if layers.second.units[unit] > 0:
            add_scaled(gradient.last[unit], slopes.last, layers.second.units[unit])
            slopes.second.units[unit] = dot(network.last[unit], slopes.last)
    add_scaled(gradient.second[WIDE], slopes.second, 1.0)
    clear(slopes.first)
    for unit in range(WIDE):
        if layers.first.units[unit] > 0:
            add_scaled(gradient.second[unit], slopes.second, layers.first.units[unit])
            slopes.first.units[unit] = dot(network.second[unit], slopes.second)
    for terms in (inputs.shared.steady, inputs.shared.changing):
        for term in range(terms.count):
            add_scaled(gradient.shared[terms.rows[term]], slopes.first, terms.factors[term])
    for side in range(2):
        clear(slopes.clans[side])
        for unit in range(NARROW):
            level, number = layers.clans[side].units[unit], side * NARROW + unit
            if level > 0:
                add_scaled(gradient.clans[number], slopes.first, level)
                slopes.clans[side].units[unit] = dot(network.clans[number], slopes.first)
    for pawn in range(inputs.ends[1]):
        of_clan, levels = slopes.clans[int(pawn >= inputs.ends[0])], layers.pawns[pawn]
        for unit in range(NARROW):
            slopes.pawn.units[unit] = of_clan.units[unit] * (levels.units[unit] > 0)
        for terms in (inputs.pawns[pawn].steady, inputs.pawns[pawn].changing):
            for term in range(terms.count):
                add_scaled(gradient.pawn[terms.rows[term]], slopes.pawn, terms.factors[term])


@entry
def add_gradients(lesson: Lesson, turns: Turns) -> None:
    """Of cross-entropy on the chance and squared error on the glory."""
    for index in range(lesson.count):
        number = lesson.turns[index]
        if 0 <= turns.items[number].twin < number:
            continue  # it is learned with its twin
        turn = _value(lesson, turns, number, 0)
        chance, glory = turn.value.chance - turn.target.chance, turn.value.glory - turn.target.glory
        if turn.twin == NONE:
            _pass_back(lesson, lesson.passes[0], (1 - LUCK**2) * chance, (1 - LUCK**2) * glory)
            continue
        twin = _value(lesson, turns, turn.twin, 1)
        its_chance = twin.value.chance - twin.target.chance
        its_glory = twin.value.glory - twin.target.glory
        _pass_back(lesson, lesson.passes[0], chance - LUCK * its_chance, glory - LUCK * its_glory)
        _pass_back(lesson, lesson.passes[1], its_chance - LUCK * chance, its_glory - LUCK * glory)
