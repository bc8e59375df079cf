"""A random press on any screen. The events are read off the screen itself, so a new one is pressed too."""

import inspect
from functools import cache

from nonsingular.labyrinth.hints import find_hint
from nonsingular.slices import finish
from tests.app.driver import upload

# The core offers these to every game, but the page of this one never sends them.
_NEVER_SENT = {"matrixtoe": {"play", "stop", "allowance"}, "labyrinth": {"play", "redo"}}
_FIELDS = [[8, 3], [8, 4], [8, 5], [8, 10], [1, 12], [12, 1]]
_NAMES = ["Ada", "Week 2", "", "=1+1"]
_BOARDS = ["", "1 . / . .", "1 . . / . 0 . / . . .", "2 . / . .", "1 1 / 1 1", "x"]

# The values of an argument, by its name, by the event and its name, or by the screen too.
_VALUES = {
    "cell": range(9),
    "corner": range(4),
    "digit": [3, 4],
    "direction": ["up", "down", "left", "right"],
    "entries": [[0, 1, 2, 0], [1, 0, 0, 1], [None] * 4],
    "entry": [None, 0, 1, 2],
    "field": _FIELDS,
    "files": [[upload(b"{}")]],
    "index": range(2),
    "keep": ["all", "best", "first"],
    "level": range(2),
    "matrix": range(4),
    "name": _NAMES,
    "names": [["Ada", "Bo"], ["", ""]],
    "number": ["1", "1", "-1/2", "x"],
    "open": [True, True, False],
    "page": range(2),
    "question": "1234b",
    "route": ["matrixtoe", "labyrinth", "trainer", "investigation"],
    "side": ["left", "right"],
    "square": [[4, 3], [4, 4], None],
    "status": ["under-way", "over"],
    "task": ["product", "factor"],
    "text": _BOARDS,
    "to": ["start", "back", "forward", "end"],
    "tool": ["empty", "black", "white", "start", "item"],
    "value": ["1", "1.5", "2", "off"],
    "what": ["pawn", "item", "square", "matrices", "preview", "border"],
    "whole": [True, False],
    "entry matrix": ["C", "D", "spare"],
    "explain part": ["result", "reduction", "review"],
    "factor matrix": "ABCD",
    "only part": ["group", "individual"],
    "step_through number": [1],
    "type_move text": ["1 1", "2 2 5", "x"],
    "typed text": ["A*4,3", "go item", "undo", "hint", "end", "x"],
}


def _parts_of(view):
    """Every dictionary in a view."""
    if isinstance(view, dict):
        yield view
    for part in view.values() if isinstance(view, dict) else view if isinstance(view, list) else ():
        yield from _parts_of(part)


def _on_show(page, event, argument):
    """Values that the page would take from the view, or None if it has values of its own."""
    if argument == "kind":
        return [kind["name"] for kind in page.view["kinds"]]
    if event in ("pin", "remove"):
        return [game["name"] for game in page.view["games"]]
    if (event, argument) == ("note", "name"):
        return [part["name"] for part in _parts_of(page.view) if part.keys() == {"name", "text"}]
    if argument in ("key", "id"):
        return [part[argument] for part in _parts_of(page.view) if argument in part]
    return None


def handlers(page):
    screen = page.application.screen
    owners = reversed((screen, *screen.parts()))
    found = {name[3:]: getattr(each, name) for each in owners for name in dir(each) if name.startswith("on_")}
    return {name: found[name] for name in sorted(found.keys() - _NEVER_SENT.get(screen.name, set()))}


def random_press(page, chance):
    """An event with its data, or None if the chosen one has nothing on the screen to act on."""
    if not (known := handlers(page)):
        return None
    event = chance.choice(list(known))
    if event == "set":
        fields = [part for part in _parts_of(page.view) if part.get("options")]
        fields = [field for field in fields if field["name"] not in ("activity", "time")]
        field = chance.choice(fields) if fields else None
        return field and (event, {"name": field["name"], "value": chance.choice(field["options"][:3])[0]})
    data = {}
    for argument in inspect.signature(known[event]).parameters:
        values = _on_show(page, event, argument)
        if values is None:
            values = _VALUES.get(f"{event} {argument}") or _VALUES[argument]
        if not values:
            return None
        data[argument] = chance.choice(values)
    return event, data


@cache
def _next_move(state):
    hint = finish(find_hint(state))
    return (
        "end" if hint.end_turn_first else str(hint.multiplications[0]) if hint.multiplications else "go item"
    )


def useful_press(page, chance):
    """One that brings a game nearer its end, which random presses would seldom reach."""
    screen, view = page.frame["screen"], page.view
    if screen == "matrixtoe" and view["writes"]:
        empty = [cell for cell, entry in enumerate(view["board"]["entries"]) if not entry]
        return "place", {"cell": chance.choice(empty), "number": "2"}
    if screen == "labyrinth" and view["live"]:
        return "typed", {"text": _next_move(page.application.screen.session.position.state)}
    if screen == "labyrinth" and not view["over"]:
        return "next" if view["card"] else "resume", {}
    return random_press(page, chance)
