"""site/index.html is a template: its examples are computed by the engine when the site is built."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import jinja2

from pygame_web.tools.examples import examples
from pygame_web.tools.sources import SITE


class Build(NamedTuple):
    """What a page knows of its build; site/runtime/build.js reads it back."""

    kind: str
    answers: bool
    activity: str = ""
    version: str = ""
    assets: Mapping[str, Mapping[str, object]] = {}

    @property
    def json(self) -> str:
        return json.dumps({"version": self.version, **self._asdict()}, separators=(",", ":"))


def render_page(build: Build) -> bytes:
    return _template().render(build=build).encode()


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(SITE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["examples"] = examples()
    return environment.get_template("index.html")
