"""A board as the page's painter takes it."""

from collections.abc import Sequence

from nonsingular.labyrinth.board import Board, Field, Square
from nonsingular.labyrinth.level import Level
from nonsingular.labyrinth.matrix import INVERT, SWAP
from nonsingular.labyrinth.moves import Multiply, Push
from nonsingular.labyrinth.state import State
from pygame_web.app.labyrinth.notation import BoardMove
from pygame_web.app.views import MarkKind, Motion, Picture, Scene, SquareMark


def _picture(
    board: Board, pawns: Sequence[Field], items: Sequence[Field], collected: int, player: int
) -> Picture:
    rows, reach = board.rows(), board.reachable(pawns[player])
    return {
        "rows": rows,
        "reach": reach,
        "pawns": pawns,
        "player": player,
        "items": items,
        "collected": collected,
    }


def picture(state: State) -> Picture:
    return _picture(state.board, state.pawns, state.items, len(state.collectors), state.player)


def level_picture(level: Level) -> Picture:
    """Of any level, playable or not."""
    return _picture(level.board, [level.start], level.items, 0, 0)


def mark(kind: MarkKind, first: Square, last: Square | None = None) -> SquareMark:
    return {"kind": kind, "first": first, "last": last or first}


def scene(shown: Picture, marks: list[SquareMark], motion: Motion | None = None) -> Scene:
    return {"picture": shown, "preview": None, "marks": marks, "route": (), "spotlight": (), "motion": motion}


def motion(serial: int, made: BoardMove) -> Motion:
    before, move, after = made
    taken = after.items[len(before.collectors) : len(after.collectors)]
    if isinstance(move, Push):
        return {
            "kind": "push",
            "serial": serial,
            "taken": taken,
            "direction": move.direction,
            "line": move.line,
        }
    if isinstance(move, Multiply):
        matrix, old = before.matrices[move.matrix], before.board.square(move.square)
        return {
            "kind": "flip"
            if matrix == INVERT
            else "mix"
            if matrix != SWAP
            else "rows"
            if move.side == "left"
            else "columns",
            "serial": serial,
            "taken": taken,
            "square": move.square,
            "before": old,
        }
    return {"kind": "walk", "serial": serial, "taken": taken, "path": after.walked, "seat": before.player}
