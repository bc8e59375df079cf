"""The level editor."""

from nonsingular import GameError
from nonsingular.labyrinth.board import Field, square_of
from nonsingular.labyrinth.edition1.deal import random_level
from nonsingular.labyrinth.edition1.planner import find_par
from nonsingular.labyrinth.level import MOST_ITEMS, Level
from nonsingular.labyrinth.levelcode import decode_level, encode_level
from nonsingular.labyrinth.moves import MATRIX_NAMES
from nonsingular.slices import Sliced
from pygame_web.app.context import Context, Event
from pygame_web.app.labyrinth.errors import COLOURS, explain
from pygame_web.app.labyrinth.levels.draft import DRAFT, cleared, draft_record, field_of, painted, with_entry
from pygame_web.app.labyrinth.levels.library import keep_level, name_of, play_query
from pygame_web.app.labyrinth.picture import board_picture
from pygame_web.app.links import Link, Parameter
from pygame_web.app.refusal import Refusal
from pygame_web.app.screen import Screen, View
from pygame_web.app.store import whole
from pygame_web.app.words import counted, place

PARAMETERS = (Parameter("level"),)

_UNDO_STEPS = 200


class EditorScreen(Screen):
    name = "editor"
    title = "Level editor"
    back = "page=levels"

    def __init__(self, context: Context, link: Link, original: Level) -> None:
        super().__init__(context, link)
        self._original = original
        self._key = link["level"] or "new"
        self._earlier: list[Level] = []
        self._later: list[Level] = []
        self._held: Field | None = None
        self._par: int | None = None
        self._show(context.store.get(DRAFT, self._key) or original)

    def explain(self, error: GameError) -> str:
        return explain(error)

    def view(self) -> View:
        level, faults = self._level, self._faults
        marked = [
            fault.data.get("square") or square_of(fault.data["field"])
            for fault in faults
            if fault.data.keys() & {"square", "field"}
        ]
        marks = [{"kind": "fault", "from": square} for square in dict.fromkeys(marked)]
        return {
            "picture": board_picture(level.board, [level.start], level.items),
            "marks": marks + ([{"kind": "chosen", "from": square_of(self._held)}] if self._held else []),
            "matrices": {"C": level.matrices[2], "D": level.matrices[3], "spare": level.spare},
            "par": self._par,
            "status": self._status(),
            "play": None if faults else play_query(encode_level(level)),
            "name": name_of(self.context, self.link["level"]),
            "canUndo": bool(self._earlier),
            "canRedo": bool(self._later),
            "canRevert": bool(self.link["level"]) and level != self._original,
        }

    def _status(self) -> str:
        if self._held:
            number = self._level.items.index(self._held) + 1
            return f"Choose a new field for item {number}, or its own field again to remove it."
        if self._faults:
            more = len(self._faults) - 1
            return explain(self._faults[0]) + (f" ({more} more to put right.)" if more else "")
        if self._par is None:
            return "Working out par…"
        return f"Ready to play: {counted(len(self._level.items), 'item')}, par {self._par}."

    def on_place(self, event: Event) -> None:
        """Use a tool on a field: a colour, `start` or `item`."""
        field, tool = field_of(event["field"]), event["tool"]
        if tool == "item":
            self._place_item(field)
        elif tool == "start":
            self._change(self._level._replace(start=field), f"The start is at {place(field)}.")
        else:
            self._change(painted(self._level, field, COLOURS.index(tool)), f"Now {tool}: {place(field)}.")

    def _place_item(self, field: Field) -> None:
        items = list(self._level.items)
        if self._held == field:
            items.remove(field)
            news = "Item removed."
        elif self._held:
            # Onto another item, the two change places, which is how their order is changed.
            news = f"Item {items.index(self._held) + 1} is at {place(field)}."
            items = [{self._held: field, field: self._held}.get(item, item) for item in items]
        elif field in items:
            self._held = field
            return
        elif len(items) == MOST_ITEMS:
            raise Refusal(f"A level has at most {MOST_ITEMS} items. Choose one to move or remove it.")
        else:
            items.append(field)
            news = f"Item {len(items)} is at {place(field)}."
        self._change(self._level._replace(items=tuple(items)), news)

    def on_put_down(self, event: Event) -> None:
        self._held = None

    def on_entry(self, event: Event) -> None:
        """Set an entry of C, D or the spare square; with no entry given, step it on."""
        level, corner = self._level, whole(event["corner"], 0, 3)
        matrices = {"C": level.matrices[2], "D": level.matrices[3], "spare": level.spare}
        old = matrices[event["matrix"]]
        entry = (old[corner] + 1) % 3 if event["entry"] is None else whole(event["entry"], 0, 2)
        matrices[event["matrix"]] = with_entry(old, corner, entry)
        chosen = (*level.matrices[:2], *(matrices[name] for name in MATRIX_NAMES[2:]))
        self._change(level._replace(matrices=chosen, spare=matrices["spare"]), str(entry))

    def on_deal(self, event: Event) -> None:
        self._change(random_level(self.context.chance), "A new random level.")

    def on_clear(self, event: Event) -> None:
        self._change(cleared(self._level), "The board is cleared.")

    def on_revert(self, event: Event) -> None:
        self._change(self._original, "The level is as it was.")

    def on_undo(self, event: Event) -> None:
        if self._earlier:
            self._later.append(self._level)
            self._store(self._earlier.pop(), "Undone.")

    def on_redo(self, event: Event) -> None:
        if self._later:
            self._earlier.append(self._level)
            self._store(self._later.pop(), "Redone.")

    def on_keep(self, event: Event) -> None:
        keep_level(self.context, event["name"], self._level)
        self.context.store.delete(DRAFT, self._key)
        self.context.navigate("page=levels")

    def _change(self, level: Level, news: str) -> None:
        self._held = None
        if level != self._level:
            self._earlier, self._later = [*self._earlier, self._level][-_UNDO_STEPS:], []
            self._store(level, news)

    def _store(self, level: Level, news: str) -> None:
        self.context.store.put(DRAFT, self._key, draft_record(level))
        self.context.announce(news)
        self._show(level)

    def _show(self, level: Level) -> None:
        self._level, self._faults, self._par, self._held = level, level.faults(), None, None
        self.context.cancel("par")
        if not self._faults:
            self.context.start("par", self._find_par(level))

    def _find_par(self, level: Level) -> Sliced[None]:
        self._par = (yield from find_par(level)).multiplications


def open_screen(context: Context, link: Link) -> Screen:
    try:
        original = decode_level(link["level"]) if link["level"] else random_level(context.chance)
    except GameError as error:
        raise Refusal(explain(error)) from None
    if not link["level"] and not context.store.get(DRAFT, "new"):
        # Otherwise a reload, or a trial run, would come back to another random board.
        context.store.put(DRAFT, "new", draft_record(original))
    return EditorScreen(context, link, original)
