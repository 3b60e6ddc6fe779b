"""The shelf: the figures that have been folded, and the outlines of the rest."""

from collections.abc import Mapping

from unfold.app.model import Model
from unfold.app.routes import ScreenName
from unfold.app.screens.course import tiles
from unfold.app.screens.screen import Content, Screen
from unfold.learning.course import SHELF
from unfold.records import course


class Shelf(Screen):
    name = ScreenName.SHELF
    place = ScreenName.LEARN

    def view(self, model: Model) -> Content:
        stars = course.stars(model.storage)
        in_order = sorted(SHELF, key=lambda id: id not in stars)
        body = tiles.tiles((tiles.figure_tile(id, stars) for id in in_order), label="Figures")
        return Content("Your shelf", body, subtitle=folded_words(stars), layout="wide")


def folded_words(stars: Mapping[str, int]) -> str:
    return f"{len(SHELF.keys() & stars)} of {len(SHELF)} figures folded"
