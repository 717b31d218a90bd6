"""Master's advice to a player who is choosing."""

from typing import TypedDict

from kami.bots.master.bot import MasterBot
from kami.bots.master.chances import Estimator
from kami.bots.steps import finish
from kami.bots.teacher.lines import LineView, line_view, master_line
from kami.bots.teacher.reasons import reason_for
from kami.game import Game

_EVENTS_ADVISED = 3
_LATER_EFFORT = 12_000


class AdviceView(TypedDict):
    event: str
    chance: float  # after the whole line that master would begin with this event


class Suggestion(TypedDict):
    advice: list[AdviceView]  # the best few first events, best first
    line: LineView
    reason: dict[str, str] | None  # by language


def suggest(
    game: Game, seed: int, effort: int | None = None, seconds: float | None = None
) -> Suggestion:
    later = MasterBot(seed, min(effort or _LATER_EFFORT, _LATER_EFFORT))
    choices = finish(MasterBot(seed, effort, seconds).study(game, _EVENTS_ADVISED))
    lines = [finish(master_line(game, later, begun)) for begun in choices]
    rated = finish(Estimator(game).rank(lines))
    events, _ = rated[0]
    return {
        "advice": [{"event": line[0], "chance": chance} for line, chance in rated],
        "line": line_view(game, events),
        "reason": reason_for(game, events, None),
    }
