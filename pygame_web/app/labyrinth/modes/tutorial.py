"""The tutorial: five lessons, played under the real rules with a coach in the status line."""

from nonsingular.slices import Sliced
from pygame_web.app.core import Attempt, Grade
from pygame_web.app.labyrinth.game import Coaching, Deal, LabyrinthGame, Mode, Position
from pygame_web.app.labyrinth.modes.cards import card
from pygame_web.app.labyrinth.modes.lessons import LESSONS
from pygame_web.app.labyrinth.modes.series import PRACTICE
from pygame_web.app.labyrinth.notation import item_in_reach
from pygame_web.app.shell import Context, Link
from pygame_web.app.shell.wording import _, translate
from pygame_web.app.views import CardView

AFTERWARDS = Link("labyrinth", {"mode": "practice"}).query


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    yield from ()
    return Deal(LESSONS[number - 1].level(), par=1, par_turns=1)


def _grade(game: LabyrinthGame, position: Position) -> Grade:
    done, total = len(position.solved), len(LESSONS)
    summary = _("{done} of {total} lessons", done=done, total=total)
    return Grade(summary, PRACTICE.grade(game, position).score, 100 * done // total)


def _label(game: LabyrinthGame, position: Position) -> str:
    title = translate(LESSONS[position.number - 1].title)
    return _("Lesson {number} of {total}: {title}", number=position.number, total=len(LESSONS), title=title)


def _coach(attempt: Attempt[Position]) -> Coaching:
    position = attempt.position
    lesson, state, level = LESSONS[position.number - 1], position.state, position.deal.level
    coaching = Coaching(translate(lesson.task), lesson.blocked, tuple(lesson.squares))
    if item_in_reach(state):
        words = _("The path is open. Press Move, then choose the star or step there with the arrows.")
        return coaching._replace(prompt="" if state.phase == "move" else words, marked=None)
    # The lesson's advice fits only its own board, and the last lesson needs a push.
    if (state.board, state.spare) != (level.board, level.spare) or not state.pushes_left[0]:
        if attempt.can_undo:
            return coaching._replace(prompt=_("That did not open the path. Press Undo, and try again."))
        words = _("The board has changed, and a turn that has ended stays ended. Press Restart lesson.")
        return coaching._replace(prompt=words, needs_restart=True)
    if not state.multiplications_left:
        return coaching._replace(
            prompt=_("This turn has no more multiplications. Press End turn to start the next.")
        )
    if lesson.walk_first and state.turn == 1:
        return coaching._replace(prompt=_("This time walk first: press Move, then choose a tinted field."))
    return coaching


def _card(game: LabyrinthGame, attempt: Attempt[Position], context: Context) -> CardView:
    if not attempt.position.level_solved:
        return card("ended", _("Tutorial ended"), "", _("Start again"))
    moral = translate(LESSONS[attempt.position.number - 1].moral)
    if not attempt.over:
        return card("won", _("Lesson done"), moral, _("Next lesson"))
    heading = _("Lesson done") if attempt.ending else _("You know all the moves")
    return {
        **card("won", heading, moral, _("Start again")),
        "link": (_("Practise with no clock"), AFTERWARDS),
    }


TUTORIAL = Mode(
    _deal,
    _grade,
    _label,
    _card,
    lambda link, drawn: "",
    coach=_coach,
    levels=len(LESSONS),
    has_par=False,
    skips_to=AFTERWARDS,
)
