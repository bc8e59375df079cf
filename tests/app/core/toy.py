"""A third game, whole: players take one to three counters in turn, and whoever takes the last one wins."""

from typing import NamedTuple

from pygame_web.app.core import PERSON, Conditions, Game, Grade
from pygame_web.app.shell import Refusal
from pygame_web.app.shell.links import ALLOWANCE
from pygame_web.app.shell.manifest import Manifest, Parameter, plain

MANIFEST = Manifest(
    "counters",
    "Counters",
    parameters=(
        Parameter("pile", "Counters", plain(*range(1, 30)), "10"),
        Parameter("opponent", "Opponent", {PERSON: "A person", "perfect": "The computer"}, PERSON),
        Parameter("minutes", "Minutes", {"": "No limit", "1": ""}),
        ALLOWANCE,
    ),
    keyword="game",
    game=f"{__name__}:Counters",
    preset={"opponent": "perfect"},
)


class Pile(NamedTuple):
    left: int
    mover: int = 0


class Counters(Game[Pile]):
    def __init__(self, link, seed, memo):
        self.seed, self._size = seed, int(link["pile"])
        self.conditions = Conditions(
            seats=(PERSON, link["opponent"]),
            hints=link["hints"] == "on",
            undo_is_hint=link["opponent"] != PERSON,
            timed=bool(link["minutes"]),
            minutes=1 if link["minutes"] else None,
            allowance=link["time"],
        )

    def start(self):
        return Pile(self._size)

    def apply(self, pile, move, moment):
        if move not in ("1", "2", "3") or int(move) > pile.left:
            raise Refusal("bad_take", "Take one, two or three of the counters that are left.")
        return Pile(pile.left - int(move), 1 - pile.mover)

    def seat(self, pile):
        return pile.mover if pile.left else None

    def computer_plan(self, pile):
        yield
        return [str(pile.left % 4 or 1)]

    def grade(self, pile):
        yield
        won = not pile.left and pile.mover == 1
        return Grade(f"{pile.left} left", int(won), 100 * won)
