"""`?page=setup`: build a position by clicking or pasting, then play on from it."""

from nonsingular import GameError
from nonsingular.linear import Number
from nonsingular.matrixtoe import State, read_board, read_number
from nonsingular.matrixtoe.masks import cell_of
from nonsingular.matrixtoe.state import Board
from pygame_web.app.core.saves import start_save
from pygame_web.app.matrixtoe import positions, wording
from pygame_web.app.matrixtoe.boards import board_view
from pygame_web.app.matrixtoe.errors import explain
from pygame_web.app.matrixtoe.manifest import LONGEST_BOARD, SETTINGS
from pygame_web.app.shell import Context, Json, Kind, Link, Refusal, Screen, text_of
from pygame_web.app.shell.forms import FormDialog, with_value
from pygame_web.app.shell.wording import N_, _
from pygame_web.app.views import SetUpView

# A link's board, with a typed number in every other cell.
_LONGEST_DRAFT = 3000


def _read_draft(data: Json) -> tuple[Link, Board]:
    settings, text = Link("matrixtoe"), text_of(data["board"], _LONGEST_DRAFT)
    for name in SETTINGS:
        settings = with_value(settings, name, data["settings"].get(name, ""))
    return settings, _resized(positions.text_board(text) if text else (), int(settings["size"]))


def _resized(board: Board, size: int) -> Board:
    blank: tuple[Number | None, ...] = (None,) * size
    return tuple((row + blank)[:size] for row in (board + (blank,) * size)[:size])


DRAFT = Kind(
    "position-draft",
    N_("Positions being set up"),
    _read_draft,
    describe=lambda draft: positions.board_text(draft[1]),
)


class SetUpScreen(Screen):
    name = "matrixtoe-setup"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        board = _resized((), int(link["size"]))
        try:
            board = positions.text_board(link["board"]) if link["board"] else board
        except GameError as error:
            context.note(positions.ignored("board", error))
        self._linked = Link("matrixtoe", {name: link[name] for name in SETTINGS}), board
        self._form = FormDialog(context, SETTINGS, self._game_link)

    def parts(self) -> tuple[FormDialog]:
        return (self._form,)

    @property
    def _draft(self) -> tuple[Link, Board]:
        return self.context.store.get(DRAFT, self.link.key) or self._linked

    def _game_link(self) -> Link:
        """The chosen settings, with what the board calls for as long as it does."""
        settings, board = self._draft
        link = settings.but(size=str(len(board)), hints=self.link["hints"])
        link = link.but(opponent=positions.Players.of(link).opponent)
        return (
            link.but(entries="any")
            if any(entry not in (None, 0, 1) for row in board for entry in row)
            else link
        )

    def _save(self, board: Board, settings: Link | None = None) -> None:
        values = {name: (settings or self._draft[0])[name] for name in SETTINGS} | {"size": str(len(board))}
        self.context.store.put(
            DRAFT, self.link.key, {"settings": values, "board": positions.board_text(board)}
        )

    def on_cycle(self, cell: int, number: str = "1") -> None:
        """A cell goes from empty to the 1-placer's number, to 0, and back to empty."""
        rows = [list(row) for row in self._draft[1]]
        # A click can still be on its way when the board shrinks.
        if cell >= len(rows) ** 2:
            return
        row, column = cell_of(cell, len(rows))
        if (entry := rows[row - 1][column - 1]) is None:
            entry = read_number(number) if self._game_link()["entries"] == "any" else 1
        else:
            entry = 0 if entry else None
        rows[row - 1][column - 1] = entry
        self._save(tuple(map(tuple, rows)))
        shown = _("empty") if entry is None else wording.numeral(entry)
        self.context.announce(_("Row {row}, column {column}: {entry}.", row=row, column=column, entry=shown))

    def on_paste(self, text: str) -> None:
        self._save(read_board(text))

    def on_clear(self) -> None:
        self.context.offer_undo(_("The board is cleared."), [DRAFT.prefix + self.link.key])
        self._save(_resized((), len(self._draft[1])))

    def on_apply(self) -> None:
        chosen = self._form.chosen
        # Any number stays a choice of the player's only if it was one, or has just been made one.
        if chosen["entries"] == self._game_link()["entries"]:
            chosen = chosen.but(entries=self._draft[0]["entries"])
        self._save(_resized(self._draft[1], int(chosen["size"])), chosen)
        self._form.on_form(open=False)

    def on_play(self, text: str = "") -> None:
        """`text` is a board that has been typed or pasted, but not used yet."""
        if text.strip():
            self.on_paste(text)
        state, link = self._position(), self._game_link()
        if board := positions.board_text(state.board):
            link = link.but(board=board, first=state.rules.first)
        if len(board) > LONGEST_BOARD:
            words = _("The numbers on the board are too long for a link. Replace the longest.")
            raise Refusal("board_too_long", words)
        start_save(self.context, link, {})
        # The position lives on in its game, and a stale draft would hide the next one under this link.
        self.context.store.delete(DRAFT, self.link.key)
        self.context.navigate(link.query)

    def _position(self) -> State:
        """The chosen starter settles whose turn it is only where the entries leave that open."""
        try:
            return positions.position(self._game_link(), self._draft[1])
        except GameError:
            return positions.position(self._game_link().but(first="coin"), self._draft[1])

    def view(self) -> SetUpView:
        link = self._game_link()
        try:
            state = self._position()
        except GameError as error:
            headline, detail = _("Not playable yet."), explain(error)
        else:
            full, starter = _("The matrix is full."), wording.placer(state.rules.first)
            headline = (
                _("The {placer} is to move.", placer=wording.placer(state.turn)) if state.turn else full
            )
            detail = _("The {placer} started.", placer=starter) if state.filled else ""
        return {
            "board": board_view(self._draft[1]),
            "caption": wording.caption(positions.rules_of(link), positions.Players.of(link)),
            "headline": headline,
            "detail": detail,
            "anyNumber": link["entries"] == "any",
            "form": self._form.view(),
        }
