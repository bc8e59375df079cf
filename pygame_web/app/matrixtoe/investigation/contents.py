"""The table of contents, which the questions and the report share."""

from pygame_web.app.matrixtoe.investigation.notebook import Notebook
from pygame_web.app.matrixtoe.investigation.questions import QUESTIONS
from pygame_web.app.shell import Link
from pygame_web.app.shell.wording import translate
from pygame_web.app.views import ContentsView


def contents_view(link: Link, notebook: Notebook) -> ContentsView:
    return {
        "current": link["question"],
        "report": link.but(question="report").query,
        "questions": [
            {
                "key": key,
                "heading": question.heading(),
                "title": translate(question.title),
                "part": question.part,
                "begun": notebook.has_notes(key),
                "link": link.but(question=key).query,
            }
            for key, question in QUESTIONS.items()
        ],
    }
