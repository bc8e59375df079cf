"""The rules, the board and the moves of a game, as text that can be read back exactly."""

import re
from collections.abc import Mapping

from nonsingular.linear import quotient
from nonsingular.matrixtoe.reading.boards import read_board
from nonsingular.matrixtoe.rules import CHOICES, SIZES, Rules
from nonsingular.matrixtoe.state import Board, State

_ENTRY = "_|-?[0-9]+(/[1-9][0-9]*)?"


def rules_texts(rules: Rules) -> dict[str, str]:
    return {name: str(value) for name, value in rules._asdict().items()}


def rules_from(texts: Mapping[str, str]) -> Rules:
    """A setting whose text is none of its choices, such as a coin flip for `first`, keeps its default."""
    return Rules(**{name: each for name in CHOICES for each in CHOICES[name] if str(each) == texts[name]})


def moves_text(state: State) -> str:
    return ".".join(state.moves)


def split_moves(text: str) -> list[str]:
    # A link at the end of a sentence picks up its full stop.
    return text.replace(",", " ").replace(".", " ").split()


def board_text(board: Board) -> str:
    """Such as `1_/_0` or `-1/2 _;_ 0`, and empty for an empty board."""
    rows = [["_" if entry is None else str(entry) for entry in row] for row in board]
    entries = {entry for row in rows for entry in row}
    if entries <= {"_", "0", "1"}:
        return "" if entries == {"_"} else "/".join(map("".join, rows))
    return ";".join(map(" ".join, rows))


def text_board(text: str) -> Board:
    """As `read_board`, but what `board_text` spells is free of the limit on typed digits.

    0.123456789 is within that limit, and would break it as a fraction.
    """
    rows = [row.split(" ") for row in text.split(";")]
    square = len(rows) in SIZES and all(len(row) == len(rows) for row in rows)
    if not square or not all(re.fullmatch(_ENTRY, entry) for row in rows for entry in row):
        return read_board(text)
    return tuple(
        tuple(None if each == "_" else quotient(*map(int, each.split("/"))) for each in row) for row in rows
    )
