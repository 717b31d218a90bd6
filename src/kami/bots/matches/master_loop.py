"""Plays whole compiled games with a master. It is a separate entry because it compiles slowly."""

from kami.bots.master.passes import effort_for
from kami.bots.master.search import best_line, think
from kami.bots.master.search_state import SearchState
from kami.bots.matches.game_loop import GameLoop, goes_on, play_event, play_on
from kami.engine.position import RED, Phase
from kami.native import entry


@entry
def play_on_with_master(loop: GameLoop, red: SearchState, blue: SearchState) -> None:
    play_on(loop)
    while goes_on(loop):
        search = red if loop.position.actor == RED else blue
        search.work = 0
        think(loop.position, search, effort_for(loop.position, search))
        line, is_march = best_line(search), loop.position.phase == Phase.MARCH
        for index in range(line.count if is_march else 1):
            play_event(loop, line.events[index])
        play_on(loop)
