"""Everything that master works on, allocated once so that thinking allocates nothing."""

from typing import Annotated

from kami.bots.bot_state import BotState
from kami.bots.master.luck import Luck
from kami.bots.master.value.features import Facts, describe
from kami.bots.master.value.network import (
    Inputs,
    Layers,
    Network,
    combine_outputs,
    infer,
    win_size_of,
)
from kami.bots.master.value.survey import Survey, new_survey
from kami.engine.ending import winner
from kami.engine.points import lead_of
from kami.engine.position import NOBODY, Position
from kami.native import (
    Flag,
    Float64,
    Int16,
    Int32,
    Int64,
    Ref,
    Row,
    clone,
    compiled,
    struct,
)
from kami.sets.limits import MAX_PAWNS

MAX_PLANS = 24
MAX_ENDS = 80  # Only this many of a pawn's nearest tiles are valued, however large the map is.
MAX_GOALS = 6  # the goals that are kept for one pawn
MAX_PLACEMENTS = 32
MAX_CANDIDATES = 40
MAX_HANDS = 24  # the hands that are guessed for each side of a battle
MAX_LAYS = 10
MAX_LINE = 100


@struct
class Plan:
    """A whole march: where each pawn ends, the Move card that is played, and the invocation."""

    goals: Annotated[Row[Int16], MAX_PAWNS]  # NOWHERE for a pawn that stays
    card: Int16  # the kind of the Move card, or -1 for none
    invocation: Int32  # its event, or DONE for none
    moves_left: Int32
    value: Float64


@struct
class Plans:
    """A list of plans, sorted with the best first."""

    count: Int32
    items: Annotated[Row[Plan], MAX_PLANS + 1]


@struct
class PawnGoal:
    cell: Int16
    cost: Int32
    gain: Float64


@struct
class PawnGoals:
    count: Int32
    items: Annotated[Row[PawnGoal], MAX_GOALS + 1]


@struct
class Placements:
    count: Int32
    events: Annotated[Row[Int32], MAX_PLACEMENTS]
    values: Annotated[Row[Float64], MAX_PLACEMENTS]
    # for each, the pawn that would go to the new tile, or -1
    pawns: Annotated[Row[Int16], MAX_PLACEMENTS]


@struct
class Line:
    """Events that a clan plays one after another, with no draw between."""

    count: Int32
    events: Annotated[Row[Int32], MAX_LINE]


@struct
class Candidate:
    """A choice under test, with the sums of its trials."""

    line: Line
    active: Flag
    is_default: Flag
    trials: Int32
    at_once: Float64  # the value as this turn ends
    later: Float64  # the value some turns later
    chance: Float64
    latest: Float64
    score: Float64


@struct
class Candidates:
    count: Int32
    items: Annotated[Row[Candidate], MAX_CANDIDATES + 1]
    active: Int32
    keep: Int32  # how many are tested to the end
    passes: Int32
    spread: Float64  # the summed variance between candidates in a pass
    seed: Int64
    deserved: Float64  # the part of the effort that this choice deserves


@struct
class Lay:
    """One way to lay cards in a battle."""

    event: Int32
    total: Int32
    bonus: Int32  # the part of `total` that the other clan's cards could cancel
    cancels: Int32  # how much its cards cancel
    cost: Float64  # what its cards would have been worth later, as a share of the battle's stake
    payoff: Float64
    liking: Float64
    share: Float64


@struct
class Lays:
    count: Int32
    items: Annotated[Row[Lay], MAX_LAYS]


@struct
class PossibleHands:
    hands: Annotated[Row[Lays], MAX_HANDS]
    # The lays of all the hands together. Those that fight alike are one, with their summed share.
    mixed: Int32
    mix: Annotated[Row[Lay], MAX_HANDS * MAX_LAYS]


@struct
class SearchState:
    bot: Ref[BotState]
    network: Ref[Network]
    survey: Ref[Survey]
    trial: Ref[Position]  # an imagined game
    probe: Ref[Position]  # an imagined turn within it
    sketch: Ref[Position]  # an imagined end of a march
    marched: Ref[Position]  # the position after the intended march, without the tile in hand
    noise: Float64  # In training, noise makes it try what it does not yet like.
    explores: Flag  # In training, this makes it plan thoroughly even in an imagined game.
    # How many placements an imagined turn values. With 0, it lays tiles by rule of thumb.
    placements_valued: Int32
    effort: Int64
    plays_whole_marches: Flag  # If not, only the first event of the best choice is wanted.
    rounds: Int32  # how many rounds ahead a trial plays
    line: Line  # If this holds events, it is the only candidate.
    work: Int64  # positions valued for this choice
    luck: Luck
    facts: Facts
    inputs: Inputs
    layers: Layers
    goals: Annotated[Row[PawnGoals], MAX_PAWNS]
    move_cards: Plans  # one with no card, and one for each Move card
    seeds: Plans  # one with no invocation, and one for each that has no target
    aims: Plans  # for each pawn of the enemy's, the best invocation against it
    strikes: Plans  # the best seeds that have a target
    drafts: Plans  # the plans from one seed, valued by the sum of their parts
    shorter_drafts: Plans
    plans: Plans
    intent: Plan  # the march that is intended, while tiles are still being laid
    has_intent: Flag
    placements: Placements
    candidates: Candidates
    possible_hands: Annotated[Row[PossibleHands], 2]


def new_search(bot: BotState, network: Network) -> SearchState:
    search = SearchState()
    search.bot, search.network = bot, network
    search.survey = new_survey(bot.seen)
    search.trial, search.probe, search.sketch, search.marched = (clone(bot.seen) for _ in range(4))
    search.candidates.keep, search.luck.copies = 1, bot.copies
    return search


@compiled
def appraise(position: Position, search: SearchState) -> float:
    """Values a position for the mover, as if its march ended here.

    The survey must have been taken on this map.
    """
    search.work += 1
    describe(position, search.bot, search.survey, search.facts, search.inputs)
    return infer(search.network, search.inputs, search.layers)


@compiled
def outcome(position: Position, search: SearchState, clan: int) -> float:
    """Values a finished game for a clan."""
    chance = 0.5 if winner(position) == NOBODY else 1.0 if winner(position) == clan else 0.0
    return combine_outputs(
        search.layers, chance, win_size_of(search.bot.point * lead_of(position, clan))
    )
