"""The day's card: what was made, the streak, and what comes next."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from unfold import games
from unfold.app.effects import Hand
from unfold.app.events import Event, Handed
from unfold.app.model import Model, Update
from unfold.app.routes import ScreenName, ToPuzzle, ToScreen, address_of
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.today.levels import issue_words, level_chips
from unfold.app.screens.today.made import what_was_made
from unfold.app.screens.today.share import day_text
from unfold.app.screens.widgets import text_to_copy
from unfold.app.session import check_open
from unfold.draw import samples
from unfold.draw.colours import colour_of
from unfold.draw.icons import icon
from unfold.draw.words import clock_words, counted
from unfold.games.controls import PRIMARY, button, go_button, icon_button
from unfold.games.events import Action, FieldName, Press
from unfold.games.listing import Listing
from unfold.games.puzzle import Dated
from unfold.games.released.days import parse_day
from unfold.markup import Child, tag
from unfold.records import results
from unfold.records.day_streak import current_streak


@dataclass(frozen=True)
class Day(Screen):
    name = ScreenName.DAY
    place = ScreenName.TODAY

    # Whether the text to share is on show, since the browser would not take it.
    to_copy: bool = False

    def enter(self, model: Model) -> Update:
        check_open(self._day(model), model.today)
        return self.shown(model)

    def view(self, model: Model) -> Content:
        day = self._day(model)
        listings = games.CATALOGUE.values()
        made = [scene for game in listings if (scene := what_was_made(model, game, day))]
        on_the_mat = (
            tag(
                "div",
                (tag("span", scene) for scene in made or [samples.corner_turned()]),
                class_="day-made",
            ),
            _streak(model) if day == model.today else _stars(model, day),
            tag("div", (_row(model, game, day) for game in listings), class_="day-grid"),
        )
        following = next(
            (game for game in listings if results.unfinished(model.storage, game.name, day)), None
        )
        # A line of its own for "Copied." would squeeze the mat.
        said = "" if self.to_copy else self.said
        answer = tag("span", tag("b", said), aria_hidden="true") if said else None
        body = (
            tag("div", on_the_mat, class_="mat day"),
            tag(
                "div",
                tag("p", answer, tag("span", _tomorrow(model, briefly=bool(said)))),
                class_="message",
            ),
            text_to_copy("What your friend gets", day_text(model, day), rows=6)
            if self.to_copy
            else None,
        )
        today = icon_button(
            "first",
            Action.GO,
            "layout-grid",
            "Today",
            data_value=address_of(ToScreen(ScreenName.TODAY)),
        )
        buttons: Child = today, button(PRIMARY, Action.SHARE, icon("share"), "Share your day")
        if following:
            address = model.address(ToPuzzle(Dated(following.name, day)))
            share = icon_button("share", Action.SHARE, "share", "Share your day")
            buttons = today, share, go_button(PRIMARY, address, f"Play {following.title}")
        return Content(
            "Your day",
            body,
            buttons,
            subtitle=issue_words(day, model.today),
            layout="filled",
            paper=colour_of(day),
            shows_said=bool(said),
        )

    def update(self, model: Model, event: Event) -> Update:
        match event:
            case Press(Action.SHARE):
                return model, [Hand(day_text(model, self._day(model)), by_share_sheet=True)]
            case Handed("refused") if not self.to_copy:
                return replace(self, to_copy=True).update(model, event)
        return super().update(model, event)

    def _day(self, model: Model) -> date:
        return (
            parse_day(self.fields[FieldName.DATE]) if FieldName.DATE in self.fields else model.today
        )


def _streak(model: Model) -> Child:
    streak = current_streak(model.storage, model.today)
    if not streak:
        return tag("p", "One puzzle starts a streak.", class_="day-promise")
    words = counted(streak, "day"), tag("span", " in a row", class_="unseen")
    return tag("p", icon("flame"), words, id="streak", class_="day-streak")


def _stars(model: Model, day: date) -> Child:
    """Another day's card has these, since a streak belongs to today."""
    stars = sum(
        result.stars
        for game in games.CATALOGUE
        for result in results.results_on(model.storage, game, day).values()
    )
    if not stars:
        return tag("p", "No stars yet.", class_="day-promise")
    return tag("p", icon("star"), counted(stars, "star"), class_="day-streak")


def _row(model: Model, game: Listing, day: date) -> Child:
    streak = current_streak(model.storage, day, game.name) if day == model.today else 0
    name = f"{game.title} streak: {counted(streak, 'day')}"
    flame = tag("small", icon("flame"), str(streak), role="img", aria_label=name, title=name)
    return (
        tag("span", game.title),
        level_chips(model, game, day, look="on-the-mat"),
        flame if streak else tag("small"),
    )


def _tomorrow(model: Model, briefly: bool) -> Child:
    left = tag("span", clock_words(model.clock.seconds_to_midnight), id="countdown")
    paper = f" Tomorrow’s paper is {colour_of(model.today + timedelta(1)).name}."
    return "New puzzles in ", left, ".", None if briefly else paper
