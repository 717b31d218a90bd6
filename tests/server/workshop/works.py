"""Work for the runner's tests. A job's process imports it by name."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from kami.words import BadInput, phrase


def own_id(progress):
    return os.getpid()


def refuse(progress):
    raise BadInput(phrase("sets.not_list"))


def die(progress):
    os._exit(9)


def wait_with_a_worker(progress):
    worker = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
    with suppress(KeyboardInterrupt):
        progress(1, 4)
        worker.wait()
    return worker.pid


def never_stop(progress):
    while True:
        with suppress(KeyboardInterrupt):
            progress(1, 2)
            time.sleep(1)


def is_gone(process_id):
    try:
        return psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
