"""The pictures on patrons, and on cards with no stat. Their sentences cover the lowest third."""

from kami.art import palette as c
from kami.art.arms import arrow
from kami.art.backdrops import disc, great_wave, hill, pampas, sea, shower, sky
from kami.art.buildings import gate, torii
from kami.art.clans import banner
from kami.art.emblems import (
    blossom,
    bolt,
    bow,
    cloud,
    drums,
    fan,
    fox,
    gold_piece,
    gust,
    hare,
    jewel,
    lantern,
    mirror,
    rays,
    rice,
)
from kami.art.nature import crag, fuji, goose, mist, peak, pine
from kami.art.svg import motif, placed, recut


def _sun() -> list[str]:
    return [
        rays(c.STRAW).at(63, 58),
        disc(63, 58, 42, c.VERMILION),
        mirror().at(63, 58),
        hill(104, c.PINE),
    ]


def _rice() -> list[str]:
    ears = (rice().at(x, 124, 0.9, flip=x > 63) for x in (8, 22, 104, 118))
    return [disc(63, 56, 41, c.GOLD), hill(102, c.MOSS), *ears, fox().at(60, 64)]


def _thunder() -> list[str]:
    clouds = (cloud(c.SHADE).at(x, y, 1.1) for x, y in ((20, 104), (106, 108), (63, 120)))
    return [hill(112, c.LACQUER), drums().at(63, 60), bolt().at(62, 60, 0.68), *clouds]


def _moon() -> list[str]:
    return [
        disc(63, 56, 41, c.STRAW),
        mist(-8, 30, 44),
        pampas(100),
        hare().at(63, 62, 1.1, turn=14),
    ]


def _wind() -> list[str]:
    gusts = (gust().at(x, y, 0.8) for x, y in ((30, 24), (104, 88), (16, 92)))
    return [hill(108, c.PINE, flip=True), *gusts, fan().at(64, 66, 0.95, turn=8)]


def _tide() -> list[str]:
    return [rays(c.SHALLOWS).at(63, 62), sea(88), jewel().at(63, 62), sea(98, c.NIGHT)]


def _war() -> list[str]:
    arrows = (arrow().at(63, 62, 0.9, turn=turn) for turn in (62, 76))
    return [disc(63, 58, 41, c.SNOW), pampas(104), bow().at(56, 60, 0.92, turn=-22), *arrows]


def _mountain() -> list[str]:
    flowers = ((22, 26, 1.3), (40, 17, 0.9), (18, 48, 0.8), (104, 82, 1.2), (88, 98, 0.8))
    petals = (blossom().at(x, y, size, turn=x) for x, y, size in flowers)
    return [
        disc(84, 40, 22, c.VERMILION),
        fuji(c.INDIGO).at(60, 108, 1.6),
        hill(106, c.MOSS),
        *petals,
    ]


# Each emblem has a sky by day and one by night, so that no two patrons of a set look alike.
_PATRONS = (
    (_sun, c.GOLD, c.PEACH),
    (_rice, c.VERMILION, c.PEACH),
    (_thunder, c.STAT["defend"], c.HAZE),
    (_moon, c.INDIGO, c.SHALLOWS),
    (_wind, c.STAT["move"], c.SHALLOWS),
    (_tide, c.SEA, c.SKY),
    (_war, c.CRIMSON, c.MAPLE),
    (_mountain, c.ROSE, c.PAPER),
)


@motif
def patron_woodcut(number: int) -> str:
    scene, high, low = _PATRONS[number % len(_PATRONS)]
    by_night = number // len(_PATRONS) % 2
    above = sky(c.LACQUER, c.NIGHT) + shower(60, c.GOLD) if by_night else sky(high, low)
    return recut(above + "".join(scene()), 75)


def _invocation(effect: str) -> list[str]:
    match effect:
        case "points":
            coins = (
                gold_piece().at(x, y, 1.05, turn=x - 66) for x, y in ((42, 84), (90, 84), (66, 76))
            )
            return [sky(c.CRIMSON, c.MAPLE), rays(c.PEACH).at(66, 84), hill(108, c.PINE), *coins]
        case "hasten":
            dawn = [sky(c.MAPLE, c.STRAW), rays(c.PAPER).at(66, 96), disc(66, 92, 30, c.VERMILION)]
            return [*dawn, sea(104), torii().at(66, 116, 1.9)]
        case "delay":
            night = [sky(c.NIGHT, c.SHADE), shower(90, c.SNOW), hill(110, c.SNOW)]
            return [*night, lantern().at(68, 72, 1.05), mist(-6, 92, 52), mist(84, 100, 50)]
        case "deploy":
            flags = (banner(clan).at(x, 118, 1.4) for clan, x in (("red", 14), ("blue", 98)))
            ground = [sky(c.RUST, c.STRAW), disc(63, 80, 30, c.SNOW), hill(112, c.MOSS)]
            return [*ground, gate().at(63, 118, 2), *flags]
        case "moves":
            flock = (goose().at(x, y, 1.3) for x, y in ((56, 78), (80, 64), (88, 90)))
            gusts = (gust().at(x, y, 0.8) for x, y in ((36, 96), (66, 50)))
            return [sky(c.STAT["move"], c.SHALLOWS), pampas(112), *gusts, *flock]
        case "draws":
            isles = (peak(False).at(44, 108, 0.9), crag().at(92, 110, 1.1), pine().at(70, 112, 0.8))
            return [sky(c.MOSS, c.STRAW), disc(70, 68, 22, c.VERMILION), sea(96), *isles, sea(110)]
        case "banish":
            storm = [
                sky(c.LACQUER, c.STAT["defend"]),
                hill(116, c.LACQUER),
                bolt().at(66, 86, 0.95),
            ]
            return [*storm, cloud(c.SHADE).at(72, 46, 1.15), cloud(c.SLATE).at(34, 58, 0.8)]
    wave = placed(great_wave(), 14, -30)
    return [
        sky(c.INDIGO, c.STRAW),
        disc(92, 76, 18, c.VERMILION),
        sea(104),
        wave,
        sea(124, c.NIGHT),
    ]


@motif
def invocation_woodcut(effect: str) -> str:
    return recut("".join(_invocation(effect)), 70)
