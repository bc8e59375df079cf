"""A full board explained: its determinant and rank, its dependent lines, and its row reduction."""

from nonsingular.linear import Step, determinant, rank, relations, row_reduction
from nonsingular.matrixtoe import State
from pygame_web.app.core import Stepper
from pygame_web.app.matrixtoe.boards import DARK, Light, board_view, relation_light
from pygame_web.app.matrixtoe.wording import numeral
from pygame_web.app.shell.wording import N_, _, ngettext, sentences, translate
from pygame_web.app.views import ReductionView, ResultView, RowOperation, ToeBoard

_MOST_RELATIONS = 3
# By whether the factor is negative, and whether it is other than 1 or −1.
_ADDITIONS = {
    (False, False): N_("Add row {other} to row {row}: the determinant stays."),
    (True, False): N_("Subtract row {other} from row {row}: the determinant stays."),
    (False, True): N_("Add {factor} times row {other} to row {row}: the determinant stays."),
    (True, True): N_("Subtract {factor} times row {other} from row {row}: the determinant stays."),
}
_SIGNS = (
    N_("Multiply the diagonal."),
    N_("Multiply the diagonal, and change the sign for the swap."),
    N_("Multiply the diagonal, and change the sign for each swap."),
)


class Result:
    def __init__(self, state: State) -> None:
        self._state, self._determinant, self._rank = state, determinant(state.matrix), rank(state.matrix)
        self.stepper = Stepper([] if self._determinant else relations(state.matrix)[:_MOST_RELATIONS])

    def view(self) -> tuple[ToeBoard, ResultView]:
        light = relation_light(self.stepper.item) if self.stepper.items else DARK
        return board_view(self._state.board, light=light), {
            "part": "result",
            "determinant": numeral(self._determinant),
            "rank": self._rank,
            "singular": not self._determinant,
            "relations": [str(relation) for relation in self.stepper.items],
            "chosen": self.stepper.index,
        }


class Reduction:
    """Step 0 is the matrix as played, then come the row operations, and a last step reads off the result."""

    def __init__(self, state: State) -> None:
        self._played, self._steps = state.matrix, row_reduction(state.matrix)
        self.stepper = Stepper([None, *self._steps, None])

    def view(self) -> tuple[ToeBoard, ReductionView]:
        step, done, light = self.stepper.item, self.stepper.index, DARK
        matrix = self._steps[:done][-1].matrix if self._steps[:done] else self._played
        view: ReductionView = {
            "part": "reduction",
            "stepper": self.stepper.view(_("Step {step} of {steps}", step=done, steps=len(self._steps) + 1)),
            "words": _("The matrix as it was played. Row operations will clear all below its diagonal."),
            "operation": None,
            "product": None,
        }
        if step:
            light = Light(rows=(step.row, step.other) if step.kind == "swap" else (step.row,))
            view["operation"], view["words"] = _operation(step), _step_words(step)
        elif done:
            swaps, pivots = sum(each.kind == "swap" for each in self._steps), sum(map(any, matrix))
            words = ngettext("{count} pivot, so rank {count}.", "{count} pivots, so rank {count}.", pivots)
            view["words"] = sentences(words, translate(_SIGNS[min(swaps, 2)]))
            view["product"] = {
                "negated": swaps % 2 == 1,
                "diagonal": [numeral(row[index]) for index, row in enumerate(matrix)],
                "determinant": numeral(determinant(self._played)),
            }
        return {**board_view(matrix, light=light), "working": True}, view


def _operation(step: Step) -> RowOperation:
    sign, factor = "−" if step.factor < 0 else "+", "" if abs(step.factor) == 1 else str(abs(step.factor))
    return {"kind": step.kind, "row": step.row, "other": step.other, "sign": sign, "factor": factor}


def _step_words(step: Step) -> str:
    swap = N_("Swap rows {row} and {other}: the determinant changes sign.")
    message = swap if step.kind == "swap" else _ADDITIONS[step.factor < 0, abs(step.factor) != 1]
    return translate(message, row=step.row, other=step.other, factor=abs(step.factor))
