"""The parts of a view that every screen with a board has. Cells go out as indices, row by row from 0."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from nonsingular.linear import Number, Relation
from nonsingular.matrixtoe import Cell, Move, Side, State
from nonsingular.matrixtoe.masks import cell_of
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.matrixtoe.typed import chooses_number
from pygame_web.app.matrixtoe.wording import about, mover, numeral, placer
from pygame_web.app.shell.wording import N_, _
from pygame_web.app.views import CellMark, PlayerView, SheetLine, ToeBoard, Wins


class Light(NamedTuple):
    """Whole rows, whole columns, or with both the block that they share."""

    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()

    def covers(self, cell: Cell) -> bool:
        return any(self) and all(not lines or line in lines for line, lines in zip(cell, self, strict=True))


DARK = Light()


def relation_light(relation: Relation) -> Light:
    return Light(rows=relation.lines) if relation.axis == "row" else Light(columns=relation.lines)


def index_of(cell: Cell, size: int) -> int:
    return (cell.row - 1) * size + cell.column - 1


def indices(cells: Iterable[Cell], size: int) -> list[int]:
    return [index_of(cell, size) for cell in cells]


def last_cell(state: State) -> Cell | None:
    return Move.parse(state.moves[-1]).cell if state.moves else None


def winning_mark(state: State, move: str) -> CellMark:
    """Where the placer has a choice of numbers, the cell alone does not win."""
    if not chooses_number(state):
        return {"sign": "win", "words": _("winning"), "number": ""}
    written = Move.parse(move).number
    number = numeral(1 if written is None else written)
    return {"sign": "win", "words": _("winning with {number}", number=number), "number": number}


def board_view(
    board: Sequence[Sequence[Number | None]],
    last: Cell | None = None,
    light: Light = DARK,
    marks: Mapping[Cell, CellMark] | None = None,
) -> ToeBoard:
    size, marks = len(board), marks or {}
    entries = ["" if entry is None else numeral(entry) for row in board for entry in row]
    contents = []
    for index, entry in enumerate(entries):
        cell = cell_of(index, size)
        words = (
            entry or _("empty"),
            marks[cell]["words"] if cell in marks else "",
            _("highlighted") * light.covers(cell),
        )
        contents.append(", ".join(filter(None, words)))
    return {
        "size": size,
        "entries": entries,
        "contents": contents,
        "last": index_of(last, size) if last else None,
        "light": {"rows": light.rows, "columns": light.columns},
        "marks": {index_of(cell, size): mark for cell, mark in marks.items()},
        "working": False,
    }


def players_view(
    players: Players, state: State, wins: Wins | None = None, person: str = N_("You")
) -> list[PlayerView]:
    rules, outcome = state.rules, state.outcome()
    sides: tuple[Side, ...] = ("one", "zero")
    return [
        {
            "side": side,
            "name": about(players, side, person, N_("Computer"), "{placer}"),
            "role": "" if players.opponent == "human" else placer(side),
            "symbol": "0" if side == "zero" else "1" if rules.entries == "ones" else "x",
            "goal": _("goal: singular") if side == rules.wants_singular else _("goal: nonsingular"),
            "wins": wins[side] if wins else None,
            "standing": "won"
            if outcome and side == outcome.winner
            else "to-move"
            if side == state.turn
            else "",
        }
        for side in sides
    ]


def sheet_view(state: State) -> list[SheetLine | None]:
    """The score sheet: a line for every move of the game, and None for each that is still to come."""
    cells = [Move.parse(move).cell for move in state.moves]
    lines: list[SheetLine | None] = [
        {
            "side": mover(state, index),
            "place": f"{cell.row}{cell.column}",
            "entry": numeral(state.entry(cell) or 0),
        }
        for index, cell in enumerate(cells)
    ]
    return lines + [None] * len(state.empty_cells())
