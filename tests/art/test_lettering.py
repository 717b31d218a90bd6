from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from kami.art import fonts
from kami.art.lettering import fitted, width_of
from kami.art.svg import Box
from kami.words import LANGUAGES, phrases_of


@pytest.mark.parametrize("text", ["Bosque do Dragão " * 11, "W" * 200, "京都の寺、" * 40, "Mar"])
def test_long_words_wrap_and_shrink_and_lose_nothing(text):
    lines, size = fitted(text, Box(0, 0, 80, 20), 9)
    assert max(width_of(line, size) for line in lines) <= 80
    assert len(lines) * size <= 20
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert (size == 9) == (text == "Mar")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_character_that_the_press_sets(language):
    words = "".join(phrases_of(("press", "rulebook", "terms", "powers"), language).values())
    assert all(map(fonts.has, words))


def test_the_pages_font_is_small_and_is_cut_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "user_cache_path", lambda *_, **__: tmp_path)
    font = fonts.web_font.__wrapped__("sans")
    assert len(font) < 40_000
    assert set(map(ord, "ãçÉ攻守地動召−")) <= set(TTFont(BytesIO(font)).getBestCmap())
    (kept,) = (tmp_path / "fonts").iterdir()
    kept.write_bytes(b"kept")
    assert fonts.web_font.__wrapped__("sans") == b"kept"
    assert "SIL Open Font License" in fonts.licence()
