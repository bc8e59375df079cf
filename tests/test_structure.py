"""The shape of the code: the direction of imports, the depth of classes and the size of folders."""

import ast
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
OTHER_GAME = {"matrixtoe": "labyrinth", "labyrinth": "matrixtoe"}
APP = "pygame_web.app"
LOWER_LAYERS = (f"{APP}.shell", f"{APP}.core")
IMPURE = {"datetime", "io", "os", "pathlib", "random", "secrets", "socket", "subprocess", "sys", "time"}


def imported(module, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = module.split(".")[: -node.level] if node.level else []
            yield from (".".join(filter(None, [*package, node.module, alias.name])) for alias in node.names)


def is_allowed(module, name):
    top = name.split(".")[0]
    if module.startswith("pygame_web.tools"):
        return True
    if any(game in module.split(".") and other in name.split(".") for game, other in OTHER_GAME.items()):
        return False
    if module.startswith("nonsingular"):
        return top == "nonsingular" or top in sys.stdlib_module_names - IMPURE
    if module.startswith(LOWER_LAYERS) and name.startswith(f"{APP}."):
        return name.startswith((f"{APP}.shell", f"{APP}.views", ".".join(module.split(".")[:3])))
    in_browser = sys.stdlib_module_names - (IMPURE - {"io", "sys"})
    return top == "nonsingular" or name.startswith("pygame_web.app") or top in in_browser


def wrong_imports(module, source):
    return [name for name in imported(module, source) if not is_allowed(module, name)]


def sources():
    """The text of each module of the engine, the app and the tools."""
    return {
        ".".join(path.relative_to(base).with_suffix("").parts): path.read_text(encoding="utf-8")
        for base, package in ((ROOT / "engine", "nonsingular"), (ROOT, "pygame_web"))
        for path in (base / package).rglob("*.py")
    }


def test_python_imports_point_from_tools_to_app_to_engine():
    wrong = {module: wrong_imports(module, source) for module, source in sources().items()}
    assert "nonsingular.chance" in wrong
    assert {module: names for module, names in wrong.items() if names} == {}


def test_no_python_modules_import_each_other_in_a_circle():
    modules = {module.removesuffix(".__init__"): source for module, source in sources().items()}
    graph = {}
    for module, source in modules.items():
        names = (name if name in modules else name.rpartition(".")[0] for name in imported(module, source))
        graph[module] = {name for name in names if name in modules and name != module}
    assert f"{APP}.shell.manifest" in graph[f"{APP}.shell.links"]
    TopologicalSorter(graph).prepare()


def test_no_class_is_more_than_two_below_its_base():
    bases = {
        node.name: [ast.unparse(base).partition("[")[0] for base in node.bases]
        for source in sources().values()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ClassDef)
    }

    def depth(name):
        return max((1 + depth(base) for base in bases[name] if base in bases and base != name), default=0)

    assert max(map(depth, bases)) == 2


def test_no_folder_is_a_heap():
    paths = [path for top in ("engine", "pygame_web", "site") for path in (ROOT / top).rglob("*.*")]
    counts = Counter(path.parent for path in paths if path.suffix in (".py", ".pyi", ".js", ".jsx", ".css"))
    assert {folder: count for folder, count in counts.items() if count > 16} == {}


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("nonsingular.linear", "import numpy"),
        ("nonsingular.linear", "from time import monotonic"),
        ("nonsingular.linear", "def f():\n from pygame_web.app import store"),
        ("nonsingular.labyrinth.board", "from .. import matrixtoe"),
        ("pygame_web.app.store", "from pygame_web import tools"),
        ("pygame_web.app.core.saves", "from pygame_web.app.matrixtoe import game"),
        ("pygame_web.app.shell.links", "from pygame_web.app.core import Game"),
        ("pygame_web.app.matrixtoe.game", "from nonsingular.labyrinth import Level"),
    ],
)
def test_the_check_notices_an_import_in_the_wrong_direction(module, source):
    assert wrong_imports(module, source)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("matrixtoe", {"labyrinth"}),
        ("labyrinth", {"matrixtoe"}),
        ("ui", {"matrixtoe", "labyrinth", "course"}),
        ("runtime", {"matrixtoe", "labyrinth", "course", "shell", "ui"}),
    ],
)
def test_page_modules_keep_to_their_side(folder, forbidden):
    paths = list((ROOT / "site" / folder).rglob("*.js*"))
    assert paths
    for path in paths:
        for target in re.findall(r'(?:from |import\(?) ?"(\.[^"]+)"', path.read_text(encoding="utf-8")):
            assert (path.parent / target).resolve().relative_to(ROOT / "site").parts[0] not in forbidden, path
