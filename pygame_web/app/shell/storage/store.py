"""A copy of the page's storage. Writes go out as effects; what cannot be read is set aside, not lost."""

from binascii import crc32
from bisect import bisect_left, insort
from collections.abc import Callable
from typing import Any, NamedTuple

from pygame_web.app.shell.manifest import Values
from pygame_web.app.shell.storage.jsontext import Json, from_json, to_json
from pygame_web.app.shell.storage.kinds import MALFORMED, PREFIX, Kind, T, Unreadable, text_of
from pygame_web.app.shell.wording import N_, translate
from pygame_web.app.views import Effect

ASIDE = f"{PREFIX}aside:"
_LAST_LETTER = chr(0x10FFFF)
_SET_ASIDE = {
    "damaged": N_("One of your “{kind}” is damaged. It is set aside under “Your data”, not lost."),
    "newer": N_(
        "One of your “{kind}” comes from a newer version. It is set aside under “Your data”, not lost."
    ),
}


class Copy(NamedTuple):
    """A value that is set aside."""

    key: str
    reason: str
    text: str

    def stored(self) -> tuple[str, str]:
        """Its own key and text. It is named after its contents, so setting a value aside twice makes one."""
        checksum = crc32(self.text.encode("utf-8", "replace"))
        key = f"{ASIDE}{self.key.removeprefix(PREFIX)}:{checksum:08x}"
        return key, to_json({"format": 1, **self._asdict()})


def saved_at(text: str) -> int:
    """When a value was stored. It is read off the text, since a list may have to order a thousand."""
    digits = text.rpartition('"saved":')[2].partition("}")[0].partition(",")[0].strip()
    return int(digits) if digits.isdecimal() and len(digits) < 16 else 0


class Store:
    def __init__(self, texts: Values, emit: Callable[[Effect], None], wall: Callable[[], int]) -> None:
        self.texts = dict(texts)
        self._keys = sorted(self.texts)
        self._emit, self._wall = emit, wall
        self._opened: dict[str, Any] = {}
        self._kinds_seen: set[str] = set()
        self._written: set[str] = set()
        self._latest: dict[str, int] = {}

    def get(self, kind: Kind[T], name: str) -> T | None:
        """The value as `kind` reads it. It is cached, so treat it as immutable."""
        self._recover(kind)
        key = kind.prefix + name
        if key not in self._opened and key in self.texts:
            try:
                self._opened[key] = kind.open(self.texts[key])
            except Unreadable as error:
                self.give_up(kind, name, error.reason)
        value: T | None = self._opened.get(key)
        return value

    def keys(self, prefix: str) -> list[str]:
        """Those that start so, in order. A year's play leaves thousands, so the others are not looked at."""
        return self._keys[bisect_left(self._keys, prefix) : bisect_left(self._keys, prefix + _LAST_LETTER)]

    def names(self, kind: Kind[Any], start: str = "") -> list[str]:
        """Those that start so, the latest saved first."""
        self._recover(kind)
        dated = [(saved_at(self.texts[key]), key) for key in self.keys(kind.prefix + start)]
        return [key.removeprefix(kind.prefix) for _, key in sorted(dated, reverse=True)]

    def all(self, kind: Kind[T], start: str = "") -> dict[str, T]:
        values = {name: self.get(kind, name) for name in self.names(kind, start)}
        return {name: value for name, value in values.items() if value is not None}

    def saved(self, kind: Kind[Any], name: str) -> int:
        return saved_at(self.texts.get(kind.prefix + name, ""))

    def last_saved(self, kind: Kind[Any], start: str) -> int:
        """Of the values whose names start so. It is kept up to date, since every move asks for it."""
        if (prefix := kind.prefix + start) not in self._latest:
            self._latest[prefix] = max(
                (self.saved(kind, name) for name in self.names(kind, start)), default=0
            )
        return self._latest[prefix]

    def put(self, kind: Kind[Any], name: str, data: Json, after: int = 0) -> None:
        """It is dated later than `after`, even if the device's clock has been set back."""
        self._protect(kind, name)
        saved = max(self._wall(), after + 1)
        self.write(kind.prefix + name, to_json({**data, "format": kind.format, "saved": saved}))

    def delete(self, kind: Kind[Any], name: str) -> None:
        self._protect(kind, name)
        if kind.prefix + name in self.texts:
            self.write(kind.prefix + name, None)

    def write(self, key: str, text: str | None) -> None:
        self.follow(key, text)
        # What we wrote needs no check before it is overwritten.
        self._written.add(key)
        self._emit({"type": "store", "key": key, "text": text})

    def follow(self, key: str, text: str | None) -> None:
        """Take note of a change that is in the page's storage already."""
        self._opened.pop(key, None)
        self._written.discard(key)
        if text is None:
            if self.texts.pop(key, None) is not None:
                del self._keys[bisect_left(self._keys, key)]
        else:
            if key not in self.texts:
                insort(self._keys, key)
            self.texts[key] = text
            for prefix in filter(key.startswith, self._latest):
                self._latest[prefix] = max(self._latest[prefix], saved_at(text))

    def move(self, key: str, to: str, text: str) -> None:
        """One effect, so that the page removes the original only once the copy is stored."""
        self.follow(to, text)
        self.follow(key, None)
        self._emit({"type": "move", "key": key, "to": to, "text": text})

    def set_aside(self, key: str, reason: str) -> None:
        self.move(key, *Copy(key, reason, self.texts[key]).stored())

    def give_up(self, kind: Kind[Any], name: str, reason: str) -> None:
        self.set_aside(kind.prefix + name, reason)
        text = translate(_SET_ASIDE[reason], kind=translate(kind.label))
        self._emit({"type": "note", "code": f"stored_{reason}", "text": text})

    def aside(self) -> dict[str, Copy]:
        found = {}
        for key in self.keys(ASIDE):
            try:
                data = from_json(self.texts[key])
                found[key] = Copy(*(text_of(data[name], 10**8) for name in Copy._fields))
            except MALFORMED:
                found[key] = Copy(key, "damaged", self.texts[key])
        return found

    def _protect(self, kind: Kind[Any], name: str) -> None:
        if kind.prefix + name not in self._written:
            self.get(kind, name)

    def _recover(self, kind: Kind[Any]) -> None:
        """Restore what an older version, perhaps a cached one in another tab, set aside as too new."""
        if kind.name in self._kinds_seen:
            return
        self._kinds_seen.add(kind.name)
        for copy_key, (key, reason, text) in self.aside().items():
            if reason == "newer" and key.startswith(kind.prefix) and key not in self.texts:
                try:
                    kind.open(text)
                except Unreadable:
                    continue
                self.move(copy_key, key, text)
