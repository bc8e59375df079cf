"""One question: games to play, a tally, notes, evidence and, if asked for, the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame_web.app.core.saves import go_to_game
from pygame_web.app.matrixtoe.finished import FINISHED, KeptGame, name_of
from pygame_web.app.matrixtoe.investigation import evidence
from pygame_web.app.matrixtoe.investigation.contents import contents_view
from pygame_web.app.matrixtoe.investigation.notebook import NOTE, PIN, Notebook, card_name
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.matrixtoe.positions import Players
from pygame_web.app.shell import Context, Link, Refusal, Screen
from pygame_web.app.shell.forms import as_shown, form_view, with_value
from pygame_web.app.shell.wording import N_, _, translate
from pygame_web.app.views import QuestionView

if TYPE_CHECKING:
    from pygame_web.app.matrixtoe.investigation.answers import Answer

_GAMES_AT_A_TIME = 6
_LABELS = {"group": N_("{label} · group work"), "individual": N_("{label} · individual work")}


class QuestionScreen(Screen):
    name = "investigation"
    single_presses = ("remove",)

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._key, self._question = link["question"], QUESTIONS[link["question"]]
        self._notebook = Notebook(context.store, link["id"])
        self._page = link.without("question").key
        self._answer: Answer | None = None
        self._overlay = self._key == "b" and self.hints
        self._shown = _GAMES_AT_A_TIME
        # Unpinned games stay on show for this visit, since a pin may be the only copy left.
        self._unpinned: list[KeptGame] = []
        self.refresh("")

    def parts(self) -> tuple[Notebook]:
        return (self._notebook,)

    def refresh(self, key: str) -> None:
        """Making the cards is too slow to repeat for every letter that is typed in a note."""
        if key.startswith(NOTE.prefix):
            return
        played, pins = self._notebook.played(self._key), self._notebook.pins(self._key)
        self._pins = {card_name(game): name for name, game in pins.items()}
        self._games = {
            card_name(game): game for game in (*played[: self._shown], *self._unpinned, *pins.values())
        }
        self._tallies, self._more = evidence.tallies(self._question, played), len(played) > self._shown
        self._cards = [
            evidence.card(game, self.link["hints"], name in self._pins) for name, game in self._games.items()
        ]

    def _game_link(self) -> Link:
        link = Link("matrixtoe", {name: self.link[name] for name in ("hints", "id")})
        for name in Players._fields:
            link = with_value(link, name, self.context.settings.chosen(self._page).get(name, ""))
        return link.but(opponent=Players.of(link).opponent)

    def on_set(self, name: str, value: str) -> None:
        self.context.settings.choose(self._page, **{name: with_value(self._game_link(), name, value)[name]})

    def on_play(self, index: int) -> None:
        rules = {name: str(value) for name, value in self._question.rules[index]._asdict().items()}
        link, overlay = as_shown(self._game_link()).but(**rules), "on" if self._overlay else "off"
        # A frame has no Back button, so the game's bar leads back here.
        go_to_game(self.context, link, back=self.link.query, overlay=overlay)

    def _game(self, name: str) -> KeptGame:
        if name not in self._games:
            raise Refusal("not_listed", _("That game is no longer in the list."))
        return self._games[name]

    def on_pin(self, name: str) -> None:
        if name in self._pins:
            self.context.store.delete(PIN, self._pins[name])
            self._unpinned.append(self._game(name))
        else:
            self._notebook.pin(self._key, self._game(name))
        self.refresh("")

    def on_remove(self, name: str) -> None:
        game = self._game(name)
        # The game may have been given another ending since it was pinned, and that one stays.
        stored = self.context.store.get(FINISHED, name_of(game))
        keys = [FINISHED.prefix + name_of(game)] if stored and card_name(stored) == name else []
        keys += [PIN.prefix + self._pins[name]] if name in self._pins else []
        self.context.delete(_("The game is removed from the evidence and the tally."), *keys)
        self._unpinned = [each for each in self._unpinned if card_name(each) != name]
        self.refresh("")

    def on_more(self) -> None:
        self._shown += _GAMES_AT_A_TIME
        self.refresh("")

    def on_answer(self) -> None:
        if not self.hints:
            raise Refusal("no_hints", _("The answers are turned off."))
        from pygame_web.app.matrixtoe.investigation.answers import Answer

        self._answer = None if self._answer else Answer(self.context, self._key)

    def on_tree(self, index: int) -> None:
        if self._answer:
            self._answer.plant(index)

    def on_branch(self, level: int, index: int) -> None:
        if self._answer:
            self._answer.follow(level, index)

    def view(self) -> QuestionView:
        question, conjecture, reasoning = self._question, f"{self._key}-conjecture", f"{self._key}-reasoning"
        return {
            "contents": contents_view(self.link, self._notebook),
            "label": translate(_LABELS[question.part], label=translate(question.label)),
            "title": translate(question.title),
            "text": translate(question.text),
            "players": form_view(self.context, self._game_link(), Players._fields),
            "tallies": self._tallies,
            "conjecture": {"name": conjecture, "text": self._notebook.note(conjecture)},
            "reasoning": {"name": reasoning, "text": self._notebook.note(reasoning)},
            "games": self._cards,
            "more": self._more,
            "hints": self.hints,
            "overlay": self._overlay,
            "answer": self._answer.view() if self._answer else None,
        }
