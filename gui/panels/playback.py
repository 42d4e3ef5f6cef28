"""The playback bar."""

import math

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QSlider, QToolButton

from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.icons import icon
from separatrix.gui.widgets.basic import Choice, label, named, row, tip, tool
from separatrix.resources.translation import tr

MOST_NOTCHES = 1 << 30
SHORTEST_SCRUBBER = 60
SPEEDS = (0.5, 1, 2, 3, 5, 10, 30, 100, 1000, 10_000, 100_000)  # steps a second


def _with_key(action: QAction) -> str:
    return f"{action.text()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"


class PlaybackBar(QFrame):
    """Its actions carry the keys, and also make up the Step menu."""

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "bar")
        self._trainer = state.trainer
        self._playback = playback = state.playback
        self.commands: dict[str, QAction] = {}
        self.buttons: dict[str, QToolButton] = {}
        for name, text, key, command in (
            ("first", tr("First"), "Home", lambda: playback.seek(0)),
            ("back", tr("Back"), "Left", lambda: playback.seek(playback.goal - 1)),
            ("play", tr("Play or pause"), "Space", playback.toggle),
            ("forward", tr("Forward"), "Right", playback.forward),
            ("epoch", tr("Next epoch"), "PgDown", playback.next_epoch),
            ("last", tr("Last"), "End", lambda: playback.seek(playback.last)),
            ("slower", tr("Slower"), "[", lambda: self._shift_speed(-1)),
            ("faster", tr("Faster"), "]", lambda: self._shift_speed(1)),
            ("unit", tr("Step by update or by sample"), "S", lambda: playback.count_by_update(not playback.by_update)),
        ):
            action = self.commands[name] = QAction(text, self)
            action.setShortcut(QKeySequence(key))
            action.triggered.connect(lambda _=False, command=command: command())
            if len(self.buttons) < 6:
                self.buttons[name] = tool(name, _with_key(action), action.trigger)
        for name, text, key, switch in (
            ("hide", tr("Hide the result while stepping"), "H", playback.hide_future),
            ("ask", tr("Ask for the next weights"), "A", playback.ask_first),
        ):
            action = self.commands[name] = QAction(text, self, checkable=True)
            action.setShortcut(QKeySequence(key))
            action.triggered.connect(lambda _=False, action=action, switch=switch: switch(action.isChecked()))
        self.scrubber = named(QSlider(Qt.Orientation.Horizontal), tr("Step"))
        self.scrubber.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scrubber.valueChanged.connect(self._scrub)
        self.counter = label()
        self.counter.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.unit = Choice(tr("Step by"), lambda by_update: playback.count_by_update(bool(by_update)), 5)
        self.speed = Choice(tr("Speed"), self._set_speed, 4)
        tip(self.unit, tr("Step through the updates, or through every sample visited, the correct ones included (S)"))
        tip(self.speed, tr("Steps per second ([ and ])"))
        for choice in self.unit, self.speed:
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._transport = transport = row(*self.buttons.values(), spacing=0)
        self.setLayout(
            row(transport, self.scrubber, self.counter, self.unit, self.speed, grow=self.scrubber, margins=(8, 5, 8, 5))
        )
        self._was_playing = False
        playback.moved.connect(self._refresh)
        playback.sought.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._essential_width(), super().minimumSizeHint().height())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _essential_width(self) -> int:
        return self._transport.sizeHint().width() + SHORTEST_SCRUBBER + self.counter.width() + 28  # with the gaps

    def _fold(self) -> None:
        """A chooser that does not fit is left to the menu and its keys. One that offers no choice goes first."""
        room = self.width() - self._essential_width()
        for choice in (self.unit, self.speed) if self.unit.isEnabled() else (self.speed, self.unit):
            room -= choice.sizeHint().width() + 6
            choice.setVisible(room >= 0)

    def _refresh(self) -> None:
        playback = self._playback
        history, last = playback.history, playback.place if playback.concealed else playback.last
        self.setEnabled(history is not None)
        if (run := self._trainer.run) and (run.fit.stop or history):
            self.setVisible(run.fit.history is not None)
        for action in self.commands.values():
            action.setEnabled(history is not None or action.isCheckable())
        self.commands["hide"].setChecked(playback.hiding)
        self.commands["ask"].setChecked(playback.asking)
        self.scrubber.setEnabled(not playback.concealed)
        if playback.playing != self._was_playing:
            self._was_playing = playback.playing
            self.buttons["play"].setIcon(icon("pause" if playback.playing else "play"))
        stride = last // MOST_NOTCHES + 1
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, math.ceil(last / stride))
            self.scrubber.setPageStep(max(last // stride // 10, 1))
            self.scrubber.setValue(0 if playback.concealed else math.ceil(playback.goal / stride))
        total = "?" if playback.concealed else f"{last:,}"
        self.counter.setText(f"{playback.place:,} / {total}" if history else "")
        # With its size fixed both ways, new text does not lay out and repaint the whole tab.
        self.counter.setFixedSize(self.fontMetrics().size(0, f"{last:,} / {last:,}") + QSize(6, 0))
        clusters, skip = playback.moment.clusters, self.commands["epoch"]
        goal = tr("To the cut, then the end") if clusters and clusters.merges is not None else tr("Next epoch")
        if goal != skip.text():
            skip.setText(goal)
            tip(named(self.buttons["epoch"], goal), _with_key(skip))
        updates = tr("steps") if clusters else tr("updates")
        self.unit.offer([(True, updates), (False, tr("samples"))], playback.by_update)
        self.unit.setEnabled(history is not None and history.visits > history.updates)
        self.speed.offer([(speed, tr("{speed:,}/s", speed=speed)) for speed in SPEEDS], playback.speed)
        self._fold()

    def _scrub(self, notch: int) -> None:
        self._playback.seek(notch * (self._playback.last // MOST_NOTCHES + 1))

    def _set_speed(self, speed: object) -> None:
        assert isinstance(speed, float | int)
        self._playback.speed = speed
        self._refresh()

    def _shift_speed(self, notches: int) -> None:
        self._set_speed(SPEEDS[min(max(SPEEDS.index(self._playback.speed) + notches, 0), len(SPEEDS) - 1)])
