import json
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIGURES = ROOT / "docs" / "answer.json"

pytestmark = pytest.mark.skipif(not FIGURES.exists(), reason="scripts/answer.py has not been run")


@pytest.fixture(scope="module")
def pages():
    return runpy.run_path(str(ROOT / "scripts" / "answer.py"))["pages"]


@pytest.fixture
def figures():
    return json.loads(FIGURES.read_text("utf-8"))


def test_the_pages_and_charts_are_those_that_the_figures_make(pages, figures):
    for name, text in pages(figures).items():
        assert (ROOT / "docs" / name).read_text("utf-8") == text


@pytest.mark.parametrize(
    ("share", "first", "verdict"), [(0.99, True, "confirms this"), (0.01, False, "is no weakness")]
)
def test_the_verdicts_and_their_order_follow_the_figures(pages, figures, share, first, verdict):
    figures["studies"][figures["prototype"]["master"]]["dead_hands"] = [share, 0.001, 999, True, 0]
    page = pages(figures)["answer.en.md"]
    assert ("### 1. Do hands clog" in page) == first
    assert verdict in page.partition("Do hands clog")[2].partition("###")[0]
