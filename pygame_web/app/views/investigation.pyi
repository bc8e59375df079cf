"""What the investigation's screens are sent."""

from typing import Literal, TypeAlias, TypedDict

from pygame_web.app.views.matrixtoe import Wins
from pygame_web.app.views.shell import FieldView

Part: TypeAlias = Literal["group", "individual"]

class ContentsLine(TypedDict):
    key: str
    heading: str
    title: str
    part: Part
    begun: bool
    link: str

class ContentsView(TypedDict):
    current: str
    report: str
    questions: list[ContentsLine]

class NoteView(TypedDict):
    name: str
    text: str

class StartTally(TypedDict):
    start: str
    size: str
    starter: str
    wins: Wins

class EvidenceCard(TypedDict):
    name: str
    rows: list[list[str]]
    order: list[list[str]]
    result: str
    reason: str
    start: str
    players: str
    uncounted: str  # Why the tally leaves it out, if it does.
    link: str
    pinned: bool

class BranchView(TypedDict):
    rows: list[list[str]]
    lit: int
    place: str
    count: int
    wins: bool
    settled: bool
    open: bool

class TreeLevel(TypedDict):
    heading: str
    branches: list[BranchView]

class StrategyView(TypedDict):
    heading: str
    steps: list[str]
    why: str

class AnswerView(TypedDict):
    paragraphs: list[str]
    strategies: list[StrategyView]
    starts: list[str]
    tree: int
    levels: list[TreeLevel]  # Empty while the game is being solved.

class QuestionText(TypedDict):
    text: str
    tallies: list[StartTally]
    games: list[EvidenceCard]

class QuestionView(QuestionText):
    contents: ContentsView
    label: str
    title: str
    players: list[FieldView]
    conjecture: NoteView
    reasoning: NoteView
    more: bool
    hints: bool
    overlay: bool
    answer: AnswerView | None

class ReportSection(QuestionText):
    heading: str
    conjecture: str
    reasoning: str

class ReportPart(TypedDict):
    part: Part
    title: str
    authors: NoteView
    questions: list[ReportSection]

class ReportView(TypedDict):
    contents: ContentsView
    chosen: list[str]
    parts: list[ReportPart]
    date: str
    text: str
