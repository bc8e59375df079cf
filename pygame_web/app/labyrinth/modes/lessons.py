"""What the tutorial says about each of the engine's lessons."""

from typing import NamedTuple

from pygame_web.app.shell.wording import N_


class LessonWords(NamedTuple):
    title: str
    task: str
    moral: str


WORDS = {
    "invert": LessonWords(
        N_("Invert"),
        N_("The pawn walks on white alone. Choose matrix A and the marked square, then press Multiply Left."),
        N_("A doubles every entry. Modulo 3 that turns black (1) into white (2), and white into black."),
    ),
    "swap": LessonWords(
        N_("Swap"),
        N_("The white row is in the wrong place. Choose B and the marked square, then press Multiply Left."),
        N_("From the left, B swaps the two rows of a square."),
    ),
    "sides": LessonWords(
        N_("Left against right"),
        N_(
            "Now the columns must swap. Choose B and the marked square, and compare Multiply Left with Right."
        ),
        N_("B·S and S·B differ: from the left a matrix works on rows, and from the right on columns."),
    ),
    "product": LessonWords(
        N_("A general product"),
        N_("From the left, C adds the second row to the first. Try it on the marked square: 1 + 1 is white."),
        N_("Each entry of a product is a row times a column, modulo 3. C and D are new in every game."),
    ),
    "push": LessonWords(
        N_("Push"),
        N_("The missing piece lies one square up. Press Push, choose the marked square, and push it down."),
        N_("A push slides the spare square into a row or column. It counts as a multiplication."),
    ),
}
