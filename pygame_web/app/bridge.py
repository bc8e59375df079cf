"""The worker's one entry point. Only strings cross it, so no proxy can leak."""

import json

from pygame_web.app.application import Application
from pygame_web.app.shell.storage.jsontext import to_json

_application: Application


def handle(text: str) -> str:
    """Answer one event. The first must be `boot`, which brings all state and entropy."""
    global _application
    event = json.loads(text)
    if event["type"] == "boot":
        _application = Application(event["data"]["world"])
    return to_json(_application.handle(**event))
