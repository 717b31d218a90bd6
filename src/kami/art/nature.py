"""Trees, mountains, mist and water. Whatever stands has its foot at 0, 0."""

import math

from kami.art import palette as c
from kami.art.svg import Box, circle, line, motif, polar, rectangle, scallops, shape


def _bough(x: float, y: float, reach: float) -> str:
    crown = [(-1, 0), (-0.62, -0.4), (-0.02, -0.56), (0.6, -0.42), (1, 0)]
    points = [(x + across * reach, y + up * reach) for across, up in crown]
    return f"{scallops(points, 0.66)}Q{x} {y + reach * 0.24} {x - reach} {y}Z"


def _needles(x: float, y: float, reach: float) -> str:
    return "".join(
        f"M{x + tuft * reach} {y - lift * reach}l{lean * reach} {-rise * reach}"
        for tuft, lift in ((-0.55, 0.06), (0, 0.2), (0.55, 0.06))
        for lean, rise in ((-0.17, 0.16), (0, 0.25), (0.17, 0.16))
    )


@motif
def pine() -> str:
    boughs = [(3, -35, 10), (-10, -26, 10), (13, -22, 9), (-13, -14, 7)]
    trunk = (
        "M-4 0Q0-4-1-10L-12-14L-1-13Q-1-17 1-20L-9-26L1-23Q-1-29 2-35H4Q2-28 5-21L13-22L5-18"
        "Q2-14 3-9Q4-4 5 0Z"
    )
    return (
        shape(trunk, c.BARK, 0.8)
        + shape("".join(_bough(*bough) for bough in boughs), c.PINE, 0.8)
        + line("".join(_needles(*bough) for bough in boughs), 0.5, c.NEEDLE)
    )


@motif
def cedar(colour: str) -> str:
    crown = (
        "M0-34Q2-28 5-24L3-24Q5-19 8-16L5-16Q7-10 10.5-6Q0-2-10.5-6Q-7-10-5-16L-8-16"
        "Q-5-19-3-24L-5-24Q-2-28 0-34Z"
    )
    return (
        line("M0 0V-5", 2)
        + shape(crown, colour, 0.8)
        + line("M0-27l1 3M-2-20l-1 3M2-19l1 3M-3-12l-2 4M1-11v4M4-12l2 4", 0.5, c.NEEDLE)
    )


@motif
def broadleaf(colour: str) -> str:
    """A cherry in blossom or a maple in autumn, by its colour."""
    rim = [(-14, -13), (-15, -21), (-9, -27), (-1, -31), (8, -29), (14, -22), (15, -14), (8, -10)]
    petals = [(-10, -19), (-5, -25), (3, -27), (9, -22), (11, -16), (-9, -14), (1, -22)]
    return (
        shape(scallops([*rim, (0, -11), (-7, -9), rim[0]]), colour, 0.8)
        + shape("M-2 0Q0-6-1-10L-7-18L0-13L2-20L2-12L8-17L2-9Q1-5 3 0Z", c.BARK, 0.6)
        + shape("".join(circle(x, y, 1.1) for x, y in petals), c.SNOW, 0)
    )


def _blade(x: float, y: float, length: float, degrees: float) -> str:
    (ax, ay), (bx, by) = (polar(x, y, length * 0.45, degrees + side) for side in (-24, 24))
    tip_x, tip_y = polar(x, y, length, degrees)
    return f"M{x} {y}Q{ax} {ay} {tip_x} {tip_y}Q{bx} {by} {x} {y}Z"


@motif
def bamboo() -> str:
    canes = [(-7, 34), (0, 43), (7, 30)]
    sprays = [(-7, -33, -95), (0, -42, 80), (7, -28, 110), (0, -37, -55), (-7, -19, -115)]
    joints = "".join(f"M{x - 1.7} {-y}h3.4" for x, tall in canes for y in range(7, tall, 8))
    leaves = (_blade(x, y, 11, aim + fan) for x, y, aim in sprays for fan in (-38, 0, 38))
    return (
        shape("".join(rectangle(x - 1.3, -tall, 2.6, tall) for x, tall in canes), c.STRAW, 0.7)
        + line(joints, 0.7)
        + shape("".join(leaves), c.MOSS, 0.5)
    )


