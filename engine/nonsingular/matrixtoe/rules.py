"""The settings of a game, and whose turn follows from them."""

from typing import Any, Literal, NamedTuple

from nonsingular.errors import BadSyntax

Side = Literal["one", "zero"]

SIDES: tuple[Side, ...] = ("one", "zero")
SIZES = range(2, 9)
CHOICES: dict[str, tuple[Any, ...]] = {
    "size": tuple(SIZES),
    "first": SIDES,
    "entries": ("ones", "any"),
    "goal": ("standard", "reversed"),
    "opening": (1, 2),
}


def other(side: Side) -> Side:
    return "zero" if side == "one" else "one"


class Rules(NamedTuple):
    """`first` is the side that starts: a coin is flipped before the rules are made."""

    size: int = 3
    first: Side = "one"
    entries: Literal["ones", "any"] = "ones"
    goal: Literal["standard", "reversed"] = "standard"
    opening: int = 1

    @property
    def wants_singular(self) -> Side:
        return "zero" if self.goal == "standard" else "one"

    def winner(self, singular: bool) -> Side:
        return self.wants_singular if singular else other(self.wants_singular)

    def placer(self, filled: int) -> Side:
        """Who writes the next entry when `filled` cells are taken."""
        starters_turn = filled < self.opening or (filled - self.opening) % 2 == 1
        return self.first if starters_turn else other(self.first)

    def turns(self, side: Side, filled: int) -> int:
        """How many of the first `filled` entries are that side's."""
        return sum(self.placer(earlier) == side for earlier in range(filled))


def check(rules: Rules) -> None:
    for setting, value in zip(rules._fields, rules, strict=True):
        choices = CHOICES[setting]
        if value not in choices or type(value) is not type(choices[0]):
            raise BadSyntax("bad_setting", setting=setting, value=value, choices=choices)
