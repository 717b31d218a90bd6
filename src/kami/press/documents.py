"""What goes into components.pdf and rulebook.pdf. The templates decide how it looks."""

from functools import cache
from typing import Any

from kami.art import palette as c
from kami.art.clans import PAWN, TEMPLE, crest, pawn, temple
from kami.art.icons import ICON, ICONS, icon
from kami.art.labels import Marks
from kami.art.landscape import LANDSCAPE, landscape
from kami.art.power_signs import SIGN, power_sign
from kami.art.svg import Box, document, line, rectangle
from kami.art.tiles import seal
from kami.engine.setup import base_stat
from kami.press.figures import FIGURES, figure
from kami.press.glossary import GlossaryEntry, glossary
from kami.press.layout import PrintSheet, sheets
from kami.press.parts import SIZES, parts
from kami.press.rulebook import sections
from kami.press.tracks import can_fall_below_zero, round_rows, score_rows, stat_rows
from kami.press.typeset import Typesetter
from kami.sets import CLANS, STATS, GameSet

_BLEEDS = {
    ("tile", True): c.PINE,
    ("card", False): c.LACQUER,
    ("card", True): c.NIGHT,
    ("patron", False): c.CRIMSON,
    ("patron", True): c.CRIMSON,
}


def components_pdf(game_set: GameSet, paper: str, press: Typesetter) -> bytes:
    @cache
    def art(kind: str, face: str, back: bool) -> str:
        # A front has a line to cut along. A back has none, as it never lines up perfectly.
        size = SIZES[kind]
        return press.art(
            document(face + ("" if back else line(rectangle(*size), 0.5, c.TIMBER)), size)
        )

    def page(sheet: PrintSheet) -> dict[str, Any]:
        slots = [(slot.x, slot.y, art(sheet.kind, slot.face, sheet.back)) for slot in sheet.slots]
        return {**vars(sheet), "slots": slots, "bleed": _BLEEDS.get((sheet.kind, sheet.back))}

    pieces = parts(game_set, Marks(id=True, language=press.language))
    stats = {
        clan: [
            {
                "name": stat,
                "base": base_stat(game_set.rules, clan, stat),
                "rows": stat_rows(game_set, stat, clan),
            }
            for stat in STATS
        ]
        for clan in CLANS
    }
    rounds, round_markers = round_rows(game_set)
    return press.pdf(
        "components",
        {
            **_shared(game_set, press),
            "sheets": [page(sheet) for sheet in sheets(pieces, paper)],
            "stats": stats,
            "score": score_rows(game_set),
            "below_zero": can_fall_below_zero(game_set),
            "rounds": rounds,
            "round_markers": round_markers,
            "rules": game_set.rules.to_json(every=True),
        },
    )


def rulebook_pdf(game_set: GameSet, press: Typesetter) -> bytes:
    figures = {name: press.art(figure(name, game_set, press.language)) for name in FIGURES}
    cover = press.art(document(landscape(), LANDSCAPE))
    return press.pdf("rulebook", {**_shared(game_set, press), "figures": figures, "cover": cover})


def _entry(entry: GlossaryEntry, press: Typesetter) -> dict[str, Any]:
    """A tile's or a card's has the sign that is on the piece."""
    signed = entry.holder in ("tile", "card")
    sign = (power_sign(entry.powers, 0, 0), SIGN) if signed else (icon("power").at(), ICON)
    return {
        "holder": entry.holder,
        "title": entry.title(press.language),
        "sentences": entry.sentences(press.language),
        "sign": press.art(document(*sign)),
    }


def _shared(game_set: GameSet, press: Typesetter) -> dict[str, Any]:
    art = {name: (icon(name).at(), ICON) for name in ICONS}
    art["seal"] = seal().at(), Box(-31, -31, 62, 62)
    for clan in CLANS:
        art[f"crest-{clan}"] = crest(clan).at(*ICON.centre), ICON
        art[f"pawn-{clan}"] = pawn(clan), PAWN
        art[f"temple-{clan}"] = temple(clan), TEMPLE
    return {
        "sections": sections(game_set, press.language),
        "glossary": [_entry(entry, press) for entry in glossary(game_set)],
        "art": {name: press.art(document(*drawing)) for name, drawing in art.items()},
        "colours": {"ink": c.INK, "paper": c.PAPER, "gold": c.GOLD, "plum": c.PLUM, **c.CLAN},
    }
