import pytest

from pygame_web.app.shell.manifest import manifests
from tests.app.core.toy import MANIFEST
from tests.app.driver import RECORDINGS


@pytest.fixture(autouse=True)
def with_the_toy_game(monkeypatch):
    monkeypatch.setitem(manifests(), MANIFEST.route, MANIFEST)
    # The shipped archive has no such game, so these exchanges cannot be replayed through it.
    monkeypatch.delenv(RECORDINGS, raising=False)
