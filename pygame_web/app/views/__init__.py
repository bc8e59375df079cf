"""The types of what crosses the bridge. They live in stubs, which only the checkers read."""


def __getattr__(name: str) -> type:
    """At run time every one of them is `object`, so that none costs anything at start-up."""
    if name.startswith("_"):
        raise AttributeError(name)
    return object
