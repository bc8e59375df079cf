"""The screen for two to four players on one device, any of them the computer."""

from nonsingular.chance import Chance
from nonsingular.labyrinth.moves import Move
from nonsingular.slices import Sliced
from pygame_web.app.context import Context, Event
from pygame_web.app.labyrinth.notation import entry_text
from pygame_web.app.labyrinth.rules import SEATS
from pygame_web.app.labyrinth.table import TOO_LONG, TableScreen
from pygame_web.app.links import Link, read_value
from pygame_web.app.refusal import Refusal
from pygame_web.app.screen import View
from pygame_web.app.settings import tidy_name
from pygame_web.app.words import counted, listed

COMPUTER_PAUSE_MS = 800
LONGEST_PLAYER_NAME = 20

_SETTINGS = ("players", *SEATS, "items", "multiplications", "pushes", "minutes", "preview")
_NAMES_ON_THEIR_WAY = "labyrinth party names"
_ENDINGS = {
    "complete": "The last item is collected.",
    "idle": "Nothing was collected for five rounds.",
    "time": "The time is up.",
    "stopped": "The game was ended early.",
    "long": TOO_LONG,
}


class PartyScreen(TableScreen):
    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        if (names := context.memory.pop(_NAMES_ON_THEIR_WAY, None)) is not None:
            self.names = names
            if self.game.stage == "over":
                self.on_new_game({})
            self.save()

    def _name(self, seat: int) -> str:
        given = self.names[seat] if seat < len(self.names) else ""
        return given or f"{'Player' if self.rules.seats[seat] == 'human' else 'Computer'} {seat + 1}"

    @property
    def _kind(self) -> str:
        return self.rules.seats[self.state.player]

    @property
    def obstacle(self) -> str:
        waiting = "" if self._kind == "human" else f"Wait for {self._name(self.state.player)} to finish."
        return super().obstacle or waiting

    def _opened(self) -> None:
        super()._opened()
        self._plan: list[Move] = []

    def _changed(self) -> None:
        if self._kind == "human" or super().obstacle:
            self.context.cancel("computer")
        elif self._plan:
            self.context.after(COMPUTER_PAUSE_MS, "computer")
        else:
            self.context.start("computer", self._think())

    def _think(self) -> Sliced[None]:
        from nonsingular.labyrinth.edition1.computer import computer_turn

        chance = Chance(f"computer/{self.game.seed}/{self.state.turn}")
        self._plan = yield from computer_turn(
            self.state, "easy" if self._kind == "easy" else "strong", chance
        )
        self.context.after(COMPUTER_PAUSE_MS, "computer")

    def on_computer(self, event: Event) -> None:
        self._catch_up()
        if self._plan and not super().obstacle:
            self.make(self._plan.pop(0))

    def on_players(self, event: Event) -> None:
        """New names change nothing else; new settings are another link, and so another game."""
        names = [tidy_name(name, LONGEST_PLAYER_NAME) for name in event["names"][: len(SEATS)]]
        values = {name: read_value(self.link.parameters[name], event["settings"][name]) for name in _SETTINGS}
        values |= dict.fromkeys(SEATS[int(values["players"]) :], "human")
        link = self.link.but(**values)
        if link.key == self.link.key:
            self.names = names
            self.save()
        elif self.embedded:
            raise Refusal("This activity’s rules are fixed. Only the names can be changed.")
        else:
            self.context.memory[_NAMES_ON_THEIR_WAY] = names
            self.context.navigate(link.query)

    def view(self) -> View:
        seats = zip(self.rules.seats, self.state.scores(), strict=True)
        return {
            **super().view(),
            "label": f"{self._name(self.state.player)} to play" if self.game.stage == "playing" else "Party",
            "player": self.state.player,
            "seats": [
                {"name": self._name(seat), "kind": kind, "points": points}
                for seat, (kind, points) in enumerate(seats)
            ],
            "names": self.names,
            "settings": {name: self.link[name] for name in _SETTINGS},
        }

    def _news(self) -> tuple[str, str]:
        news, detail = super()._news()
        name, entry = self._name(self.state.player), self.game.play.latest
        if self._kind != "human" and entry and entry.before.turn == self.state.turn:
            return f"{name}: {entry_text(entry)}.", ""
        if self.game.play.can_undo or self.controls.has_choice:
            return news, detail
        turn = f"{name} starts, by lot." if self.state.turn == 1 else f"{name}’s turn."
        return f"{news} {turn}".strip(), detail

    def _prompt(self) -> str:
        return super()._prompt() if self._kind == "human" else ""

    def _result(self) -> View:
        points, winners = self.state.scores(), [self._name(seat) for seat in self.state.leaders()]
        order = sorted(range(len(points)), key=lambda seat: -points[seat])
        return {
            "mood": "won",
            "heading": f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}",
            "text": _ENDINGS[self.game.ending],
            "standings": [
                {
                    "rank": 1 + sum(other > points[seat] for other in points),
                    "seat": seat,
                    "name": self._name(seat),
                    "items": counted(self.state.collectors.count(seat), "item"),
                    "points": points[seat],
                }
                for seat in order
            ],
            "onward": "Play again",
        }
