"""The determinant's signed terms beside the lines of tic-tac-toe."""

from nonsingular.matrixtoe import State
from nonsingular.matrixtoe.masks import index_of
from nonsingular.matrixtoe.terms import Line, Term, lines, terms
from pygame_web.app.matrixtoe.wording import DIGITS, numeral, placer
from pygame_web.app.shell import _
from pygame_web.app.views import CellPattern, OverlayView


def overlay_view(state: State) -> OverlayView:
    size = state.rules.size
    return {
        "size": size,
        "entries": [numeral(entry) for row in state.board for entry in row],
        "terms": [_term_view(term, size) for term in terms(state)],
        "lines": [_line_view(line, size) for line in lines(state)],
    }


def _term_view(term: Term, size: int) -> CellPattern:
    sign = "+" if term.sign > 0 else "−"
    name = " ".join((sign, *(f"a{row}{column}" for row, column in term.cells)))
    if not term.alive:
        words = _("Term {term}, dead: it holds a 0", term=name)
    elif term.value is None:
        words = _("Term {term}, alive", term=name)
    else:
        words = _("Term {term}, complete, worth {value}", term=name, value=numeral(term.value))
    cells = [index_of(cell, size) for cell in term.cells]
    return {"cells": cells, "alive": term.alive, "tag": sign, "words": words}


def _line_view(line: Line, size: int) -> CellPattern:
    row, column = line.cells[0]
    name = {
        "row": _("Row {row}", row=row),
        "column": _("Column {column}", column=column),
        "diagonal": _("Falling diagonal") if column == 1 else _("Rising diagonal"),
    }[line.kind]
    if line.owner:
        words = _("{line}, filled by the {placer}", line=name, placer=placer(line.owner))
    elif len(line.open_for) == 1:
        words = _("{line}, alive for the {placer}", line=name, placer=placer(line.open_for[0]))
    elif line.open_for:
        words = _("{line}, alive for both", line=name)
    else:
        words = _("{line}, dead: it holds both marks", line=name)
    tag = " ".join(DIGITS[side] for side in line.open_for)
    cells = [index_of(cell, size) for cell in line.cells]
    return {"cells": cells, "alive": bool(line.open_for), "tag": tag, "words": words}
