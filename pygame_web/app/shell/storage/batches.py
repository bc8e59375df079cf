"""Reading many stored values without holding up a view."""

from collections.abc import Callable

from nonsingular.slices import Sliced


def in_batches(read: Callable[[str], object], keys: list[str], size: int) -> Sliced[None]:
    """A single batch is read at once. If there are more, the view comes before any of them."""
    for number, key in enumerate(keys):
        if number % size == 0 and len(keys) > size:
            yield
        read(key)
