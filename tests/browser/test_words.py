import re
from pathlib import Path

import pytest

import kami
from kami.words import phrases, topics

WEB = Path(kami.__file__).parent / "web"
SOURCE = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
KEYS = {re.sub(r"\.(one|other)$", "", key) for topic in topics() for key in phrases(topic, "en")}


def test_every_phrase_that_the_page_names_exists():
    named = set(re.findall(r'"((?:page|table|tutorial|terms|feedback)\.[\w.]+)"', SOURCE))
    assert named
    assert named - {"tutorial.gods"} <= KEYS  # the start of the keys that the next test checks


@pytest.mark.parametrize(("file", "key"), [("basics", "tutorial"), ("gods", "tutorial.gods")])
def test_every_step_of_a_tutorial_has_its_words(file, key):
    script = (WEB / "screens" / "tutorial" / f"{file}.js").read_text("utf-8")
    steps = re.findall(r'\[\s*"(\w+)",\s+"(\w+)",\s+"[^"]+",\s+"', script)
    assert steps
    for lesson, step in steps:
        assert {
            f"{key}.lesson.{lesson}",
            f"{key}.{step}.text",
            f"{key}.{step}.task",
        } <= KEYS
