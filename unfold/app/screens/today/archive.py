"""A calendar of every day since No. 1."""

from datetime import date, timedelta

from unfold import games
from unfold.app.model import Model
from unfold.app.routes import Dated
from unfold.app.screens.widgets import Screen, chosen, game_choice
from unfold.draw.icons import icon
from unfold.draw.words import MONTHS, counted
from unfold.games.controls import button
from unfold.games.released.days import FIRST_DAY
from unfold.markup import Markup, tag
from unfold.records import results as history

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")


def view(model: Model, _argument: str) -> Screen:
    game, tabs = game_choice(model)
    last = max(model.today, FIRST_DAY)
    months = {
        f"{year}-{month:02}": f"{MONTHS[month - 1]} {year}"
        for year in range(FIRST_DAY.year, last.year + 1)
        for month in range(1, (last.month if year == last.year else 12) + 1)
    }
    place = model.opened and model.opened.place
    usual = min(max(place.day, FIRST_DAY), last) if isinstance(place, Dated) else last
    month = chosen(model, "month", months, usual.isoformat()[:7])
    return Screen("Archive", (tabs, _month_picker(months, month), _calendar(model, game, month)))


def _month_picker(months: dict[str, str], month: str) -> Markup:
    def step(name: str, symbol: str, offset: int) -> Markup:
        index = list(months).index(month) + offset
        exists = 0 <= index < len(months)
        value = f"month={list(months)[index]}" if exists else None
        label = f"{name.title()} month"
        return button(
            name, "field", icon(symbol), enabled=exists, data_value=value, aria_label=label
        )

    options = (
        tag("option", text, value=key, selected=key == month) for key, text in months.items()
    )
    picker = tag(
        "select",
        options,
        id="month",
        name="month",
        class_="button",
        aria_label="Month",
        data_change="field",
    )
    return tag(
        "div", step("previous", "rewind", -1), picker, step("next", "play", 1), class_="buttons"
    )


def _calendar(model: Model, game: str, month: str) -> Markup:
    first = date.fromisoformat(f"{month}-01")
    days = (first + timedelta(offset) for offset in range(31))
    return tag(
        "div",
        (tag("small", name, aria_hidden="true") for name in _WEEKDAYS),
        (tag("span") for _ in range(first.weekday())),
        (_day(model, game, day) for day in days if day.month == first.month),
        class_="calendar",
    )


def _day(model: Model, game: str, day: date) -> Markup:
    if day > model.today:
        return tag("span", str(day.day), class_="later")
    results = history.results_on(model.storage, game, day).values()
    won = sum(result.stars for result in results)
    progress = f"{len(results)} finished, {counted(won, 'star')}" if results else "not played"
    return tag(
        "a",
        str(day.day),
        tag("span", f" {MONTHS[day.month - 1]}: {progress}", class_="unseen"),
        tag("small", icon("star"), str(won), aria_hidden="true") if results else None,
        href=Dated(game, day).address(model.today),
        class_="whole" if len(results) == len(games.LEVELS[game]) else None,
        aria_current=day == model.today and "date",
    )
