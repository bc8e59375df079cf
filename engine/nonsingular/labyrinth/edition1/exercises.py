"""The product trainer's seeded exercises, and their tally."""

from typing import NamedTuple

from nonsingular.chance import Chance
from nonsingular.labyrinth.edition1.deal import random_matrices, random_square
from nonsingular.labyrinth.matrix import SIDES, Matrix, Side, Working, working
from nonsingular.labyrinth.moves import MATRIX_NAMES

# The first exercises take the game's ideas in turn: invert, then swap from each side.
_WARM_UP: tuple[tuple[int, Side], ...] = ((0, "left"), (1, "left"), (1, "right"))
STAGES = ("fresh", "missed", "solved")


class Exercise(NamedTuple):
    """One of a game's four matrices, times a square from one side."""

    matrices: tuple[Matrix, ...]
    chosen: int
    side: Side
    square: Matrix

    @property
    def factors(self) -> tuple[Matrix, Matrix]:
        matrix = self.matrices[self.chosen]
        return (matrix, self.square) if self.side == "left" else (self.square, matrix)

    @property
    def names(self) -> tuple[str, str]:
        name = MATRIX_NAMES[self.chosen]
        return (name, "S") if self.side == "left" else ("S", name)

    @property
    def product(self) -> Matrix:
        left, right = self.factors
        return left @ right

    def turned(self) -> "Exercise":
        return self._replace(side="right" if self.side == "left" else "left")

    def differing_corners(self) -> list[int]:
        """Which of the product's entries change with the order of the factors."""
        return [corner for corner in range(4) if self.product[corner] != self.turned().product[corner]]

    def working_against(self, entries: Matrix) -> list[Working]:
        """The working of each entry of the product that differs from these."""
        return [
            step for step, entry in zip(working(*self.factors), entries, strict=True) if step.entry != entry
        ]


class Progress(NamedTuple):
    """A place in a seed's exercises. Only those that were right first time count as `right`."""

    seed: str
    number: int = 1
    right: int = 0
    stage: str = "fresh"

    @property
    def done(self) -> int:
        """How many were solved or skipped."""
        return self.number - (self.stage != "solved")

    def is_begun(self) -> bool:
        return self != Progress(self.seed)

    def answered(self, rightly: bool) -> "Progress":
        if not rightly:
            return self._replace(stage="missed")
        return self._replace(right=self.right + (self.stage == "fresh"), stage="solved")

    def at_next(self) -> "Progress":
        return self._replace(number=self.number + 1, stage="fresh")


def exercise(seed: str, number: int) -> Exercise:
    """Exercise 1, 2, 3, … of a seed. Unless its matrix is A, the side matters."""
    chance = Chance(f"trainer/{number}/{seed}")
    while True:
        index, side = (
            _WARM_UP[number - 1]
            if number <= len(_WARM_UP)
            else (chance.choice((1, 2, 2, 3, 3)), chance.choice(SIDES))
        )
        made = Exercise(random_matrices(chance), index, side, random_square(chance))
        if index == 0 or made.product != made.turned().product:
            return made
