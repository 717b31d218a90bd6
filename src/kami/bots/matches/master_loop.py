"""Whole compiled games in which a master sits. Apart, since it is slow to compile."""

from kami.bots.master.search import think
from kami.bots.master.search_state import Brain
from kami.bots.matches.game_loop import Sitting, goes_on, play_event, play_on
from kami.engine.position import RED
from kami.native import entry


@entry
def play_on_with_master(sitting: Sitting, red: Brain, blue: Brain) -> None:
    play_on(sitting)
    while goes_on(sitting):
        brain = red if sitting.position.actor == RED else blue
        brain.work = 0
        play_event(sitting, think(sitting.position, brain, brain.effort))
        play_on(sitting)
