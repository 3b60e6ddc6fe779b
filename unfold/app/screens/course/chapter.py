"""A chapter: its example and its levels, any of which can be opened."""

from dataclasses import dataclass

from unfold.app.model import Model
from unfold.app.routes import ScreenName
from unfold.app.screens.course import tiles
from unfold.app.screens.screen import Content, Screen
from unfold.games.events import Action
from unfold.learning.chapters import CHAPTERS
from unfold.learning.course import first_waiting, solved, way_on
from unfold.learning.levels import Chapter
from unfold.records import course


@dataclass(frozen=True, kw_only=True)
class ChapterScreen(Screen):
    name = ScreenName.COURSE
    place = ScreenName.LEARN

    chapter: Chapter

    def view(self, model: Model) -> Content:
        chapter, stars = self.chapter, course.stars(model.storage)
        waiting, done = first_waiting(stars, chapter), solved(stars, chapter)
        levels = (
            tiles.level_tile(level, number, stars.get(level.id, 0), level == waiting)
            for number, level in enumerate(chapter.levels, 1)
        )
        if not done:
            words, following = "Start", tiles.address(chapter.example_id)
        else:
            onward = waiting.id if waiting else way_on(stars, chapter.levels[-1])
            words, following = "Continue", tiles.address(onward)
        number = CHAPTERS.index(chapter) + 1
        return Content(
            chapter.title,
            tiles.tiles(tiles.example_tile(chapter), levels, label="Levels"),
            tiles.forward(Action.GO, words, following),
            subtitle=f"Chapter {number} · {done} of {len(chapter.levels)} solved",
            layout="wide",
            paper=tiles.paper_for(chapter),
        )
