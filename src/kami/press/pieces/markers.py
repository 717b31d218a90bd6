"""How many markers of each kind a set needs."""

from kami.press.pieces.extremes import can_fall_below_zero, longest_wait, score_digits
from kami.sets import CLANS, GameSet

LAP_MARKERS = {10: 8, -10: 4}  # for a marker that runs off its track
_MARKERS_A_STEP = 5  # five waiting markers are changed for one of the next value


def waiting_markers(game_set: GameSet) -> dict[int, int]:
    """By their value: enough for every pawn to count up to the longest wait."""
    longest, value, counts = longest_wait(game_set), 1, {}
    while value <= longest:
        each = min(longest // value, _MARKERS_A_STEP - 1)
        counts[value] = len(CLANS) * game_set.rules.pawns * each
        value *= _MARKERS_A_STEP
    return counts


def score_markers(game_set: GameSet) -> int:
    """Of one clan."""
    return score_digits(game_set) + can_fall_below_zero(game_set)