def grass(*tufts: tuple[float, float], ink: str = c.STEM) -> str:
    return line("".join(f"M{x - 1} {y}l-2-3m3 3v-4.5m1 4.5l2-3" for x, y in tufts), 0.7, ink)


@motif
def rock() -> str:
    return shape("M-7 0L-5-5L-1-8L4-6L7 0Z", c.STONE, 0.8) + line("M-1-8L1-4L0-1", 0.6)


@motif
def peak(snowy: bool) -> str:
    ridge = (
        "M-34 0Q-26-8-22-18L-17-20Q-12-28-9-38L-4-43L0-50L6-42L10-39Q12-29 16-22L21-19Q26-7 34 0"
    )
    shadow = "M0-50L6-42L10-39Q12-29 16-22L21-19Q26-7 34 0H6L11-10L3-20L5-29L-1-38Z"
    snow = "M-9-38L-4-43L0-50L6-42L10-39L13-29L8-33L5-26L1-34L-4-27L-6-33L-13-28Z"
    return (
        shape(ridge, c.STONE, 0)
        + shape(shadow, c.SHADE, 0)
        + (shape(snow, c.SNOW, 0.5) if snowy else "")
        + line(ridge, 1.1)
        + line("M-17-20l2 7l-4 7M-7-24l-2 7l2 5M16-22l-1 7l4 7M5-29l-2 9l8 10", 0.6)
    )


@motif
def crag() -> str:
    """A tall rounded cliff with a waterfall."""
    cliff = "M-24 0Q-20-10-20-24Q-19-33-13-32Q-13-50-3-52Q8-53 9-40Q17-42 18-28Q19-10 25 0"
    return (
        shape(cliff, c.STONE, 0)
        + shape("M2-51Q8-49 9-40Q17-42 18-28Q19-10 25 0H7Q9-18 4-30Z", c.SHADE, 0)
        + shape("M-12-41Q-10-51-3-52Q7-53 9-42Q5-46 2-42Q-2-47-5-42Q-8-45-12-41Z", c.MOSS, 0.5)
        + shape("M-5-35Q-2-37 1-35Q3-18 3 0H-7Q-7-18-5-35Z", c.SNOW, 0.6)
        + line("M-3-32Q-4-18-4-4M-0.5-28Q0-14 0-2", 0.7, c.RIPPLE)
        + line(cliff, 1.1)
        + line("M-13-32q-1 9 1 15M9-40q2 8 1 15M-17-16l-1 7M14-20l2 10", 0.6)
    )


@motif
def fuji(colour: str) -> str:
    slopes = "M-52 0Q-22-16-8-48L-4-47L-1-49L3-47L7-48Q22-16 52 0"
    snow = (
        "M-8-48L-4-47L-1-49L3-47L7-48Q11-39 16-32L10-35L10-28L5-35L2-26L-1-35L-6-27L-7-35"
        "L-13-29L-12-35L-17-31Q-12-39-8-48Z"
    )
    return (
        shape(slopes, colour, 0)
        + shape(snow, c.SNOW, 0.5)
        + line(slopes, 1)
        + line("M-11-24q-4 8-10 14M-3-21l-3 11M7-22q2 7 6 12M16-23q5 8 11 13", 0.4)
    )


def mist(x: float, y: float, length: float, colour: str = c.SNOW, depth: float = 6) -> str:
    """Two joined bands, as mist lies on a painted screen."""
    r, shift = depth / 2, length * 0.22
    out, into = f"a{r} {r} 0 0 1 0", f"a{r / 2} {r / 2} 0 0 0 0"
    return shape(
        f"M{x} {y}h{length - shift}{out} {depth}h{-shift * 0.7}{into} {r}h{shift * 1.7}"
        f"{out} {depth}h{shift - length}{out} {-depth}h{shift * 0.5}{into} {-r}h{-shift * 1.5}"
        f"{out} {-depth}Z",
        colour,
        0.5,
    )


