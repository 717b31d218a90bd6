"""What holds of the source as a whole."""

import ast
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import kami

SOURCE = Path(kami.__file__).parent
WEB = SOURCE / "web"


def texts(folder, pattern):
    return {path: path.read_text("utf-8") for path in folder.rglob(pattern)}


def test_a_class_name_means_one_thing():
    names = Counter(
        node.name
        for text in texts(SOURCE, "*.py").values()
        for node in ast.parse(text).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    names.update(re.findall(r"\bclass ([A-Z]\w+)", "".join(texts(WEB, "*.js").values())))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def test_the_page_reaches_its_host_through_one_module():
    reaching = re.compile(r"\b(fetch|WebSocket|XMLHttpRequest)\(|api/|client/(?!host\.js)")
    found = [path for path, text in texts(WEB, "*.js").items() if reaching.search(text)]
    assert {path.relative_to(WEB).parts[0] for path in found} == {"client"}


def test_the_documented_way_to_add_a_rule_works(tmp_path, pytestconfig):
    """Each block names a file. Its lines that begin with + go after the line before them."""
    shutil.copytree(SOURCE, tmp_path / "kami", ignore=shutil.ignore_patterns("web", "__pycache__"))
    manual = (pytestconfig.rootpath / "docs/architecture.md").read_text("utf-8")
    for name, anchor, added in re.findall(r"^--- (\S+)\n (.*)\n((?:\+.*\n)+)", manual, re.M):
        file = tmp_path / "kami" / name
        before, after = file.read_text("utf-8").split(f"{anchor}\n")
        file.write_text(f"{before}{anchor}\n{re.sub('(?m)^[+]', '', added)}{after}", "utf-8")
    code = """
from kami.press.rulebook import sections
from kami.sets.files import read_files, workbook_bytes
from tests.scenes import Scene

game = Scene(first_temple=4).turn("step 1 E").wait().play("build 0,1").game
print([(o["cause"], o["points"]) for o in game.log(None)[-1]["outcomes"] if o["kind"] == "points"])
print(read_files({"set.xlsx": workbook_bytes(game.game_set, "pt")}).rules.first_temple)
close = Scene(first_temple=20, temples=1, blue_bonus=9).turn("step 1 E").wait().game
print("build 0,1" in close.legal(), "build 0,1" in close.warnings())
print("Points for a first temple: 4" in str(sections(game.game_set)))
"""
    paths = os.pathsep.join(map(str, (tmp_path, pytestconfig.rootpath)))
    settings = os.environ | {"PYTHONPATH": paths, "NUMBA_DISABLE_JIT": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=settings, text=True)
    assert printed.splitlines() == [
        "[('temple', 1), ('first_temple', 4)]",
        "4",
        "True False",
        "True",
    ]
