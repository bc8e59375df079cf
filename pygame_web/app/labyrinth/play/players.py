"""The players of a party: their names, and the form that seats them."""

from nonsingular.labyrinth.edition1.series import Position
from pygame_web.app.core import Session, start_save
from pygame_web.app.labyrinth.game import NAMES, seat_name
from pygame_web.app.labyrinth.manifest import SEATS
from pygame_web.app.shell import Context, FormDialog, as_shown, tidy_name
from pygame_web.app.views import PartyView

LONGEST_PLAYER_NAME = 20
_SETTINGS = ("players", *SEATS, "items", "multiplications", "pushes", "minutes", "preview")


class PartyTable:
    def __init__(self, context: Context, session: Session[Position]) -> None:
        self._context, self._session = context, session
        # An embedded activity's rules are fixed, so its form has only the names.
        settings = () if session.link["embed"] == "1" else _SETTINGS
        self.form = FormDialog(context, settings, lambda: session.link)

    @property
    def _is_new_game(self) -> bool:
        return as_shown(self.form.chosen).key != as_shown(self._session.link).key

    def on_players(self, names: list[str]) -> None:
        """New names change nothing else. New settings start a game of their own."""
        choices = {NAMES[seat]: tidy_name(name, LONGEST_PLAYER_NAME) for seat, name in enumerate(names)}
        if self._is_new_game:
            start_save(self._context, self.form.chosen, choices)
            self._context.navigate(self.form.chosen.query)
        else:
            self._session.choose(**choices)
        self.form.on_form(open=False)

    def view(self) -> PartyView | None:
        attempt = self._session.attempt
        if len(attempt.conditions.seats) == 1:
            return None
        state = attempt.position.state
        scores = enumerate(state.scores())
        return {
            "seats": [{"name": seat_name(attempt, seat), "points": points} for seat, points in scores],
            "player": state.player,
            "names": [attempt.choices.get(key, "") for key in NAMES[: int(self.form.chosen["players"])]],
            "form": self.form.view(),
            "isNewGame": self._is_new_game,
        }
