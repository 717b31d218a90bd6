import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from kami.cli.sets import command
from kami.sets import default_set
from kami.sets.files import read_set
from tests.sets.samples import SAMPLES


def run(*arguments):
    return CliRunner().invoke(command, list(map(str, arguments)))


def test_the_exported_workbook_checks_as_the_default_set(tmp_path):
    assert run("export", tmp_path / "set.xlsx").exit_code == 0
    assert (
        json.loads(run("check", tmp_path / "set.xlsx", "--json").stdout) == default_set().to_json()
    )


def test_the_edition_goes_on_the_set_and_the_rules_on_both(tmp_path):
    chosen = ["--set", SAMPLES / "folder", "--edition", "tuned", "--rule", "discards=0"]
    run("export", tmp_path, *chosen)
    rules = json.loads(run("check", tmp_path, "--json").stdout)["rules"]
    assert rules["coast"] == "loose"
    assert rules["blue_move"] == default_set().with_edition("tuned").rules.blue_move
    assert "discards" not in rules


def test_the_gods_edition_is_exported_in_portuguese_with_a_rule_but_over_no_set(tmp_path):
    run("export", tmp_path, "--edition", "gods", "--lang", "pt", "--rule", "hand=1")
    ours = default_set().with_edition("gods").in_language("pt").with_rules({"hand": 1})
    assert read_set(tmp_path) == ours
    refused = run("export", tmp_path / "other.xlsx", "--set", tmp_path, "--edition", "gods")
    assert "a whole set" in str(refused.exception)


def test_an_export_keeps_the_file_that_was_there(tmp_path):
    (tmp_path / "set.xlsx").write_text("a week of work")
    assert "set.old1.xlsx" in run("export", tmp_path / "set.xlsx").stdout
    assert (tmp_path / "set.old1.xlsx").read_text() == "a week of work"


@pytest.mark.parametrize(
    "words", ["set check", "set export x.xlsx --set", "print --set", "lab --set"]
)
def test_faults_exit_2_in_the_chosen_language(words, tmp_path):
    line = [sys.executable, "-m", "kami", *words.split(), SAMPLES / "faulty.ods", "--lang", "pt"]
    result = subprocess.run(line, capture_output=True, text=True, check=False, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith('Folha "peças", linha 2, coluna E (rondas)')


def test_the_spreadsheet_code_loads_only_when_a_file_is_used():
    code = "import sys, kami.cli.sets; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_manuals_python_example_runs(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "sets.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    assert names["game"].view(None)["rules"]["hand"] == 6


def test_a_check_tells_the_patrons_the_powers_and_the_map(tmp_path):
    folder = shutil.copytree(SAMPLES / "invented", tmp_path / "set")
    with (folder / "powers.csv").open("a") as powers:
        powers.write("A1,win,defending,points,1\n")
    result = run("check", folder)
    assert result.exit_code == 0
    assert "Patrons: Inari, P2.\nPowers: 6.\n  the set: At the end, the clan" in result.stdout
    assert result.stdout.endswith("9 tiles:\n  R F F F B\n  R C C C B\n  . M M M .\n")
    assert 'row 7: card "A1": This power can never act' in result.stderr
    assert json.loads(run("check", folder, "--json").stdout)["format"] == 2
