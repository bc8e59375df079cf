"""The moves of the level under way."""

from nonsingular.labyrinth.edition1.series import Position
from pygame_web.app.core import Attempt
from pygame_web.app.labyrinth.notation import board_move
from pygame_web.app.views import LogLine

SHORT_LOG, WHOLE_LOG = 5, 200


def log_view(attempt: Attempt[Position], most: int, with_equations: bool) -> list[LogLine]:
    lines: list[LogLine] = []
    history, index = attempt.history, len(attempt.history) - 1
    while index >= 0 and len(lines) < most and (made := board_move(history[index])):
        # Steps in a row are one walk, to read as to take back.
        while index and attempt.game.continues(history[index - 1].move, history[index].move):
            index -= 1
        made = made._replace(before=history[index].before.state)
        if history[index].move != "end" or made.collected():
            turn, seat, text = made.before.turn, made.before.player, made.words()
            equation = made.equation() if with_equations else None
            lines.append({"key": index, "turn": turn, "seat": seat, "text": text, "equation": equation})
        index -= 1
    return lines[::-1]
