"""Find the fewest multiplications that open a path from a level's start to its first item."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from nonsingular.labyrinth import Level, State
from nonsingular.labyrinth.hints import Hint, find_hint
from nonsingular.slices import finish
from pygame_web.app.labyrinth.levels.exchange import read_level_file
from pygame_web.app.shell.refusal import Refusal
from pygame_web.app.shell.storage.files import MEGABYTE
from pygame_web.tools.errors import UsageError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL.json", help="a level file")
    parser.add_argument("--json", action="store_true", help="print the answer as JSON")


def run(arguments: Namespace) -> int:
    level = _read(arguments.level)
    hint = finish(find_hint(State.start(level)))
    moves = [str(move) for move in hint.multiplications]
    answer = {"multiplications": len(moves), "moves": moves, "path": hint.path}
    print(json.dumps(answer) if arguments.json else _in_words(level, hint))
    return 0


def _read(path: Path) -> Level:
    try:
        with path.open("rb") as file:
            return read_level_file(file.read(MEGABYTE + 1))[1]
    except Refusal as refusal:
        raise UsageError(f"{path}: {refusal}") from None


def _in_words(level: Level, hint: Hint) -> str:
    lines = [f"Fewest multiplications from the start to item 1: {len(hint.multiplications)}"]
    board = level.board
    for move in hint.multiplications:
        matrix, square = level.matrices[move.matrix], board.square(move.square)
        left, right = (matrix, square) if move.side == "left" else (square, matrix)
        board = board.with_square(move.square, left @ right)
        equation = f"{left.rows()} * {right.rows()} = {(left @ right).rows()}"
        lines.append(f"  {move}  square at row {move.square[0]}, column {move.square[1]}: {equation}")
    return "\n".join(
        [*lines, "Path (row,column): " + " ".join(f"{row},{column}" for row, column in hint.path)]
    )
