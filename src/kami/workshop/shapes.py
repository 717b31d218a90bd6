"""The JSON shapes of the workshop's answers. The page's shapes.d.ts is made from them."""

from typing import Any, Literal, NotRequired, TypedDict

from kami.feedback.shapes import FeedbackFacts, GameProgress, Questions
from kami.room.shapes import DomainView
from kami.sets.differences import Difference

Json = dict[str, Any]  # an answer, or a part of one, while it is put together
PiecePart = Literal["tiles", "cards", "patrons"]
KeptReason = Literal["upload", "restore", "edition", "clash"]
# While it is edited, a set may hold anything that was typed.
Typed = bool | int | str | None
DraftPiece = dict[str, Typed | list[dict[str, Typed]]]  # the list is its powers
DraftRules = dict[str, Typed | list[Typed]]


class DraftSection(TypedDict):
    """A designer's own words in the rulebook, as `OwnSection` describes them."""

    section: str
    title: NotRequired[str]
    text: NotRequired[str]
    language: NotRequired[str]
    based_on: NotRequired[str]


class OurSection(TypedDict):
    id: str
    title: str
    lines: list[str]
    code: str  # A rewording keeps this as its `based_on`.


class OutdatedSection(TypedDict):
    section: str
    language: str
    new_lines: list[int]  # indexes among the lines of our text


class DraftView(TypedDict):
    rules: DraftRules
    tiles: list[DraftPiece]
    cards: list[DraftPiece]
    about: dict[str, str]
    format: NotRequired[int]  # The keys below count only if this is 2 or more.
    map: NotRequired[list[str]]
    powers: NotRequired[list[dict[str, Typed]]]
    patrons: NotRequired[list[DraftPiece]]
    rulebook: NotRequired[list[DraftSection]]  # This counts in any format.


class FaultView(TypedDict):
    part: PiecePart | Literal["rules", "powers", "map", "rulebook"]
    index: int | None
    field: str | None
    power: int | None  # the power's index among those of the piece or of the set
    cell: list[int] | None
    text: str


class UnprintableField(TypedDict):
    part: PiecePart | Literal["about", "rulebook"]
    index: int | None
    field: str
    power: None
    cell: None
    text: str


class WordedPower(TypedDict):
    part: PiecePart | Literal["powers"]
    index: int | None
    power: int
    sentence: str
    idle: str | None  # why it can never act


class WordedChange(Difference):
    sentence: NotRequired[str]  # of its power


class VersionChanges(TypedDict):
    first: list[WordedChange]
    count: int
    base: NotRequired[int]  # the number of the version that it came from


class VersionView(TypedDict):
    id: str
    number: int
    note: str
    created: float
    changes: VersionChanges
    reason: KeptReason | None  # if it was kept because something took its place
    link: str  # the secret in its Share link


class KeptFault(FaultView):
    id: NotRequired[str]  # of its piece


class UnfinishedDraft(TypedDict):
    id: str
    created: float
    reason: KeptReason | None  # None if an earlier release kept it
    note: str
    changes: VersionChanges
    faults: list[KeptFault]  # the first few
    fault_count: int


class ReadingView(TypedDict):
    sources: str
    warnings: list[str]


class SetState(TypedDict):
    id: str
    name: str
    revision: int
    last_change: str | None  # the key of the request that made this revision
    base: str | None  # the version that the draft came from
    draft: DraftView
    faults: list[FaultView]
    unprintable: list[UnprintableField]
    powers: list[WordedPower]  # those with no fault
    looks: dict[str, str]  # by a tile's id, for its drawing
    emblems: list[str]  # the one that each patron's place gives it, or "" if it needs none
    outdated: list[OutdatedSection]
    unfinished: list[UnfinishedDraft]
    reading: NotRequired[ReadingView]  # of the files that were just sent
    versions: list[VersionView]
    version: str | None  # the version that equals the draft, if any


class ListedSet(TypedDict):
    id: str
    name: str
    updated: float
    versions: int
    tiles: list[DraftPiece]
    cards: list[DraftPiece]


class MomentForm(TypedDict):
    effects: list[str]
    conditions: dict[str, list[str]]  # by effect
    counts: list[str]


