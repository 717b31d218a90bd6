import os
import signal

import pytest

from kami.lifeline import SPAWN, exit_when_cut, new_lifeline


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to one process")
def test_ctrl_c_does_not_end_a_child_that_is_still_starting():
    theirs, ours = new_lifeline()
    with theirs, ours:
        child = SPAWN.Process(target=exit_when_cut, args=(theirs,))
        child.start()
        os.kill(child.pid, signal.SIGINT)
        child.join()
    assert child.exitcode == 0
