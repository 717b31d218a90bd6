"""`kami serve` as a program."""

import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from benchmarks.hosted import SERVE, ServerProcess
from kami.server.runtime import listening
from kami.server.runtime.listening import listen
from kami.words import BadInput
from tests.server.live_server import eventually, live_server
from tests.server.seats import Player

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and a shell")


def test_a_busy_usual_port_is_passed_over_and_a_given_one_refused(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(listening, "USUAL_PORT", port)
        with listen("127.0.0.1", None) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(BadInput, match=f"Port {port} is in use"):
            listen("127.0.0.1", port)


def test_a_second_server_on_a_folder_refuses_and_says_where_the_first_is(own_server):
    second = subprocess.run(
        [*SERVE, "--data", own_server.services.folder], capture_output=True, text=True, timeout=60
    )
    assert (second.returncode, second.stderr.count("\n")) == (2, 1)
    assert own_server.url in second.stderr


def test_a_file_cannot_be_the_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="Cannot keep games in"), live_server(tmp_path / "file"):
        pass


@posix
def test_kami_alone_opens_the_owners_link_and_ctrl_c_stops_it(server, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    command = [sys.executable, "-m", "kami", "--data", tmp_path, "--port", "0"]
    environment = {**os.environ, "BROWSER": str(browser)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as kami:
        try:
            link = eventually(lambda: opened.exists() and opened.read_text())
        finally:
            kami.send_signal(signal.SIGINT)
        assert link.startswith("http://127.0.0.1:")
        assert "/#owner=" in link
        assert link in kami.communicate(timeout=30)[0]
    assert kami.returncode == 0


@posix
def test_sigterm_stops_it_cleanly_in_mid_game_and_it_logs_nothing(server, tmp_path):
    with ServerProcess(tmp_path) as running:
        player = Player(running, **running.ask("/api/games", body={"opponent": "adept"}))
        player.send("commit A1")
        with player.watching() as channel:
            channel.next()
            running.process.terminate()
            assert running.process.wait(30) == 0
        assert running.process.stdout.read() == ""
    assert [path.name for path in tmp_path.glob("*.sqlite*")] == ["kami.sqlite"]


@posix
@pytest.mark.skipif("NUMBA_DISABLE_JIT" in os.environ, reason="nothing is compiled")
def test_on_a_first_start_the_page_is_served_and_a_game_waits_while_it_compiles(tmp_path):
    cold = {"KAMI_CACHE": str(tmp_path / "cache")}
    with ServerProcess(tmp_path, environment=cold) as running, ThreadPoolExecutor() as pool:
        waiting = pool.submit(running.client.post, "/api/games")
        (compiler,) = eventually(psutil.Process(running.process.pid).children)
        assert running.client.get("/").status_code == 200
        assert not running.ask("/api/health")["ready"]
        assert not waiting.done()
        running.process.terminate()
        assert waiting.result().json()["code"] == "server.stopping"
        assert running.process.wait(30) == 0
        assert not compiler.is_running()
