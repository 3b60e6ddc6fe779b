"""Puts markup on the page, and keeps the keyboard's focus somewhere useful."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from unfold.app.presses import Control
from unfold.games.controls import PRIMARY
from unfold.games.effects import Patch
from unfold.games.events import FieldName
from unfold.markup import Markup

_MORPHING = to_js({"morphStyle": "innerHTML", "restoreFocus": False})
_WITHOUT_SCROLLING = to_js({"preventScroll": True})


def show(root: Any, markup: Markup, title: str) -> None:
    had_focus = root.contains(document.activeElement)
    earlier = document.activeElement.id if had_focus else ""
    window.Idiomorph.morph(root, markup, _MORPHING)
    _element.cache_clear()
    _style_of.cache_clear()
    # The content policy forbids style attributes, but not styles set from a script.
    for element in root.querySelectorAll("[data-style]"):
        element.style.cssText = element.dataset.style
    document.title = title
    if had_focus and not (
        _holds_focus(root) or (earlier and focus(earlier) and _holds_focus(root))
    ):
        focus(PRIMARY)


def patch(effect: Patch) -> None:
    for element_id, style in effect.styles.items():
        _style_of(element_id).cssText = style
    for element_id, text in effect.texts.items():
        if (element := _element(element_id)) and element.textContent != text:
            element.textContent = text


def focus(element_id: str) -> bool:
    # A frame that the reader has left must not pull focus back from its host.
    if (element := _element(element_id)) and (document.hasFocus() or window == window.top):
        # A grid is entered at its current cell.
        if not element.hasAttribute("tabindex"):
            element = element.querySelector('[tabindex="0"]') or element
        element.focus(_WITHOUT_SCROLLING)
        if element_id == "page-title":
            window.scrollTo(0, 0)
        return True
    return False


def control(element: Any) -> Control:
    action, value = element.getAttribute("data-action"), element.getAttribute("data-value")
    return Control(element.id, action or "", value or "")


def buttons(root: Any) -> set[Control]:
    return set(map(control, root.querySelectorAll(".button")))


def apply_settings(settings: Mapping[FieldName, str]) -> None:
    for name, value in settings.items():
        document.documentElement.setAttribute(f"data-{name}", value)


def _holds_focus(root: Any) -> bool:
    return bool(
        root.contains(document.activeElement) and not document.activeElement.closest("[hidden]")
    )


# Handing a DOM object to Python is slow, and a drag wants the same few on every move.
@cache
def _element(element_id: str) -> Any:
    return document.getElementById(element_id)


@cache
def _style_of(element_id: str) -> Any:
    return _element(element_id).style
