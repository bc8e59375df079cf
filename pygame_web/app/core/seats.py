"""A computer's seat. The same function makes its moves in a game and checks them in a result."""

from collections.abc import Sequence
from typing import Any

from nonsingular.slices import Sliced
from pygame_web.app.core.attempt import Attempt

# The plan made in each position, under one link and one seed.
Plans = dict[Any, Sequence[str]]


def computer_move(attempt: Attempt[Any], plans: Plans, claimed: str | None = None) -> Sliced[str | None]:
    """The computer's next move. With `claimed`, that move if the computer can have made it, else None.

    It follows the plan made at the start of its turn. In a record of format 1 a reload made it plan
    afresh, so a plan made later in the turn counts too.
    """
    game, history = attempt.game, attempt.history
    seat, first = game.seat(attempt.position), len(history)
    while first and game.seat(history[first - 1].before) == seat:
        first -= 1
    for index in range(first, len(history) + 1):
        position = history[index].before if index < len(history) else attempt.position
        if position not in plans:
            plans[position] = yield from game.computer_plan(position)
        plan, made = list(plans[position]), [played.move for played in history[index:]]
        if plan[: len(made)] == made and len(plan) > len(made) and claimed in (None, plan[len(made)]):
            return plan[len(made)]
    return None
