"""The bar under the canvas: which view of the result is shown, and the controls of a replay."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QSlider, QStyle

from lootpath.core.base.translation import tr
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.results.view import PLAIN_RESULT, PUZZLE_ONLY
from lootpath.gui.widgets.actions import Entry, action_button, make_action, submenu
from lootpath.gui.widgets.controls import Readout, column, label, named, quietly, row
from lootpath.gui.widgets.icons import icon
from lootpath.gui.workspace.presenter import SPEEDS, Presenter

_HANDLE = 14
"""The width of the slider's handle in the style sheet."""


class Scrubber(QSlider):
    """A slider that jumps to where it is pressed. Qt's own only takes a step towards there."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            along = round(event.position().x() - _HANDLE / 2)
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, self.width() - _HANDLE))


_NARROW, _NARROW_FOR_LESSON = 460, 680
_MOST_NOTCHES = 1_000_000
_IDLE_NOTCHES = 1000


def _step_round(by: int, presenter: Presenter) -> None:
    presenter.playback.step_round(by)


def _to_the_end(presenter: Presenter) -> None:
    presenter.playback.seek(math.inf)


class ReplayBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._presenter: Presenter | None = None
        self._shown: object = None
        group = QActionGroup(self)
        views = [PLAIN_RESULT, PUZZLE_ONLY, *(each for ui in KIND_UIS.values() for each in ui.parts.views)]
        self._actions = {
            name: make_action(group, f"exhibit_{name}", choice.label(), partial(self._choose, name), checked=False)
            for name, choice in {each.name: each for each in views}.items()
        }
        self._actions[PUZZLE_ONLY.name].setShortcut("Ctrl+Shift+P")
        self._play = self._control("watch", tr("Watch"), self._toggle, "play", "F6")
        self._back = self._control("step_back", tr("Step back"), lambda p: p.playback.step(-1), "chevron-left", "F7")
        self._forward = self._control(
            "step_forward", tr("Step forward"), lambda p: p.playback.step(1), "chevron-right", "F8"
        )
        self._rounds = [
            self._control(name, text, partial(_step_round, by), glyph, key)
            for name, text, by, glyph, key in (
                ("round_back", tr("A round back"), -1, "chevron-double-left", "PgUp"),
                ("round_forward", tr("A round forward"), 1, "chevron-double-right", "PgDown"),
            )
        ]
        """Only a lesson has rounds."""
        self._start = self._control(
            "rewind", tr("To the start"), lambda p: p.playback.seek(0), "skip-previous", "Shift+F7"
        )
        self._end = self._control("to_the_end", tr("To the end"), _to_the_end, "skip-next", "End")
        self._controls = [
            self._start,
            self._rounds[0],
            self._back,
            self._play,
            self._forward,
            self._rounds[1],
            self._end,
        ]
        self._menus = (
            submenu(self, "show", tr("&Show"), self._actions.values()),
            submenu(self, "replay", tr("Re&play"), self._controls),
        )
        self.entries: list[Entry] = [*self._menus]

        self._chooser = named(QComboBox(), "exhibit", tr("What is shown over the drawing"))
        self._chooser.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._chooser.setMinimumWidth(90)
        self._chooser.activated.connect(lambda: self._choose(self._chooser.currentData()))
        self._scrubber = named(Scrubber(), "scrubber", tr("Time in the replay"))
        self._scrubber.valueChanged.connect(self._scrub)
        self._caption = named(label(role="muted"), "replay_caption", tr("Time in the replay"))
        self._speed = named(QComboBox(), "replay_speed", tr("Speed of the replay"))
        self._speed.addItems([f"{speed:g}×" for speed in SPEEDS])
        self._speed.activated.connect(self._change_speed)
        buttons = [action_button(action) for action in self._controls]
        self._steppers = [button for button in buttons if button.defaultAction() is not self._play]
        for widget in (*buttons, self._chooser, self._speed):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        timeline = column(Readout(self._caption), self._scrubber, spacing=0)
        layout = row(self._chooser, 4, *buttons, 4, timeline, 8, self._speed, margin=4, spacing=2)
        layout.setStretchFactor(timeline, 1)
        self.setLayout(layout)
        self._offer_rounds(False)

    def _control(self, name: str, text: str, run: Callable[[Presenter], object], glyph: str, key: str) -> QAction:
        def run_in_replay() -> None:
            if presenter := self._presenter:
                run(presenter) if presenter.view.timeline else presenter.start_replay(play=name == "watch")

        return make_action(self, name, text, run_in_replay, glyph, key)

    def _toggle(self, presenter: Presenter) -> None:
        playback = presenter.playback
        playback.seek(playback.time) if playback.playing else playback.play()

    def _choose(self, name: str) -> None:
        if (presenter := self._presenter) and not (presenter.choice.lesson and presenter.choice.name == name):
            # What was typed just before may have changed the kind, and with it the views.
            presenter.choose(next((each for each in presenter.choices if each.name == name), presenter.choices[0]))
            if presenter.choice.replay:
                presenter.start_replay(play=True)

    def _scrub(self, notch: int) -> None:
        if not (presenter := self._presenter):
            return
        if timeline := presenter.view.timeline:
            presenter.playback.seek(round(notch * timeline.steps / max(1, self._scrubber.maximum())))
        else:
            presenter.start_replay(play=False, part=notch / _IDLE_NOTCHES)

    def _change_speed(self, index: int) -> None:
        if self._presenter:
            self._presenter.playback.speed = SPEEDS[index]

    def show_presenter(self, presenter: Presenter | None) -> None:
        self._presenter = presenter
        for menu in self._menus:
            menu.menuAction().setEnabled(presenter is not None)
        if presenter is None:
            self._shown = None  # or it would keep the last closed document alive
            self._offer_rounds(False)
            return
        if (state := (presenter, presenter.choices, presenter.choice, presenter.playback.playing)) != self._shown:
            self._shown = state
            self._show_choices(presenter)
        timeline, time = presenter.view.timeline, presenter.playback.time
        can_start = presenter.replay is not None and not presenter.choice.lesson
        for action in self._controls:
            action.setEnabled(timeline is not None or can_start)
        self._scrubber.setEnabled(timeline is not None or (presenter.has_result and can_start))
        invitation = tr("Watch the answer unfold.") if can_start else ""
        caption = timeline.caption(time) if timeline else invitation
        room = self._caption.width()
        self._caption.setText(self.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, room))
        with quietly(self._scrubber):
            self._scrubber.setMaximum(min(timeline.steps, _MOST_NOTCHES) if timeline else _IDLE_NOTCHES)
            self._scrubber.setPageStep(max(1, self._scrubber.maximum() // 10))
            self._scrubber.setValue(int(time * self._scrubber.maximum() / max(1, timeline.steps)) if timeline else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_steppers()
        self.show_presenter(self._presenter)

    def _show_steppers(self) -> None:
        # Outside a lesson the scrubber needs a narrow bar more. They remain in the menu and on their keys.
        in_lesson, wide = self._rounds[0].isVisible(), self.width() >= _NARROW
        for button in self._steppers:
            button.setVisible(button.defaultAction().isVisible() and (wide or in_lesson))
        for box in (self._chooser, self._speed):
            box.setVisible(not in_lesson or self.width() >= _NARROW_FOR_LESSON)

    def _offer_rounds(self, in_lesson: bool) -> None:
        """In a lesson the drawing has no use for the arrow and page keys, so they step."""
        for action in (*self._rounds, self._end):
            action.setVisible(in_lesson)
        for action, keys in (
            (self._start, ["Shift+F7", "Home"]),
            (self._back, ["F7", "Left"]),
            (self._forward, ["F8", "Right"]),
        ):
            action.setShortcuts([QKeySequence(key) for key in keys[: 1 + in_lesson]])
        self._show_steppers()

    def _show_choices(self, presenter: Presenter) -> None:
        labels = {choice.name: choice.label() for choice in presenter.choices}
        for name, action in self._actions.items():
            action.setVisible(name in labels)
            action.setText(labels.get(name, name))
            action.setChecked(name == presenter.choice.name)
        self._offer_rounds(presenter.choice.lesson is not None)
        self._chooser.clear()
        for name, text in labels.items():
            self._chooser.addItem(text, name)
        self._chooser.setCurrentIndex(max(0, self._chooser.findData(presenter.choice.name)))
        self._speed.setCurrentIndex(SPEEDS.index(presenter.playback.speed))
        self._play.setText(tr("Pause") if presenter.playback.playing else tr("Watch"))
        self._play.setIcon(icon("pause" if presenter.playback.playing else "play", "accent"))
