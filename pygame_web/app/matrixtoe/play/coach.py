"""What the solver says of a game under way: an early verdict, and on request the value of each cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nonsingular.matrixtoe import Cell, State
from nonsingular.slices import Sliced
from pygame_web.app.matrixtoe.boards import DARK, Light, winning_mark
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.matrixtoe.wording import about, numeral, placer
from pygame_web.app.shell import Context
from pygame_web.app.shell.wording import N_, _, listed, ngettext, sentences, translate
from pygame_web.app.views import CellMark

if TYPE_CHECKING:
    from nonsingular.matrixtoe.advice.analysis import Analysis
    from nonsingular.matrixtoe.advice.verdicts import EarlyVerdict

_SINGULAR = (
    N_("Decided: the matrix will be singular, so you win."),
    N_("Decided: the matrix will be singular, so the computer wins."),
    N_("Decided: the matrix will be singular, so the {placer} wins."),
)
_NONSINGULAR = (
    N_("Decided: the matrix will be nonsingular, so you win."),
    N_("Decided: the matrix will be nonsingular, so the computer wins."),
    N_("Decided: the matrix will be nonsingular, so the {placer} wins."),
)
# Where a reason has two sentences, the second is for columns.
_REASONS = {
    "zero_line": (N_("Row {rows} is all zeros."), N_("Column {columns} is all zeros.")),
    "equal_lines": (N_("Rows {rows} are equal."), N_("Columns {columns} are equal.")),
    "dependent_lines": (
        N_("Rows {rows} are dependent: {relation}."),
        N_("Columns {columns} are dependent: {relation}."),
    ),
    "zero_block": (
        N_(
            "Where rows {rows} meet columns {columns}, a block of zeros puts a 0 in every term of the determinant."
        ),
    ),
    "dependent_block": (
        N_(
            "The block where rows {rows} meet columns {columns} has rank {rank}, "
            "too low for the other rows and columns to make up."
        ),
    ),
    "fixed_determinant": (N_("The determinant is {determinant} whatever is written."),),
    "every_filling": (N_("Every way to fill the empty cells in turn ends like that."),),
}


class Coach:
    """It says nothing until it is told to `follow` a game, which a screen without hints never does."""

    def __init__(self, context: Context, players: Players) -> None:
        self._context, self._players = context, players
        self._state: State | None = None
        self.verdict: EarlyVerdict | None = None
        self._analysis: Analysis | None = None

    def follow(self, state: State, analyse: bool) -> None:
        before = self._state
        # A verdict stays true as the game goes on, so it stays on show while a plainer reason is sought.
        if not (before and state.turn and state.rewound(len(before.moves)) == before):
            self.verdict = None
        self._state, self._analysis = state, None
        self._context.cancel("verdict")
        self._context.cancel("analysis")
        if state.turn and state.filled > 1:
            self._context.start("verdict", self._find_verdict(state))
        if analyse:
            self._context.start("analysis", self._analyse(state))

    def _find_verdict(self, state: State) -> Sliced[None]:
        from nonsingular.matrixtoe.advice.verdicts import early_verdict

        self.verdict = (yield from early_verdict(state)) or self.verdict

    def _analyse(self, state: State) -> Sliced[None]:
        from nonsingular.matrixtoe.advice.analysis import analyse

        self._analysis = yield from analyse(state)

    @property
    def light(self) -> Light:
        return Light(self.verdict.rows, self.verdict.columns) if self.verdict else DARK

    @property
    def marks(self) -> dict[Cell, CellMark]:
        if not (self._state and self._analysis):
            return {}
        others: dict[bool | None, CellMark] = {
            False: {"sign": "loss", "words": _("losing"), "number": ""},
            None: {"sign": "unknown", "words": _("not proved"), "number": ""},
        }
        cells = self._analysis.cells.items()
        return {
            cell: winning_mark(self._state, move) if wins else others[wins] for cell, (wins, move) in cells
        }

    def verdict_words(self) -> str | None:
        if not (self._state and (verdict := self.verdict)):
            return None
        every = range(1, self._state.rules.size + 1)
        reason = translate(
            _REASONS[verdict.reason][0 if verdict.rows else -1],
            rows=listed(verdict.rows or every),
            columns=listed(verdict.columns or every),
            relation=verdict.relation,
            rank=verdict.rank,
            determinant=numeral(verdict.determinant or 0),
        )
        return sentences(
            about(self._players, verdict.winner, *(_SINGULAR if verdict.singular else _NONSINGULAR)), reason
        )

    def analysis_words(self, state: State) -> str:
        if state.turn is None or self._players.is_computer(state.turn):
            return _("The analysis returns on your turn.")
        if self._analysis is None:
            return _("Analysing…")
        values = [value.wins for value in self._analysis.cells.values()]
        winning, unproved, name = values.count(True), values.count(None), placer(state.turn)
        if winning:
            words = ngettext(
                "{count} cell wins for the {placer}, with best play.",
                "{count} cells win for the {placer}, with best play.",
                winning,
                placer=name,
            )
        elif unproved:
            words = _("No win is proved for the {placer}.", placer=name)
        else:
            words = _("Every cell loses for the {placer}, against best play.", placer=name)
        rest = ngettext(
            "The value of {count} cell is not proved.", "The value of {count} cells is not proved.", unproved
        )
        return sentences(words, rest if unproved else "")
