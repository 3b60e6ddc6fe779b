"""The screens whose address has a code."""

from unfold.app.routes import ScreenName
from unfold.app.screens.classroom.gradebook import Gradebook
from unfold.app.screens.classroom.hand_in import HandInLink
from unfold.app.screens.classroom.of_a_set import OfASet
from unfold.app.screens.classroom.pupil import Pupil
from unfold.app.screens.classroom.room import Room
from unfold.app.screens.classroom.set_page import SetPage

WITH_A_CODE: dict[ScreenName, type[OfASet | HandInLink]] = {
    screen.name: screen for screen in (SetPage, Pupil, Room, Gradebook, HandInLink)
}
