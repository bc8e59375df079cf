"""The trainer's page: fill in a product, or find the matrix and the side that give a target."""

from nonsingular.labyrinth.edition1.exercises import Exercise, exercise
from nonsingular.labyrinth.matrix import SIDES, Matrix, Working
from nonsingular.labyrinth.moves import MATRIX_NAMES
from pygame_web.app.context import Context, Event
from pygame_web.app.labyrinth.trainer.exercises import sum_in_words
from pygame_web.app.links import Link, Parameter
from pygame_web.app.refusal import Refusal
from pygame_web.app.screen import Screen, View
from pygame_web.app.store import Kind, Record, text_of, whole

TASKS = ("product", "factor")
PARAMETERS = (Parameter("task", TASKS[0], TASKS), Parameter("seed"))


def _read(record: Record) -> Record:
    number, right = whole(record["number"], least=1), whole(record["right"])
    if record["stage"] not in ("fresh", "missed", "solved"):
        raise ValueError("no such stage")
    return {"seed": text_of(record["seed"], 100), "number": number, "right": right, "stage": record["stage"]}


PROGRESS = Kind("trainer", "trainer’s progress", _read)


class TrainerScreen(Screen):
    name = "trainer"
    title = "Product trainer"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, link)
        self._task = link["task"]
        self._resume()

    def _resume(self) -> None:
        stored = self.context.store.get(PROGRESS, self._key()) or {}
        self._seed: str = stored.get("seed") or self.link["seed"] or self.context.chance.token()
        self._right: int = stored.get("right", 0)
        self._pose(stored.get("number", 1), stored.get("stage", "fresh"))

    def _key(self) -> str:
        return self.link.but(task=self._task, hints="on").key

    def _pose(self, number: int, stage: str = "fresh") -> None:
        self._number, self._stage = number, stage
        self._exercise = exercise(f"{self._task}/{self._seed}", number)
        self._tried: tuple[Exercise, Matrix] | None = None

    def _save(self) -> None:
        record = {"seed": self._seed, "number": self._number, "right": self._right, "stage": self._stage}
        self.context.store.put(PROGRESS, self._key(), record)

    def view(self) -> View:
        posed, solved = self._exercise, self._stage == "solved"
        done = self._number - (not solved)
        view: View = {
            "task": self._task,
            "id": f"{self._task}/{self._seed}/{self._number}",
            "number": self._number,
            "tally": f"{self._right} of {done} right first time" if done else "",
            "status": self._status(),
            "solved": [_equation(posed), _equation(posed.turned())] if solved else None,
            "differing": [
                corner
                for corner in range(4)
                if solved and posed.product[corner] != posed.turned().product[corner]
            ],
            "working": [],
        }
        if self._task == "product":
            view |= {"factors": [matrix.rows() for matrix in posed.factors], "names": posed.names}
        else:
            matrices = {
                name: matrix.rows() for name, matrix in zip(MATRIX_NAMES, posed.matrices, strict=True)
            }
            view |= {"matrices": matrices, "square": posed.square.rows(), "target": posed.product.rows()}
        if self._tried:
            tried, entries = self._tried
            view["working"] = [_step(tried, step, entries) for step in tried.working_against(entries)]
        return view

    def _status(self) -> str:
        posed = self._exercise
        if self._stage == "solved":
            ours, turned = "·".join(posed.names), "·".join(posed.turned().names)
            if posed.product != posed.turned().product:
                return f"Right. And order matters: {turned} is not {ours}."
            return f"Right. These two commute: {turned} is the same as {ours}. Most pairs do not."
        if self._tried is None:
            if self._task == "product":
                return f"Fill in {'·'.join(posed.names)} modulo 3."
            return "Which matrix, from which side, turns S into the target?"
        tried, entries = self._tried
        count = len(tried.working_against(entries))
        wrong = "one entry" if count == 1 else f"{count} entries"
        other = tried.turned()
        if self._task == "factor":
            if entries == other.product:
                return "The right matrix, but on the wrong side: order matters."
            return f"{'·'.join(tried.names)} misses the target in {wrong}."
        if entries == other.product:
            return f"That is {'·'.join(other.names)}, the other order. Rows come from the left factor."
        return f"Not yet: correct {wrong}. The working is below."

    def on_task(self, event: Event) -> None:
        self._task = TASKS[TASKS.index(event["task"])]
        self._resume()

    def on_product(self, event: Event) -> None:
        if None in event["entries"]:
            raise Refusal("Fill in all four entries: tap one to change it, or type 0, 1 or 2.")
        self._judge(self._exercise, Matrix(*(whole(entry, 0, 2) for entry in event["entries"])))

    def on_factor(self, event: Event) -> None:
        if event["matrix"] not in MATRIX_NAMES:
            raise Refusal("Choose one of the four matrices first.")
        side = SIDES[SIDES.index(event["side"])]
        tried = self._exercise._replace(chosen=MATRIX_NAMES.index(event["matrix"]), side=side)
        self._judge(tried, self._exercise.product)

    def _judge(self, tried: Exercise, entries: Matrix) -> None:
        if self._stage == "solved":
            return
        if tried.product == entries:
            self._right += self._stage == "fresh"
            # Another matrix may give the same target; it is the player's that is then shown.
            self._exercise, self._stage, self._tried = tried, "solved", None
            self.context.cue("item")
        else:
            self._stage, self._tried = "missed", (tried, entries)
        self._save()

    def on_next(self, event: Event) -> None:
        self._pose(self._number + 1)
        self._save()

    def on_restart(self, event: Event) -> None:
        self.context.store.delete(PROGRESS, self._key())
        self._resume()


def _equation(shown: Exercise) -> View:
    return {
        "names": shown.names,
        "factors": [m.rows() for m in shown.factors],
        "product": shown.product.rows(),
    }


def _step(tried: Exercise, step: Working, entries: Matrix) -> View:
    corner = 2 * (step.row - 1) + step.column - 1
    left, right = tried.names
    return {
        "corner": corner,
        "given": entries[corner],
        "factors": [matrix.rows() for matrix in tried.factors],
        "lit": [[2 * step.row - 2, 2 * step.row - 1], [step.column - 1, step.column + 1]],
        "heading": f"Row {step.row} of {left} times column {step.column} of {right}",
        "sum": f"{sum_in_words(step)}, not {entries[corner]}.",
    }


def open_screen(context: Context, link: Link) -> Screen:
    return TrainerScreen(context, link)
