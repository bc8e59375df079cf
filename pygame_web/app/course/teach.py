"""The page on which a teacher sets an activity."""

from pygame_web.app.shell import N_, Json, Kind, Link, Screen, load, read_link, text_of, translate
from pygame_web.app.shell.forms import as_shown, field_view, form_view, with_value
from pygame_web.app.shell.manifest import Parameter, manifests
from pygame_web.app.views import TeachView


def _read(data: Json) -> Link:
    link, notes = read_link(text_of(data["query"]))
    if notes or link.manifest.preset is None:
        raise ValueError("not an activity")
    return link


def _preset(route: str, **kept: str) -> Link:
    return Link(route, {**(manifests()[route].preset or {}), **kept})


DRAFT = Kind(
    "activity", N_("Activities being set"), _read, describe=lambda link: translate(link.manifest.title)
)


class TeachScreen(Screen):
    name = "teach"

    @property
    def _draft(self) -> Link:
        """It keeps values that do not apply just now, in case they do again."""
        return self.context.store.get(DRAFT, "draft") or _preset(next(iter(manifests())), embed="1")

    def _activity(self) -> Link:
        link = as_shown(self._draft if self.hints else self._draft.but(hints="off"))
        for name, each in link.parameters.items():
            # A choice that is no longer offered, as the perfect opponent without hints, becomes the nearest.
            if each.offered and link[name] not in (offered := list(each.offered(link.values))):
                link = link.but(**{name: offered[-1]})
            if each.suggestions and link[name] and "title" in link.parameters:
                link = link.but(title=load(each.suggestions)(self.context).get(link[name], ""))
        return link

    def view(self) -> TeachView:
        link = self._activity()
        titles = {route: each.title for route, each in manifests().items() if each.preset is not None}
        return {
            "activity": field_view(Parameter("activity", N_("Activity"), titles), link.route),
            "name": translate(link.manifest.title),
            "settings": form_view(self.context, link),
            "hints": link["hints"] == "on",
            "mayHint": self.hints,
            "alone": link["embed"] == "1",
            "scored": bool(link.manifest.game),
            "query": link.query,
            "frameQuery": link.but(embed="1").query,
        }

    def on_activity(self, route: str) -> None:
        self._keep(_preset(route, hints=self._draft["hints"], embed=self._draft["embed"]))

    def on_set(self, name: str, value: str) -> None:
        self._keep(with_value(self._draft, name, value))

    def _keep(self, link: Link) -> None:
        self.context.store.put(DRAFT, "draft", {"query": link.query})
