"""site/index.html is a template: its examples are computed by the engine when the site is built."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import jinja2

from pygame_web.tools.examples import examples
from pygame_web.tools.sources import SITE
from pygame_web.tools.wording.catalogue import Catalogue, TemplateWording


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


def render_page(build: Build, catalogue: Catalogue | None) -> bytes:
    wording = TemplateWording(catalogue)
    shared = {"gettext": wording.gettext, "ngettext": wording.ngettext, "examples": examples()}
    templates = environment()
    templates.globals.update(shared)
    return templates.get_template("index.html").render(build=build, catalogue=catalogue).encode()


def environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(SITE),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return templates
