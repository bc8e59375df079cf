"""The figure from 0 to 100 for a course system. Theory often picks the winner, so finishing earns most."""

from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

FULL = 100
AVOIDABLE_LOSS = 80
MOST_UNFINISHED = 50


def percent(state: State, opponent: str, side: Side) -> Sliced[int]:
    """`opponent` is "human" or a computer's level, and `side` is the person's against a computer."""
    outcome = state.outcome()
    if outcome is None:
        played = len(state.moves) if opponent == "human" or _has_moved(state, side) else 0
        return MOST_UNFINISHED * played // (len(state.moves) + len(state.empty_cells()))
    if opponent == "human" or outcome.winner == side:
        return FULL
    # Only a loss to the perfect opponent is excused by theory. With hints off that opponent is not offered,
    # so the figure cannot tell a student who should have won.
    if opponent == "perfect" and (yield from _proved_winner(state.rewound(0))) != side:
        return FULL
    return AVOIDABLE_LOSS


def _has_moved(state: State, side: Side) -> bool:
    set_up = state.filled - len(state.moves)
    return state.rules.turns(side, state.filled) > state.rules.turns(side, set_up)


def _proved_winner(state: State) -> Sliced[Side | None]:
    # Most games are marked without a search, so the searches load only here.
    from nonsingular.matrixtoe.edition1 import large_boards
    from nonsingular.matrixtoe.facts import small_boards

    small = state.rules.size <= small_boards.LARGEST
    return small_boards.winner(state) if small else large_boards.winner(state)
