"""The level editor."""

from nonsingular.labyrinth.board import Field, square_of
from nonsingular.labyrinth.edition1.deal import random_level
from nonsingular.labyrinth.edition1.planner import find_par
from nonsingular.labyrinth.level import MOST_ITEMS, Level
from nonsingular.labyrinth.levelcode import decode_level, encode_level
from nonsingular.labyrinth.matrix import Matrix
from nonsingular.slices import Sliced
from pygame_web.app.core.saves import go_to_game
from pygame_web.app.labyrinth.errors import explain
from pygame_web.app.labyrinth.levels.draft import DRAFT, Draft, cleared, field_of, painted, with_entry
from pygame_web.app.labyrinth.levels.library import keep_level, name_of, play_link
from pygame_web.app.labyrinth.levels.shipped import NamedLevel
from pygame_web.app.labyrinth.notation import place
from pygame_web.app.labyrinth.picture import level_picture, mark, scene
from pygame_web.app.shell import Context, Link, Refusal, Screen
from pygame_web.app.shell.wording import N_, _, ngettext, sentences, translate
from pygame_web.app.views import EditorTool, EditorView, Place

_UNDO_STEPS = 200
_PAINTS = {
    "empty": (0, N_("Row {row}, column {column} is now empty.")),
    "black": (1, N_("Row {row}, column {column} is now black.")),
    "white": (2, N_("Row {row}, column {column} is now white.")),
}


class EditorScreen(Screen):
    name = "editor"
    single_presses = ("deal",)

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self.back, self._key = "page=levels", link["level"] or "new"
        self._original = decode_level(link["level"]) if link["level"] else random_level(context.chance)
        if not link["level"] and not context.store.get(DRAFT, self._key):
            # Otherwise a reload, or a trial run, would come back to another random board.
            context.store.put(DRAFT, self._key, Draft(self._original, dealt=True).data())
        self.refresh(DRAFT.prefix + self._key)

    def refresh(self, key: str) -> None:
        if key == DRAFT.prefix + self._key:
            draft = self.context.store.get(DRAFT, self._key) or Draft(self._original)
            self._replaced, self._earlier, self._later = (
                draft.replaced,
                list(filter(None, [draft.replaced])),
                list[Level](),
            )
            self._show(draft.level)

    def view(self) -> EditorView:
        level, places = (
            self._level,
            [fault.data for fault in self._faults if fault.data.keys() & {"square", "field"}],
        )
        faulty = dict.fromkeys(data.get("square") or square_of(data["field"]) for data in places)
        marks = [mark("fault", square) for square in faulty] + (
            [mark("chosen", square_of(self._held))] if self._held else []
        )
        return {
            "scene": scene(level_picture(level), marks),
            "matrices": dict(self._matrices()),
            "par": self._par,
            "playable": not self._faults,
            "status": self._status(),
            "name": self.link["title"] or (name_of(self.context, self._key) if self.link["level"] else ""),
            "canUndo": bool(self._earlier),
            "canRedo": bool(self._later),
            "canRevert": bool(self.link["level"]) and level != self._original,
        }

    def _matrices(self) -> dict[str, Matrix]:
        return {"C": self._level.matrices[2], "D": self._level.matrices[3], "spare": self._level.spare}

    def _status(self) -> str:
        if self._held:
            number = self._level.items.index(self._held) + 1
            return _(
                "Choose a new field for item {number}, or its own field again to remove it.", number=number
            )
        if self._faults:
            more = ngettext(
                "There is {count} more fault.", "There are {count} more faults.", len(self._faults) - 1
            )
            return sentences(explain(self._faults[0]), more if self._faults[1:] else "")
        if self._par is None:
            return _("Working out par…")
        items = len(self._level.items)
        return ngettext(
            "Ready to play: {count} item, par {par}.",
            "Ready to play: {count} items, par {par}.",
            items,
            par=self._par,
        )

    def on_place(self, tool: EditorTool, field: Place) -> None:
        at = field_of(field)
        if tool == "item":
            self._place_item(at)
        elif tool == "start":
            self._change(
                self._level._replace(start=at), _("The start is at row {row}, column {column}.", **place(at))
            )
        else:
            entry, words = _PAINTS[tool]
            self._change(painted(self._level, at, entry), translate(words, **place(at)))

    def _place_item(self, field: Field) -> None:
        items, held = self._level.items, self._held
        if held == field:
            self._change(
                self._level._replace(items=tuple(each for each in items if each != field)), _("Item removed.")
            )
        elif field in items and not held:
            self._held = field
        elif len(items) == MOST_ITEMS and not held:
            words = _("A level has at most {limit} items. Choose one to move or remove it.", limit=MOST_ITEMS)
            raise Refusal("too_many_items", words)
        else:
            # Onto another item, the two change places, which is how their order is changed.
            items = (
                tuple({held: field, field: held}.get(each, each) for each in items)
                if held
                else (*items, field)
            )
            news = _(
                "Item {number} is at row {row}, column {column}.",
                number=items.index(field) + 1,
                **place(field),
            )
            self._change(self._level._replace(items=items), news)

    def on_put_down(self) -> None:
        self._held = None

    def on_entry(self, matrix: str, corner: int, entry: int | None) -> None:
        """Set an entry of C, D or the spare square; with no entry given, step it on."""
        matrices = self._matrices()
        entry = (matrices[matrix][corner] + 1) % 3 if entry is None else entry
        third, fourth, spare = (matrices | {matrix: with_entry(matrices[matrix], corner, entry)}).values()
        self._change(
            self._level._replace(matrices=(*self._level.matrices[:2], third, fourth), spare=spare), str(entry)
        )

    def on_deal(self) -> None:
        self._replace(random_level(self.context.chance), _("This is a new random level."))

    def on_clear(self) -> None:
        self._replace(cleared(self._level), _("The board is cleared."))

    def on_revert(self) -> None:
        self._replace(self._original, _("The level is as it was."))

    def on_undo(self) -> None:
        if self._earlier:
            self._later.append(self._level)
            self._store(self._earlier.pop(), _("Undone."))

    def on_redo(self) -> None:
        if self._later:
            self._earlier.append(self._level)
            self._store(self._later.pop(), _("Redone."))

    def on_keep(self, name: str) -> None:
        keep_level(self.context, name, self._level)
        self.context.store.delete(DRAFT, self._key)
        self.context.navigate("page=levels")

    def on_play(self) -> None:
        link = play_link(NamedLevel("", encode_level(self._level.checked()))).but(hints=self.link["hints"])
        go_to_game(self.context, link, back=self.link.query)

    def _replace(self, level: Level, news: str) -> None:
        if level != self._level:
            self.context.offer_undo(news, [DRAFT.prefix + self._key])
            self._replaced = self._level
        self._change(level, "")

    def _change(self, level: Level, news: str) -> None:
        self._held = None
        if level != self._level:
            self._earlier, self._later = [*self._earlier, self._level][-_UNDO_STEPS:], []
            self._store(level, news)

    def _store(self, level: Level, news: str) -> None:
        replaced = self._replaced if self._replaced in self._earlier else None
        self.context.store.put(DRAFT, self._key, Draft(level, replaced=replaced).data())
        self.context.announce(news)
        self._show(level)

    def _show(self, level: Level) -> None:
        self._level, self._faults = level, level.faults()
        self._held: Field | None = None
        self._par: int | None = None
        self.context.cancel("par")
        if not self._faults:
            self.context.start("par", self._find_par(level))

    def _find_par(self, level: Level) -> Sliced[None]:
        self._par = (yield from find_par(level)).multiplications
