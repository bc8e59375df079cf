"""The name of each level that comes with the game, and the idea that it shows."""

from typing import NamedTuple

from nonsingular.labyrinth.showcase import SHOWCASE
from pygame_web.app.shell import N_, translate

_WORDS = {
    "invert": (N_("Lights on"), N_("A multiplies every entry by 2, so black and white change places.")),
    "rows": (N_("Trading rows"), N_("From the left, B swaps a square’s rows.")),
    "columns": (N_("Trading columns"), N_("From the right, the same B swaps columns.")),
    "order": (N_("Order matters"), N_("C mends each gap, but only from the proper side.")),
    "adding": (
        N_("Adding lines"),
        N_("C and D add rows or columns, which inverting and swapping cannot do."),
    ),
    "twice": (
        N_("A product of three"),
        N_("One multiplication will not do: the same square needs a second."),
    ),
    "sweep": (N_("Clean sweep"), N_("Plan before you walk, and all six items fall in one turn.")),
    "step_off": (N_("Stepping off"), N_("The field under the pawn need not stay white.")),
    "bridges": (N_("Burning bridges"), N_("Walk first and multiply next turn, and you can beat par.")),
    "conveyor": (N_("Conveyor"), N_("One push changes six squares, and does the work of three products.")),
    "edge": (N_("Over the edge"), N_("A pawn that is pushed off the board comes back on the far side.")),
    "crossing": (N_("Twice through"), N_("A path may cross one square twice. One product beats par.")),
}


class NamedLevel(NamedTuple):
    code: str
    name: str
    idea: str = ""


def shipped_levels() -> list[NamedLevel]:
    return [NamedLevel(code, *map(translate, _WORDS[idea])) for idea, code in SHOWCASE.items()]
