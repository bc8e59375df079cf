"""All that there is to an attempt: how it started, and every action with its time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame_web.app.shell import Json, Refusal, _, text_of, whole
from pygame_web.app.shell.storage.kinds import texts_of

MOST_ACTIONS = 10_000
LONGEST_ACTIONS = 300_000


class Record(NamedTuple):
    seed: str
    attempt: int = 1
    actions: str = ""  # Each follows the seconds since the one before, if any passed: `12:C*3,4;up;2:end`.
    seconds: int = 0
    choices: Mapping[str, str] = {}  # What the player has chosen that is no move, such as the players' names.
    earlier_hints: int = 0
    """Hints that the actions do not show, as in a second try, which begins in the middle of a game."""

    def timed_actions(self) -> Iterator[tuple[int, str]]:
        second = 0
        for number, entry in enumerate(self.actions.split(";") if self.actions else (), 1):
            waited, _colon, action = entry.rpartition(":")
            if len(waited) > 9 or waited.strip("0123456789"):
                words = _("The time of action {number} is not a number of seconds.", number=number)
                raise Refusal("bad_time", words)
            second += int(waited or 0)
            yield second, action


def read_record(data: Json) -> Record:
    return Record(
        text_of(data["seed"], 100),
        whole(data["attempt"], least=1),
        text_of(data["actions"], 2 * LONGEST_ACTIONS),
        whole(data["seconds"]),
        texts_of(data.get("choices", {})),
        whole(data.get("earlier_hints", 0)),
    )
