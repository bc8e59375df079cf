"""The base of every screen."""

from nonsingular import GameError
from pygame_web.app.shell.context import Context
from pygame_web.app.shell.links import Link
from pygame_web.app.shell.manifest import load
from pygame_web.app.shell.refusal import Refusal
from pygame_web.app.shell.wording import translate
from pygame_web.app.views import ClockView


class Screen:
    """An event of type `x` calls `on_x` of the screen or of one of its parts, with its fields as arguments.

    The page's types are generated from those signatures and from the type that `view` returns.
    """

    name = "prose"  # Chooses the component that draws the view.
    single_presses: tuple[str, ...] = ()  # Events of which a quick second one is a slip of the finger.
    hands_in = False

    def __init__(self, context: Context, link: Link) -> None:
        self.context, self.link = context, link
        self.title = translate(link.manifest.title)
        self.back = ""  # The query of a page for the bar to lead back to.
        self.hints = link["hints"] == "on"
        self.embedded = link["embed"] == "1"

    def parts(self) -> tuple[object, ...]:
        return ()

    def view(self) -> object:
        return None

    def clock(self) -> ClockView | None:
        return None

    def refresh(self, key: str) -> None:
        """The value under `key` was changed from outside: by another tab, an import or an undone deletion."""

    def hide(self, leaving: bool) -> None:
        """The player has left the screen, or else the tab is hidden or a dialog covers it."""

    def hand_in(self, attempt: str) -> None:
        """Send the page the result code of this attempt, or of the best one."""


def worded(link: Link, error: Refusal | GameError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    return Refusal(error.code, load(link.manifest.errors)(error) if link.manifest.errors else str(error))
