"""The parts of a view that every screen with a board has. Cells go out as indices, row by row from 0."""

from collections.abc import Mapping, Sequence
from typing import Literal

from nonsingular.linear import Number
from nonsingular.matrixtoe import Cell, Move, Side, State
from nonsingular.matrixtoe.masks import cell_of, index_of
from nonsingular.matrixtoe.rules import SIDES
from pygame_web.app.core import PERSON
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.matrixtoe.wording import DIGITS, about, numeral, placer
from pygame_web.app.shell import N_, _
from pygame_web.app.views import CellMark, PlayerView, SheetLine, ToeBoard, Wins


def winning_mark(state: State, move: str) -> CellMark:
    """Where the placer has a choice of numbers, the cell alone does not win."""
    if not state.chooses_number:
        return {"sign": "win", "words": _("winning"), "number": ""}
    number = numeral(state.play(move).entry(Move.parse(move).cell))
    return {"sign": "win", "words": _("winning with {number}", number=number), "number": number}


def board_view(
    board: Sequence[Sequence[Number | None]],
    last: Cell | None = None,
    rows: tuple[int, ...] = (),
    columns: tuple[int, ...] = (),
    marks: Mapping[Cell, CellMark] | None = None,
) -> ToeBoard:
    """`rows` and `columns` are lit, or with both only the block that they share."""
    size, marks = len(board), marks or {}
    entries = [numeral(entry) for row in board for entry in row]
    contents, every = [], range(1, size + 1)
    for index, entry in enumerate(entries):
        cell, labels = cell_of(index, size), [entry or _("empty")]
        if cell in marks:
            labels.append(marks[cell]["words"])
        if (rows or columns) and cell.row in (rows or every) and cell.column in (columns or every):
            labels.append(_("highlighted"))
        contents.append(", ".join(labels))
    return {
        "size": size,
        "entries": entries,
        "contents": contents,
        "last": index_of(last, size) if last else None,
        "light": {"rows": rows, "columns": columns},
        "marks": {index_of(cell, size): mark for cell, mark in marks.items()},
        "working": False,
    }


def players_view(players: Players, state: State, wins: Wins | None, person: str) -> list[PlayerView]:
    """`person` is the message that names whoever plays the computer."""
    rules, outcome = state.rules, state.outcome()
    standing: dict[Side | None, Literal["won", "to-move"]]
    standing = {outcome.winner: "won"} if outcome else {state.turn: "to-move"}
    return [
        {
            "side": side,
            "name": about(players, side, person, N_("Computer"), "{placer}"),
            "role": "" if players.opponent == PERSON else placer(side),
            "symbol": "x" if side == "one" and rules.entries == "any" else DIGITS[side],
            "goal": _("goal: singular") if side == rules.wants_singular else _("goal: nonsingular"),
            "wins": wins[side] if wins else None,
            "standing": standing.get(side, ""),
        }
        for side in SIDES
    ]


def sheet_view(state: State) -> list[SheetLine | None]:
    """The score sheet: a line for every move of the game, and None for each that is still to come."""
    lines: list[SheetLine | None] = [
        {"side": state.mover(index), "place": str(Move(cell)), "entry": numeral(state.entry(cell))}
        for index, cell in enumerate(state.played_cells())
    ]
    return lines + [None] * len(state.empty_cells())
