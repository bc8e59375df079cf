"""What the page of levels and the editor are sent."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from pygame_web.app.labyrinth.views import Picture, Scene

EditorTool: TypeAlias = Literal["empty", "black", "white", "start", "item"]

class LevelCard(TypedDict):
    key: str
    name: str
    idea: str
    picture: Picture
    par: int | None
    play: str
    edit: str

class LevelsView(TypedDict):
    saved: list[LevelCard]
    shipped: list[LevelCard]
    renaming: str  # The key of the level whose name is being asked for.

class EditorView(TypedDict):
    scene: Scene
    matrices: dict[str, Sequence[int]]  # C, D and "spare".
    par: int | None
    playable: bool
    status: str
    name: str
    canUndo: bool
    canRedo: bool
    canRevert: bool
