"""A party game: two to four players race for one sequence of items."""

from nonsingular.labyrinth.edition1.party import draw_starter
from nonsingular.labyrinth.state import State
from pygame_web.app.labyrinth.game import Deal, Game
from pygame_web.app.labyrinth.play import Play
from pygame_web.app.labyrinth.rules import Rules


class Race(Game):
    def __init__(self, rules: Rules, seed: str, attempt: int, deal: Deal) -> None:
        super().__init__(rules, seed, attempt, deal)
        state = State.start(
            deal.level,
            players=len(rules.seats),
            starter=draw_starter(seed, len(rules.seats)),
            pushes=rules.pushes,
            multiplications=rules.multiplications,
        )
        self.play = Play(state, rules.expert)

    @property
    def score(self) -> int:
        """The points of the best person at the table."""
        seats = zip(self.rules.seats, self.play.state.scores(), strict=True)
        return max((points for kind, points in seats if kind == "human"), default=0)

    @property
    def percent(self) -> int:
        """That person's share of the points that all the items are worth."""
        return 100 * self.score // sum(range(1, self.rules.items + 1))

    def _do(self, action: str) -> None:
        super()._do(action)
        if outcome := self.play.state.outcome():
            self._end("idle" if outcome.reason == "idle" else "complete")
