"""The count of wins beside the players' names."""

from nonsingular.matrixtoe import Rules
from nonsingular.slices import Sliced
from pygame_web.app.matrixtoe.finished import FINISHED, shelf_of, tally
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.shell import Context, Link, in_batches
from pygame_web.app.views import Wins

_GAMES_A_SLICE = 16


class OwnWins:
    """Of the link's players. Reading a game plays it through, so each is read once, and many in slices."""

    def __init__(self, context: Context, link: Link, rules: Rules) -> None:
        self._context, self._rules = context, rules
        self._players, self._either_starts = Players.of(link), link["first"] == "coin"
        self._counted: dict[str, Wins] = {}
        self.total: Wins | None = None
        """None until every game has been counted."""
        self.recount("")

    def recount(self, changed_key: str) -> None:
        self._counted.pop(changed_key, None)
        self._context.start("wins", self._count(), at_once=True)

    def _count(self) -> Sliced[None]:
        keys = self._context.store.keys(FINISHED.prefix + shelf_of(self._rules))
        uncounted = [key for key in keys if key not in self._counted]
        yield from in_batches(self._add, uncounted, _GAMES_A_SLICE)
        each = self._counted.values()
        self.total = {"one": sum(wins["one"] for wins in each), "zero": sum(wins["zero"] for wins in each)}

    def _add(self, key: str) -> None:
        self._counted[key] = self._wins_in(key)

    def _wins_in(self, key: str) -> Wins:
        game = self._context.store.get(FINISHED, key.removeprefix(FINISHED.prefix))
        if (
            game
            and game.players == self._players
            and (self._either_starts or game.state.rules == self._rules)
        ):
            return tally([game])
        return tally([])
