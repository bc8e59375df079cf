"""The product trainer: fill in a product, or find the matrix and the side that give a target."""

from nonsingular.labyrinth.edition1.exercises import STAGES, Exercise, Progress, exercise
from nonsingular.labyrinth.matrix import Matrix, Working
from nonsingular.labyrinth.moves import MATRIX_NAMES
from pygame_web.app.shell import Context, Json, Kind, Link, Refusal, Screen, field_view, text_of, whole
from pygame_web.app.shell.wording import N_, _, ngettext, sentences
from pygame_web.app.views import FactorTask, NamedProduct, ProductSide, TrainerView, WorkingStep


def _tally(progress: Progress) -> str:
    right, done = progress.right, progress.done
    return _("{right} of {done} right first time", right=right, done=done) if done else ""


def _read(data: Json) -> Progress:
    if data["stage"] not in STAGES:
        raise ValueError("no such stage")
    number = whole(data["number"], least=1)
    return Progress(text_of(data["seed"], 100), number, whole(data["right"]), data["stage"])


PROGRESS = Kind("trainer", N_("Progress in the trainer"), _read, describe=_tally, is_work=Progress.is_begun)


class TrainerScreen(Screen):
    name = "trainer"
    single_presses = ("next", "restart")

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._load()

    def refresh(self, key: str) -> None:
        # Answering a deletion with a fresh start would spoil the other tab's offer to undo it.
        if key.endswith((self.link.key, self._name)) and key in self.context.store.texts:
            self._load()

    def _load(self) -> None:
        chosen = self.context.settings.chosen(self.link.key).get("task", "")
        self._task = chosen if chosen in self.link.parameters["task"].choices else self.link["task"]
        self._name: str = self.link.but(task=self._task, hints="on").key
        if stored := self.context.store.get(PROGRESS, self._name):
            self._pose(stored)
        else:
            self._begin()

    def _begin(self) -> None:
        self._advance(Progress(self.link["seed"] or self.context.chance.token()))

    def _advance(self, progress: Progress) -> None:
        self.context.store.put(PROGRESS, self._name, progress._asdict())
        self._pose(progress)

    def _pose(self, progress: Progress) -> None:
        self._progress, self._exercise = progress, exercise(f"{self._task}/{progress.seed}", progress.number)
        self._mistake: tuple[Exercise, Matrix] | None = None

    def on_task(self, task: str) -> None:
        self.context.settings.choose(self.link.key, task=task)
        self._load()

    def on_product(self, entries: list[int | None]) -> None:
        if None in entries:
            words = _("Fill in all four entries: tap one to change it, or type 0, 1 or 2.")
            raise Refusal("unfinished", words)
        self._judge(self._exercise, Matrix(*(whole(entry, 0, 2) for entry in entries)))

    def on_factor(self, matrix: str, side: ProductSide) -> None:
        if matrix not in MATRIX_NAMES:
            raise Refusal("nothing_chosen", _("Choose one of the four matrices first."))
        tried = self._exercise._replace(chosen=MATRIX_NAMES.index(matrix), side=side)
        self._judge(tried, self._exercise.product)

    def _judge(self, tried: Exercise, entries: Matrix) -> None:
        if self._progress.stage == "solved":
            return
        self._advance(self._progress.answered(rightly=tried.product == entries))
        if tried.product == entries:
            # Another matrix may give the same target; it is the player's that is then shown.
            self._exercise = tried
            self.context.cue("item")
        else:
            self._mistake = tried, entries

    def on_next(self) -> None:
        self._advance(self._progress.at_next())

    def on_restart(self) -> None:
        self.context.offer_undo(_("The trainer starts again."), [PROGRESS.prefix + self._name])
        self._begin()

    def view(self) -> TrainerView:
        posed, target, progress = self._exercise, self._exercise.product, self._progress
        shown = "solved" if progress.stage == "solved" else self._task
        matrices = {name: matrix.rows() for name, matrix in zip(MATRIX_NAMES, posed.matrices, strict=True)}
        factor: FactorTask = {"matrices": matrices, "square": posed.square.rows(), "target": target.rows()}
        tried, entries = self._mistake or (posed, target)
        return {
            "task": field_view(self.link.parameters["task"], self._task),
            "id": f"{self._task}/{progress.seed}/{progress.number}",
            "number": progress.number,
            "tally": _tally(progress),
            "status": _correction(shown, tried, entries) if self._mistake else _prompt(shown, posed),
            "product": {**_equation(posed), "product": None} if shown == "product" else None,
            "factor": factor if shown == "factor" else None,
            "solved": [_equation(posed), _equation(posed.turned())] if shown == "solved" else None,
            "differing": posed.differing_corners() if shown == "solved" else [],
            "working": [_step(tried, step, entries) for step in tried.working_against(entries)],
        }


def _orders(posed: Exercise) -> dict[str, str]:
    return {"product": "·".join(posed.names), "turned": "·".join(posed.turned().names)}


def _prompt(shown: str, posed: Exercise) -> str:
    orders = _orders(posed)
    if shown == "product":
        return _("Fill in {product} modulo 3.", **orders)
    if shown == "factor":
        return _("Which matrix, from which side, turns S into the target?")
    if posed.differing_corners():
        return _("Right. And order matters: {turned} is not {product}.", **orders)
    return _("Right. These two commute: {turned} is the same as {product}. Most pairs do not.", **orders)


def _correction(task: str, tried: Exercise, entries: Matrix) -> str:
    wrong, is_turned = len(tried.working_against(entries)), entries == tried.turned().product
    if task == "product" and is_turned:
        return _("That is {turned}, the other order. Rows come from the left factor.", **_orders(tried))
    if task == "product":
        count = ngettext("{count} entry is wrong.", "{count} entries are wrong.", wrong)
        return sentences(count, _("The working is below."))
    if is_turned:
        return _("The right matrix, but on the wrong side: order matters.")
    return ngettext(
        "{product} misses the target in {count} entry.",
        "{product} misses the target in {count} entries.",
        wrong,
        **_orders(tried),
    )


def _equation(shown: Exercise) -> NamedProduct:
    factors = [each.rows() for each in shown.factors]
    return {"names": shown.names, "factors": factors, "product": shown.product.rows()}


def _step(tried: Exercise, step: Working, entries: Matrix) -> WorkingStep:
    left, right = tried.names
    terms = " + ".join(f"{first}·{second}" for first, second in step.factors)
    facts = {**step._asdict(), "terms": terms, "given": entries[step.corner], "left": left, "right": right}
    plain = _("{terms} = {total}, not {given}.", **facts)
    reduced = _("{terms} = {total}, which is {entry} modulo 3, not {given}.", **facts)
    return {
        "corner": step.corner,
        "given": entries[step.corner],
        "factors": [matrix.rows() for matrix in tried.factors],
        "lit": [[2 * step.row - 2, 2 * step.row - 1], [step.column - 1, step.column + 1]],
        "heading": _("Row {row} of {left} times column {column} of {right}", **facts),
        "sum": plain if step.total == step.entry else reduced,
    }
