"""Tests candidate choices in imagined games, pass by pass, and drops those that fall behind."""

import math

from kami.bots.master.candidates import field_size
from kami.bots.master.search_state import (
    Candidates,
    SearchState,
)
from kami.bots.master.trials import try_candidate
from kami.engine.position import Phase, Position
from kami.native import compiled

_USUAL_VARIANCE = 0.02  # the variance assumed between candidates until passes measure it
_FIRST_LOOK = 3  # After this many passes, the trials count as much as the first look.
_CUT = 2.1  # A candidate is dropped once it is this many standard errors behind the best.
_DEFAULT_BONUS = 0.04  # the head start of the usual choice, which fades as trials come in
# A candidate gets no trial if its first look is this far behind, times the root of the effort.
_HOPELESS = 0.0065
_LEAST_SHARE = 0.1  # A game that looks decided gets this share of the effort.
_OPENING_SHARE = 2  # Trials pay best in an opening, where they tell whether to deploy or to march.


@compiled
def effort_for(position: Position, search: SearchState) -> int:
    return search.effort * (_OPENING_SHARE if position.phase == Phase.OPENING else 1)


@compiled
def _drop_the_last(candidates: Candidates, behind: float, keep: int) -> None:
    """Drops candidates from the worst up, while they score less than `behind`."""
    while candidates.active > keep:
        worst, least = -1, behind
        for index in range(candidates.count):
            candidate = candidates.items[index]
            protected = candidate.is_default and candidates.passes < 4
            if candidate.active and not protected and candidate.score < least:
                worst, least = index, candidate.score
        if worst < 0:
            return
        candidates.items[worst].active = False
        candidates.active -= 1


@compiled
def _rescore(candidates: Candidates) -> float:
    """Updates the candidates' scores, and returns the best.

    A few trials are noisy, so they count less than the first look.
    """
    best, trust = -math.inf, candidates.passes / (candidates.passes + _FIRST_LOOK)
    for index in range(candidates.count):
        candidate = candidates.items[index]
        if candidate.active and candidate.trials:
            candidate.score = (
                (1 - trust) * candidate.at_once + trust * candidate.later
            ) / candidate.trials
            candidate.score += candidate.is_default * _DEFAULT_BONUS / candidate.trials
            best = max(best, candidate.score)
    return best


@compiled
def take_first_look(position: Position, search: SearchState) -> None:
    """Keeps the candidates that look best at the end of this turn."""
    candidates, chance = search.candidates, 0.0
    candidates.active, candidates.passes, candidates.spread = candidates.count, 0, 0.0
    for index in range(candidates.count if candidates.count > 1 or candidates.keep > 1 else 0):
        try_candidate(position, search, candidates.items[index], 0)
        chance = max(chance, candidates.items[index].chance)
    doubt = max(_LEAST_SHARE, 4 * chance * (1 - chance))
    candidates.deserved = doubt * effort_for(position, search)
    hopeless = _rescore(candidates) - _HOPELESS * math.sqrt(search.effort)
    _drop_the_last(candidates, hopeless, candidates.keep)
    # The default choice is never dropped here, so two are kept to give it a rival.
    _drop_the_last(candidates, math.inf, max(2, field_size(search)))


@compiled
def is_settled(search: SearchState) -> bool:
    """Returns whether more passes are pointless. They never are if several choices are wanted."""
    candidates, event = search.candidates, -1
    if candidates.keep > 1:
        return False
    if candidates.active == 1 or search.work >= candidates.deserved:
        return True
    agree = not search.plays_whole_marches
    for index in range(candidates.count):
        if candidates.items[index].active:
            first = candidates.items[index].line.events[0]
            agree, event = agree and (event < 0 or event == first), first
    return agree


@compiled
def run_pass(position: Position, search: SearchState) -> None:
    candidates = search.candidates
    candidates.passes += 1
    search.work += 1  # This ensures progress even when every candidate ends the game.
    total, squares = 0.0, 0.0
    for index in range(candidates.count):
        candidate = candidates.items[index]
        if candidate.active:
            try_candidate(position, search, candidate, 2 * search.rounds)
            total, squares = total + candidate.latest, squares + candidate.latest**2
    active = candidates.active
    candidates.spread += max(0.0, squares - total * total / active) / max(1, active - 1)
    best = _rescore(candidates)
    variance = (candidates.spread + 2 * _USUAL_VARIANCE) / (candidates.passes + 2)
    doubt = math.sqrt(2 * variance / (candidates.passes + _FIRST_LOOK))
    _drop_the_last(candidates, best - _CUT * doubt, candidates.keep)
