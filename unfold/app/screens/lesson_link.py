"""The way from a mistake to its lesson. It is apart from the lessons, which load later."""

from unfold.app.routes import Address, ScreenName, ToScreen, address_of
from unfold.games.controls import button, captioned
from unfold.games.events import Action, FieldName
from unfold.games.play import Play
from unfold.games.puzzle import Puzzle
from unfold.markup import Child


def lesson_address(kind: str) -> Address:
    """With no kind of mistake, the general lesson."""
    return address_of(ToScreen(ScreenName.LESSON, {FieldName.KIND: kind} if kind else {}))


def lesson_button(play: Play[Puzzle]) -> Child:
    if play.outcome != "failed":
        return None
    label, address = captioned("book-open", "Lesson"), lesson_address(play.blamed)
    return button("lesson", Action.GO, label, data_value=address)
