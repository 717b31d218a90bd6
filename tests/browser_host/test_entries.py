import sys

import kami.browser_host.transport
from kami.native.entries import Entry

HOSTING = ("kami.game", "kami.bots.teacher", "kami.room", "kami.browser_host")


def test_a_site_has_the_machine_code_of_every_entry_that_its_host_calls():
    """A browser has no compiler, so any other entry would fail there, and only there."""
    modules = [module for name, module in sys.modules.items() if name.startswith(HOSTING)]
    called = {each for module in modules for each in vars(module).values() if type(each) is Entry}
    assert [each.__name__ for each in called - {*kami.bots.ENTRIES}] == []
