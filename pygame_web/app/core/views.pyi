"""What crosses the bridge for every game."""

from typing import Literal, TypeAlias, TypedDict

StepTo: TypeAlias = Literal["start", "back", "forward", "end"]

class StepperView(TypedDict):
    label: str
    index: int
    last: int
