"""Turns what is in the Studio into a puzzle with a link, or into a file."""

from unfold.app.model import Model, Update
from unfold.app.screens.make.embed import frame_snippet
from unfold.app.screens.widgets import Screen, downloading, game_choice, text_field, text_to_copy
from unfold.draw import exports
from unfold.draw.fold_file import fold_file
from unfold.errors import InputError
from unfold.games import codes
from unfold.games.controls import PRIMARY, button
from unfold.games.events import Download, Event, Hand
from unfold.markup import Child, tag
from unfold.records import draft

KEEPS_FORM = True
_FILES = {
    **{f"{view}.svg": f"{name}, SVG" for view, name in exports.VIEWS.items()},
    "creases.fold": "Creases, FOLD",
    "folded.fold": "Folded, FOLD",
}


def view(model: Model, _argument: str) -> Screen:
    game, tabs = game_choice(model)
    try:
        code = _code(model)
        facts = draft.as_puzzle(draft.read(model.storage), game).facts()
        proof = "proven shortest" if facts.get("proven") else "best known"
        rating = f"Par {facts['par']} ({proof})." if "par" in facts else f"Score {facts['score']}."
        made: Child = (
            tag(
                "p",
                tag("b", rating),
                " " if "par" in facts else " Up to 13 is easy, and from 22 is hard. ",
                tag("a", "Play it", href=f"#/p/{code}", target="_blank"),
                " or ",
                tag("a", "print it", href=f"#/print/{code}?source=code"),
                ".",
                role="status",
            ),
            text_to_copy("Its link, which holds the whole puzzle", _link(model, code), rows=3),
            text_to_copy("To embed it", frame_snippet(model, {"code": code}), 3, "snippet"),
        )
    except InputError as error:
        code, made = (
            "",
            tag("p", f"This cannot be a {game.title()} puzzle yet. {error}", role="status"),
        )
    files = (
        button(name.replace(".", "-"), "download", label, data_value=name)
        for name, label in _FILES.items()
    )
    body = (
        tabs,
        text_field(model, "title", "Title, if you like", "", longest=codes.LONGEST_TITLE),
        made,
        tag("h3", "Files"),
        tag("div", files, class_="buttons"),
    )
    back = button("first", "go", "Studio", data_value="#/studio")
    return Screen(
        "Make a puzzle", body, (back, button(PRIMARY, "copy", "Copy the link", enabled=bool(code)))
    )


def update(model: Model, event: Event) -> Update | None:
    match event:
        case "copy", _:
            return model, [Hand(_link(model, _code(model)))]
        case "download", name if name in _FILES:
            work, (view, kind) = draft.read(model.storage), name.split(".")
            if kind == "fold":
                file = Download(name, "application/octet-stream", fold_file(work.sheet, view))
            else:
                file = Download(
                    name, "image/svg+xml", exports.svg_file(view, work.sheet, work.punches)
                )
            return downloading(model, file)
    return None


def _code(model: Model) -> str:
    puzzle = draft.as_puzzle(draft.read(model.storage), game_choice(model)[0])
    return codes.encode(puzzle, model.fields.get("title", ""))


def _link(model: Model, code: str) -> str:
    return f"{model.site}#/p/{code}"
