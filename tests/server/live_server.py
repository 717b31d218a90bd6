"""A real server on the loopback address, in a thread of the test's own process."""

import asyncio
import time
from contextlib import contextmanager

import httpx
from anyio.from_thread import start_blocking_portal


class LiveServer:
    def __init__(self, services, portal):
        self.services = services
        self.url = services.hosting.local_url
        self.owner_key = services.owners.key
        self.owner_url = f"{self.url}/#owner={self.owner_key}"
        self.as_owner = {"Authorization": f"Bearer {self.owner_key}"}
        self.client = client_of(self.url)
        self.call = portal.call  # runs a function on the server's event loop


def client_of(url):
    return httpx.Client(base_url=url, timeout=180, trust_env=False, verify=False)


@contextmanager
def live_server(folder, **settings):
    from kami.server.runtime.running import Settings, running

    with (
        start_blocking_portal(backend_options={"loop_factory": asyncio.new_event_loop}) as portal,
        portal.wrap_async_context_manager(
            running(Settings(folder, **{"port": 0, **settings}))
        ) as services,
    ):
        portal.call(services.engine.loaded)
        server = LiveServer(services, portal)
        with server.client:
            yield server


def eventually(look, seconds=60):
    """Waits until something is true, and gives it.

    It looks less and less often, since each look may take the processor from what it waits for.
    """
    start = time.monotonic()
    while not (found := look()):
        waited = time.monotonic() - start
        assert waited < seconds, "it never happened"
        time.sleep(min(0.2, 0.005 + waited / 10))
    return found
