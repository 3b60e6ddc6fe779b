"""An exam that has begun: an item, the list of them all, and the results."""

from unfold.app.screens.screen import Content
from unfold.draw.icons import result_sign
from unfold.draw.words import clock_words, counted
from unfold.games.controls import PRIMARY, button, icon_button
from unfold.games.events import Action
from unfold.games.exam import ITEMS, LETTERS, NO_ANSWER, Question
from unfold.learning.exam import items, marked
from unfold.markup import Child, Markup, tag
from unfold.records.exams import TIME_LIMIT, ExamSave


def item_content(name: str, save: ExamSave, enlarged: int | None) -> Content:
    item = items().view(Question(name, save.at, save.answers[save.at], save.over, enlarged))
    previous = icon_button(
        "first",
        Action.ITEM,
        "chevron-left",
        "Previous item",
        enabled=save.at > 0,
        data_value=save.at - 1,
    )
    onward = "Next" if save.at < ITEMS - 1 else "Finish"
    buttons = (
        previous,
        button("second", Action.ITEM, "All items", data_value=ITEMS),
        button(PRIMARY, Action.ITEM, onward, data_value=save.at + 1),
    )
    if save.over:
        number = tag(
            "span", f"Item {save.at + 1}", id="test-clock", class_="bar-clock", role="status"
        )
        return Content(
            "Review", item, buttons, subtitle=_score(save), aside=number, layout="filled"
        )
    keys = " ".join(LETTERS + LETTERS.lower())
    return Content(
        f"Item {save.at + 1} of {ITEMS}", item, buttons, keys, aside=_timer(save), layout="filled"
    )


def last_look(save: ExamSave) -> Content:
    blank = save.answers.count(NO_ANSWER)
    words = f"{counted(blank, 'item')} with no answer." if blank else "Every item has an answer."
    back = button("second", Action.ITEM, "Back to the test", data_value=save.at)
    body = tag("p", words), _item_list(save, None)
    return Content(
        "Hand it in?", body, (back, button(PRIMARY, Action.HAND_IN, "Hand in")), aside=_timer(save)
    )


def marked_list(name: str, save: ExamSave) -> Content:
    body = (
        tag("p", "Tap an item, then a diagram to see it unfold."),
        _item_list(save, marked(name, save.answers)),
    )
    review = button(PRIMARY, Action.ITEM, "Review", data_value=0)
    return Content(_score(save), body, (button("second", Action.NEW, "New test"), review))


def time_left(save: ExamSave) -> str:
    return f"{clock_words(TIME_LIMIT - save.seconds)} left" if save.timed else ""


def _score(save: ExamSave) -> str:
    return f"{save.right} of {ITEMS} right in {clock_words(save.seconds)}"


def _timer(save: ExamSave) -> Markup:
    return tag("span", time_left(save), id="test-clock", class_="bar-clock", role="timer")


def _item_list(save: ExamSave, rights: list[bool] | None) -> Markup:
    def state(index: int) -> Child:
        if rights is None:
            if (answer := save.answers[index]) != NO_ANSWER:
                return tag("small", answer)
            return tag("span", "no answer", class_="unseen")
        words = tag("span", "right" if rights[index] else "wrong", class_="unseen")
        return result_sign("right" if rights[index] else "extra"), words

    buttons = (
        button(
            f"item-{i}",
            Action.ITEM,
            str(i + 1),
            " ",
            state(i),
            data_value=i,
            data_blank=rights is None and save.answers[i] == NO_ANSWER,
            aria_current=i == save.at and "step",
        )
        for i in range(ITEMS)
    )
    return tag("div", buttons, class_="exam-items", role="group", aria_label="Items")
