"""The strategies in words. Tests follow each one's steps against every reply, and ask the solver."""

from nonsingular.matrixtoe import Rules
from pygame_web.app.matrixtoe.investigation.questions import both_starters
from pygame_web.app.shell import N_


class Strategy:
    """How the winner of these games plays. Who that is comes from the solver."""

    def __init__(self, games: tuple[Rules, ...], *steps: str, why: str) -> None:
        self.games, self.steps, self.why = games, steps, why


_DIAGONALS = (
    N_(
        "Find a diagonal that has no zero yet. If one of those holds an entry of the other placer, choose it."
    ),
    N_("Write 0 on that diagonal. If there is none, play anywhere."),
)
_SCORING = (
    N_("List the determinant’s six terms, and cross out those that contain a zero."),
    N_("Give each remaining term 1 point, doubled for every entry of the other placer in it."),
    N_("Write 0 in an empty cell whose terms have the most points together."),
)

STRATEGIES = {
    "diagonals": Strategy(
        both_starters(2),
        *_DIAGONALS,
        why=N_("The determinant is ad − bc, one product for each diagonal. A zero on both makes it 0."),
    ),
    "scoring": Strategy(
        both_starters(3),
        *_SCORING,
        why=N_(
            "This puts a zero into all six terms. On the board that shows as a row of zeros, a column of "
            "zeros, or four zeros where two rows meet two columns."
        ),
    ),
    "diagonals, any number": Strategy(
        both_starters(2, entries="any"),
        *_DIAGONALS,
        why=N_("A product with a zero in it is 0, whatever its other factor is."),
    ),
    "scoring, any number": Strategy(
        both_starters(3, entries="any"),
        *_SCORING,
        why=N_(
            "The plan never relies on terms cancelling each other. Each of the six gets a zero, so the "
            "size of the other numbers cannot matter."
        ),
    ),
    "side by side": Strategy(
        both_starters(2, goal="reversed"),
        N_("Going second, take the cell diagonally opposite the zero. Going first, start anywhere."),
        N_("Write your second 1 in the same row or column as your first."),
        why=N_(
            "Your first 1 has two free neighbours, and only one can be blocked. The two zeros then fill the "
            "other row or column."
        ),
    ),
    "spoil the rectangle": Strategy(
        (Rules(3, goal="reversed"),),
        N_("If an empty cell is the fourth corner of a rectangle whose other corners are 1s, take it."),
        N_("Otherwise take a cell whose row and column hold the most 1s."),
        why=N_(
            "Five 1s make a nonsingular matrix when they contain a whole term and no rectangle, which would "
            "bring a second term to cancel it. Zeros beside the 1s force the 1s to spread out into such a "
            "term."
        ),
    ),
    "huddle": Strategy(
        (Rules(3, "zero", goal="reversed"),),
        N_("Always take a cell whose row and column hold the most 1s."),
        why=N_(
            "A term needs three 1s in different rows and different columns. Four 1s that keep close together "
            "never contain one, so every term is 0."
        ),
    ),
    "three of four": Strategy(
        both_starters(2, opening=2),
        N_("Play anywhere."),
        why=N_(
            "The starter writes three of the four entries. Three 1s and a zero give a determinant of 1 or "
            "−1. Three zeros always include a whole row."
        ),
    ),
    "spread out": Strategy(
        (Rules(3, opening=2),),
        N_("Avoid any cell that is the fourth corner of a rectangle whose other corners are 1s."),
        N_("Of the rest, take a cell whose row and column hold the fewest 1s."),
        why=N_(
            "The spread-out 1s complete a term. With five 1s, only a rectangle could bring a second term to "
            "cancel it."
        ),
    ),
    "crowd the zeros": Strategy(
        (Rules(3, "zero", opening=2),),
        N_("Always take a cell whose row and column hold the most zeros."),
        why=N_(
            "The zeros end up filling a row, a column or the corners of a rectangle, which meets every term."
        ),
    ),
    "pairing": Strategy(
        both_starters(4),
        N_("In each row, pair the first cell with the second, and the third with the fourth."),
        N_("If a pair holds a 1 and an empty cell, write 0 there."),
        N_("Otherwise write 0 in a pair that is still empty."),
        why=N_(
            "Every pair ends as one 0 and one 1. So C1 + C2 and C3 + C4 are both a column of 1s: the columns "
            "are dependent, and the rank is at most 3."
        ),
    ),
}

TERMS = N_(
    "A 3×3 determinant is a sum of six terms, three added and three subtracted. Each term is the "
    "product of three cells, one from every row and every column."
)

COMPARISON = (
    N_(
        "Both games are about three cells at a time. In both you block a set of three that is about to be "
        "completed, and you win by making two threats at once."
    ),
    N_(
        "The sets differ. Tic-tac-toe has eight lines and the determinant has six terms, and only the two "
        "diagonals are both. A row or column of 1s completes no term, though one of zeros kills all six."
    ),
    N_(
        "In tic-tac-toe the centre lies on four lines, a corner on three and an edge cell on two. In "
        "Mat-Rix-Toe every cell lies in two terms, so all first moves are equally good."
    ),
    N_(
        "The placers have different aims, a completed term can still be cancelled by another of the opposite "
        "sign, and there are no draws. Tic-tac-toe played well is always a draw."
    ),
)
