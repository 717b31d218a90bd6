"""Serves a folder as plain files, with no header of our own."""

from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from kami.publish.preview import preview_server
from kami.publish.site import site_files
from kami.publish.writing import write_site


@dataclass
class StaticHost:
    folder: Path
    port: int

    @property
    def url(self):
        return f"http://games.test:{self.port}"

    def publish(self, path, game_set=None, version=None):
        write_site(site_files(game_set, version), self.folder / path)
        return f"/{path}/"


@contextmanager
def static_host(folder):
    with preview_server(folder, port=0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield StaticHost(folder, server.server_port)
        finally:
            server.shutdown()
