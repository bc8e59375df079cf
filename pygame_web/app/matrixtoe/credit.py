"""The figure from 0 to 100 for a course system. Theory often picks the winner, so finishing earns most."""

from nonsingular.slices import Sliced
from pygame_web.app.matrixtoe.game import Game

FULL = 100
AVOIDABLE_LOSS = 80
MOST_UNFINISHED = 50


def percent(game: Game) -> Sliced[int]:
    state, winner = game.state, game.winner
    if winner is None:
        played = 0 if game.last_own_move is None else len(state.moves)
        return MOST_UNFINISHED * played // (len(state.moves) + len(state.empty_cells()))
    if not game.is_computer(winner):
        return FULL
    # Only the perfect opponent calls for theory, so with hints off the figure gives no answer away.
    if game.opponent == "perfect":
        from nonsingular.matrixtoe.advice import analysis as solver

        if (yield from solver.winner(state.rewound(0))) != game.side:
            return FULL
    return AVOIDABLE_LOSS
