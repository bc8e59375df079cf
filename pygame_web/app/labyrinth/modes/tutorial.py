"""The tutorial: five lessons, played under the real rules with a coach in the status line."""

from nonsingular.labyrinth.edition1.lessons import LESSONS
from nonsingular.labyrinth.edition1.series import Deal, Position
from nonsingular.slices import Sliced
from pygame_web.app.core import Attempt, Grade
from pygame_web.app.labyrinth.game import Coaching, LabyrinthGame, Mode
from pygame_web.app.labyrinth.manifest import practice
from pygame_web.app.labyrinth.modes.cards import card
from pygame_web.app.labyrinth.modes.lessons import WORDS
from pygame_web.app.labyrinth.notation import item_in_reach
from pygame_web.app.shell import Context
from pygame_web.app.shell.wording import _, translate
from pygame_web.app.views import CardView

AFTERWARDS = practice().query
# In this lesson the coach asks for a walk before the product, so that the turn has to be ended.
_TEACHES_END_TURN = "swap"


def _deal(game: LabyrinthGame, number: int) -> Sliced[Deal]:
    yield from ()
    return Deal(LESSONS[number - 1].level(), par=1, par_turns=1)


def _grade(game: LabyrinthGame, position: Position) -> Grade:
    done, total = len(position.solved), len(LESSONS)
    summary = _("{done} of {total} lessons", done=done, total=total)
    return Grade(summary, game.series.points(position), 100 * done // total)


def _label(game: LabyrinthGame, position: Position) -> str:
    title = translate(WORDS[LESSONS[position.number - 1].idea].title)
    return _("Lesson {number} of {total}: {title}", number=position.number, total=len(LESSONS), title=title)


def _coach(attempt: Attempt[Position]) -> Coaching:
    position, state = attempt.position, attempt.position.state
    lesson = LESSONS[position.number - 1]
    spotlight = tuple(lesson.squares)
    if item_in_reach(state):
        words = _("The path is open. Press Move, then choose the star or step there with the arrows.")
        return Coaching("" if state.phase == "move" else words, None, spotlight)
    if not lesson.is_intact(state):
        this_try = (played.before for played in attempt.history if played.before.tries == position.tries)
        undoable = (earlier.state for earlier in this_try if attempt.game.taken_back(position, earlier))
        if not any(map(lesson.is_intact, undoable)):
            words = _("The board has changed, and a turn that has ended stays ended. Press Restart lesson.")
            return Coaching(words, lesson.blocked, spotlight, needs_restart=True)
        words = _("That did not open the path. Press Undo, and try again.")
    elif not state.multiplications_left:
        words = _("This turn has no more multiplications. Press End turn to start the next.")
    elif lesson.idea == _TEACHES_END_TURN and state.turn == 1:
        words = _("This time walk first: press Move, then choose a tinted field.")
    else:
        words = translate(WORDS[lesson.idea].task)
    return Coaching(words, lesson.blocked, spotlight)


def _card(attempt: Attempt[Position], context: Context) -> CardView:
    if not attempt.position.level_solved:
        return card("ended", _("Tutorial ended"), "", _("Start again"))
    moral = translate(WORDS[LESSONS[attempt.position.number - 1].idea].moral)
    if not attempt.over:
        return card("won", _("Lesson done"), moral, _("Next lesson"))
    last = card(
        "won", _("Lesson done") if attempt.ending else _("You know all the moves"), moral, _("Start again")
    )
    return {**last, "link": (_("Practise with no clock"), AFTERWARDS)}


TUTORIAL = Mode(
    "tutorial",
    _deal,
    _grade,
    _label,
    _card,
    seed=lambda link, drawn: "",
    coach=_coach,
    levels=len(LESSONS),
    has_par=False,
    skips_to=AFTERWARDS,
)
