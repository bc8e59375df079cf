import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from pygame_web.tools.building.cache import cached
from pygame_web.tools.building.website import build_site
from pygame_web.tools.sources import ROOT, read_tree


def with_node(folder, version):
    if version:
        (folder / "node").write_text(f"#!/bin/sh\necho {version}\n")
        (folder / "node").chmod(0o755)
    return {**os.environ, "PATH": str(folder), "NONSINGULAR_CACHE": str(folder), "PYTHONPATH": "engine"}


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for Node is a shell script")
@pytest.mark.parametrize("version", [None, "v18.19.0"])
@pytest.mark.parametrize(
    "command", [["scripts/run.py", "play"], ["-m", "pygame_web.tools", "serve", "--no-open"]]
)
def test_a_missing_or_old_node_is_named(tmp_path, version, command):
    environment = with_node(tmp_path, version)
    done = subprocess.run(
        [sys.executable, *command], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Node.js 20" in done.stderr
    assert (version or "") in done.stderr


def test_a_step_runs_once_for_each_key_and_again_if_its_entry_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("NONSINGULAR_CACHE", str(tmp_path))
    assert cached("step", "key", lambda: {"file": b"first"}) == {"file": b"first"}
    assert cached("step", "key", lambda: {"file": b"second"}) == {"file": b"first"}
    (entry,) = (tmp_path / "step").iterdir()
    entry.write_bytes(entry.read_bytes().replace(b"first", b"frost"))
    assert cached("step", "key", lambda: {"file": b"third"}) == {"file": b"third"}


@pytest.mark.long
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_and_serves_outside_the_checkout(tmp_path, source):
    environment = {**os.environ, "NONSINGULAR_CACHE": str(tmp_path / "cache"), "PYTHONPATH": ""}

    def run(*command):
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    run(sys.executable, "-m", "venv", "venv")
    programs = str(tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin"))
    pip = shutil.which("pip", path=programs)
    if source == "wheel":
        run(pip, "wheel", "--quiet", "--no-deps", ROOT)
        run(pip, "install", "--quiet", *tmp_path.glob("*.whl"))
    else:
        run(pip, "install", "--quiet", f"git+{ROOT.as_uri()}")
    nonsingular = shutil.which("nonsingular", path=programs)

    run(nonsingular, "build", "--out", "out")
    built = read_tree(tmp_path / "out")
    if source == "wheel":
        assert built["licences.txt"] == build_site()["licences.txt"]
    run(nonsingular, "build", "--out", "out", "--single-file")
    assert (tmp_path / "out" / "nonsingular.html").stat().st_size > 5_000_000

    command = [nonsingular, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            assert build_opener(ProxyHandler({})).open(address).read() == built["index.html"]
        finally:
            server.terminate()
