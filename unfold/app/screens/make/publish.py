"""Turns what is in the Studio into a puzzle with a link, or into a file."""

from unfold.app.effects import Download, Hand
from unfold.app.events import Event
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToPuzzle, ToScreen, ToWorksheet, address_of
from unfold.app.screens.make.embed import Embedded, frame_snippet
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import game_choice, text_field, text_to_copy
from unfold.draw import exports
from unfold.draw.fold_file import fold_file
from unfold.errors import InputError
from unfold.games import codes
from unfold.games.controls import PRIMARY, button, go_button
from unfold.games.events import Action, FieldName, Press
from unfold.games.puzzle import Coded, Puzzle
from unfold.markup import Child, tag
from unfold.records import draft

_FILES = {
    **{f"{view}.svg": f"{name}, SVG" for view, name in exports.VIEWS.items()},
    "creases.fold": "Creases, FOLD",
    "folded.fold": "Folded, FOLD",
}


class Publish(Screen):
    name = ScreenName.PUBLISH
    place = ScreenName.MAKE
    keeps_fields = True

    def view(self, model: Model) -> Content:
        game, tabs = game_choice(model, self)
        try:
            offer, is_puzzle = _offer(model, *self._made(model)), True
        except InputError as error:
            cause = f"This cannot be a {game.title()} puzzle yet. {error}"
            offer, is_puzzle = tag("p", cause, role="status"), False
        files = (
            button(name.replace(".", "-"), Action.DOWNLOAD, label, data_value=name)
            for name, label in _FILES.items()
        )
        body = (
            tabs,
            text_field(self, FieldName.TITLE, "Title, if you like", "", codes.LONGEST_TITLE),
            offer,
            tag("h2", "Files"),
            tag("div", files, class_="buttons"),
        )
        back = go_button("first", address_of(ToScreen(ScreenName.STUDIO)), "Studio")
        copy = button(PRIMARY, Action.COPY, "Copy the link", enabled=is_puzzle)
        return Content("Make a puzzle", body, (back, copy))

    def update(self, model: Model, event: Event) -> Update:
        match event:
            case Press(Action.COPY):
                return model, [Hand(model.link(ToPuzzle(self._made(model)[1])))]
            case Press(Action.DOWNLOAD, name) if name in _FILES:
                return self.downloading(model, _file(draft.read(model.storage), name))
        return super().update(model, event)

    def _made(self, model: Model) -> tuple[Puzzle, Coded]:
        puzzle = draft.as_puzzle(draft.read(model.storage), game_choice(model, self)[0])
        return puzzle, Coded(codes.encode(puzzle, self.fields.get(FieldName.TITLE, "")))


def _offer(model: Model, puzzle: Puzzle, coded: Coded) -> Child:
    printing = ToWorksheet(coded.code, {FieldName.SOURCE: "code"})
    return (
        tag(
            "p",
            tag("b", puzzle.difficulty_words()),
            " ",
            tag("a", "Play it", href=address_of(ToPuzzle(coded)), target="_blank"),
            " or ",
            tag("a", "print it", href=address_of(printing)),
            ".",
            role="status",
        ),
        text_to_copy("Its link, which holds the whole puzzle", model.link(ToPuzzle(coded)), rows=3),
        text_to_copy("To embed it", frame_snippet(model, Embedded(coded)), 3, "snippet"),
    )


def _file(work: draft.Draft, name: str) -> Download:
    view, kind = name.split(".")
    if kind == "fold":
        return Download(name, "application/octet-stream", fold_file(work.sheet, view))
    return Download(name, "image/svg+xml", exports.svg_file(view, work.sheet, work.punches))
