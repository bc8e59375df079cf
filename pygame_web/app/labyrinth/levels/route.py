"""The page of levels: the player's own, and those that come with the game."""

from nonsingular.labyrinth.edition1.planner import find_par
from nonsingular.labyrinth.levelcode import decode_level, encode_level
from nonsingular.slices import Sliced
from pygame_web.app.context import Context, Event
from pygame_web.app.files import uploaded_bytes
from pygame_web.app.labyrinth.levels.exchange import file_name, level_file, read_level_file
from pygame_web.app.labyrinth.levels.library import (
    LEVEL,
    all_levels,
    name_of,
    play_query,
    saved_levels,
    store_level,
)
from pygame_web.app.labyrinth.levels.shipped import SHIPPED, NamedLevel
from pygame_web.app.labyrinth.picture import board_picture
from pygame_web.app.links import Link
from pygame_web.app.refusal import Refusal, quoted
from pygame_web.app.screen import Screen, View

PARAMETERS = ()

MOST_FILES = 100
_PARS_A_REDRAW = 12


class LevelsScreen(Screen):
    name = "levels"
    title = "Levels"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._pars: dict[str, int] = context.memory.setdefault("pars", {})
        self._pictures: dict[str, View] = {}
        self._deleted: NamedLevel | None = None
        self._renaming = ""
        self._status = ""
        self.refresh("")

    def refresh(self, key: str) -> None:
        self.context.start("pars", self._find_pars())

    def _find_pars(self) -> Sliced[None]:
        for count, named in enumerate(all_levels(self.context), 1):
            if named.code not in self._pars:
                solution = yield from find_par(decode_level(named.code))
                self._pars[named.code] = solution.multiplications
                if count % _PARS_A_REDRAW == 0:
                    self.context.redraw()

    def view(self) -> View:
        return {
            "saved": [self._card(named) for named in saved_levels(self.context)],
            "shipped": [self._card(named) for named in SHIPPED],
            "status": self._status,
            "canRestore": self._deleted is not None,
            "renaming": self._renaming,
        }

    def _card(self, named: NamedLevel) -> View:
        code = named.code
        if code not in self._pictures:
            level = decode_level(code)
            self._pictures[code] = board_picture(level.board, [level.start], level.items)
        return {
            **named._asdict(),
            "picture": self._pictures[code],
            "par": self._pars.get(code),
            "play": play_query(code),
            "edit": f"page=editor&level={code}",
        }

    def on_import(self, event: Event) -> None:
        """All the files or none."""
        if len(event["files"]) > MOST_FILES:
            raise Refusal(f"Import at most {MOST_FILES} files at a time.")
        read = []
        for upload in event["files"]:
            try:
                read.append(read_level_file(uploaded_bytes(upload), upload["name"]))
            except Refusal as refusal:
                raise Refusal(f"{quoted(upload['name'])}: {refusal} Nothing was imported.") from None
        news = []
        for name, level in read:
            code = encode_level(level)
            if known := self.context.store.get(LEVEL, code):
                news.append(f"“{known.name}” is here already.")
            else:
                news.append(f"Imported “{store_level(self.context, name, code)}”.")
        self._status = " ".join(news) if len(news) <= 3 else f"The levels of all {len(news)} files are here."
        self._deleted = None
        self.refresh("")

    def on_export(self, event: Event) -> None:
        name = name_of(self.context, event["code"])
        self.context.download(file_name(name), level_file(name, decode_level(event["code"])))

    def on_ask_name(self, event: Event) -> None:
        """Opens the dialog for a level's code, and closes it for none."""
        self._renaming = event["code"]

    def on_rename(self, event: Event) -> None:
        if self.context.store.get(LEVEL, self._renaming):
            self._status = f"Renamed to “{store_level(self.context, event['name'], self._renaming)}”."
            self._deleted = None
        self._renaming = ""

    def on_delete(self, event: Event) -> None:
        if named := self.context.store.get(LEVEL, event["code"]):
            self.context.store.delete(LEVEL, named.code)
            self._deleted, self._status = named, f"Deleted “{named.name}”."

    def on_restore(self, event: Event) -> None:
        if self._deleted:
            self._status = f"“{store_level(self.context, self._deleted.name, self._deleted.code)}” is back."
            self._deleted = None
            self.refresh("")


def open_screen(context: Context, link: Link) -> Screen:
    return LevelsScreen(context, link)
