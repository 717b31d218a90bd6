"""Writes report.json, the example games, and a report.html that needs no other file."""

import gzip
import json
import re
import tempfile
from base64 import b64encode, urlsafe_b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kami import art
from kami.art import fonts, palette
from kami.art.cards import CARD, card_face, patron_face
from kami.art.clans import PAWN, TEMPLE, pawn, temple
from kami.art.labels import Marks
from kami.art.looks import looks
from kami.art.scenery import TILE
from kami.art.svg import svg_file, symbol
from kami.art.tiles import EDGE, tile_face
from kami.engine.setup import card_kinds
from kami.lab.findings.finding import Finding
from kami.lab.report import charts
from kami.lab.report.summary import check_summary, stop_summary, stopped_late
from kami.lab.report.wording import Wording, effect, label
from kami.lab.simulate.measures import SHARES
from kami.lab.simulate.runs import Run
from kami.lab.stats.check import MAIN_MEASURES, disagree, figures_disagree
from kami.sets import CLANS, GameSet
from kami.sets.by_hand import left_out_note
from kami.sets.files import workbook_bytes
from kami.whole_files import errors_named, write_files
from kami.words import LANGUAGES, BadInput, phrase, quoted

FORMAT = 1
TABLE = "http://127.0.0.1:8470"  # where `kami` serves the table unless told otherwise


@dataclass(frozen=True)
class Output:
    folder: Path
    language: str = "en"
    link: Callable[[str], str] | None = None  # from an example's file name to its address
    table: str = TABLE  # without `link`, an example travels in a link to this table
    translated: bool = False  # whether to write report.LANGUAGE.html and .json of the others too

    def prepare(self) -> None:
        """Checks that the report can be written, so that a failure comes before the games."""
        if self.language not in LANGUAGES:
            raise BadInput(phrase("lab.bad.language", name=quoted(self.language)))
        if not self.table.startswith(("http://", "https://")):
            raise BadInput(phrase("lab.bad.table", address=quoted(self.table, 100)))
        (self.folder / "games").mkdir(parents=True, exist_ok=True)
        with errors_named(self.folder), tempfile.TemporaryFile(dir=self.folder) as probe:
            probe.write(b"A full disk can still make an empty file.")


def write_report(
    output: Output,
    template: str,
    run: Run,
    interrupted: bool,
    findings: Sequence[Finding],
    data: Mapping[str, Any],
    page: Callable[[Wording], Mapping[str, Any]],
    sets_played: Sequence[GameSet],
) -> dict[str, Any]:
    """Writes all the files together, so that a failure leaves an earlier report as it was."""
    files: dict[str, bytes] = {}
    numbered = list(enumerate(findings, 1))
    examples = [_add_example(files, output, each, number) for number, each in numbered]
    sets = [_add_fix(files, output, each, number) for number, each in numbered]
    notes = [note for each in sets_played if (note := left_out_note(each.left_out))]
    others = [each for each in LANGUAGES if output.translated and each != output.language]
    for language in (*others, output.language):
        wording = Wording(language)
        listed, cards = [], []
        for finding, (file, links), fixed in zip(findings, examples, sets, strict=True):
            words = finding.words(wording)
            text = wording.say("findings.whole", **words)
            trial = finding.trial and {**finding.trial.to_json(wording), "set": fixed}
            facts = {"game": file, "level": finding.level or run.level, "trial": trial}
            listed.append({"subject": finding.subject, "text": text, **words, **facts})
            fix = {"set": fixed, "steps": trial["steps"] if trial and fixed else None}
            cards.append({"finding": finding, **fix, **words, **facts, **links})
        report = {
            "format": FORMAT,
            "level": run.level,
            "effort": run.player(run.level).effort,
            "seed": run.seed,
            "games_asked": run.games,
            "interrupted": interrupted,
            "left_out": list(dict.fromkeys(note.text(language) for note in notes)),
            "findings": listed,
            **data,
        }
        report["check_summary"] = check_summary(report, wording)
        shown = {"wording": wording, "say": wording.say, "report": report, "findings": cards}
        html = _templates().get_template(f"{template}.html").render({**page(wording), **shown})
        stem = f"report.{language}" if language in others else "report"
        files[f"{stem}.html"] = _with_alphabets(html).encode()
        files[f"{stem}.json"] = f"{json.dumps(report, ensure_ascii=False, indent=1)}\n".encode()
    write_files({output.folder / name: content for name, content in files.items()})
    return report


def _with_alphabets(html: str) -> str:
    """Embeds the font for other Latin, Greek and Cyrillic letters, if the report has any."""
    if not re.search(f"[{fonts.ALPHABETS_PATTERN}]", html):
        return html
    font = _data_address("font/woff2", fonts.web_font("alphabets"))
    ranges = ", ".join(f"U+{low:X}-{high:X}" for low, high in fonts.ALPHABETS)
    face = f'@font-face {{ font-family: "Kami Serif"; src: url({font}); unicode-range: {ranges}; }}'
    credit = "/* Noto Serif is under the SIL Open Font License 1.1. */"
    return html.replace("</style>", f"{credit}\n{face}\n</style>", 1)


def _add_example(
    files: dict[str, bytes], output: Output, finding: Finding, number: int
) -> tuple[str | None, dict[str, str]]:
    if finding.example is None:
        return None, {}
    file = f"games/{number}-{finding.kind}.json"
    record = json.dumps(finding.example(), separators=(",", ":"))
    files[file] = record.encode()
    if output.link:
        return file, {"link": output.link(file)}
    packed = urlsafe_b64encode(gzip.compress(record.encode(), mtime=0)).decode().rstrip("=")
    return file, {
        "link": f"{output.table.rstrip('/')}/#/open/{packed}",
        "download": _data_address("application/json", record.encode()),
        "file": Path(file).name,
    }


def _add_fix(files: dict[str, bytes], output: Output, finding: Finding, number: int) -> str | None:
    if not (finding.trial and finding.trial.helps):
        return None
    file = f"sets/{number}-{finding.kind}.xlsx"
    files[file] = workbook_bytes(finding.trial.fix.game_set, output.language)
    return file


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _pictures(game_set: GameSet, language: str) -> Markup:
    """Draws the pieces as SVG symbols, numbered as in the measures, and then the patrons."""
    marks = Marks(language=language)
    look = looks(game_set.boxed().tiles)
    faces = [(TILE, tile_face(tile, look=look[tile.id]) + EDGE) for tile in game_set.tiles]
    faces += [(CARD, card_face(card, marks)) for card in card_kinds(game_set)]
    faces += [(CARD, patron_face(patron, marks)) for patron in game_set.drawn_patrons]
    symbols = [symbol(f"piece-{number}", *face) for number, face in enumerate(faces)]
    for clan in CLANS:
        symbols += (
            symbol(f"pawn-{clan}", PAWN, pawn(clan)),
            symbol(f"temple-{clan}", TEMPLE, temple(clan)),
        )
    return Markup(svg_file("".join(symbols), 'width="0" height="0" aria-hidden="true"'))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("kami.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        charts=charts,
        palette=palette,
        effect=effect,
        label=label,
        pictures=_pictures,
        main_measures=MAIN_MEASURES,
        disagree=disagree,
        figures_disagree=figures_disagree,
        stop_summary=stop_summary,
        stopped_late=stopped_late,
        is_share=lambda name: name in SHARES,
        font=_data_address("font/woff2", fonts.web_font("serif")),
        banner=_data_address("image/svg+xml", art.title().encode()),
        favicon=_data_address("image/svg+xml", art.favicon().encode()),
    )
    return environment
