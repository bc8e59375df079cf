"""Looking back over a game for the moves that threw a win away."""

from typing import NamedTuple

from nonsingular.matrixtoe.advice.analysis import analyse, winner
from nonsingular.matrixtoe.rules import Side, other
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced


class Mistake(NamedTuple):
    """A move from a proved win to a proved loss. `state.rewound(position)` is the board before it."""

    position: int
    side: Side
    move: str
    better: list[str]


class Review(NamedTuple):
    """`winners` has the winner with best play before each move and after the last; None is not proved."""

    winners: list[Side | None]
    mistakes: list[Mistake]
    last_proved_win: Mistake | None
    """The loser's last move from a proved win, if what it led to is not proved. It may have been sound."""

    @property
    def complete(self) -> bool:
        return None not in self.winners

    @property
    def decisive(self) -> Mistake | None:
        """The mistake after which its maker provably never had another chance."""
        last = self.mistakes[-1] if self.mistakes else None
        return last if last and None not in self.winners[last.position :] else None


def review(state: State) -> Sliced[Review]:
    states = [state.rewound(0)]
    for move in state.moves:
        states.append(states[-1].play(move))
    winners: list[Side | None] = []
    for position, before in enumerate(states):
        # No move rescues a lost position.
        lost = position > 0 and winners[-1] not in (None, states[position - 1].turn)
        winners.append(winners[-1] if lost else (yield from winner(before)))
        yield
    for position in reversed(range(len(state.moves))):
        # A move that leads to a win proves the position before it.
        if winners[position + 1] == states[position].turn:
            winners[position] = winners[position + 1]
    mistakes, last_proved_win = [], None
    wins = [position for position in range(len(state.moves)) if winners[position] == state.mover(position)]
    for position in wins:
        if winners[position + 1] == other(state.mover(position)):
            mistakes.append((yield from _with_better_moves(state, position)))
    given_up = [position for position in wins if winners[position] != winners[-1]]
    if given_up and winners[-1] and winners[given_up[-1] + 1] is None:
        last_proved_win = yield from _with_better_moves(state, given_up[-1])
    return Review(winners, mistakes, last_proved_win)


def _with_better_moves(state: State, position: int) -> Sliced[Mistake]:
    analysis = yield from analyse(state.rewound(position))
    better = [value.move for value in analysis.cells.values() if value.wins]
    return Mistake(position, state.mover(position), state.moves[position], better)
