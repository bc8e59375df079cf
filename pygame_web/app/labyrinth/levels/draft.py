"""A level in the making. Unlike a saved level it may have faults, and is stored all the same."""

from collections.abc import Sequence
from typing import NamedTuple

from nonsingular.labyrinth.board import FIELDS_A_SIDE, Board, Field
from nonsingular.labyrinth.level import MOST_ITEMS, Level
from nonsingular.labyrinth.matrix import INVERT, SWAP, Matrix
from pygame_web.app.shell import Json, Kind, whole
from pygame_web.app.shell.wording import N_, ngettext


class Draft(NamedTuple):
    level: Level
    dealt: bool = False
    """Whether the editor made the board, and nobody has touched it since."""
    replaced: Level | None = None
    """What Random or Clear last swept away, so that Undo still has it after a reload."""

    def data(self) -> Json:
        replaced = self.replaced and _level_data(self.replaced)
        return _level_data(self.level) | {"dealt": self.dealt, "replaced": replaced}

    def is_work(self) -> bool:
        return not self.dealt or self.replaced is not None

    def words(self) -> str:
        return ngettext("A board with {count} item", "A board with {count} items", len(self.level.items))


def field_of(pair: Sequence[int]) -> Field:
    row, column = pair
    return whole(row, 1, FIELDS_A_SIDE), whole(column, 1, FIELDS_A_SIDE)


def _read_level(data: Json) -> Level:
    matrices = [Matrix(*(whole(entry, 0, 2) for entry in each)) for each in data["squares"]]
    *squares, spare, third, fourth = matrices
    if len(squares) != FIELDS_A_SIDE**2 // 4 or len(data["items"]) > MOST_ITEMS:
        raise ValueError("not a draft")
    items = tuple(map(field_of, data["items"]))
    return Level(Board.of(squares), (INVERT, SWAP, third, fourth), spare, field_of(data["start"]), items)


def _level_data(level: Level) -> Json:
    squares = [*level.board.squares, level.spare, *level.matrices[2:]]
    return {"squares": squares, "start": level.start, "items": level.items}


def _read(data: Json) -> Draft:
    replaced = _read_level(data["replaced"]) if data.get("replaced") else None
    return Draft(_read_level(data), data.get("dealt") is True, replaced)


DRAFT = Kind("level-draft", N_("Levels in the editor"), _read, describe=Draft.words, is_work=Draft.is_work)
