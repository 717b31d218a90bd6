"""The rules in order, for one set. The page and rulebook.pdf both show this text."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from kami.sets import HOUSE_RULES, STATS, TERRAINS, GameSet, Rules
from kami.words import say


class Block(TypedDict):
    kind: str  # "text", "step" (an item of a list), "heading", "note" or "figure"
    text: str  # plain text; a figure's caption
    mark: str | None  # "ruling", "variant" or "house": named by the phrases rulebook.mark.*
    figure: NotRequired[str]


class Section(TypedDict):
    id: str
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class _Line:
    key: str  # in the section's table of phrases, unless it names another table first
    kind: str = "text"
    ruling: bool = False
    option: str | None = None  # whose value chooses among the key's phrases
    count: str | None = None  # the value that chooses between one and many
    only_if: str | None = None  # a value that must not be 0 or empty


def _heading(key: str) -> _Line:
    return _Line(key, "heading")


def _figure(name: str, option: str | None = None) -> _Line:
    return _Line(f"figure.{name}", "figure", option=option)


def _house_rule(key: str, option: str, kind: str = "text") -> _Line:
    return _Line(key, kind, count=option, only_if=option)


_OUTLINE = {
    "story": [
        _Line("tale"),
        _Line("aim"),
        _Line("credit", "note"),
        _Line("changed", "note", only_if="changes"),
    ],
    "pieces": [
        *(_Line(key, "step") for key in ("tiles", "cards", "clan")),
        _Line("tile"),
        _Line("card"),
        _Line("discard", ruling=True),
        _figure("pieces"),
        _heading("stats"),
        *(_Line(stat, "step") for stat in STATS),
        _Line("floor", ruling=True),
    ],
    "setup": [
        _Line("colours", "step", ruling=True),
        *(_Line(key, "step") for key in ("map", "homes", "pawns")),
        _Line("deal", "step", count="hand"),
        _house_rule("blue_bonus", "blue_bonus", "step"),
        _house_rule("blue_move", "blue_move", "step"),
        _figure("start"),
        _Line("advice", "note"),
    ],
    "turn": [
        _Line("order", ruling=True),
        _heading("wait_title"),
        _Line("wait", ruling=True),
        _heading("standoffs_title"),
        _Line("standoffs"),
        _heading("opening_title"),
        _Line("build"),
        _Line("deploy", ruling=True),
        _heading("lay_title"),
        _Line("lay", option="land_tiles"),
        _heading("march_title"),
        _Line("march"),
        *(_Line(key, "step") for key in ("steps", "land_card", "move_card")),
        _house_rule("discards", "discards", "step"),
        _Line("cards", ruling=True, option="cards_per_turn"),
        _heading("battles_title"),
        _Line("battles"),
        _heading("refill_title"),
        _Line("refill", ruling=True, option="refill"),
        _Line("reshuffle", ruling=True),
    ],
    "laying": [
        _Line("beside", ruling=True),
        _Line("misfit", ruling=True),
        _Line("terrain"),
        _Line("exempt", ruling=True),
        _figure("terrain"),
        _Line("sea"),
        _Line("coast", ruling=True, option="coast"),
        _figure("coast", "coast"),
    ],
    "marching": [
        _Line("step"),
        _Line("movement", ruling=True, option="movement"),
        _Line("stop", ruling=True),
        _Line("blocks", ruling=True),
        _figure("march"),
    ],
    "battle": [
        _Line("order", ruling=True),
        _Line("lay", "step", option="battle_card"),
        _Line("secret", "step", ruling=True),
        _Line("totals", "step"),
        _Line("losses", "step", ruling=True, option="losses"),
        _house_rule("prize", "battle_prize", "step"),
        _figure("battle"),
        _heading("tie_title"),
        _Line("tie"),
        _Line("withdraw", ruling=True),
    ],
    "temples": [
        _Line("where", ruling=True),
        _Line("score", ruling=True),
        _Line("example", "note"),
        _heading("converts_title"),
        _Line("converts", only_if="unlocks"),
        _Line("no_converts", only_if="no_unlocks"),
        _heading("island_title"),
        _Line("bonus", count="island_bonus"),
        _Line("island", ruling=True),
        _figure("island"),
    ],
    "end": [
        _Line("ending", ruling=True, option="ending"),
        _Line("limit", ruling=True),
        _Line("winner"),
        _Line("draw", ruling=True),
    ],
    "summary": [
        _heading("turn_title"),
        *(_Line(key) for key in ("wait", "standoffs", "opening")),
        _Line("lay", option="land_tiles"),
        _Line("march", option="cards_per_turn"),
        _house_rule("turn.discards", "discards"),
        _Line("battles"),
        _Line("refill", option="refill"),
        _heading("map_title"),
        _Line("tiles"),
        _Line("coast", option="coast"),
        _Line("steps", option="movement"),
        _heading("battle_title"),
        _Line("cards", option="battle_card"),
        _Line("losses", option="losses"),
        _house_rule("battle.prize", "battle_prize"),
        _heading("temples_title"),
        _Line("build"),
        _Line("converts", only_if="unlocks"),
        _house_rule("setup.blue_bonus", "blue_bonus"),
        _house_rule("setup.blue_move", "blue_move"),
        _Line("end", option="ending"),
    ],
}


def sections(game_set: GameSet, language: str = "en") -> list[Section]:
    """The whole rulebook, ready for JSON."""
    values = _values(game_set, language)
    return [
        {
            "id": name,
            "title": say(f"rulebook.{name}.title", language),
            "blocks": [
                _block(name, line, values, language)
                for line in lines
                if line.only_if is None or values[line.only_if]
            ],
        }
        for name, lines in _OUTLINE.items()
    ]


def _block(section: str, line: _Line, values: dict[str, object], language: str) -> Block:
    key = line.key if "." in line.key else f"{section}.{line.key}"
    mark = "ruling" if line.ruling else None
    if line.option:
        key += f".{values[line.option]}"
        if values[line.option] != getattr(Rules, line.option):
            mark = "variant"
    if line.count:
        values = {**values, "count": values[line.count]}
    if line.only_if in HOUSE_RULES:
        mark = "house"
    text = say(f"rulebook.{key}", language, **values)
    if line.kind == "figure":
        return {"kind": "figure", "text": text, "mark": None, "figure": key.split(".")[1]}
    return {"kind": line.kind, "text": text, "mark": mark}


def _values(game_set: GameSet, language: str) -> dict[str, object]:
    rules, tiles, cards = game_set.rules, game_set.tiles, game_set.cards
    unlocks = sorted(count for count in rules.pawn_unlocks if 0 < count <= rules.temples)
    return {
        **rules.to_json(every=True),
        **{kind: sum(t.count for t in tiles if t.terrain == kind) for kind in TERRAINS},
        **{f"{stat}_cards": sum(c.count for c in cards if c.stat == stat) for stat in STATS},
        "tiles": sum(tile.count for tile in tiles),
        "coasts": sum(tile.count for tile in tiles if tile.coast),
        "cards": sum(card.count for card in cards),
        "pawns": rules.pawns,
        "first_pawns": 1 + rules.pawn_unlocks.count(0),
        "unlocks": _listed(unlocks, language),
        "no_unlocks": not unlocks,
        "sea_step": 1 + rules.sea_cost,
        "changes": ". ".join(_changes(rules, language)),
    }


def _listed(numbers: list[int], language: str) -> str:
    if len(numbers) < 2:
        return "".join(map(str, numbers))
    return say("rulebook.and", language, first=", ".join(map(str, numbers[:-1])), last=numbers[-1])


def _changes(rules: Rules, language: str) -> list[str]:
    changes = []
    for option, value in rules.unusual().items():
        if isinstance(value, str):
            value = say(f"terms.value.{option}.{value}", language)
        elif isinstance(value, list):
            value = _listed(value, language) or "—"
        changes.append(f"{say(f'terms.option.{option}', language)}: {value}")
    return changes
