"""The front page's lists of games: those under way, and those that are finished."""

from typing import Literal

from nonsingular.slices import Sliced
from pygame_web.app.core import ATTEMPT, saves
from pygame_web.app.learn.earlier import carry_over
from pygame_web.app.learn.manifest import is_on_path, is_single_step
from pygame_web.app.learn.stars import next_step
from pygame_web.app.shell import PREFIX, Context, Link, Screen, Store, routes
from pygame_web.app.views import GameLine, GameList, HomeView

_AT_A_TIME = 20


def upgrade_saves(store: Store) -> Sliced[None]:
    for route in routes("game"):
        prefix = f"{PREFIX}{route}-game:"
        for key in store.keys(prefix):
            saves.upgrade(store, route, key.removeprefix(prefix))
            yield


class HomeScreen(Screen):
    name = "home"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._most = {"under-way": _AT_A_TIME, "over": 0}
        none: GameList = {"games": [], "total": 0}
        self._view: HomeView = {"step": None, "underWay": none, "finished": none}
        self.refresh("")

    def refresh(self, key: str) -> None:
        self.context.start("list", self._list_games())

    def on_more(self, status: Literal["under-way", "over"]) -> None:
        self._most[status] += _AT_A_TIME
        self.refresh("")

    def _list_games(self) -> Sliced[None]:
        yield from upgrade_saves(self.context.store)
        carry_over(self.context)
        names = self._listed()
        under_way, step = (yield from self._games(names, "under-way")), next_step(self.context)
        # The same step under a link of its own would not count for the homework that was just left.
        is_homework = any(is_on_path(game["query"]) for game in under_way["games"][:1])
        self._view["underWay"], self._view["step"] = under_way, None if is_homework else step
        self._view["finished"] = yield from self._games(names, "over")

    def _listed(self) -> list[str]:
        names = self.context.store.names(ATTEMPT)
        # A teacher's link without hints must not lead on to a game that has them.
        if not self.hints:
            names = [name for name in names if f"&hints={self.link['hints']}" in name or "&hints=off" in name]
        # The path has its own line, which stands for all its single steps.
        return [name for name in names if not is_single_step(name)]

    def _games(self, listed: list[str], status: str) -> Sliced[GameList]:
        """In slices, since each game that is listed has to be played through."""
        store, most, games = self.context.store, self._most[status], list[GameLine]()
        names = [name for name in listed if saves.has_status(store, name, status)]
        for name in names[:most]:
            yield
            if save := saves.open_save(store, name):
                (title, summary), saved, query = save.words(), store.saved(ATTEMPT, name), save.address.query
                games.append({"title": title, "summary": summary, "saved": saved, "query": query})
        return {"games": games, "total": len(games) + len(names[most:])}

    def view(self) -> HomeView:
        return self._view
