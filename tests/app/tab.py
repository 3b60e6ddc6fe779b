"""A browser tab without a browser: the pure model, a clock and a shared dict for storage."""

from dataclasses import replace
from datetime import date

from unfold.app.effects import Go, Store, StoreWhole
from unfold.app.events import Elapsed, FileRead, News, Stored, Visit
from unfold.app.model import Clock, Model
from unfold.app.update import update
from unfold.app.view import view
from unfold.games.effects import Patch, Redraw, Search
from unfold.games.events import Action, Field, FieldName, Found, Key, Pointer, Press, Tick
from unfold.games.folding.phases import Choosing
from unfold.games.punch.puzzle import punchable
from unfold.paper.notation import cell_texts, fold_text
from unfold.paper.solver import finish

TODAY = date(2026, 3, 25)


def event(words):
    """The event for a phrase such as `mark a1`, `field game=crease` or `press 0.5 0.2`."""
    word, _, rest = words.partition(" ")
    match word:
        case "address":
            return Visit(rest)
        case "second":
            return Elapsed(int(rest or 1))
        case "tick":
            return Tick()
        case "key":
            return Key(rest)
        case "file":
            return FileRead(rest.encode("latin-1"))
        case "field":
            name, _, value = rest.partition("=")
            return Field(FieldName(name), value)
        case "direction":
            return Field(FieldName.DIRECTION, rest)
        case "press" | "drag" | "release" | "cancel":
            return Pointer(word, *map(float, (rest or "0 0").split()))
        case "leave":
            return News.LEAVING
        case "stored-elsewhere":
            return News.STORED_ELSEWHERE
    return Press(Action(word), rest)


class Tab:
    # The most characters that a `StoreWhole` may bring.
    room = 10**9

    def __init__(self, address="", storage=None, today=TODAY, embedded=False):
        self.storage = {} if storage is None else storage
        self.model = Model(Clock(today), self.storage, "https://unfold.example/", embedded)
        self.effects = []
        self.send(f"address {address}")

    def send(self, *events):
        for each in events:
            self._handle(event(each) if isinstance(each, str) else each)
        return self

    def _handle(self, happened):
        if isinstance(happened, Visit):
            self.address = happened.address
        before = self.model
        self.model, effects = update(before, happened)
        self.effects += effects
        # The page would go stale if a change did not ask to be shown.
        assert self.model == before or any(isinstance(e, Redraw | Patch) for e in effects), happened
        for effect in effects:
            if isinstance(effect, Store):
                self._store(effect.changes)
        for effect in effects:
            if isinstance(effect, Go):
                self._handle(Visit(effect.address))
            elif isinstance(effect, Search):
                self._handle(Found(finish(effect.start())))
            elif isinstance(effect, StoreWhole):
                fits = sum(len(text or "") for text in effect.changes.values()) <= self.room
                self._store(effect.changes if fits else {})
                self._handle(Stored(fits))

    def _store(self, changes):
        for key, text in changes.items():
            self.storage.pop(key, None)
            self.storage |= {} if text is None else {key: text}

    def on(self, day):
        self.model = replace(self.model, clock=Clock(day))
        return self

    def reloaded(self):
        return Tab(self.address, self.storage, self.model.today)

    def last(self, kind):
        return next(effect for effect in reversed(self.effects) if isinstance(effect, kind))

    @property
    def page(self):
        return view(self.model)

    @property
    def ui(self):
        return self.model.session.ui

    @property
    def play(self):
        return self.ui.play

    def fold(self, folds):
        for fold in folds:
            ui = replace(self.ui, phase=Choosing(fold))
            self.model = replace(self.model, session=self.model.session._replace(ui=ui))
            self.send("fold")
            assert self.play.moves[-1] == fold_text(fold)
        return self

    def solve(self):
        puzzle = self.play.puzzle
        if puzzle.game == "holes":
            changes = cell_texts(puzzle.holes ^ self.play.marks)
            return self.send("close", *(f"mark {cell}" for cell in changes), "submit", "close")
        self.send("close", "restart").fold(puzzle.route)
        if puzzle.game == "punch":
            steps = ["line 1"] * punchable(puzzle.route).index(puzzle.punch)
            self.send("direction punch", *steps, "punch", "close")
        return self
