"""Puzzles on the Mat-Rix-Toe board."""

from nonsingular.exercise import Miss
from nonsingular.learn.edition1.puzzle import moves_in
from nonsingular.learn.edition1.strategy import WinFromHere, winning_cells
from nonsingular.matrixtoe import Move, State
from pygame_web.app.learn.puzzles.presentation import Presentation, Showing
from pygame_web.app.matrixtoe.boards import board_view, winning_mark
from pygame_web.app.shell import _, sentences
from pygame_web.app.views import WinFromHereView


def _singular_lines(state: State) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The rows, or else the columns, that are all zeros or equal to each other."""
    for axis, lines in enumerate((state.board, tuple(zip(*state.board, strict=True)))):
        full = {number: line for number, line in enumerate(lines, 1) if None not in line}
        found = tuple(number for number, line in full.items() if not any(line) or lines.count(line) > 1)
        if found:
            return ((), found) if axis else (found, ())
    return (), ()


def _board(task: WinFromHere, showing: Showing) -> WinFromHereView:
    state, _is_lost = task.played(showing.answer)
    cells = winning_cells(state) if showing.guided and showing.is_open else []
    marks = {cell: winning_mark(state, str(Move(cell))) for cell in cells}
    return {
        "kind": "strategy",
        "board": board_view(state.board, state.last_cell, *_singular_lines(state), marks),
    }


def _reply(task: WinFromHere, answer: str) -> str:
    state = task.played(answer)[0]
    if not state.last_cell or state.mover(-1) == task.start.turn:
        return ""
    return _("The computer took row {row}, column {column}.", **state.last_cell._asdict())


def _prompt(task: WinFromHere, moves: str) -> str:
    if moves:
        return sentences(_("Good."), _reply(task, moves), _("Find the next winning move."))
    if task.start.turn == "one":
        return _("You place 1s to make it [nonsingular|singular]: find the one winning move.")
    return _("You place 0s to make it [singular|singular]: find the one winning move.")


def _guidance(task: WinFromHere) -> str:
    if task.start.turn == "one":
        return _("You and the computer take turns, and your 1 wins in the cell marked ✓.")
    return _("You and the computer take turns, and your 0 wins in the cell marked ✓.")


def _feedback(task: WinFromHere, miss: Miss) -> str:
    if miss.kind == "started_over":
        return _("The try was stopped before the game was won.")
    cell = Move.parse(moves_in(miss.answer)[-1]).cell
    words = _("After row {row}, column {column}, the computer can force a win.", **cell._asdict())
    return sentences(words, _reply(task, miss.answer))


def _afterword(task: WinFromHere, answer: str) -> str:
    if task.start.turn == "one":
        return _("Whatever moves follow, the matrix will be nonsingular.")
    if any(_singular_lines(task.played(answer)[0])):
        return _("The highlighted rows or columns make the matrix singular.")
    return _("Whatever moves follow, the matrix will be singular.")


def _working(task: WinFromHere) -> list[str]:
    first = _("The winning move is row {row}, column {column}.", **winning_cells(task.start)[0]._asdict())
    return [first, _afterword(task, task.solution())]


WIN_FROM_HERE = Presentation[WinFromHere](
    _board, _prompt, _feedback, WinFromHere.solution, _working, _afterword, _guidance
)
