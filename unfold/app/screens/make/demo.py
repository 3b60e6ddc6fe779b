"""A demo on the page: it plays once, and then lies under the slider."""

from dataclasses import dataclass, replace

from unfold.app import demo_codes
from unfold.app.bar import bar_link, site_link
from unfold.app.effects import Effect, Proceed
from unfold.app.events import Event, News
from unfold.app.model import Model, Update
from unfold.app.routes import HOME, ScreenName, ToDemo, ToEmbed, address_of
from unfold.app.screens.screen import Content, Screen
from unfold.draw.demo import PAPER, Demo, Shot, caption, description, scene, summary
from unfold.games import slider
from unfold.games.controls import PRIMARY, board_area, button, icon_button, mat, message
from unfold.games.events import Action, Field, FieldName, Key, Press
from unfold.markup import Markup, tag
from unfold.paper.notation import parse_cells, parse_folds
from unfold.records.draft import Draft

# What an address with no code shows.
_SAMPLE = Draft(8, parse_folds("R4,D4,DL0"), parse_cells("e6 f8"))
_FLAT = Shot("still", 0)


@dataclass(frozen=True)
class DemoScreen(Screen):
    name = ScreenName.DEMO
    place = ScreenName.MAKE

    code: str = demo_codes.encode(_SAMPLE)
    shot: Shot = _FLAT
    # Whether the next shot follows by itself.
    rolling: bool = False
    # Counts the shots, so that each starts its animation afresh.
    take: int = 0
    # How far a held fold is turned, in degrees.
    turn: float = 0

    def enter(self, model: Model) -> Update:
        return self._show(model, self._demo.end) if model.wants_stillness else self._play(model)

    def view(self, model: Model) -> Content:
        demo = self._demo
        on_the_mat = mat(
            board_area(self._sheet()),
            slider.slider(self._position, len(demo.folds)) if demo.folds else None,
            tag(
                "ol",
                (tag("li", step) for step in description(demo)),
                id="in-words",
                class_="unseen",
            ),
            layout="demo",
            rolling=self.rolling,
        )
        embedding = address_of(ToEmbed(ToDemo(self.code)))
        embed = icon_button("embed", Action.GO, "code", "Embed this demo", data_value=embedding)
        today = bar_link("today", "sun", "Play today’s puzzle", HOME)
        primary = (
            button(PRIMARY, Action.FINISH, "Skip to the end")
            if self.rolling
            else button(PRIMARY, Action.REPLAY, "Play again")
        )
        return Content(
            tag("span", demo.name, id="title", class_="demo-title", dir="auto", title=demo.name),
            (on_the_mat, message(caption(demo, self.shot))),
            (None if model.embedded else embed, primary),
            subtitle=summary(demo),
            aside=site_link(model) if model.embedded else today,
            layout="stage",
        )

    def update(self, model: Model, event: Event) -> Update:
        demo = self._demo
        match event:
            case Press(Action.REPLAY):
                return self._play(model)
            case News.PROCEED if self.rolling:
                following = demo.script[demo.script.index(self.shot) + 1 :]
                if following:
                    return self._show(model, following[0], rolling=True)
                return self._show(model, demo.end)
            case Press(Action.FINISH | Action.ESCAPE) if self.rolling:
                return self._show(model, demo.end)
            case Key(key) if key in slider.KEYS:
                return self._step_to(model, self._position.stop_after(key, len(demo.folds)))
            case Field(FieldName.OPENED, opened):
                return self._slide_to(model, slider.Position.read(opened, len(demo.folds)))
        return model, []

    def takes_escape(self, model: Model) -> bool:
        # Closing would put a puzzle in the place of what the blogger embedded.
        return model.embedded

    @property
    def _demo(self) -> Demo:
        return demo_codes.decode(self.code)

    @property
    def _position(self) -> slider.Position:
        return slider.Position(self.shot.folds, self.turn)

    def _sheet(self) -> Markup:
        drawn = scene(self._demo, self.shot, announced=self.rolling)
        return tag(
            "div",
            tag("div", drawn, id=f"take-{self.take}", data_style=f"--back:{PAPER.value}"),
            id="sheet",
            class_="sheet",
            data_style=self._position.style,
        )

    def _play(self, model: Model) -> Update:
        return self._show(model, self._demo.script[0], rolling=True)

    def _step_to(self, model: Model, folds: int) -> Update:
        change = 0 if self.turn else folds - self.shot.folds
        motion = Shot("fold" if change == 1 else "unfold" if change == -1 else "still", folds)
        return self._show(model, self._worn_by_now(motion))

    def _slide_to(self, model: Model, position: slider.Position) -> Update:
        shot = self._worn_by_now(Shot("held" if position.turn else "still", position.closed))
        moved = replace(self, shot=shot, turn=position.turn, rolling=False)
        if self.turn and shot == self.shot:
            return replace(model, screen=moved), [position.patch]
        return moved.shown(model)

    def _worn_by_now(self, shot: Shot) -> Shot:
        """Paper that is folded by hand is cut and punched when its last fold is down."""
        return shot._replace(worn=self.shot.worn or shot.folds == len(self._demo.folds))

    def _show(self, model: Model, shot: Shot, rolling: bool = False) -> Update:
        waiting: list[Effect] = [Proceed(shot.milliseconds)] if rolling else []
        shown = replace(self, shot=shot, rolling=rolling, take=self.take + 1, turn=0)
        return shown.shown(model, *waiting)
