"""The one download, from a local copy."""

import pytest

from kami.publish import pyodide
from kami.words import BadInput
from tests.publish.static_host import static_host


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A host with a whole copy and a cut one, and an empty cache."""
    pyodide.fetch()
    archive = (pyodide.writable_root() / f"pyodide-{pyodide.VERSION}.tgz").read_bytes()
    (tmp_path / "whole.tgz").write_bytes(archive)
    (tmp_path / "cut.tgz").write_bytes(archive[:-1])
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(pyodide, "writable_root", lambda: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with static_host(tmp_path) as host:
        yield lambda name: monkeypatch.setenv(
            "KAMI_PYODIDE", f"http://127.0.0.1:{host.port}/{name}"
        )


def test_it_is_fetched_once_with_progress_and_again_if_damaged(mirror, tmp_path):
    mirror("whole.tgz")
    told = []
    pyodide.fetch(lambda done, total: told.append(done / total))
    assert len(told) > 10 and told == sorted(told) and told[-1] == 1
    mirror("absent.tgz")
    pyodide.fetch()
    next((tmp_path / "cache").iterdir()).write_bytes(b"")
    assert not pyodide.is_fetched()


@pytest.mark.parametrize(("name", "cause"), [("absent.tgz", "not found"), ("cut.tgz", "damaged")])
def test_a_failure_is_told_plainly_and_nothing_is_kept(mirror, tmp_path, name, cause):
    mirror(name)
    with pytest.raises(BadInput, match=f"{name}.*{cause}"):
        pyodide.fetch()
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_file_may_stand_in_for_the_download(mirror, tmp_path, monkeypatch):
    monkeypatch.setenv("KAMI_PYODIDE", str(tmp_path / "whole.tgz"))
    pyodide.fetch()
    assert pyodide.is_fetched()
