"""Levels as files."""

import json
import re

from nonsingular import GameError
from nonsingular.labyrinth.level import Level
from nonsingular.labyrinth.levelfile import read_json
from pygame_web.app.labyrinth.errors import explain
from pygame_web.app.shell import Refusal
from pygame_web.app.shell.files import decode_text
from pygame_web.app.shell.settings import LONGEST_NAME, tidy_name
from pygame_web.app.shell.wording import _


def read_level_file(data: bytes, filename: str = "") -> tuple[str, Level]:
    """A level and its name, which is the file's own unless the optional key `name` gives one."""
    text = decode_text(data)
    try:
        contents = read_json(text)
        level = Level.from_data(contents)
    except GameError as error:
        if '"stored"' in text:
            words = _("This file is an export of someone’s data. Import it on the page “Your data”.")
            raise Refusal("is_an_export", words) from None
        raise Refusal(error.code, explain(error)) from None
    names = (contents.get("name"), re.sub(r"(?i)(\.json|\.txt)+$", "", filename[-255:]), _("Imported level"))
    tidied = (tidy_name(name.strip()[:LONGEST_NAME]) for name in names if isinstance(name, str))
    return next(filter(None, tidied)), level


def level_file(name: str, level: Level) -> str:
    """JSON with a row of the board on each line, so that a person can read and edit it."""
    data = level.to_data()
    texts = {key: json.dumps(value, ensure_ascii=False) for key, value in {"name": name, **data}.items()}
    texts["board"] = "[\n" + ",\n".join(f'    "{row}"' for row in data["board"]) + "\n  ]"
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in texts.items()) + "\n}\n"


def file_name(name: str) -> str:
    # The prefix keeps clear of names that Windows reserves, such as "con".
    return "-".join(["level", *re.findall(r"\w+", name.lower())]) + ".json"