def seigaiha(box: Box, radius: float = 12.5, rings: int = 3) -> str:
    """The outline of overlapping waves. Any two boxes share one grid, so their waves join."""
    arcs = []
    between = math.hypot(radius, radius / 2)
    for ring in range(rings):
        r = radius * (1 - ring * 0.75 / rings)
        # An arc ends where it passes behind the wave in front of it.
        angle = math.atan(0.5) - math.acos((r**2 + between**2 - radius**2) / (2 * r * between))
        arcs.append((r, r * math.cos(angle), r * math.sin(angle)))
    rows = range(math.floor(2 * box.y / radius), math.ceil(2 * (box.y + box.height) / radius) + 2)
    columns = range(math.floor(box.x / radius), math.ceil((box.x + box.width) / radius) + 1)
    return "".join(
        f"M{column * radius - dx:.1f} {row * radius / 2 + dy:.1f}a{r:.1f} {r:.1f} 0 0 1 {2 * dx:.1f} 0"
        for row in rows
        for column in columns
        if (row + column) % 2
        for r, dx, dy in arcs
    )


def water(box: Box, radius: float = 12.5, colour: str = c.SEA) -> str:
    """Waves from the top of the box down, with their crests as its upper edge."""
    first = math.floor(box.x / radius / 2) * 2
    crests = [
        (column * radius, radius / 2 - radius * 0.75)
        for column in range(first, first + math.ceil(box.width / radius) + 4, 2)
    ]
    rows = []
    for row in range(math.ceil(2 * box.height / radius) + 1):
        rows += [
            _wave(colour).at(x + row % 2 * radius, box.y + radius + row * radius / 2, radius / 10)
            for x, _ in crests
        ]
    return "".join(rows)


@motif
def _wave(colour: str) -> str:
    rings = "".join(f"M{-r} 0a{r} {r} 0 0 1 {2 * r} 0" for r in (10, 7.5, 5, 2.5))
    return shape("M-10 0a10 10 0 0 1 20 0v3h-20Z", colour, 0) + line(rings, 0.6, c.RIPPLE)


@motif
def goose() -> str:
    return shape("M-9-3Q-4-6 0 0Q3-7 9-7Q4-4 1 2H-1Q-4-3-9-3Z", c.INK, 0.3)


@motif
def crane() -> str:
    """In flight to the left, centred on its body."""
    far = [(-16, -34), (-9, -31), (-4, -27), (0, -21), (3, -14), (4, -4)]
    near = [(30, -36), (29, -29), (27, -22), (23, -16), (18, -10), (11, -3)]
    return (
        line("M14 5L28 9L40 11l4-1m-4 1l4 2M14 6L27 13L38 17l4 0m-4 0l3 3", 0.9)
        + shape(scallops(far, 0.7) + "L-6 0Q-14-14-16-34Z", c.SNOW, 0.7)
        + shape("M10-2Q20-1 26 4L21 4L24 8L18 7L19 10L9 7Z", c.LACQUER, 0.5)
        + shape("M-11-1Q-2-6 13-1Q16 3 12 7Q0 10-11 3Z", c.SNOW, 0.7)
        + shape("M-10-1.5Q-20 0-30-6L-31-3Q-21 4-10 3.5Q-13 1-10-1.5Z", c.LACQUER, 0.5)
        + shape("M-34-6L-44-5L-34-3.5Z", c.GOLD, 0.5)
        + shape("M-35-5Q-33-9-29-6.5Q-28-3-31-2.5Q-34-2.5-35-5Z", c.SNOW, 0.5)
        + shape("M-34.5-6Q-33-9-30-7Z", c.VERMILION, 0.3)
        + shape(scallops(near, 0.7) + "L-3 0Q-2-14 6-22Q16-31 30-36Z", c.SNOW, 0.7)
        + shape(scallops(near[3:], 0.7) + "L7-3Q10-12 16-18Z", c.LACQUER, 0.5)
        + line(
            "M29-29L14-24M27-22L12-20M1-4Q3-16 15-26M-9-31l-2 9M-4-27l-5 9M0-21l-7 7M3-14l-8 5",
            0.45,
        )
    )
