"""Learn: practice, the timed test and the rules."""

from unfold import games
from unfold.app.model import Model, practice_levels
from unfold.app.routes import ScreenName, ToPractice, ToScreen, address_of
from unfold.app.screens.screen import Content, Screen
from unfold.app.screens.widgets import card, doors
from unfold.draw import samples
from unfold.games.exam import ITEMS
from unfold.markup import tag
from unfold.records import exams


class Learn(Screen):
    name = place = ScreenName.LEARN

    def view(self, model: Model) -> Content:
        starts = (
            tag(
                "a",
                game.title,
                href=address_of(ToPractice(name, practice_levels(name)[0])),
                aria_label=f"Practise {game.title}",
            )
            for name, game in games.CATALOGUE.items()
        )
        scores = [save.right for _, save in exams.every(model.storage) if save.over]
        cards = (
            card(
                samples.cottage(),
                "Practice",
                "Endless puzzles, at your level",
                address_of(ToScreen(ScreenName.PRACTICE)),
                tag("div", starts, class_="card-links"),
                large=True,
            ),
            card(
                samples.punched(),
                "Timed test",
                f"{ITEMS} items, in the style of the Dental Admission Test",
                address_of(ToScreen(ScreenName.EXAM)),
                tag("b", f"Your best: {max(scores)} of {ITEMS}") if scores else None,
            ),
        )
        body = (
            tag("div", cards, class_="card-row"),
            doors(
                ("book-open", "How to play", "the rules of each game", ToScreen(ScreenName.HELP))
            ),
        )
        return Content("Learn", body, subtitle="Get better at folding in your head", layout="wide")
