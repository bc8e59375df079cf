"""A computer whose turn is several moves, as in the labyrinth."""

import pytest

from nonsingular.slices import finish
from pygame_web.app.core import PERSON, Attempt, Conditions, Game
from pygame_web.app.core.record import Record
from pygame_web.app.core.seats import computer_move


class Spelling(Game[str]):
    """A full stop ends a turn. The computer spells `abc.`, or `x.` if it has to plan in mid-turn."""

    seed, conditions = "", Conditions(seats=(PERSON, "strong"))

    def start(self):
        return ""

    def apply(self, text, move, moment):
        return text + move

    def seat(self, text):
        return text.count(".") % 2

    def grade(self, text):
        raise NotImplementedError

    def computer_plan(self, text):
        yield
        return "abc." if text.endswith(".") else "x."


def next_move(text, claimed=None):
    attempt = Attempt(Spelling(), Record("", actions=";".join(text)))
    finish(attempt.replay())
    return finish(computer_move(attempt, {}, claimed))


@pytest.mark.parametrize(("text", "move"), [(".", "a"), ("p.a", "b"), ("pq.ab", "c"), (".abc.p.abc", ".")])
def test_it_keeps_to_the_plan_made_at_the_start_of_its_turn(text, move):
    assert next_move(text) == next_move(text, move) == move


@pytest.mark.parametrize(("text", "claimed"), [("p.a", "x"), ("p.ax", "."), ("p.abx", ".")])
def test_a_plan_made_afresh_after_a_reload_counts_too(text, claimed):
    assert next_move(text, claimed) == claimed


@pytest.mark.parametrize(("text", "claimed"), [("p.", "."), ("p.", "x"), ("p.a", "."), ("p.ax", "c")])
def test_any_other_move_is_not_the_computers(text, claimed):
    assert next_move(text, claimed) is None
