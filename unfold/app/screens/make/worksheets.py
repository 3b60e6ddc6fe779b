"""Worksheets from the page. The preview is what prints."""

from unfold import games
from unfold.app.model import Model, Update
from unfold.app.routes import Coded
from unfold.app.screens.widgets import (
    Screen,
    back_and,
    choice,
    chosen,
    game_choice,
    text_field,
    titled,
)
from unfold.app.session import check_open
from unfold.errors import InputError
from unfold.games.events import Ask, Event
from unfold.games.released.days import parse_day
from unfold.learning import worksheet
from unfold.markup import Child, tag

KEEPS_FORM = True
_SOURCES = {"seed": "A new set", "date": "By date"}
_COUNTS = {count: count for count in ("4", "8", "12", "24")}


def view(model: Model, code: str) -> Screen:
    if not code and model.opened and isinstance(model.opened.place, Coded):
        code = model.opened.place.code
    sources = _SOURCES | ({"code": "This puzzle"} if code else {})
    source, paper = chosen(model, "source", sources), chosen(model, "paper", worksheet.PAPERS)
    game, tabs = game_choice(model)
    levels = titled(games.LEVELS[game])
    level, count = chosen(model, "level", levels), chosen(model, "count", _COUNTS)
    form: list[Child] = [
        choice("source", "Puzzles", sources, source),
        None if source == "code" else tabs,
    ]
    made = None
    try:
        if source == "code":
            made = worksheet.from_code(code)
        elif source == "date":
            form.append(text_field(model, "date", "Date", model.today.isoformat(), kind="date"))
            day = parse_day(model.fields.get("date", model.today.isoformat()))
            check_open(day, model.today)
            made = worksheet.from_date(day, game)
        else:
            form += (
                choice("level", "Level", levels, level),
                choice("count", "How many", _COUNTS, count),
            )
            label = "Seed: the same word gives the same set"
            form.append(text_field(model, "seed", label, "1", worksheet.LONGEST_SEED, slow=True))
            made = worksheet.from_seed(game, level, int(count), model.fields.get("seed", "1"))
        preview = worksheet.pages(made, paper)
    except InputError as error:
        preview = tag("p", str(error), role="alert")
    form.append(choice("paper", "Paper", worksheet.PAPERS, paper))
    columns = tag("div", form, class_="unprinted"), tag("div", preview, id="pages")
    body = tag("div", columns, class_="columns")
    return Screen("Worksheets", body, back_and(model, "print", "Print", enabled=made is not None))


def update(model: Model, event: Event) -> Update | None:
    return (model, [Ask("print")]) if event.action == "print" else None
