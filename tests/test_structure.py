"""Each package says what it may import, and keeps to that. docs/how-it-works.md has the rooms."""

import ast
import re
import sys
from graphlib import TopologicalSorter

import pytest

from tests.support import ROOT
from unfold import games

PACKAGE = ROOT / "unfold"
BROWSER_ONLY = {"js", "pyodide", "pyscript"}
IMPURE = {"random", "time", "sys", "os"}


def name_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {name_of(p): ast.parse(p.read_text()) for p in sorted(PACKAGE.rglob("*.py"))}
# A room is a package, or a module at the top. The package's own two files are only its doors.
ROOMS = {name_of(p) for p in (*PACKAGE.glob("*/**/__init__.py"), *PACKAGE.glob("[!_]*.py"))}
MODULES = [name for name in SOURCES if not name.startswith("__")]


def inside(name, room):
    return f"{name}.".startswith(f"{room}.")


def room_of(module):
    """The screens' folders are all part of the app."""
    room = max((room for room in ROOMS if inside(module, room)), key=len)
    return "app" if inside(room, "app") else room


def allowed(room):
    words = " ".join(ast.get_docstring(SOURCES[room]).split())
    listed = re.search(r"May import (.*?)\.(?: |$)", words)[1]
    return set(re.split(", | and ", listed)) - {"nothing else"}


def imports(module):
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def texts(module):
    """Its strings, less its docstrings."""
    nodes = list(ast.walk(SOURCES[module]))
    docs = [node.value for node in nodes if isinstance(node, ast.Expr)]
    constants = (node for node in nodes if isinstance(node, ast.Constant) and node not in docs)
    return [node.value for node in constants if isinstance(node.value, str)]


def modules_in(*rooms):
    return [name for name in MODULES if any(inside(name, room) for room in rooms)]


@pytest.mark.parametrize("room", sorted(ROOMS))
def test_a_package_starts_with_its_job_and_what_it_may_import(room):
    assert re.match(r"(?s).+\.\n\n.*May import ", ast.get_docstring(SOURCES[room]))


def test_what_they_may_import_exists_and_points_one_way():
    graph = {room: allowed(room) for room in map(room_of, ROOMS)}
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_what_its_package_may(module):
    room = room_of(module)
    for name in imports(module):
        top, _, rest = name.partition(".")
        if top in BROWSER_ONLY:
            assert room == "browser", name
        elif top != "unfold":
            assert top in sys.stdlib_module_names, name
            assert top not in IMPURE or room in ("browser", "site", "cli"), name
        elif not (module == "games" and rest.removeprefix("games.") in games.CATALOGUE):
            other = room_of(rest)
            assert other in (room, f"{room}.released", *allowed(room)), name


def test_what_is_released_rests_on_nothing_that_is_meant_to_improve():
    released = [room for room in ROOMS if room.endswith(".released")]
    assert len(released) == 1 + len(games.CATALOGUE)
    for room in released:
        assert allowed(room) <= {"errors", "chance", "paper", "games.released"}


def test_only_the_library_and_the_commands_look_inside_a_game():
    for room in set(map(room_of, ROOMS)) - {"library", "cli"}:
        for game in games.CATALOGUE:
            assert not [other for other in allowed(room) if inside(other, f"games.{game}")], room


@pytest.mark.parametrize("module", modules_in("app", "records", "learning", "browser"))
def test_the_app_names_no_game(module):
    titles = "|".join(game.title for game in games.CATALOGUE.values())
    for text in texts(module):
        assert not re.search(rf"\b({titles})\b", text), text
        # Holes and punches are also things on paper, which a picture, a column or a sound names.
        assert text not in games.CATALOGUE or module in (
            "records.entries",
            "learning.chapters",
            "learning.lessons",
            "browser.sounds",
        )


@pytest.mark.parametrize("module", modules_in("games", "learning", "records", "app"))
def test_nothing_slips_past_the_types(module):
    nodes = list(ast.walk(SOURCES[module]))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    assert not names & {"Any", "cast", "getattr", "hasattr", "import_module"}
    actions = [n.value for n in nodes if isinstance(n, ast.keyword) and n.arg == "data_action"]
    for node in (node for action in actions for node in ast.walk(action)):
        assert not (isinstance(node, ast.Constant) and isinstance(node.value, str)), node.value


def test_only_the_routes_write_an_address():
    writers = [name for name in MODULES if any("#/" in text for text in texts(name))]
    assert writers == ["app.routes"]
