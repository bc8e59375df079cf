"""Going back and forth through a list: a replay, a solution, a row reduction or the mistakes of a game."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame_web.app.shell import _
from pygame_web.app.views import StepperView, StepTo

T = TypeVar("T")


class Stepper(Generic[T]):
    """The list may still be growing."""

    def __init__(self, items: Sequence[T], index: int = 0) -> None:
        self.items, self.index = items, index
        self.presses = 0
        self.went_forward = False

    @property
    def item(self) -> T:
        return self.items[self.index]

    def on_step(self, to: StepTo) -> None:
        before, last = self.index, max(0, len(self.items) - 1)
        places = {"start": 0, "back": max(0, before - 1), "forward": min(last, before + 1), "end": last}
        self.index = places[to]
        self.went_forward, self.presses = self.index == before + 1, self.presses + 1

    def view(self, label: str = "") -> StepperView:
        last = len(self.items) - 1
        label = label or _("Step {step} of {steps}", step=self.index, steps=last)
        return {"label": label, "index": self.index, "last": last}
