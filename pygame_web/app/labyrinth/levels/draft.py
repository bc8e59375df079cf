"""A level in the making. Unlike a saved level it may have faults, and is stored all the same."""

from typing import NamedTuple

from nonsingular.labyrinth import Level
from nonsingular.labyrinth.editing import draft_data, read_draft
from pygame_web.app.shell import N_, Json, Kind, ngettext


class Draft(NamedTuple):
    level: Level
    dealt: bool = False  # Whether the editor made the board, and nobody has touched it since.
    replaced: Level | None = None
    """What Random or Clear last swept away, so that Undo still has it after a reload."""

    def data(self) -> Json:
        replaced = self.replaced and draft_data(self.replaced)
        return draft_data(self.level) | {"dealt": self.dealt, "replaced": replaced}

    def is_work(self) -> bool:
        return not self.dealt or self.replaced is not None

    def words(self) -> str:
        return ngettext("A board with {count} item", "A board with {count} items", len(self.level.items))


def _read(data: Json) -> Draft:
    replaced = read_draft(data["replaced"]) if data.get("replaced") else None
    return Draft(read_draft(data), data.get("dealt") is True, replaced)


DRAFT = Kind("level-draft", N_("Levels in the editor"), _read, describe=Draft.words, is_work=Draft.is_work)
