"""The JSON shapes of the workshop's answers. The page's shapes.d.ts is made from them."""

from typing import Any, Literal, NotRequired, TypedDict

from kami.feedback.shapes import FeedbackFacts, Standing
from kami.room.shapes import DomainView
from kami.sets.differences import Difference

PiecePart = Literal["tiles", "cards"]
# While it is edited, a set may hold anything that was typed.
Typed = bool | int | str | None
DraftPiece = dict[str, Typed]
DraftRules = dict[str, Typed | list[Typed]]


class DraftView(TypedDict):
    rules: DraftRules
    tiles: list[DraftPiece]
    cards: list[DraftPiece]
    about: dict[str, str]


class FaultView(TypedDict):
    part: PiecePart | Literal["rules"]
    index: int | None
    field: str | None
    text: str


class VersionChanges(TypedDict):
    first: list[Difference]
    count: int


class VersionView(TypedDict):
    id: str
    number: int
    note: str
    created: float
    changes: VersionChanges


class SetState(TypedDict):
    id: str
    name: str
    revision: int
    draft: DraftView
    faults: list[FaultView]
    versions: list[VersionView]
    version: str | None  # that the draft equals


class ListedSet(TypedDict):
    id: str
    name: str
    updated: float
    versions: int
    tiles: list[DraftPiece]
    cards: list[DraftPiece]


class PieceForm(TypedDict):
    fields: dict[PiecePart, dict[str, DomainView]]
    most: dict[Literal["id", "name", "text", "file", "picture"] | PiecePart, int]
    about: dict[str, int]  # each field with its longest


class FigureView(TypedDict):
    value: float
    low: float
    high: float


class Headlines(TypedDict):
    title: str
    values: dict[str, FigureView]


class JobSummary(TypedDict, total=False):
    interrupted: bool
    figures: list[Headlines]
    notes: list[str]
    met: bool  # whether tuning met its goals
    people: int
    size: int  # of a site's zip
    changes: list[Difference]


class JobView(TypedDict):
    id: str
    kind: Literal["playtest", "compare", "tune", "print", "publish"]
    state: Literal["waiting", "running", "stopping", "done", "cancelled", "failed", "lost"]
    created: float
    request: dict[str, Any]
    files: list[str]
    progress: NotRequired[float | None]
    error: NotRequired[str | None]
    summary: NotRequired[JobSummary]
    made: NotRequired[str]  # the version that tuning made


class Publishing(TypedDict):
    download: int  # bytes that the next site must fetch first


class InboxEntry(TypedDict):
    facts: FeedbackFacts
    standing: Standing
    has_record: bool


class RatingView(TypedDict):
    mean: float
    counts: list[int]  # of each mark, lowest first


class InboxGroup(TypedDict):
    version: int | None  # None for pieces or rules that no version has
    ratings: dict[str, RatingView]
    entries: list[InboxEntry]


class Intake(TypedDict):
    added: int
    repeats: int
    changed: int  # later answers that took the place of earlier ones
    faults: list[str]
