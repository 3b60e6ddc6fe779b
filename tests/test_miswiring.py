"""Mistakes in joining the parts are type errors. Each is made in a copy, and shown to mypy."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

# The file, its text as it is and as it would be, and mypy's word for the fault.
MISWIRINGS = {
    "another game's view": ("games/crease/game.py", "crease.view", "holes.view", "arg-type"),
    "a screen's enter short of an argument": (
        "app/screens/learn/exam.py",
        "def enter(self, model: Model)",
        "def enter(model: Model)",
        "override",
    ),
    "a method that no play has": (
        "games/folding/buttons.py",
        "bool(play.undone)",
        "play.can_redo()",
        "attr-defined",
    ),
    "a misspelt action on a button": (
        "games/holes/view.py",
        "Action.SUBMIT",
        '"sumbit"',
        "arg-type",
    ),
    "a misspelt action in an update": (
        "games/holes/ui.py",
        "Action.SUBMIT",
        "Action.SUMBIT",
        "attr-defined",
    ),
    "a screen that nothing opens": (
        "app/screens/__init__.py",
        "case ScreenName.BACKUP:",
        "case ScreenName.TODAY:",
        "arg-type",
    ),
}


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    folder = tmp_path_factory.mktemp("miswired")
    shutil.copytree(ROOT / "unfold", folder / "unfold")
    shutil.copy(ROOT / "pyproject.toml", folder)
    for name, right, wrong, _ in MISWIRINGS.values():
        path = folder / "unfold" / name
        assert right in path.read_text()
        path.write_text(path.read_text().replace(right, wrong))
    command = [sys.executable, "-m", "mypy"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout.splitlines()


@pytest.mark.slow
@pytest.mark.parametrize("miswiring", MISWIRINGS)
def test_it_is_a_type_error(errors, miswiring):
    name, _, _, kind = MISWIRINGS[miswiring]
    assert [line for line in errors if line.startswith(f"unfold/{name}:") and f"[{kind}]" in line]
