"""Runs a test that is a coroutine."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps


def in_a_loop(test):
    """In a thread of its own, since Playwright leaves a loop running in this one."""

    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test(**fixtures), 300)).result()

    return wraps(test)(run)
