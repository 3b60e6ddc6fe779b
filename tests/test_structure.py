"""Imports point one way, so that everything but the browser layer runs in plain pytest."""

import ast
import sys

import pytest

from tests.support import ROOT
from unfold import games

ORDER = [
    "errors",
    "chance",
    "markup",
    "paper",
    "draw",
    "games",
    "learning",
    "records",
    "app",
    "browser",
    "library",
    "site",
    "cli",
]
BROWSER_ONLY = {"js", "pyodide", "pyscript"}
MODULES = sorted(path.relative_to(ROOT) for path in (ROOT / "unfold").rglob("*.py"))


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", [p for p in MODULES if not p.parts[1].startswith("__")], ids=str)
def test_imports_point_up(path):
    layer = path.parts[1].removesuffix(".py")
    for name in imports(path):
        if name[0] in BROWSER_ONLY:
            assert layer == "browser"
        elif name[0] != "unfold":
            assert name[0] in sys.stdlib_module_names
            assert name[0] not in ("random", "time", "sys", "os") or layer in (
                "browser",
                "site",
                "cli",
            )
        else:
            assert ORDER.index(name[1]) <= ORDER.index(layer)
            if name[1:2] == ["games"] and name[2:] and name[2] in games.NAMES and layer == "games":
                assert path.parts[1:3] == ("games", name[2])
