import errno
import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from kami.cli import kami
from kami.publish.site import site_files
from kami.publish.writing import write_site
from kami.words import BadInput
from tests.sets.samples import SAMPLES, sample_set


@pytest.fixture(scope="module")
def old():
    return site_files(None)


@pytest.fixture(scope="module")
def new():
    return site_files(sample_set(), 2)


def on_disk(folder):
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.is_file() and path.read_bytes() for name, path in found.items()}


def only_files(folder):
    return {name: content for name, content in on_disk(folder).items() if content is not False}


def test_the_default_site_is_within_what_hosts_take_and_carries_its_licences(old, tmp_path):
    write_site(old, tmp_path / "site")
    assert len(old) < 1000 and (tmp_path / "site.zip").stat().st_size < 8_000_000
    with ZipFile(tmp_path / "site.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == old
    assert only_files(tmp_path / "site") == old
    (licences,) = (text.decode() for name, text in old.items() if name.endswith("licences.txt"))
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE"):
        assert name in licences
    assert not [name for name in old if re.search(r"(^|/)[._]|workshop/", name)]


def test_two_versions_share_no_name_with_different_content_but_the_index(old, new):
    assert [name for name in old.keys() & new.keys() if old[name] != new[name]] == ["index.html"]
    assert all(name in new for name in old if name.startswith("python-"))


def test_a_new_version_removes_the_old_one_and_nothing_else(old, new, tmp_path):
    write_site(old, out := tmp_path / "site")
    (game,) = out.glob("game-*")
    others = {"CNAME": b"a", f"{game.name}/css/mine.css": b"b", "game-000000000000/notes": b"c"}
    for name, content in others.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(content)
    listing = json.loads((game / "files.json").read_text())
    (game / "files.json").write_text(json.dumps([*listing, "../CNAME"]))
    write_site(new, out)
    assert only_files(out) == new | others


@pytest.mark.parametrize("failing", ["main.js", "site.zip", "index.html"])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failed_run_leaves_the_earlier_site_as_it_was(
    old, new, tmp_path, monkeypatch, failing, fault
):
    write_site(old, tmp_path / "site")
    before, write = on_disk(tmp_path), Path.write_bytes

    def write_until_full(path, content):
        write(path, content[: 10 if failing in path.name else None])
        if failing in path.name:
            raise fault

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises((BadInput, KeyboardInterrupt)):
        write_site(new, tmp_path / "site")
    assert on_disk(tmp_path) == before


@pytest.mark.parametrize("name", ["site/index.html", "site.zip", "site"])
def test_what_is_someone_elses_is_never_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    done = CliRunner().invoke(kami, ["publish", "--out", str(tmp_path / "site")])
    assert isinstance(done.exception, BadInput) and str(tmp_path / name) in str(done.exception)
    assert only_files(tmp_path) == {name: b"mine"}


def test_the_command_takes_a_set_an_edition_and_a_rule(tmp_path):
    chosen = ["--set", SAMPLES / "about.xlsx", "--edition", "tuned", "--rule", "hand=3"]
    done = CliRunner().invoke(kami, map(str, ["publish", "--out", tmp_path / "site", *chosen]))
    assert done.stdout.split() == [str(tmp_path / "site"), str(tmp_path / "site.zip")]
    (offered,) = json.loads(next(tmp_path.rglob("site.json")).read_text())["catalogue"]["sets"]
    rules = offered["set"]["rules"]
    assert (rules["temples"], rules["ending"], rules["hand"]) == (4, "round", 3)
    assert "<title>=Ilhas, &lt;b&gt;</title>" in (tmp_path / "site/index.html").read_text("utf-8")
