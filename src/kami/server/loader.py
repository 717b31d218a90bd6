"""Loads the engine in the background, so that the page is served while it compiles."""

import asyncio
import threading
from contextlib import suppress

from kami import bots
from kami.server.refusals import Refusal, logger
from kami.words import phrase


class Loader:
    def __init__(self) -> None:
        self.progress = 0.0
        self.ready = False
        self._ended = asyncio.Event()

    @property
    def failed(self) -> bool:
        return self._ended.is_set() and not self.ready

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._load, args=(loop,), name="engine", daemon=True).start()

    def _load(self, loop: asyncio.AbstractEventLoop) -> None:
        try:
            bots.warm_up(self._reached)
            self.progress, self.ready = 1.0, True
        except Exception:
            logger.exception("The engine failed to load.")
        with suppress(RuntimeError):  # the server has stopped meanwhile
            loop.call_soon_threadsafe(self._ended.set)

    def _reached(self, fraction: float) -> None:
        self.progress = max(self.progress, min(fraction, 0.99))

    async def loaded(self) -> None:
        await self._ended.wait()
        if self.failed:
            raise Refusal(500, phrase("server.no_engine"))
