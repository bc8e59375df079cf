"""`?page=investigation&question=…`: one of the questions, or the report."""

from pygame_web.app.matrixtoe.investigation.question import QuestionScreen
from pygame_web.app.matrixtoe.investigation.report import ReportScreen
from pygame_web.app.shell import Context, Link


def open_screen(context: Context, link: Link) -> QuestionScreen | ReportScreen:
    return ReportScreen(context, link) if link["question"] == "report" else QuestionScreen(context, link)
