"""The JSON shapes of what a room tells a seat. The page's shapes.d.ts is made from them."""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypedDict

from kami.bots.teacher.hints import Suggestion
from kami.game.shapes import (
    CardView,
    ClanName,
    LogEntry,
    PieceView,
    PowerRow,
    Result,
    Route,
    RuleValues,
    TileView,
    View,
)
from kami.puzzles.judging import Explained


class DomainView(TypedDict, total=False):
    """What a field may hold."""

    low: int
    high: int
    most: int  # the most numbers that a list may have
    words: list[str]
    optional: bool


class OptionView(DomainView):
    name: str
    default: int | list[int] | str
    house: bool
    kind: Literal["number", "numbers", "choice"]


class SetView(TypedDict):
    rules: RuleValues
    tiles: list[TileView]
    cards: list[CardView]
    format: NotRequired[int]  # 2, if the set has any of the keys below
    map: NotRequired[list[str]]
    powers: NotRequired[list[PowerRow]]
    patrons: NotRequired[list[PieceView]]


class AboutView(TypedDict, total=False):
    title: str
    credits: str
    contact: str
    note: str
    story: str
    red_clan: str
    blue_clan: str
    ages: str
    playing_time: str
    question_1: str
    question_2: str
    question_3: str
    question_4: str
    question_5: str


class RankView(TypedDict):
    name: str
    searches: bool  # whether the rank needs master's compiled code


class DealView(TypedDict):
    date: str  # in UTC
    set_key: str
    on_its_day: bool  # whether this try began on that date


class DealtSet(TypedDict):
    """A set that has a deal each day."""

    edition: str | None
    set_key: str
    rank: str


class OfferedPuzzles(TypedDict):
    """The puzzles of one set, in the order of their days."""

    edition: str | None
    ids: list[str]


class OfferedPdf(TypedDict):
    """A file to print, on a published site."""

    edition: str | None  # None if the site has one set
    language: str
    kind: str  # "rulebook" or "components"
    paper: str
    path: str
    size: int  # in bytes


class Setup(TypedDict):
    """What the start page offers."""

    levels: list[str]
    ranks: list[RankView]  # the lowest first
    editions: dict[str, RuleValues]  # empty if players must use the set's own rules
    whole_editions: list[str]  # the editions that have their own pieces
    options: list[OptionView]  # those that a player may change
    set: SetView
    art: str
    about: AboutView
    translated: dict[str, AboutView]  # our own texts in `about`, in each language
    version: int | None  # the version's number, if the set is from the workshop
    lesson: SetView | None  # the set of the gods edition's tutorial, where that is offered
    left_out: NotRequired[dict[str, str]]  # which pieces are played by hand, in each language
    cover: NotRequired[str]  # the address of the set's own cover picture
    pdfs: NotRequired[list[OfferedPdf]]
    deals: list[DealtSet]
    puzzles: list[OfferedPuzzles]  # only of the sets that have any


class TakenSeat(TypedDict):
    id: str
    clan: ClanName
    token: str


class TakenDeal(TakenSeat):
    deal: DealView


class PlayerView(TypedDict):
    name: str
    level: str | None  # None for a person
    open: bool  # a seat to take
    present: NotRequired[bool]


class MessageView(TypedDict):
    number: int  # It grows with each message, and is below 1 for those from before a rematch.
    key: str | None
    clan: ClanName
    text: str
    time: int


class Permissions(TypedDict):
    undo: bool
    hint: bool
    resign: bool
    record: bool
    chat: bool
    feedback: bool


class RematchView(TypedDict):
    by: ClanName
    declined: bool
    id: str | None  # of the next game, once both want it


class PostView(TypedDict):
    """Where the letters of a game with a friend are, on a published site."""

    link: str | None  # the end of a link with the latest letter, or with the invitation
    delivery: Literal["kept", "relayed", "seen"]  # of this player's latest news
    has_message: bool  # whether that news includes a message
    confirmed: bool  # false until the inviter has answered a taker of the seat
    gone: bool  # whether the seat went to someone else
    trouble: str | None


class SeatView(TypedDict):
    """The state of a room as one seat may see it. docs/http.md explains each key."""

    view: View
    legal: list[str]
    n: int
    result: Result | None
    id: str
    opponent: str
    searches: bool
    edition: str | None
    deal: DealView | None
    version: int
    clan: ClanName | None
    seated: bool
    players: dict[ClanName, PlayerView]
    awaited: Sequence[ClanName]
    curtain: ClanName | None
    routes: list[Route]
    totals: dict[str, int]
    build_points: dict[str, int]
    warnings: dict[str, str]
    can: Permissions
    cancelled: bool
    rematch: RematchView | None
    art: str
    title: str
    post: PostView | None
    log_start: NotRequired[int]
    log: NotRequired[Iterable[LogEntry]]  # It is generated lazily, as the JSON is written.
    messages: NotRequired[list[MessageView]]


class Summary(TypedDict):
    """What anyone may know of how a game stands."""

    round: int
    score: dict[ClanName, int]
    result: Result | None
    awaited: Sequence[ClanName]


class RelayEvent(TypedDict):
    """A signed Nostr event, as NIP-01 has it."""

    id: str
    pubkey: str
    created_at: int
    kind: int
    tags: list[list[str]]
    content: str
    sig: str


class ListedPost(TypedDict):
    """What the page needs to carry a game's letters. None of it is secret."""

    version: int
    own: str  # a public key
    friend: str  # another, or "" while the seat is open
    confirmed: bool
    gone: bool
    seen: int  # the time on the friend's latest letter that was taken
    event: RelayEvent | None  # the letter that relays should be sent
    delivered: bool  # false while the friend can get the latest news only by a link
    owes_receipt: bool


class ListedGame(Summary):
    id: str
    token: str
    clan: ClanName
    opponent: str
    edition: str | None
    players: dict[ClanName, PlayerView]
    your_turn: bool
    rematch: RematchView | None
    last_message: int  # the number of the other player's latest message, or 0
    updated: int  # in Unix seconds
    post: NotRequired[ListedPost]  # on a published site, for a game with a friend
    deal: NotRequired[DealView]


class InvitationView(TypedDict):
    name: str  # the inviter's
    clan: ClanName  # of the open seat
    edition: str | None
    art: str | None  # None if this site lacks the set


class OpenedLetter(TypedDict):
    id: str | None  # of its game in this browser
    link: str  # the end of its link
    invitation: InvitationView | None  # if there is no such game yet


class NoteToSend(TypedDict):
    event: RelayEvent
    link: str


class Hint(Suggestion):
    n: int


class PuzzleVerdict(TypedDict):
    """It has either `solved`, or else `wrong` and `sequel`."""

    chance: float  # of winning, after the player's turn
    best_chance: float  # and after the answer
    solved: NotRequired[Explained]
    wrong: NotRequired[str]  # what goes wrong
    sequel: NotRequired[SeatView]  # an imagined game, up to the player's next turn


class PuzzleView(TypedDict):
    theme: str
    difficulty: str
    before: SeatView | None  # before the rival's last turn, until the player has played an event
    state: SeatView
    verdict: PuzzleVerdict | None  # once the player's turn is finished


class OpenPosition(TypedDict):
    """A position of a finished game, with both hands shown."""

    view: View
    log: list[LogEntry]
