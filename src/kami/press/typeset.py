"""Runs Typst. A template gets its words as JSON and its art as files, so no text is ever markup."""

import json
import shutil
from collections.abc import Mapping
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kami.art import fonts
from kami.art.palette import save_ink
from kami.feedback.questions import questions
from kami.press.imprint import Imprint
from kami.words import BadInput, phrase, phrases_of

_TEMPLATES = Path(__file__).parent / "templates"
_TOPICS = ("press", "terms", "rulebook", "feedback")


class Typesetter:
    """Gathers art in a scratch folder, and sets PDFs from it."""

    def __init__(
        self,
        folder: Path,
        paper: tuple[float, float],
        language: str,
        imprint: Imprint,
        *,
        ink_saving: bool,
        clean: bool,
    ) -> None:
        if not find_spec("typst"):
            raise BadInput(phrase("press.no_typst"))
        self.language, self.imprint, self.clean = language, imprint, clean
        self._folder = folder
        self._ink_saving = ink_saving
        self._job = {
            "paper": paper,
            "language": language,
            "ink_saving": ink_saving,
            "clean": clean,
            "imprint": {**vars(imprint), "stamp": imprint.stamp},
            "words": phrases_of(_TOPICS, language),
            "questions": questions(),
        }
        folder.mkdir()
        for template in _TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, folder / template.name)

    def art(self, svg: str) -> str:
        """The name by which a template finds this SVG."""
        name = f"{sha256(svg.encode()).hexdigest()[:20]}.svg"
        (self._folder / name).write_text(save_ink(svg) if self._ink_saving else svg, "utf-8")
        return name

    def pdf(self, template: str, data: Mapping[str, Any]) -> bytes:
        import typst

        (self._folder / "job.json").write_text(json.dumps({**self._job, **data}), "utf-8")
        compiler = typst.Compiler(
            self._folder / f"{template}.typ",
            font_paths=[fonts.FILES["serif"].parent],
            ignore_system_fonts=True,
        )
        document = compiler.compile(format="pdf")
        assert isinstance(document, bytes)
        return document
