import pytest

from pygame_web.app.shell.manifest import manifests
from tests.app.core.toy import MANIFEST


@pytest.fixture(autouse=True)
def with_the_toy_game(monkeypatch):
    monkeypatch.setitem(manifests(), MANIFEST.route, MANIFEST)
