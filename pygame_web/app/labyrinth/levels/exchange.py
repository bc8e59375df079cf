"""Levels as files."""

import re

from nonsingular import GameError
from nonsingular.labyrinth import Level
from nonsingular.labyrinth.levelfile import read_json, write_json
from pygame_web.app.labyrinth.errors import explain
from pygame_web.app.shell import LONGEST_NAME, Refusal, _, tidy_name
from pygame_web.app.shell.storage.files import decode_text


def read_level_file(data: bytes, filename: str = "") -> tuple[str, Level]:
    """A level and its name, which is the file's own unless the optional key `name` gives one."""
    text = decode_text(data)
    try:
        contents = read_json(text)
        level = Level.from_data(contents)
    except GameError as error:
        if re.search(r'"stored"\s*:\s*\{', text):
            words = _("This file is an export of someone’s data. Import it on the page “Your data”.")
            raise Refusal("is_an_export", words) from None
        raise Refusal(error.code, explain(error)) from None
    names = (contents.get("name"), re.sub(r"(?i)(\.json|\.txt)+$", "", filename[-255:]), _("Imported level"))
    tidied = (tidy_name(name.strip()[:LONGEST_NAME]) for name in names if isinstance(name, str))
    return next(filter(None, tidied)), level


def level_file(name: str, level: Level) -> tuple[str, str]:
    """The file's name, whose prefix keeps clear of those that Windows reserves, and its text."""
    stem = "-".join(["level", *re.findall(r"\w+", name.lower())])
    return f"{stem}.json", write_json({"name": name, **level.to_data()})
