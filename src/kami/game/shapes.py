"""The JSON shapes of a view and of the log."""

from typing import Any, NotRequired, TypedDict

Cell = list[int]  # [x, y]


class Result(TypedDict):
    winner: str | None
    reason: str  # "temples" or "limit"


class MapTile(TypedDict):
    at: Cell
    tile: str | None  # its id; None for a home
    home: str | None
    sea: str | None  # the side that a coast tile's sea faces
    temple: str | None
    island: bool
    points: int  # what its temple scored, or would score now


class StatView(TypedDict):
    base: int
    changes: list[int]  # one for each temple that changes this stat
    total: int  # after the floor of rule 1.3


class PawnView(TypedDict):
    number: int
    at: Cell | None  # None in the supply
    waited: int
    wait_left: int | None  # rounds until it may build where it stands; None if it never can


class ClanView(TypedDict):
    score: int
    temples_built: int
    temples_left: int
    pawns_allowed: int
    next_unlock: int | None  # the count of temples that brings another pawn
    stats: dict[str, StatView]
    pawns: list[PawnView]
    hand_size: int
    hand: list[str] | None  # None unless it is the viewer's


class TurnView(TypedDict):
    tiles_left: int  # that must still be drawn in step 3.4
    drawn: str | None  # the tile to place now
    moves: int
    draws: int
    discards: int


class BattleView(TypedDict):
    at: Cell
    attacker: str
    defender: str
    attack: int  # the stats, without cards
    defend: int
    pawns: dict[str, int]  # of each clan on the tile
    laid: list[str] | None  # the viewer's own face-down cards, once it has chosen


class View(TypedDict):
    clan: str | None
    to_act: str | None
    mover: str
    round: int  # 0 during the set-up
    # map, home, deal, fight, commit, tie, opening, draw, place, march, refill or over
    phase: str
    result: Result | None
    score: dict[str, int]
    rules: dict[str, Any]  # every option
    tiles: list[dict[str, Any]]  # the set, as in a record
    cards: list[dict[str, Any]]
    map: list[MapTile]  # in the order laid
    clans: dict[str, ClanView]
    bag: dict[str, int]
    deck: int
    discards: dict[str, int]
    turn: TurnView
    battles_due: list[Cell]
    battle: BattleView | None


class BattleSide(TypedDict):
    clan: str
    stat: int
    cards: list[str]
    total: int


class BattleReport(TypedDict):
    at: Cell
    attacker: BattleSide
    defender: BattleSide
    winner: str | None
    lost: list[int]  # the loser's pawns, by number
    prize: int


class LogEntry(TypedDict):
    """One event as a clan saw it."""

    event: str  # a hidden card reads "card ?", a face-down choice "commit ?"
    verb: str
    clan: str | None  # who chose it, or for whom it was drawn; None for the starting map
    mover: str
    round: int
    at: NotRequired[Cell]  # where it happened; for a step or a withdrawal, where it led
    origin: NotRequired[Cell]  # step, withdraw
    tile: NotRequired[str]  # tile, place, build
    sea: NotRequired[str]  # place
    card: NotRequired[str]  # play, discard, and card if the viewer drew it
    pawns: NotRequired[list[int]]  # step, deploy, withdraw
    points: NotRequired[int]  # build
    island: NotRequired[bool]  # build
    unlocked: NotRequired[int]  # build: how many more pawns it allows
    battle: NotRequired[BattleReport]  # the defender's commit


class Route(TypedDict):
    """A cheapest way for a pawn to a tile in this march."""

    pawn: int
    to: Cell
    cost: int
    events: list[str]
    battle: bool  # an enemy stands there
