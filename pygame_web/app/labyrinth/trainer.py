"""The product trainer: fill in a product, or find the matrix and the side that give a target."""

from typing import NamedTuple

from nonsingular.labyrinth.edition1.exercises import Exercise, exercise
from nonsingular.labyrinth.matrix import Matrix, Working
from nonsingular.labyrinth.moves import MATRIX_NAMES
from pygame_web.app.shell import Context, Json, Kind, Link, Refusal, Screen, text_of, whole
from pygame_web.app.shell.forms import field_view, with_value
from pygame_web.app.shell.wording import N_, _, ngettext, translate
from pygame_web.app.views import NamedProduct, ProductSide, TrainerView, WorkingStep


class Progress(NamedTuple):
    seed: str
    number: int = 1
    right: int = 0
    stage: str = "fresh"

    def tally(self) -> str:
        done = self.number - (self.stage != "solved")
        return _("{right} of {done} right first time", right=self.right, done=done) if done else ""


def _read(data: Json) -> Progress:
    if data["stage"] not in ("fresh", "missed", "solved"):
        raise ValueError("no such stage")
    return Progress(
        text_of(data["seed"], 100), whole(data["number"], least=1), whole(data["right"]), data["stage"]
    )


PROGRESS = Kind(
    "trainer",
    N_("Progress in the trainer"),
    _read,
    describe=Progress.tally,
    is_work=lambda each: each != Progress(each.seed),
)


class TrainerScreen(Screen):
    name = "trainer"
    single_presses = ("next",)

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self.refresh("")

    def refresh(self, key: str) -> None:
        if key and ":page=trainer" not in key:
            return
        chosen = self.context.settings.chosen(self.link.key).get("task", self.link["task"])
        self._task = with_value(self.link, "task", chosen)["task"]
        self._name = self.link.but(task=self._task, hints="on").key
        self._tried: tuple[Exercise, Matrix] | None = None
        stored = self.context.store.get(PROGRESS, self._name)
        self._pose(stored or Progress(self.link["seed"] or self.context.chance.token()), save=stored is None)

    def _pose(self, progress: Progress, save: bool = True) -> None:
        self._progress, self._exercise = progress, exercise(f"{self._task}/{progress.seed}", progress.number)
        if save:
            self.context.store.put(PROGRESS, self._name, progress._asdict())

    def on_task(self, task: str) -> None:
        self.context.settings.choose(self.link.key, task=task)
        self.refresh("")

    def on_product(self, entries: list[int | None]) -> None:
        if None in entries:
            raise Refusal(
                "unfinished", _("Fill in all four entries: tap one to change it, or type 0, 1 or 2.")
            )
        self._judge(self._exercise, Matrix(*(whole(entry, 0, 2) for entry in entries)))

    def on_factor(self, matrix: str, side: ProductSide) -> None:
        if matrix not in MATRIX_NAMES:
            raise Refusal("nothing_chosen", _("Choose one of the four matrices first."))
        self._judge(
            self._exercise._replace(chosen=MATRIX_NAMES.index(matrix), side=side), self._exercise.product
        )

    def _judge(self, tried: Exercise, entries: Matrix) -> None:
        progress = self._progress
        if progress.stage != "solved" and tried.product == entries:
            self._pose(progress._replace(right=progress.right + (progress.stage == "fresh"), stage="solved"))
            # Another matrix may give the same target; it is the player's that is then shown.
            self._exercise, self._tried = tried, None
            self.context.cue("item")
        elif progress.stage != "solved":
            self._pose(progress._replace(stage="missed"))
            self._tried = tried, entries

    def on_next(self) -> None:
        self._tried = None
        self._pose(self._progress._replace(number=self._progress.number + 1, stage="fresh"))

    def on_restart(self) -> None:
        self.context.delete(_("The trainer starts again."), PROGRESS.prefix + self._name)
        self.refresh("")

    def view(self) -> TrainerView:
        posed, progress, solved = self._exercise, self._progress, self._progress.stage == "solved"
        matrices = {name: matrix.rows() for name, matrix in zip(MATRIX_NAMES, posed.matrices, strict=True)}
        tried, entries = self._tried or (posed, posed.product)
        return {
            "task": field_view(self.link.parameters["task"], self._task),
            "id": f"{self._task}/{progress.seed}/{progress.number}",
            "number": progress.number,
            "tally": progress.tally(),
            "status": self._status(),
            "product": {**_equation(posed), "product": None}
            if self._task == "product" and not solved
            else None,
            "factor": {"matrices": matrices, "square": posed.square.rows(), "target": posed.product.rows()}
            if self._task == "factor" and not solved
            else None,
            "solved": [_equation(posed), _equation(posed.turned())] if solved else None,
            "differing": [
                at for at in range(4) if solved and posed.product[at] != posed.turned().product[at]
            ],
            "working": [_step(tried, step, entries) for step in tried.working_against(entries)],
        }

    def _status(self) -> str:
        tried, entries = self._tried or (self._exercise, None)
        other, fills_in = tried.turned(), self._task == "product"
        names = {"product": "·".join(tried.names), "turned": "·".join(other.names)}
        if self._progress.stage == "solved":
            if tried.product != other.product:
                return _("Right. And order matters: {turned} is not {product}.", **names)
            return _(
                "Right. These two commute: {turned} is the same as {product}. Most pairs do not.", **names
            )
        if entries is None:
            return (
                _("Fill in {product} modulo 3.", **names)
                if fills_in
                else _("Which matrix, from which side, turns S into the target?")
            )
        if entries == other.product:
            turned = _("That is {turned}, the other order. Rows come from the left factor.", **names)
            return turned if fills_in else _("The right matrix, but on the wrong side: order matters.")
        wrong = len(tried.working_against(entries))
        if fills_in:
            return ngettext(
                "{count} entry is wrong. The working is below.",
                "{count} entries are wrong. The working is below.",
                wrong,
            )
        return ngettext(
            "{product} misses the target in {count} entry.",
            "{product} misses the target in {count} entries.",
            wrong,
            **names,
        )


def _equation(shown: Exercise) -> NamedProduct:
    return {
        "names": shown.names,
        "factors": [each.rows() for each in shown.factors],
        "product": shown.product.rows(),
    }


def _step(tried: Exercise, step: Working, entries: Matrix) -> WorkingStep:
    corner, (left, right) = 2 * (step.row - 1) + step.column - 1, tried.names
    terms = " + ".join(f"{first}·{second}" for first, second in step.factors)
    plain, reduced = (
        N_("{terms} = {total}, not {given}."),
        N_("{terms} = {total}, which is {entry} modulo 3, not {given}."),
    )
    facts = {**step._asdict(), "terms": terms, "given": entries[corner], "left": left, "right": right}
    return {
        "corner": corner,
        "given": entries[corner],
        "factors": [matrix.rows() for matrix in tried.factors],
        "lit": [[2 * step.row - 2, 2 * step.row - 1], [step.column - 1, step.column + 1]],
        "heading": _("Row {row} of {left} times column {column} of {right}", **facts),
        "sum": translate(plain if step.total == step.entry else reduced, **facts),
    }
