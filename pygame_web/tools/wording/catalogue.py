"""A translation in the form that the page and the app read, and gettext over it for the templates."""

import gettext
import re
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from markupsafe import Markup, escape

from pygame_web.tools.errors import UsageError

if TYPE_CHECKING:
    from babel.messages import Catalog

# Plural rules look at a number's last two digits and at whether it is small, so these counts decide all.
_COUNTS = 200


class Catalogue(TypedDict):
    language: str
    plurals: str
    messages: dict[str, list[str]]


def compile_catalogue(source: "Path | Catalog") -> Catalogue:
    """Messages that are fuzzy or lack a form are left out, and so stay in English."""
    if isinstance(source, Path):
        # An English build does not need Babel.
        from babel.messages.pofile import read_po

        with source.open("rb") as file:
            source = read_po(file, abort_invalid=True)
    if not source.locale_identifier:
        raise UsageError("the catalogue's header names no Language")
    messages = {}
    for message in source:
        singular = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        if singular and all(forms) and not message.fuzzy:
            messages[singular] = forms
    form_of = gettext.c2py(source.plural_expr)
    return {
        "language": source.locale_identifier.replace("_", "-"),
        "plurals": "".join(str(form_of(count)) for count in range(_COUNTS)),
        "messages": messages,
    }


class TemplateWording:
    """What Jinja's i18n extension calls. Placeholders are `{name}`, as in the scripts and the app."""

    def __init__(self, catalogue: Catalogue | None) -> None:
        self._messages = catalogue["messages"] if catalogue else {}
        self._plurals = catalogue["plurals"] if catalogue else ""

    def gettext(self, message: str, /, **values: object) -> Markup:
        return _markup(self._messages.get(message, [message])[0], values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        text = singular if count == 1 else plural
        if forms := self._messages.get(singular):
            text = forms[int(self._plurals[count if count < _COUNTS else 100 + count % 100])]
        return _markup(text, {"count": count, **values})


def _markup(text: str, values: dict[str, object]) -> Markup:
    """A message may hold <strong> and <cite>. Anything else is text, so a translation cannot break a page."""
    safe = re.sub(r"&lt;(/?(?:strong|cite))&gt;", r"<\1>", str(escape(text)))
    return Markup(re.sub(r"\{(\w+)\}", lambda name: escape(values.get(name[1], name[0])), safe))
