"""The screens, by place. Each is imported when it is first opened, to keep start-up short.

May import what app may.
"""

from typing import assert_never

from unfold.app.routes import (
    ScreenName,
    ScreenRoute,
    ToClass,
    ToCourse,
    ToDemo,
    ToDrill,
    ToEmbed,
    ToExam,
    ToWorksheet,
)
from unfold.app.screens.screen import Screen
from unfold.games.events import FieldName


def screen_for(route: ScreenRoute) -> Screen:
    match route:
        case ToExam(exam, _, all_items):
            from unfold.app.screens.learn.exam import ALL_ITEMS, Exam

            return Exam({FieldName.SHOWING: ALL_ITEMS} if all_items else {}, exam=exam)
        case ToCourse(ScreenName.COURSE, id):
            from unfold.app.screens.course.by_id import course_screen

            return course_screen(id)
        case ToCourse(ScreenName.SHELF, id):
            from unfold.app.screens.course.figure import FigureScreen

            return FigureScreen(id=id)
        case ToDrill(style):
            from unfold.app.screens.learn.drill import Drill

            return Drill(style=style)
        case ToWorksheet(code):
            from unfold.app.screens.make.worksheets import Worksheets

            return Worksheets(code=code)
        case ToDemo(code):
            from unfold.app.screens.make.demo import DemoScreen

            return DemoScreen(code=code)
        case ToEmbed(offered):
            from unfold.app.screens.make.embed import Embed

            return Embed(offered=offered)
        case ToClass(name, code):
            from unfold.app.screens.classroom.screens import WITH_A_CODE

            return WITH_A_CODE[name](code=code)
    return _named(route.name)


def _named(name: ScreenName) -> Screen:
    match name:
        case ScreenName.TODAY:
            from unfold.app.screens.today.today import Today

            return Today()
        case ScreenName.DAY:
            from unfold.app.screens.today.day import Day

            return Day()
        case ScreenName.HELP:
            from unfold.app.screens.today.help import Help

            return Help()
        case ScreenName.ARCHIVE:
            from unfold.app.screens.today.archive import Archive

            return Archive()
        case ScreenName.SHARE:
            from unfold.app.screens.today.share import Share

            return Share()
        case ScreenName.LEARN | ScreenName.COURSE:
            from unfold.app.screens.learn.learn import Learn

            return Learn()
        case ScreenName.SHELF:
            from unfold.app.screens.course.shelf import Shelf

            return Shelf()
        case ScreenName.LESSON:
            from unfold.app.screens.course.examples import MistakeLesson

            return MistakeLesson()
        case ScreenName.PRACTICE:
            from unfold.app.screens.learn.practice import Practice

            return Practice()
        case ScreenName.EXAM:
            from unfold.app.screens.learn.exam import Exam

            return Exam()
        case ScreenName.DRILL:
            from unfold.app.screens.learn.drill_choice import DrillChoice

            return DrillChoice()
        case ScreenName.MAKE:
            from unfold.app.screens.make.make import Make

            return Make()
        case ScreenName.STUDIO:
            from unfold.app.screens.make.studio import Studio

            return Studio()
        case ScreenName.TEMPLATE:
            from unfold.app.screens.make.template import Template

            return Template()
        case ScreenName.PUBLISH:
            from unfold.app.screens.make.publish import Publish

            return Publish()
        case ScreenName.DEMO:
            from unfold.app.screens.make.demo import DemoScreen

            return DemoScreen()
        case ScreenName.WORKSHEETS:
            from unfold.app.screens.make.worksheets import Worksheets

            return Worksheets()
        case ScreenName.COMPOSE:
            from unfold.app.screens.classroom.compose import Compose

            return Compose()
        case ScreenName.PUPIL | ScreenName.ROOM | ScreenName.GRADEBOOK | ScreenName.HAND_IN:
            from unfold.app.screens.classroom.screens import without_its_code

            return without_its_code(name)
        case ScreenName.CLASS:
            from unfold.app.screens.classroom.class_sets import ClassSets

            return ClassSets()
        case ScreenName.EMBED:
            from unfold.app.screens.make.embed import Embed

            return Embed()
        case ScreenName.YOU:
            from unfold.app.screens.you.you import You

            return You()
        case ScreenName.KEEP:
            from unfold.app.screens.you.keep import Keep

            return Keep()
        case ScreenName.ABOUT:
            from unfold.app.screens.you.about import About

            return About()
        case ScreenName.SETTINGS:
            from unfold.app.screens.you.settings import Settings

            return Settings()
        case ScreenName.BACKUP:
            from unfold.app.screens.you.backup import Backup

            return Backup()
    assert_never(name)
