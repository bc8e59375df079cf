"""The chosen questions as a report to print. It holds the student's own work, and never an answer."""

from pygame_web.app.matrixtoe.investigation import evidence
from pygame_web.app.matrixtoe.investigation.contents import contents_view
from pygame_web.app.matrixtoe.investigation.notebook import NOTE, Notebook
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.shell import Context, Link, Screen
from pygame_web.app.shell.wording import _, sentences, translate
from pygame_web.app.views import EvidenceCard, Part, QuestionText, ReportPart, ReportView


class ReportScreen(Screen):
    name = "investigation-report"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._notebook = Notebook(context.store, link["id"])
        self.refresh("")

    def parts(self) -> tuple[Notebook]:
        return (self._notebook,)

    def refresh(self, key: str) -> None:
        if not key.startswith(NOTE.prefix):
            self._evidence: dict[str, QuestionText] = {
                key: {
                    "text": translate(question.text),
                    "tallies": evidence.tallies(question, self._notebook.played(key)),
                    "games": [
                        evidence.card(game, self.link["hints"], False)
                        for game in self._notebook.pins(key).values()
                    ],
                }
                for key, question in QUESTIONS.items()
            }

    def _begun(self, keys: list[str]) -> list[str]:
        """Those of these questions that have notes or pins; failing that, the first."""
        return [key for key in keys if self._notebook.has_notes(key) or self._evidence[key]["games"]] or keys[
            :1
        ]

    def _chosen(self) -> list[str]:
        """A question that was never ticked or unticked is in the report once it has been begun."""
        ticks, begun = self.context.settings.chosen(self.link.key), self._begun(list(QUESTIONS))
        return [key for key in QUESTIONS if ticks.get(key, "on" if key in begun else "off") == "on"]

    def on_choose(self, question: str) -> None:
        self.context.settings.choose(
            self.link.key, **{question: "off" if question in self._chosen() else "on"}
        )

    def on_only(self, part: Part) -> None:
        wanted = self._begun([key for key, each in QUESTIONS.items() if each.part == part])
        changes = {key: "on" if key in wanted else "off" for key in {*wanted, *self._chosen()}}
        self.context.settings.choose(self.link.key, **dict(sorted(changes.items())))

    def view(self) -> ReportView:
        chosen, date = self._chosen(), self.context.date
        parts = [
            self._part("group", _("Group part"), chosen),
            self._part("individual", _("Individual part"), chosen),
        ]
        text = "\n\n\n".join(_as_text(part, date) for part in parts if part["questions"])
        contents = contents_view(self.link, self._notebook)
        return {"contents": contents, "chosen": chosen, "parts": parts, "date": date, "text": text}

    def _part(self, part: Part, title: str, chosen: list[str]) -> ReportPart:
        note = self._notebook.note
        return {
            "part": part,
            "title": title,
            "authors": {"name": f"{part}-authors", "text": note(f"{part}-authors")},
            "questions": [
                {
                    "heading": QUESTIONS[key].heading(),
                    "conjecture": note(f"{key}-conjecture").strip(),
                    "reasoning": note(f"{key}-reasoning").strip(),
                    **self._evidence[key],
                }
                for key in chosen
                if QUESTIONS[key].part == part
            ],
        }


def _as_text(part: ReportPart, date: str) -> str:
    """For a course's text box, and for frames that may not print."""
    blocks = [
        "\n".join((_("Mat-Rix-Toe: {title}", title=part["title"]), part["authors"]["text"].strip(), date))
    ]
    for question in part["questions"]:
        notes = (_("Conjecture"), question["conjecture"]), (_("Reasoning"), question["reasoning"])
        wins = (
            _("{start}: 1-placer {one}, 0-placer {zero}", start=row["start"], **row["wins"])
            for row in question["tallies"]
        )
        blocks += [
            f"{question['heading']}\n{question['text']}",
            *("\n".join(note) for note in notes if note[1]),
        ]
        blocks += ["\n".join(wins), *map(_card_text, question["games"])]
    return "\n\n".join(blocks)


def _card_text(card: EvidenceCard) -> str:
    rows, order = (
        f"[{'; '.join(' '.join(entry or '.' for entry in row) for row in matrix)}]"
        for matrix in (card["rows"], card["order"])
    )
    matrix = _("Matrix {rows}, filled in the order {order}.", rows=rows, order=order)
    ending = sentences(card["reason"], card["result"], card["uncounted"])
    return "\n".join((f"{card['start']} · {card['players']}", matrix, ending))
