"""What a student keeps: one stored key for each piece of text, and one for each pinned game.

Each `id` of a link has a notebook of its own. What was stored without a `copy` belongs to them all.
"""

from pygame_web.app.matrixtoe.finished import KeptGame, finished_games, read_finished
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.shell import N_, Json, Kind, Link, Refusal, Store, _, shortened, text_of, translate
from pygame_web.app.shell.query import join_query
from pygame_web.app.views import ContentsLine, ContentsView, NoteView

LONGEST_NOTE = 20_000
MOST_PINS = 24


def _read_note(data: Json) -> tuple[str, bool]:
    """The text, and whether every notebook shows it."""
    return text_of(data["text"], LONGEST_NOTE), "copy" not in data


NOTE = Kind(
    "note", N_("Notes of the investigation"), _read_note, describe=lambda note: shortened(note[0], 80)
)
PIN = Kind("pin", N_("Pinned games"), read_finished, describe=KeptGame.words)


class Notebook:
    def __init__(self, store: Store, link: Link) -> None:
        self._store, self._link, self._copy = store, link, link["id"]
        self._scope = f"{join_query([('id', self._copy)])}/" if self._copy else ""

    def note(self, name: str) -> NoteView:
        text, is_shared = self._store.get(NOTE, name) or ("", False)
        own = self._store.get(NOTE, self._scope + name)
        return {"name": name, "text": own[0] if own else text if is_shared else ""}

    def has_notes(self, question: str) -> bool:
        return any(self.note(f"{question}-{field}")["text"].strip() for field in ("conjecture", "reasoning"))

    def on_note(self, name: str, text: str) -> None:
        if len(text) > LONGEST_NOTE:
            sizes = {"length": f"{len(text):,}", "limit": f"{LONGEST_NOTE:,}"}
            words = _("This is not saved: it has {length} characters, and the limit is {limit}.", **sizes)
            raise Refusal("note_too_long", words)
        # A note that all show stays so, or it would vanish from the others.
        _text, is_shared = self._store.get(NOTE, self._scope + name) or ("", False)
        data = {"text": text} if is_shared else {"text": text, "copy": self._copy}
        self._store.put(NOTE, self._scope + name, data)

    def played(self, question: str) -> list[KeptGame]:
        games = finished_games(self._store, *QUESTIONS[question].rules)
        return [game for game in games if game.copy in (None, self._copy)]

    def pins(self, question: str) -> dict[str, KeptGame]:
        """By their stored names, in the order of pinning."""
        pins = self._store.all(PIN, f"{self._scope}{question}:") | self._store.all(PIN, f"{question}:")
        return {name: game for name, game in reversed(pins.items()) if game.copy in (None, self._copy)}

    def pin(self, question: str, game: KeptGame) -> None:
        """A pin is a copy, so the evidence stays as it was whatever becomes of the game."""
        if len(self.pins(question)) >= MOST_PINS:
            words = _("A question holds up to {limit} pinned games. Unpin one first.", limit=MOST_PINS)
            raise Refusal("too_many_pins", words)
        name = f"{self._scope}{question}:{game.card_name}"
        self._store.put(PIN, name, game._replace(copy=self._copy).data())

    def contents(self) -> ContentsView:
        report, lines = self._link.but(question="report").query, [self._line(key) for key in QUESTIONS]
        return {"current": self._link["question"], "report": report, "questions": lines}

    def _line(self, key: str) -> ContentsLine:
        return {
            "key": key,
            "heading": QUESTIONS[key].heading(),
            "title": translate(QUESTIONS[key].title),
            "part": QUESTIONS[key].part,
            "begun": self.has_notes(key),
            "link": self._link.but(question=key).query,
        }
