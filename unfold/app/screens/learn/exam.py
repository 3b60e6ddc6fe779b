"""The timed test: `#/test/SEED` is the same 15 items for everyone who has the link."""

import re
from dataclasses import replace

from unfold.app.model import Model, Update
from unfold.app.screens.learn.exam_list import finished_tests
from unfold.app.screens.widgets import Screen, back_and, choice, chosen, text_to_copy
from unfold.chance import fnv1a
from unfold.draw.icons import icon
from unfold.draw.words import clock_words, counted
from unfold.errors import MalformedError
from unfold.games.controls import PRIMARY, button
from unfold.games.events import Event, Focus, Go, Hand, Patch, Store
from unfold.games.holes import exam
from unfold.games.holes.exam import LETTERS, item_view
from unfold.markup import Child, Markup, tag
from unfold.records import exams as sitting
from unfold.records.exams import ITEMS, TIME_LIMIT, Sitting

_TIMINGS = {"timed": f"{TIME_LIMIT // 60} minutes", "untimed": "Untimed"}


def enter(model: Model, seed: str) -> Update:
    if not seed:
        # A test that was left unfinished comes before a new one.
        waiting = (name for name, begun in sitting.every(model.storage) if not begun.over)
        return model, [Go(f"#/test/{next(waiting, _new_seed(model))}", instead=True)]
    if not re.fullmatch("[a-z0-9]{1,20}", seed):
        raise MalformedError("A test’s name is up to 20 small letters and digits.")
    return model, []


def view(model: Model, seed: str) -> Screen:
    current = sitting.read(model.storage, seed)
    if current is None:
        return _introduction(model, seed)
    if "all" in model.fields:
        return _results(seed, current) if current.over else _last_look(current)
    answer, large = current.answers[current.at], model.fields.get("large", "")
    item = item_view(exam.item(seed, current.at), answer, current.over, large)
    on = button(
        PRIMARY, "item", "Next" if current.at < ITEMS - 1 else "Finish", data_value=current.at + 1
    )
    buttons = _previous(current), button("second", "item", "All items", data_value=ITEMS), on
    if current.over:
        place = tag("p", f"Item {current.at + 1}", id="test-clock", role="status")
        return Screen(_score(current), (place, item), buttons)
    keys = " ".join(LETTERS + LETTERS.lower())
    return Screen(f"Item {current.at + 1} of {ITEMS}", (_timer(current), item), buttons, keys)


def update(model: Model, event: Event) -> Update | None:
    seed = model.panel.argument if model.panel else ""
    current = sitting.read(model.storage, seed)

    def keep(changed: Sitting, **fields: str) -> Update:
        return replace(model, fields=fields, said=""), [
            Store(sitting.write(model.storage, seed, changed))
        ]

    def end(last: Sitting) -> Update:
        return keep(last._replace(at=0, ended=model.today, right=sum(_marks(seed, last))), all="")

    match event:
        case "start", _ if not current:
            started, effects = keep(Sitting(timed=chosen(model, "timing", _TIMINGS) == "timed"))
            return started, [*effects, Focus("page-title")]
        case "copy", _:
            return model, [Hand(_link(model, seed))]
        case "new", _:
            return model, [Go(f"#/test/{_new_seed(model)}")]
        case _ if not current:
            return None
        case "second", _ if not current.over:
            later = current._replace(seconds=current.seconds + 1)
            if later.timed and later.seconds >= TIME_LIMIT:
                ended, effects = end(later)
                return replace(ended, said="Time is up."), effects
            return model, [*keep(later)[1], Patch({}, {"test-clock": _clock(later)})]
        case "field", entry if entry.startswith("answer=") and not current.over:
            return keep(current.answered(entry[-1]))
        case "key", letter if letter.upper() in LETTERS and not current.over:
            answered, effects = keep(current.answered(letter.upper()))
            return answered, [*effects, Focus(PRIMARY)]
        case "item", index if int(index) < ITEMS:
            moved, effects = keep(current._replace(at=int(index)))
            return moved, effects if current.over else [*effects, Focus("page-title")]
        case "item", _:
            listing, effects = keep(current, all="")
            return listing, [*effects, Focus("page-title")]
        case "escape", _ if not current.over:
            return keep(current)
        case "diagram", index:
            return keep(current, large="" if model.fields.get("large") == index else index)
        case "hand-in", _ if not current.over:
            ended, effects = end(current)
            return ended, [*effects, Focus("page-title")]
    return None


def _introduction(model: Model, seed: str) -> Screen:
    body = (
        tag(
            "p",
            f"{ITEMS} hole-punching items in the style of the Dental Admission Test. For each, "
            "choose how the sheet looks once unfolded. Then review them all. "
            "The clock stops while the test is out of view.",
        ),
        choice("timing", "Time", _TIMINGS, chosen(model, "timing", _TIMINGS)),
        text_to_copy("This link gives a whole class the same test", _link(model, seed), rows=2),
        button("copy", "copy", "Copy the link"),
        tag(
            "p",
            "This is practice, not a validated assessment. All items are our own.",
            class_="aside",
        ),
        finished_tests(model),
    )
    return Screen("Timed test", body, back_and(model, "start", "Start"))


def _last_look(current: Sitting) -> Screen:
    blank = current.answers.count("-")
    words = f"{counted(blank, 'item')} with no answer." if blank else "Every item has an answer."
    back = button("second", "item", "Back to the test", data_value=current.at)
    body = _timer(current), tag("p", words), _item_list(current, None)
    return Screen("Hand it in?", body, (back, button(PRIMARY, "hand-in", "Hand in")))


def _results(seed: str, current: Sitting) -> Screen:
    body = (
        tag("p", "Tap an item, then a diagram to see it unfold."),
        _item_list(current, _marks(seed, current)),
    )
    review = button(PRIMARY, "item", "Review", data_value=0)
    return Screen(_score(current), body, (button("second", "new", "New test"), review))


def _score(current: Sitting) -> str:
    return f"{current.right} of {ITEMS} right in {clock_words(current.seconds)}"


def _timer(current: Sitting) -> Markup:
    return tag("p", _clock(current), id="test-clock", role="timer")


def _link(model: Model, seed: str) -> str:
    untimed = chosen(model, "timing", _TIMINGS) == "untimed"
    return f"{model.site}#/test/{seed}{'?timing=untimed' * untimed}"


def _new_seed(model: Model) -> str:
    return f"{fnv1a(f'{model.clock}{model.panel}'):08x}"


def _clock(current: Sitting) -> str:
    return f"{clock_words(TIME_LIMIT - current.seconds)} left" if current.timed else ""


def _marks(seed: str, current: Sitting) -> list[bool]:
    return [LETTERS[exam.item(seed, i).right] == a for i, a in enumerate(current.answers)]


def _previous(current: Sitting) -> Markup:
    return button(
        "first",
        "item",
        icon("rewind"),
        enabled=current.at > 0,
        data_value=current.at - 1,
        aria_label="Previous item",
    )


def _item_list(current: Sitting, marks: list[bool] | None) -> Markup:
    def state(index: int) -> Child:
        if marks is None:
            if (answer := current.answers[index]) != "-":
                return tag("small", answer)
            return tag("span", "no answer", class_="unseen blank")
        words = tag("span", "right" if marks[index] else "wrong", class_="unseen")
        return icon("right" if marks[index] else "extra"), words

    buttons = (
        button(
            f"item-{i}",
            "item",
            str(i + 1),
            " ",
            state(i),
            data_value=i,
            aria_current=i == current.at and "step",
        )
        for i in range(ITEMS)
    )
    return tag("div", buttons, class_="items", role="group", aria_label="Items")
