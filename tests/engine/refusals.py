"""What the engine refuses, as a test compares it."""

import pytest


def refusal(kind, action, *arguments, **options):
    """The code and data of the error, of this kind, that the action raises."""
    with pytest.raises(kind) as caught:
        action(*arguments, **options)
    return caught.value.code, caught.value.data
