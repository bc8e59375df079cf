"""Both checkers know the bridge. Each probe has right lines, which must pass, and wrong ones, marked so."""

import json
import os
import re
import shutil
import subprocess
import sys

from pygame_web.tools.bridge_types import TARGET, declarations
from pygame_web.tools.sources import ROOT

SCRIPT = """import { post, sender } from "SITE/shell/bridge.js";
const { send, sends } = sender("teach");
send("set", { name: "size", value: "3" });
send("sett", { name: "size", value: "3" }); // wrong
sends("set", { name: "size", valeu: "3" }); // wrong
send("set"); // wrong
post("restore");
post("restor"); // wrong
export const right = (/** @type {App.Views["teach"]} */ view) => view.frameQuery;
export const field = (/** @type {App.Views["teach"]} */ view) => view.framequery; // wrong
export const known = (/** @type {App.Effect} */ effect) => effect.type === "toast";
export const effect = (/** @type {App.Effect} */ effect) => effect.type === "taost"; // wrong
"""
PYTHON = """from pygame_web.app.shell import Context
from pygame_web.app.views import StepperView

right: StepperView = {"label": "", "index": 0, "last": 0}
field: StepperView = {"label": "", "index": 0, "lats": 0}  # wrong

def emit(context: Context) -> None:
    context.emit({"type": "toast", "text": ""})
    context.emit({"type": "taost", "text": ""})  # wrong
    context.emit({"type": "toast", "txet": ""})  # wrong
"""


def wrong_lines(probe):
    return {number for number, line in enumerate(probe.splitlines(), 1) if line.endswith(" wrong")}


def refused_lines(*command):
    environment = {**os.environ, "MYPYPATH": str(ROOT)}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    return {int(number) for number in re.findall(r"probe\.\w+[(:](\d+)\S* error", done.stdout)}


def test_the_pages_types_are_those_of_the_app():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "run `make generate`"


def test_tsc_refuses_a_misspelt_field_event_or_effect(tmp_path):
    (tmp_path / "probe.js").write_text(SCRIPT.replace("SITE", TARGET.parent.as_posix()), encoding="utf-8")
    project = {"extends": str(ROOT / "tsconfig.json"), "include": ["probe.js", str(TARGET)]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project), encoding="utf-8")
    tsc = shutil.which("tsc", path=ROOT / "node_modules" / ".bin")
    assert refused_lines(tsc, "--project", tmp_path, "--pretty", "false") == wrong_lines(SCRIPT)


def test_mypy_refuses_a_misspelt_field_or_effect(tmp_path):
    probe = tmp_path / "probe.py"
    probe.write_text(PYTHON, encoding="utf-8")
    assert refused_lines(sys.executable, "-m", "mypy", probe) == wrong_lines(PYTHON)
