"""Master's quick play against itself, noted turn by turn for training."""

from kami.bots.master.features import Shared
from kami.bots.master.rollout import play_to_turn, play_turn
from kami.bots.master.search_state import SearchState
from kami.engine.points import lead_of
from kami.engine.position import Phase, Position, copy_position
from kami.native import Float32, Int32, Table, entry, struct


@struct
class TurnInputs:
    turns: Int32
    inputs: Table[Float32]  # a row for each turn


@entry
def play_itself(start: Position, search: SearchState, notes: TurnInputs) -> int:
    """Returns the final lead, in points, of the clan that played the last noted turn."""
    position, inputs = search.trial, search.inputs
    copy_position(position, start)
    notes.turns, last = 0, 0
    play_to_turn(position, search)
    while position.phase != Phase.OVER:
        mover = position.mover
        play_turn(position, search)
        if position.phase != Phase.OVER:
            row, last = notes.turns * Shared.COUNT, mover
            for index in range(Shared.COUNT):
                notes.inputs[row + index] = 0.0
            for active in range(inputs.count):
                notes.inputs[row + inputs.indexes[active]] += inputs.values[active]
            notes.turns += 1
        play_to_turn(position, search)
    return lead_of(position, last)
