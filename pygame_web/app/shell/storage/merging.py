"""Adding a value from elsewhere to the store, without dropping either side's work."""

from typing import Any, Literal

from pygame_web.app.shell.storage.jsontext import from_json, to_json
from pygame_web.app.shell.storage.kinds import MALFORMED, Kind, Unreadable
from pygame_web.app.shell.storage.store import ASIDE, Copy, Store, saved_at

Merged = Literal["taken", "known", "aside"]


def merge(store: Store, kinds: list[Kind[Any]], key: str, theirs: str) -> Merged:
    if store.texts.get(key) == theirs or (key.startswith(ASIDE) and key in store.texts):
        return "known"
    if key.startswith(ASIDE):
        store.write(key, theirs)
        return "aside"
    try:
        if (kind := kind_of(kinds, key)) is None:
            raise Unreadable("newer")
        name, their_value = key.removeprefix(kind.prefix), kind.open(theirs)
        successor = kind.successor and kind.successor(name, their_value)
    except (Unreadable, *MALFORMED) as error:
        return _keep(store, Copy(key, error.reason if isinstance(error, Unreadable) else "damaged", theirs))
    if successor:
        key, data = successor
        return merge(store, kinds, key, to_json({**data, "format": 1, "saved": saved_at(theirs)}))
    if (our_value := store.get(kind, name)) is not None:
        ours = store.texts[key]
        if from_json(ours) | {"saved": 0} == from_json(theirs) | {"saved": 0}:
            return "known"
        our_work = kind.is_work(our_value) and not kind.contains(their_value, our_value)
        their_work = kind.is_work(their_value) and not kind.contains(our_value, their_value)
        if (our_work, saved_at(ours)) >= (their_work, saved_at(theirs)):
            return _keep(store, Copy(key, "replaced", theirs)) if their_work else "known"
        if our_work:
            store.set_aside(key, "replaced")
    store.write(key, theirs)
    return "taken"


def kind_of(kinds: list[Kind[Any]], key: str) -> Kind[Any] | None:
    return next((kind for kind in kinds if key.startswith(kind.prefix)), None)


def _keep(store: Store, copy: Copy) -> Merged:
    key, text = copy.stored()
    if key in store.texts:
        return "known"
    store.write(key, text)
    return "aside"
