"""A snippet that puts a puzzle in someone else's page."""

from typing import NamedTuple

from unfold import games
from unfold.app.effects import Hand
from unfold.app.events import Event
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToPuzzle, address_of
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import choice, game_choice, primary, text_to_copy, titled
from unfold.draw.words import date_words
from unfold.games.events import Action, FieldName, Press
from unfold.games.puzzle import Coded, Dated, PuzzleId
from unfold.markup import Attribute, Child, tag

_THEMES = {"system": "Reader’s", "light": "Light", "dark": "Dark"}
_KINDS = {"frame": "Plain iframe", "element": "Script, sizes itself"}


class Embedded(NamedTuple):
    """What a snippet shows."""

    puzzle_id: PuzzleId
    # Whether its date moves on with the reader's.
    new_each_day: bool = False
    theme: str = "system"


class Embed(Screen):
    name = ScreenName.EMBED
    place = ScreenName.MAKE

    def view(self, model: Model) -> Content:
        form, embedded = self._form(model)
        to_paste = text_to_copy("Paste this into your page’s HTML", self._snippet(model), rows=5)
        frame = tag(
            "iframe",
            id="embed-preview",
            class_="page-frame",
            title="Preview",
            src=_source(model, embedded, "embed&preview"),
            loading="lazy",
        )
        preview = tag("div", tag("h2", "Preview"), frame)
        body = tag("div", tag("div", form, to_paste), preview, class_="page-columns")
        return Content("Embed", body, primary(Action.COPY, "Copy the snippet"), layout="wide")

    def update(self, model: Model, event: Event) -> Update:
        match event:
            case Press(Action.COPY):
                return model, [Hand(self._snippet(model))]
        return super().update(model, event)

    def _snippet(self, model: Model) -> str:
        write = (
            _element_snippet if self.chosen(FieldName.KIND, _KINDS) == "element" else frame_snippet
        )
        return write(model, self._form(model)[1])

    def _form(self, model: Model) -> tuple[Child, Embedded]:
        shown = model.puzzle_id or Dated(model.game, model.today)
        fixed = date_words(shown.day, model.today) if isinstance(shown, Dated) else "this one"
        puzzles = {"today": "New each day", "fixed": f"Always {fixed}"}
        which = self.chosen(FieldName.PUZZLE, puzzles, "fixed" if isinstance(shown, Coded) else "")
        form = [choice(FieldName.PUZZLE, "Puzzle", puzzles, which)]
        if which == "today" or isinstance(shown, Dated):
            usual = shown if isinstance(shown, Dated) else Dated(model.game, model.today)
            game, tabs = game_choice(model, self)
            levels = titled(games.listing(game).levels)
            level = self.chosen(FieldName.LEVEL, levels, usual.level)
            form += tabs, choice(FieldName.LEVEL, "Level", levels, level)
            shown = Dated(game, model.today if which == "today" else usual.day, level)
        theme = self.chosen(FieldName.THEME, _THEMES)
        form.append(choice(FieldName.THEME, "Theme", _THEMES, theme))
        form.append(choice(FieldName.KIND, "Snippet", _KINDS, self.chosen(FieldName.KIND, _KINDS)))
        return form, Embedded(shown, which == "today", theme)


def frame_snippet(model: Model, embedded: Embedded) -> str:
    return tag(
        "iframe",
        src=_source(model, embedded),
        title="Unfold puzzle",
        width="100%",
        height=580,
        loading="lazy",
        allow="clipboard-write; web-share",
        frameborder=0,
    )


def _element_snippet(model: Model, embedded: Embedded) -> str:
    shown, new_each_day, theme = embedded
    attributes: dict[str, Attribute]
    if isinstance(shown, Coded):
        attributes = {"code": shown.code}
    else:
        day = None if new_each_day else shown.day.isoformat()
        attributes = {"game": shown.game, "level": shown.level, "date": day}
    folder = model.site[: model.site.rfind("/") + 1]
    script = tag("script", async_=True, src=f"{folder}embed.js")
    return f"{script}\n{tag('unfold-puzzle', **attributes, theme=theme != 'system' and theme)}"


def _source(model: Model, embedded: Embedded, mode: str = "embed") -> str:
    theme = "" if embedded.theme == "system" else f"&theme={embedded.theme}"
    today = model.today if embedded.new_each_day else None
    return f"{model.site}?{mode}{theme}{address_of(ToPuzzle(embedded.puzzle_id), today)}"