class PowerExample(TypedDict):
    power: dict[str, Typed]
    sentence: str


class PowerForm(TypedDict):
    moments: dict[PiecePart | Literal["powers"], dict[str, MomentForm]]
    amounts: dict[str, list[int]]  # by effect
    strikes: list[str]  # effects with a target
    single: list[str]  # effects with no condition and no count, of which a piece may have one
    of_the_place: list[str]  # moments at which a tile's power is the place's, not the temple's
    counting: list[str]  # conditions that need a count
    examples: dict[PiecePart | Literal["powers"], list[PowerExample]]


class MapForm(TypedDict):
    default: list[str]
    terrains: dict[str, str]  # by letter
    homes: dict[str, str]
    nothing: str
    first_column: int


class OurDrawing(TypedDict):
    id: str
    name: str
    terrain: NotRequired[str]  # A tile's scene was drawn for this one, or with "" for any.
    coast: NotRequired[bool]


class PieceForm(TypedDict):
    format: int  # the latest, in which the page edits every draft
    fields: dict[PiecePart, dict[str, DomainView]]
    most: dict[
        Literal["id", "name", "text", "file", "picture", "powers", "piece_powers", "map_side"]
        | Literal["by_hand", "section_title", "question"]
        | PiecePart,
        int,
    ]
    about: dict[str, int]  # the most characters of each field
    powers: PowerForm
    map: MapForm
    drawings: dict[PiecePart, list[OurDrawing]]


class FigureView(TypedDict):
    value: float
    low: float
    high: float


class Headlines(TypedDict):
    title: str
    values: dict[str, FigureView]


class AimsMet(TypedDict):
    met: int
    of: int


class JobSummary(TypedDict, total=False):
    interrupted: bool
    figures: list[Headlines]
    notes: list[str]
    check: str | None  # what the quick master found
    games: int  # how many games were played
    verdict: Literal["met", "near", "missed"]  # the worst of a tuning's goals
    met: bool  # whether a whole tuning missed no goal
    better: bool  # whether the tuned set is nearer to the goals
    aims: AimsMet  # only for a playtest with aims
    people: int
    size: int  # of a site's zip
    changes: list[WordedChange]


class JobView(TypedDict):
    id: str
    kind: Literal["playtest", "compare", "tune", "print", "publish"]
    state: Literal["waiting", "running", "stopping", "done", "cancelled", "failed", "lost"]
    created: float
    request: dict[str, Any]
    files: list[str]
    progress: NotRequired[float | None]
    error: NotRequired[str | None]
    report: NotRequired[str]  # the file, in the reader's language if there is one
    summary: NotRequired[JobSummary]
    made: NotRequired[str]  # the version that tuning made


class Publishing(TypedDict):
    download: int  # bytes that the next site must fetch first
    relays: list[str]  # of the set's latest site, or else the default ones
    default_relays: list[str]
    address: str  # of the set's latest site, or blank


class InboxEntry(TypedDict):
    """All that one player has said about one game."""

    facts: FeedbackFacts  # the latest form
    earlier: list[FeedbackFacts]  # the other forms, the latest first
    standing: GameProgress  # This key is named after its column.
    has_record: bool


class RatingView(TypedDict):
    mean: float
    counts: list[int]  # of each mark, lowest first


class InboxGroup(TypedDict):
    version: int | None  # None for pieces or rules that no version has
    play_key: str
    title: str
    red_clan: str  # "" if the set gives the clan no name of its own
    blue_clan: str
    ratings: dict[str, RatingView]
    entries: list[InboxEntry]


class BlankSheet(TypedDict):
    """What a version's printed feedback sheet asks."""

    questions: Questions
    scores_below_zero: bool
    red_clan: str
    blue_clan: str


class Collecting(TypedDict):
    """How an open inbox is faring with its relays."""

    relays: dict[str, str]  # a sentence about each, by its address
    skipped: int
    causes: list[str]


class InboxView(TypedDict):
    groups: list[InboxGroup]
    collecting: Collecting | None  # None if no site of the set has had a relay


class Intake(TypedDict):
    added: int
    repeats: int
    changed: int  # new answers from a player who had already answered about that game
    faults: list[str]
