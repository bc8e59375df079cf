"""A stored format, and the checks that its reader is made of."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pygame_web.app.shell.storage.jsontext import Json, from_json

T = TypeVar("T")

PREFIX = "nonsingular:"
# What reading a JSON value of the wrong shape can raise. Engine errors and refusals are ValueErrors.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


class Unreadable(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Kind(Generic[T]):
    """`read` checks a value and raises if it is damaged. `describe` words one for the page “Your data”.

    `is_work` is false for a value that nobody would miss, such as one that merely opening a screen makes.
    `contains` tells whether its first value holds all the work of its second.
    `successor` gives the key and the value that take the place of one whose kind is no longer written.
    """

    def __init__(
        self,
        name: str,
        label: str,
        read: Callable[[Json], T],
        *,
        describe: Callable[[T], str] = lambda value: "",
        is_work: Callable[[T], bool] | bool = True,
        contains: Callable[[T, T], bool] = lambda value, other: False,
        successor: Callable[[str, T], tuple[str, Json]] | None = None,
    ) -> None:
        self.name, self.label, self.prefix, self.format = name, label, f"{PREFIX}{name}:", 1
        self._read, self.describe, self.successor = read, describe, successor
        self.is_work = is_work if callable(is_work) else lambda value: is_work
        self.contains = contains

    def open(self, text: str) -> T:
        try:
            data = from_json(text)
            if whole(data["format"], least=1) > self.format:
                raise Unreadable("newer")
            return self._read(data)
        except MALFORMED:
            raise Unreadable("damaged") from None


def whole(value: object, least: int = 0, most: int = 2**53) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError("not a whole number in range")
    return value


def text_of(value: object, longest: int = 100_000) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError("not text of a fitting length")
    return value


def texts_of(value: Any) -> dict[str, str]:
    return {name: text_of(text, 8000) for name, text in value.items()}
