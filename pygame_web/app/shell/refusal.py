"""The app's way to say no."""


class Refusal(ValueError):
    """Input that cannot be used. `code` names the cause, and the text says it in plain words."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


def shortened(text: str, most: int = 30) -> str:
    """A user's text, cut short and kept on one line, for use inside a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return shown + "…" * (len(text) > most)
