"""A handed-in game of Mat-Rix-Toe, move by move."""

from pygame_web.app.core.replay import ReplayScreen
from pygame_web.app.matrixtoe import boards, wording
from pygame_web.app.matrixtoe.game import Position
from pygame_web.app.matrixtoe.play.ending import FullBoard
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.shell import N_, _
from pygame_web.app.views import ToeReplayView


class ToeReplayScreen(ReplayScreen[Position]):
    name = "matrixtoe-replay"

    def view(self) -> ToeReplayView:
        state, headline = self.stepper.item.position.state, self.stepper.item.caption
        board, result = boards.board_view(state.board, state.last_cell), None
        if outcome := state.outcome():
            board, result = FullBoard(state).view()
        if outcome and self.stepper.item.played:
            headline = wording.winner_words(wording.TWO_PEOPLE, outcome.winner)
        elif not self.stepper.index:
            headline = _("The {placer} starts.", placer=wording.placer(state.rules.first))
        return {
            "board": board,
            "caption": self.summary,
            "headline": headline,
            "detail": wording.outcome_words(outcome) if outcome else "",
            "players": boards.players_view(Players.of(self.link), state, None, N_("Student")),
            "stepper": self.stepper.view(),
            "result": result,
        }
