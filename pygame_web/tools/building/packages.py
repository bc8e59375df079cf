"""The single file and the SCORM package. The teacher's page makes them with the same code."""

import html
import json
import re
from typing import Any

from pygame_web.tools.building.npm import run_task
from pygame_web.tools.sources import Files

FILE_NAMES = {"single": "nonsingular.html", "scorm": "nonsingular-scorm.zip"}


def make_package(site: Files, kind: str, *, answers: bool, activity: str) -> bytes:
    made = run_task("package", site, build=read_build(site), kind=kind, answers=answers, activity=activity)
    return made["package"]


def read_build(site: Files) -> Any:
    """The description of a build that its page carries."""
    (content,) = re.findall(r'<meta name="nonsingular-build" content="([^"]*)"', site["index.html"].decode())
    return json.loads(html.unescape(content))
