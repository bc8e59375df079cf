"""A student's side of handing in: the game on screen, or an earlier attempt that earned more."""

from typing import Any

from nonsingular.slices import Sliced
from pygame_web.app.core.codes import Submission, write_code
from pygame_web.app.core.game import Grade
from pygame_web.app.core.saves import ATTEMPT, Save, names_under, open_save
from pygame_web.app.shell import N_, Context, Parameter, _, field_view

_WHICH = Parameter("attempt", N_("Which result, and its mark"))


class HandIn:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._grades: dict[str, Grade] = {}
        """By stored text, since the code is made again for every letter of the name."""

    def send_code(self, shown: Save[Any], wanted: str) -> Sliced[None]:
        context, store = self._context, self._context.store
        grades = {shown.name: (yield from shown.attempt.grade())}
        for name in names_under(store, shown.link):
            text = store.texts.get(ATTEMPT.prefix + name, "")
            if name != shown.name and text not in self._grades and (earlier := open_save(store, name)):
                self._grades[text] = yield from earlier.attempt.grade()
                yield
            if text in self._grades:
                grades.setdefault(name, self._grades[text])
        best = max(grades, key=lambda name: (grades[name].percent, grades[name].score))
        options = {best: _("My best ({percent}%)", percent=grades[best].percent)}
        options[shown.name] = _("This game ({percent}%)", percent=grades[shown.name].percent)
        chosen = wanted if wanted in options else best
        save = shown if chosen == shown.name else open_save(store, chosen) or shown
        student = context.settings["name"], context.settings["student"]
        code = write_code(Submission(*student, shown.link.key, save.attempt.record()._asdict()))
        summary, attempts = grades[save.name].summary, field_view(_WHICH, chosen)
        attempts["options"] = list(options.items())
        context.emit({"type": "code", "text": code, "summary": summary, "attempts": attempts})
