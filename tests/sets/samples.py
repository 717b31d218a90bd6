"""A small set that uses everything a file can hold. tests/samples/sets has it in each format."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from kami.sets import Card, GameSet, Patron, Power, Tile

SAMPLES = Path(__file__).parents[1] / "samples" / "sets"


def picture(kind="PNG", size=(24, 16), colour="red", **options):
    saved = BytesIO()
    Image.new("RGB", size, colour).save(saved, kind, **options)
    return saved.getvalue()


def sample_set(tile_picture=b"", card_picture=b""):
    plain = Tile(id="F1", terrain="forest", coast=False, points=1, rounds=1, count=6)
    tiles = (
        replace(plain, stat="land", change=1, name="Bosque do Dragão", text="=1+1"),
        replace(plain, id="C1", terrain="city", count=12, name="京都", picture=tile_picture),
        replace(plain, id="M1", terrain="mountain", points=5, stat="move", change=-1),
        replace(plain, id="S1", coast=True, count=2, text='Mar, "sal"; sol'),
    )
    cards = (
        Card(id="A1", stat="attack", bonus=1, count=9, name="+1 <b>"),
        Card(id="7", stat="move", bonus=2, count=9, picture=card_picture),
    )
    rules = {"temples": 4, "pawn_unlocks": [2, 3], "coast": "loose", "battle_prize": 1}
    return GameSet(tiles, cards).with_rules(rules)


def sample_inventions(patron_picture=b""):
    """With a map, patrons and powers. F1 is the id of both a tile and a card."""
    plain = sample_set()
    beside = Power(when="build", do="points", amount=1, per="neighbour")
    sooner = Power(when="wait", condition="forest", do="rounds", amount=-1)
    banish = Power(when="invoke", do="banish", amount=2)
    return replace(
        plain,
        tiles=(replace(plain.tiles[0], powers=(beside,)), *plain.tiles[1:]),
        cards=(*plain.cards, Card(id="F1", stat=None, bonus=0, count=2, powers=(banish,))),
        patrons=(
            Patron(id="Inari", text="Do arroz.", picture=patron_picture, powers=(sooner,)),
            Patron(id="P2", name="Ebisu", powers=(Power(when="always", do="hand", amount=1),)),
        ),
        powers=(Power(when="end", condition="most", do="points", amount=5, per="mountain"),),
        map=("RFFFB", "RCCCB", ".MMM"),
    )
