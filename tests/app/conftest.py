import pytest

from tests.app.driver import RECORDINGS


@pytest.fixture(autouse=True)
def unrecorded_if_patched(request):
    """The shipped archive has no patches, so it need not answer as a patched app did."""
    if "monkeypatch" in request.fixturenames:
        request.getfixturevalue("monkeypatch").delenv(RECORDINGS, raising=False)
