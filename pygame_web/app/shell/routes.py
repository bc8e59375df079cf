"""Every manifest, by its route."""

from functools import cache

from pygame_web.app.shell.manifest import Manifest, load

_PACKAGES = ("matrixtoe", "labyrinth", "course", "pages")


@cache
def manifests() -> dict[str, Manifest]:
    return {each.route: each for package in _PACKAGES for each in load(f".{package}.manifest:MANIFESTS")}


def routes(keyword: str) -> list[str]:
    return [route for route, manifest in manifests().items() if manifest.keyword == keyword]
