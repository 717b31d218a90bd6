"""Master's quick play against itself, noted turn by turn for training."""

from kami.bots.master.network import Inputs
from kami.bots.master.rollout import play_to_turn, play_turn
from kami.bots.master.search_state import SearchState
from kami.engine.points import lead_of
from kami.engine.position import Phase, Position, copy_position
from kami.native import Float32, Int32, Ref, Summands, Table, compiled, entry, struct

PAWN_SLOTS = 6  # for each clan: no training set has more pawns


@struct
class SparseRows:
    """A matrix in the compressed-row form that SciPy reads."""

    count: Int32
    ends: Table[Int32]  # of each row, after a first 0
    columns: Table[Int32]
    values: Table[Float32]


@struct
class TurnInputs:
    shared: Ref[SparseRows]  # a row for each turn
    pawns: Ref[SparseRows]  # and one for each slot of each clan


@compiled
def _add_row(matrix: SparseRows, terms: Summands, is_filled: bool) -> None:
    end = matrix.ends[matrix.count]
    for term in range(terms.count if is_filled else 0):
        matrix.columns[end], matrix.values[end] = terms.rows[term], terms.factors[term]
        end += 1
    matrix.count += 1
    matrix.ends[matrix.count] = end


@compiled
def note_turn(notes: TurnInputs, inputs: Inputs) -> None:
    _add_row(notes.shared, inputs.shared, True)
    for side in range(2):
        for slot in range(PAWN_SLOTS):
            number = side * inputs.ends[0] + slot
            _add_row(notes.pawns, inputs.pawns[number], number < inputs.ends[side])


@entry
def play_itself(start: Position, search: SearchState, notes: TurnInputs) -> int:
    """Adds to the notes. Returns the final lead, in points, of the clan of the last noted turn."""
    position, last = search.trial, 0
    copy_position(position, start)
    search.bot.sites.choice += 1
    play_to_turn(position, search)
    while position.phase != Phase.OVER:
        mover = position.mover
        search.bot.sites.choice += 1
        play_turn(position, search)
        if position.phase != Phase.OVER:
            last = mover
            note_turn(notes, search.inputs)
        play_to_turn(position, search)
    return lead_of(position, last)
