"""A board as the page's painter takes it."""

from typing import Literal

from nonsingular.labyrinth import Level, Multiply, Push, State
from nonsingular.labyrinth.board import Square
from nonsingular.labyrinth.matrix import INVERT, SWAP
from pygame_web.app.labyrinth.notation import BoardMove
from pygame_web.app.views import AnyMotion, MarkKind, Motion, Picture, Scene, SquareMark


def picture(state: State) -> Picture:
    return {
        "rows": state.board.rows(),
        "reach": state.reachable(),
        "pawns": state.pawns,
        "player": state.player,
        "items": state.items,
        "collected": len(state.collectors),
    }


def level_picture(level: Level) -> Picture:
    """Of any level, playable or not."""
    return picture(State(level.board, level.matrices, level.spare, (level.start,), level.items, 0, 0, 0, ()))


def mark(kind: MarkKind, first: Square, last: Square | None = None) -> SquareMark:
    return {"kind": kind, "first": first, "last": last or first}


def scene(shown: Picture, marks: list[SquareMark], motion: Motion | None = None) -> Scene:
    return {"picture": shown, "preview": None, "marks": marks, "route": (), "spotlight": (), "motion": motion}


def motion(serial: int, made: BoardMove) -> Motion:
    before, move, after = made
    taken = after.items[len(before.collectors) : len(after.collectors)]
    shared: AnyMotion = {"serial": serial, "taken": taken}
    if isinstance(move, Push):
        return {**shared, "kind": "push", "direction": move.direction, "line": move.line}
    if isinstance(move, Multiply):
        square = before.board.square(move.square)
        return {**shared, "kind": _effect(before, move), "square": move.square, "before": square}
    return {**shared, "kind": "walk", "path": after.walked, "seat": before.player}


def _effect(state: State, move: Multiply) -> Literal["flip", "rows", "columns", "mix"]:
    matrix = state.matrices[move.matrix]
    if matrix == SWAP:
        return "rows" if move.side == "left" else "columns"
    return "flip" if matrix == INVERT else "mix"
