"""What a student keeps: one stored key for each piece of text, and one for each pinned game.

Each `id` of a link has a notebook of its own. What was stored without a `copy` belongs to them all.
"""

from binascii import crc32

from pygame_web.app.matrixtoe.finished import KeptGame, finished_games, read_finished
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.shell import Json, Kind, Refusal, Store, shortened, text_of
from pygame_web.app.shell.query import join_query
from pygame_web.app.shell.wording import N_, _

LONGEST_NOTE = 20_000
MOST_PINS = 24


def _read_note(data: Json) -> tuple[str, bool]:
    """The text, and whether every notebook shows it."""
    return text_of(data["text"], LONGEST_NOTE), "copy" not in data


NOTE = Kind(
    "note", N_("Notes of the investigation"), _read_note, describe=lambda note: shortened(note[0], 80)
)
PIN = Kind("pin", N_("Pinned games"), read_finished, describe=KeptGame.words)


def card_name(game: KeptGame) -> str:
    """A game keeps its id through an undo, and both of its endings may be worth pinning."""
    return f"{game.id}-{crc32('.'.join(game.state.moves).encode()):08x}"


class Notebook:
    def __init__(self, store: Store, copy: str) -> None:
        self._store, self._copy = store, copy
        self._scope = f"{join_query([('id', copy)])}/" if copy else ""

    def note(self, name: str) -> str:
        text, is_shared = self._store.get(NOTE, name) or ("", False)
        own = self._store.get(NOTE, self._scope + name)
        return own[0] if own else text * is_shared

    def has_notes(self, question: str) -> bool:
        return any(self.note(f"{question}-{field}").strip() for field in ("conjecture", "reasoning"))

    def on_note(self, name: str, text: str) -> None:
        if len(text) > LONGEST_NOTE:
            sizes = {"length": f"{len(text):,}", "limit": f"{LONGEST_NOTE:,}"}
            words = _("This is not saved: it has {length} characters, and the limit is {limit}.", **sizes)
            raise Refusal("note_too_long", words)
        self._store.put(NOTE, self._scope + name, {"text": text, "copy": self._copy})

    def played(self, question: str) -> list[KeptGame]:
        games = finished_games(self._store, *QUESTIONS[question].rules)
        return [game for game in games if game.copy in (None, self._copy)]

    def pins(self, question: str) -> dict[str, KeptGame]:
        """By their stored names, in the order of pinning."""
        shared = {
            name: game for name, game in self._store.all(PIN, f"{question}:").items() if game.copy is None
        }
        return dict(reversed((self._store.all(PIN, f"{self._scope}{question}:") | shared).items()))

    def pin(self, question: str, game: KeptGame) -> None:
        """A pin is a copy, so the evidence stays as it was whatever becomes of the game."""
        if len(self.pins(question)) >= MOST_PINS:
            words = _("A question holds up to {limit} pinned games. Unpin one first.", limit=MOST_PINS)
            raise Refusal("too_many_pins", words)
        self._store.put(
            PIN, f"{self._scope}{question}:{card_name(game)}", game._replace(copy=self._copy).data()
        )
