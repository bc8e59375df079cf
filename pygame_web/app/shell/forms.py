"""Every form is drawn from the parameters of a manifest."""

from collections.abc import Callable, Collection

from pygame_web.app.shell.context import Context
from pygame_web.app.shell.link_reading import read_value
from pygame_web.app.shell.links import Link
from pygame_web.app.shell.manifest import Parameter, load
from pygame_web.app.shell.wording import translate
from pygame_web.app.views import FieldView


def field_view(parameter: Parameter, value: str, shown: Collection[str] | None = None) -> FieldView:
    options = [
        (choice, translate(label, value=choice) if label else choice)
        for choice, label in parameter.choices.items()
        if shown is None or choice in shown
    ]
    label, help = translate(parameter.label), translate(parameter.help)
    return {"name": parameter.name, "label": label, "help": help, "options": options, "value": value}


def form_view(context: Context, link: Link, names: Collection[str] | None = None) -> list[FieldView]:
    """The link's parameters that have a label and apply, or those of them that are named."""
    fields = []
    for name, parameter in link.parameters.items():
        if parameter.label and parameter.applies(link.values) and (names is None or name in names):
            field = field_view(parameter, link[name], parameter.offered and parameter.offered(link.values))
            if parameter.suggestions:
                field["options"] = list(load(parameter.suggestions)(context).items())
            fields.append(field)
    return fields


def with_value(link: Link, name: str, value: str) -> Link:
    """A change can still be on its way when its form has given way to another, and is then dropped."""
    parameter = link.parameters.get(name)
    return link.but(**{name: read_value(parameter, value.strip())}) if parameter else link


def as_shown(link: Link) -> Link:
    """The link less every value that does not apply."""
    return link.without(*(name for name, each in link.parameters.items() if not each.applies(link.values)))


class FormDialog:
    """Changes to a link, which take effect only when the screen takes `chosen`."""

    def __init__(self, context: Context, names: Collection[str], current: Callable[[], Link]) -> None:
        self._context, self._names, self._current = context, names, current
        self._draft: Link | None = None

    @property
    def chosen(self) -> Link:
        return as_shown(self._draft) if self._draft else self._current()

    def on_form(self, open: bool) -> None:
        self._draft = self._current() if open else None

    def on_set(self, name: str, value: str) -> None:
        if self._draft and name in self._names:
            self._draft = with_value(self._draft, name, value)

    def view(self) -> list[FieldView] | None:
        return form_view(self._context, self._draft, self._names) if self._draft else None
