"""The screens whose address has a code."""

from unfold.app.model import Model
from unfold.app.routes import ScreenName
from unfold.app.screens.classroom.gradebook import Gradebook
from unfold.app.screens.classroom.hand_in import HandInLink
from unfold.app.screens.classroom.of_a_set import OfASet
from unfold.app.screens.classroom.pupil import Pupil
from unfold.app.screens.classroom.room import Room
from unfold.app.screens.classroom.set_page import SetPage
from unfold.app.screens.screen import Content, Screen
from unfold.markup import tag

WITH_A_CODE: dict[ScreenName, type[OfASet | HandInLink]] = {
    screen.name: screen for screen in (SetPage, Pupil, Room, Gradebook, HandInLink)
}


def without_its_code(wanted: ScreenName) -> Screen:
    class CutShort(Screen):
        name, place = wanted, WITH_A_CODE[wanted].place

        def view(self, _model: Model) -> Content:
            words = "This link is cut short before its code. Ask for the whole link."
            return Content("That didn’t open", tag("p", words, role="alert"))

    return CutShort()
