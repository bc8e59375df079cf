"""Seeded Mat-Rix-Toe positions, in every variant, for the solver and the perfect opponent."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from nonsingular.chance import Chance
from nonsingular.matrixtoe import Rules, State, solve
from nonsingular.matrixtoe.edition1.opponents import Level, choose_move
from nonsingular.slices import finish

CELL_VALUES = "Mat-Rix-Toe: all cell values, 4×4"
COMPUTER_MOVE = "Mat-Rix-Toe: computer move, 2×2 to 8×8"
TARGETS_MS = {CELL_VALUES: (95, 100), COMPUTER_MOVE: (100, 1000)}


def _move(state: State, level: Level) -> str:
    return finish(choose_move(state, level, Chance(str(state))))


def _game(rules: Rules, one: Level, zero: Level) -> Iterator[State]:
    state = State.start(rules)
    while state.turn:
        yield state
        state = state.play(_move(state, one if state.turn == "one" else zero))


def _variants(size: int) -> list[Rules]:
    settings = product(("one", "zero"), ("ones", "any"), ("standard", "reversed"), (1, 2))
    return [Rules._make((size, *each)) for each in settings]


def cases() -> Iterator[tuple[str, Callable[[], object]]]:
    for rules in _variants(4):
        for state in (*_game(rules, "easy", "medium"), *_game(rules, "medium", "easy")):
            yield CELL_VALUES, partial(solve, state)
    for size in range(2, 9):
        # The starter and the opening matter least here, so each size takes one choice of them in turn.
        for rules in _variants(size):
            if (rules.first == "one", rules.opening == 1) == divmod(size % 4, 2):
                for state in _game(rules, "medium", "medium"):
                    yield COMPUTER_MOVE, partial(_move, state, "perfect")
