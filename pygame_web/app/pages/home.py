"""The front page's lists of games: those under way, and those that are finished."""

from typing import Literal

from nonsingular.slices import Sliced
from pygame_web.app.core import saves
from pygame_web.app.core.saves import ATTEMPT
from pygame_web.app.shell import Context, Link, Screen
from pygame_web.app.shell.kinds import PREFIX
from pygame_web.app.shell.routes import routes
from pygame_web.app.views import GameLine, GameList, HomeView

_MORE = 20


class HomeScreen(Screen):
    name = "home"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._shown = {"under-way": 3, "over": 0}
        self._lists: dict[str, GameList] = {status: {"games": [], "total": 0} for status in self._shown}
        self.refresh("")

    def refresh(self, key: str) -> None:
        self.context.start("list", self._list())

    def on_more(self, status: Literal["under-way", "over"]) -> None:
        self._shown[status] += _MORE
        self.refresh("")

    def _list(self) -> Sliced[None]:
        """In slices, since each game that is listed has to be played through."""
        store = self.context.store
        for route in routes("game"):
            prefix = f"{PREFIX}{route}-game:"
            for key in [key for key in store.texts if key.startswith(prefix)]:
                saves.upgrade(store, route, key.removeprefix(prefix))
                yield
        # A teacher's link without hints must not lead on to a game that has them.
        names = [name for name in store.names(ATTEMPT) if self.hints or "&hints=off" in name]
        for status, most in self._shown.items():
            fitting = [name for name in names if saves.has_status(store, name, status)]
            games: list[GameLine] = []
            for name in fitting[:most]:
                if save := saves.open_save(store, name):
                    (title, summary), saved = save.words(), store.saved(ATTEMPT, name)
                    games.append(
                        {"title": title, "summary": summary, "saved": saved, "query": save.address.query}
                    )
                    yield
            self._lists[status] = {"games": games, "total": len(fitting) - len(fitting[:most]) + len(games)}

    def view(self) -> HomeView:
        return {"underWay": self._lists["under-way"], "finished": self._lists["over"]}
