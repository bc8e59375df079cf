"""The chosen questions as a report to print. It holds the student's own work, and never an answer."""

from pygame_web.app.matrixtoe.investigation.evidence import card, tallies
from pygame_web.app.matrixtoe.investigation.notebook import NOTE, Notebook
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS, TEXTS
from pygame_web.app.shell import N_, Context, Link, Screen, _, sentences, translate
from pygame_web.app.views import EvidenceCard, Part, ReportPart, ReportSection, ReportView

_TITLES: dict[Part, str] = {"group": N_("Group part"), "individual": N_("Individual part")}


class ReportScreen(Screen):
    name = "investigation-report"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._notebook = Notebook(context.store, link)
        self.refresh("")

    def parts(self) -> tuple[Notebook]:
        return (self._notebook,)

    def refresh(self, key: str) -> None:
        if not key.startswith(NOTE.prefix):
            played, pins = self._notebook.played, self._notebook.pins
            self._tallies = {key: tallies(question, played(key)) for key, question in QUESTIONS.items()}
            self._cards = {key: [card(game, self.link) for game in pins(key).values()] for key in QUESTIONS}

    def _begun(self, keys: list[str]) -> list[str]:
        """Those of these questions that have notes or pins; failing that, the first."""
        return [key for key in keys if self._notebook.has_notes(key) or self._cards[key]] or keys[:1]

    def _chosen(self) -> list[str]:
        """A question that was never ticked or unticked is in the report once it has been begun."""
        ticks, begun = self.context.settings.chosen(self.link.key), self._begun(list(QUESTIONS))
        return [key for key in QUESTIONS if ticks.get(key, "on" if key in begun else "off") == "on"]

    def on_choose(self, question: str) -> None:
        tick = "off" if question in self._chosen() else "on"
        self.context.settings.choose(self.link.key, **{question: tick})

    def on_only(self, part: Part) -> None:
        wanted = self._begun([key for key, each in QUESTIONS.items() if each.part == part])
        ticks = dict.fromkeys(self._chosen(), "off") | dict.fromkeys(wanted, "on")
        self.context.settings.choose(self.link.key, **ticks)

    def view(self) -> ReportView:
        chosen, date, contents = self._chosen(), self.context.date, self._notebook.contents()
        parts = [self._part(part, chosen) for part in _TITLES]
        text = "\n\n\n".join(_as_text(part, date) for part in parts if part["questions"])
        return {"contents": contents, "chosen": chosen, "parts": parts, "date": date, "text": text}

    def _part(self, part: Part, chosen: list[str]) -> ReportPart:
        authors = self._notebook.note(f"{part}-authors")
        sections = [self._section(key) for key in chosen if QUESTIONS[key].part == part]
        return {"part": part, "title": translate(_TITLES[part]), "authors": authors, "questions": sections}

    def _section(self, key: str) -> ReportSection:
        return {
            "heading": QUESTIONS[key].heading(),
            "text": translate(TEXTS[key]),
            "conjecture": self._notebook.note(f"{key}-conjecture")["text"].strip(),
            "reasoning": self._notebook.note(f"{key}-reasoning")["text"].strip(),
            "tallies": self._tallies[key],
            "games": self._cards[key],
        }


def _as_text(part: ReportPart, date: str) -> str:
    """For a course's text box, and for frames that may not print."""
    blocks = [[_("Mat-Rix-Toe: {title}", title=part["title"]), part["authors"]["text"].strip(), date]]
    wins = N_("{start}: 1-placer {one}, 0-placer {zero}")
    for section in part["questions"]:
        notes = {_("Conjecture"): section["conjecture"], _("Reasoning"): section["reasoning"]}
        blocks.append([section["heading"], section["text"]])
        blocks += [[label, text] for label, text in notes.items() if text]
        blocks.append([translate(wins, start=row["start"], **row["wins"]) for row in section["tallies"]])
        blocks += map(_card_lines, section["games"])
    return "\n\n".join("\n".join(lines) for lines in blocks)


def _card_lines(game: EvidenceCard) -> list[str]:
    rows, order = _bracketed(game["rows"]), _bracketed(game["order"])
    matrix = _("Matrix {rows}, filled in the order {order}.", rows=rows, order=order)
    ending = sentences(game["reason"], game["result"], game["uncounted"])
    return [f"{game['start']} · {game['players']}", matrix, ending]


def _bracketed(matrix: list[list[str]]) -> str:
    return "[" + "; ".join(" ".join(entry or "." for entry in row) for row in matrix) + "]"
