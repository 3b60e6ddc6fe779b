"""The screen that an id of the course means."""

from unfold.app.screens.course.chapter import ChapterScreen
from unfold.app.screens.course.examples import ChapterExample
from unfold.app.screens.course.level import LevelScreen
from unfold.app.screens.screen import Screen
from unfold.errors import MalformedError, quoted
from unfold.learning.chapters import CHAPTERS
from unfold.learning.course import LEVELS


def course_screen(id: str) -> Screen:
    if id in LEVELS:
        return LevelScreen(level=LEVELS[id])
    for chapter in CHAPTERS:
        if id == chapter.id:
            return ChapterScreen(chapter=chapter)
        if id == chapter.example_id:
            return ChapterExample(chapter=chapter)
    raise MalformedError(f"The course has no level called {quoted(id)}.")
