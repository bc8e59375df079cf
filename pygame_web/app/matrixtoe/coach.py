"""What the solver says of a game under way: an early verdict, and on request the value of each cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame_web.app.matrixtoe.views import DARK, Light, Mark, winning_mark
from pygame_web.app.matrixtoe.wording import kind_of_matrix, numeral, player, wins
from pygame_web.app.words import counted, listed

if TYPE_CHECKING:
    from nonsingular.matrixtoe import Cell, State
    from nonsingular.matrixtoe.advice.analysis import Analysis
    from nonsingular.matrixtoe.advice.verdicts import EarlyVerdict as Verdict
    from nonsingular.slices import Sliced
    from pygame_web.app.context import Context
    from pygame_web.app.matrixtoe.game import Game
    from pygame_web.app.screen import View


class Coach:
    """It says nothing until it is told to `follow` a game, which a screen without hints never does."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._state: State | None = None
        self.analysing = False
        self.verdict: Verdict | None = None
        self._analysis: Analysis | None = None

    def follow(self, game: Game) -> None:
        state, before = game.state, self._state
        # A verdict stays true as the game goes on, so it stays on show while a plainer reason is sought.
        if not (before and state.turn and state.rewound(len(before.moves)) == before):
            self.verdict = None
        self._state, self._analysis = state, None
        self._context.cancel("verdict")
        self._context.cancel("analysis")
        if state.turn and state.filled > 1:
            self._context.start("verdict", self._find_verdict(state))
        if self.analyses(game):
            self._context.start("analysis", self._analyse(state))

    def analyses(self, game: Game) -> bool:
        return self.analysing and game.state.turn is not None and not game.computers_turn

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
    def marks(self) -> dict[Cell, Mark]:
        if not (self._state and self._analysis):
            return {}
        others = {False: Mark("loss", "losing"), None: Mark("unknown", "not proved")}
        return {
            cell: winning_mark(self._state, value.move) if value.wins else others[value.wins]
            for cell, value in self._analysis.cells.items()
        }

    def view(self, game: Game) -> View:
        verdict = None
        if self.verdict:
            result = f"the matrix will be {kind_of_matrix(self.verdict.singular)}"
            verdict = f"Decided: {result}, so {wins(game, self.verdict.winner)}. {reason(self.verdict)}"
        return {"verdict": verdict, "analysis": self._summary(game) if self.analysing else None}

    def _summary(self, game: Game) -> str:
        side = game.state.turn
        if self._analysis is None or side is None:
            return "Analysing…" if self.analyses(game) else "The analysis returns on your turn."
        values = [value.wins for value in self._analysis.cells.values()]
        winning, unproved = values.count(True), values.count(None)
        name = player(game, side)
        if not winning and not unproved:
            return f"Every cell loses for {name}, against best play."
        proved = f"{counted(winning, 'cell')} {'wins' if winning == 1 else 'win'} for {name}, with best play."
        if not unproved:
            return proved
        opening = proved if winning else f"No win is proved for {name}."
        return f"{opening} The value of {counted(unproved, 'cell')} is not proved."


def _lines(noun: str, numbers: tuple[int, ...]) -> str:
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listed(numbers)}" if numbers else ""


def reason(verdict: Verdict) -> str:
    rows, columns = _lines("row", verdict.rows), _lines("column", verdict.columns)
    lines = (rows or columns).capitalize()
    block = f"{rows or 'all rows'} meet {columns or 'all columns'}"
    return {
        "zero_line": f"{lines} is all zeros.",
        "zero_block": f"Where {block}, a block of zeros puts a 0 in every term of the determinant.",
        "equal_lines": f"{lines} are equal.",
        "dependent_lines": f"{lines} are dependent: {verdict.relation}.",
        "dependent_block": f"The block where {block} has rank {verdict.rank}, "
        "too low for the other rows and columns to make up.",
        "fixed_determinant": f"The determinant is {numeral(verdict.determinant or 0)} whatever is written.",
        "every_filling": "Every way to fill the empty cells in turn ends like that.",
    }[verdict.reason]
