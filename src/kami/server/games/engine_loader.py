"""Loads the engine in the background, so that the page is served meanwhile.

What the cache lacks is compiled by a child process, which runs this module. The compiler would
otherwise slow every answer while it works, and leave its memory in the server for good.
"""

import asyncio
import os
import subprocess
import sys
import threading
from contextlib import suppress

from kami import bots
from kami.server.http.errors import HttpError, logger
from kami.words import phrase


class _NotCached(Exception):
    pass


class EngineLoader:
    def __init__(self) -> None:
        self.progress = 0.0
        self.ready = False
        self._ended = asyncio.Event()
        self._stopping = False
        self._compiler: subprocess.Popen[str] | None = None
        self._thread: threading.Thread | None = None

    @property
    def failed(self) -> bool:
        return self._ended.is_set() and not self.ready

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._load, args=(loop,), daemon=True)
        self._thread.start()

    async def loaded(self) -> None:
        await self._ended.wait()
        if self.failed:
            raise HttpError(
                503, phrase("server.stopping" if self._stopping else "server.no_engine")
            )

    def stop(self) -> None:
        self._stopping = True
        self._ended.set()
        if self._compiler:
            self._compiler.kill()
        if self._thread:
            self._thread.join(timeout=5)

    def _load(self, loop: asyncio.AbstractEventLoop) -> None:
        try:
            if not _load_from_cache():
                self._compile_in_child()
                if self._stopping:
                    return
                bots.warm_up()
            self.progress, self.ready = 1.0, True
        except Exception:
            logger.exception("The engine failed to load.")
        with suppress(RuntimeError):  # the server has stopped meanwhile
            loop.call_soon_threadsafe(self._ended.set)

    def _compile_in_child(self) -> None:
        """If it fails, this process compiles instead, and so can say what is wrong."""
        from kami.native.cache import writable_root

        with (
            suppress(OSError, ValueError),
            subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                env={**os.environ, "KAMI_CACHE": str(writable_root())},
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                start_new_session=True,  # Ctrl-C is for the server, which then ends this
            ) as self._compiler,
        ):
            if self._stopping:
                self._compiler.kill()
            for line in self._compiler.stdout or ():
                self.progress = min(float(line), 0.99)


def _load_from_cache() -> bool:
    """Numba announces a compile only after its cache has failed it: that is where this stops."""
    import numba  # whole: a thread that starts with a submodule can trip another's import

    event = numba.core.event
    this_thread = threading.current_thread()

    class Veto(event.Listener):  # type: ignore[misc, name-defined]
        def on_start(self, _: object) -> None:
            if threading.current_thread() is this_thread:
                raise _NotCached

        def on_end(self, _: object) -> None:
            pass

    with suppress(_NotCached), event.install_listener("numba:compile", Veto()):
        bots.warm_up()
        return True
    return False


if __name__ == "__main__":
    bots.warm_up(lambda fraction: print(fraction, flush=True))
