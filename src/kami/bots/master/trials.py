"""One imagined game after a candidate choice.

In one pass every candidate meets the same hidden hand and the same dice, so that luck cancels.
"""

from kami.bots.bot_state import KEPT_ODDS
from kami.bots.heuristic.estimates import strongest
from kami.bots.master.luck import set_luck
from kami.bots.master.rollout import deployment_value, play_to_turn, play_turn
from kami.bots.master.search_state import Candidate, SearchState, appraise, outcome
from kami.bots.master.value.survey import take_survey
from kami.engine.dice import reseed
from kami.engine.events import DEPLOY, DONE
from kami.engine.position import Phase, Position, copy_position, other
from kami.engine.secrets import guess_hand
from kami.engine.turns import apply
from kami.native import compiled

_WORK_A_TURN = 16  # A turn's draws and battles take as long as valuing this many positions.
# The last turn's weight in the mean of a trial's turns, where the others have 1. The last is the
# least biased, but has the most luck in it.
_LAST_WEIGHT = 6.0
_TURN_DISCOUNT = 0.99  # Each imagined turn shrinks the value, so that a sure win is taken at once.


@compiled
def _play(trial: Position, search: SearchState, event: int) -> bool:
    """Applies an event, and returns whether it ends the mover's turn. If so, it values the turn."""
    ends_march = event == DONE and trial.phase == Phase.MARCH
    if ends_march:
        take_survey(trial, search.bot, search.survey)
        appraise(trial, search)
    elif event == DEPLOY:
        deployment_value(trial, search)
    apply(trial, event)
    return ends_march or event == DEPLOY


@compiled
def try_candidate(
    position: Position, search: SearchState, candidate: Candidate, depth: int
) -> None:
    """Plays this turn and `depth` more, and adds their values to the candidate's sums."""
    trial, dice, clan, layers = search.trial, search.bot.dice, position.actor, search.layers
    seed = search.candidates.seed + search.candidates.passes
    copy_position(trial, position)
    reseed(dice, seed)
    guess_hand(trial, other(clan), dice, KEPT_ODDS)
    if trial.phase == Phase.COMMIT and clan != trial.mover:
        at = trial.battle.cell
        trial.battle.laid = strongest(trial, trial.mover, at, trial.cells[at].pawns[trial.mover])
    mover, weights, later, chance, discount = trial.mover, 0.0, 0.0, 0.0, 1.0
    ends_turn = False
    for index in range(candidate.line.count):
        ends_turn = _play(trial, search, candidate.line.events[index])
    for turn in range(depth + 1):
        if turn > 0 or not ends_turn:
            set_luck(search.luck, seed, turn)
            play_to_turn(trial, search)
            mover = trial.mover
            if trial.phase == Phase.OVER:
                outcome(trial, search, mover)
            else:
                play_turn(trial, search)
                search.work += _WORK_A_TURN
                discount *= _TURN_DISCOUNT if turn > 0 else 1.0
        own = discount * (layers.value if mover == clan else -layers.value)
        if turn == 0:
            candidate.at_once += own
        weight = _LAST_WEIGHT if turn == depth else 1.0 if turn > 0 else 0.0
        weights, later = weights + weight, later + weight * own
        chance += weight * (layers.chance if mover == clan else 1 - layers.chance)
    candidate.trials += 1
    candidate.latest = later / weights
    candidate.later += later / weights
    candidate.chance += chance / weights
