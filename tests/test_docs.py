"""The manual's examples are run, and its links lead somewhere."""

import doctest
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from pygame_web.app.pages.backup import all_kinds
from pygame_web.app.shell import read_link
from pygame_web.tools.cli import main

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def found(pattern):
    return [match for text in PAGES.values() for match in re.findall(pattern, text, re.DOTALL)]


@pytest.mark.parametrize(
    "path", [path for path, text in PAGES.items() if ">>>" in text], ids=lambda p: p.name
)
def test_python_examples_give_what_they_show(path):
    failed, attempted = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("example", found(r"```console\n\$ nonsingular (.*?)```"), ids=lambda text: text[:20])
def test_commands_print_what_they_show(example, capsys, monkeypatch):
    command, _, shown = example.partition("\n")
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)) == 0
    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_example_links_open_without_a_note():
    queries = found(r"`\?((?:game|page)=[^`…]+)`")
    assert queries
    assert [note for query in queries for note in read_link(query)[1]] == []


def test_links_between_pages_lead_to_a_file_and_a_heading():
    for path, text in PAGES.items():
        for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (path.parent / name).resolve() if name else path
            assert target.exists(), (path.name, name)
            if heading:
                titles = re.findall(r"(?m)^#+ (.*)", PAGES[target])
                assert heading in [title.lower().replace(" ", "-") for title in titles], (path.name, heading)


@pytest.mark.parametrize("module", ["", ".linear", ".matrixtoe", ".labyrinth"])
def test_every_public_name_exists_and_is_in_the_reference(module):
    package = import_module(f"nonsingular{module}")
    for name in package.__all__:
        assert getattr(package, name)
        assert re.search(rf"\b{name}\b", PAGES[ROOT / "docs" / "reference.md"]), name


def test_every_stored_kind_is_in_the_manual():
    assert [
        each.name for each in all_kinds() if f"`{each.name}`" not in PAGES[ROOT / "docs" / "formats.md"]
    ] == []
