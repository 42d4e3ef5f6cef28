"""This step: the rule with the numbers put in."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.sheets import Line
from separatrix.gui.experiment.running import Run
from separatrix.gui.results.summary import percent
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import column, label, row, say
from separatrix.gui.widgets.lines import Lines
from separatrix.resources.translation import tr


class StepPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.place, self.hint, self.lines = label(kind="muted"), label(kind="muted", wrap=True), Lines()
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setLayout(
            column(row(label(tr("THIS STEP"), "heading"), None, self.place), self.lines, self.hint, spacing=4)
        )
        state.playback.moved.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        playback, run = self._state.playback, self._state.trainer.run
        self.setVisible(playback.history is not None and not self._state.trainer.stale)
        step = playback.step
        if run is None or step is None:
            self.lines.show_lines(())
            self.place.setText("")
            say(self.hint, tr("Press Space to play the run, or Home and then → to step through its arithmetic."))
            return
        where = tr("update {update:,}, epoch {epoch:,}", update=step.update, epoch=step.epoch)
        # A size of its own, or new text would lay the whole column out again.
        self.place.setFixedSize(self.width() * 2 // 3, self.fontMetrics().height())
        self.place.setText(where if step.visit else tr("the start"))
        self.lines.show_lines(
            (*(playback.explanation.lines or _weights(step)), *self._standing(run, step)), steady=True
        )
        say(self.hint, tr("These numbers are in standardised units.") if run.fold.standardised else "")

    def _standing(self, run: Run, step: Step) -> list[Line]:
        """How the weights do after the step."""
        history, count = run.fit.history, run.fold.train_count
        assert history is not None
        predicted = self._state.playback.moment.predicted
        if predicted is None and self._state.playback.dragging and len(history.curves) == 1:  # else errors are counted
            predicted = step.model.predict(run.fold.training.x)
        values = zip(history.curves, step.losses(), strict=True)
        standing = [f"{curve.name}: {number(value, 5)}" for curve, value in values if curve.beside is None]
        if predicted is not None:
            right = float(np.mean(predicted[:count] == run.fold.labels[:count]))
            standing.append(tr("training accuracy: {share}", share=percent(right)))
        return [(tr("now") if index == 0 else "", text) for index, text in enumerate(standing)]


def _weights(step: Step) -> tuple[Line, ...]:
    line = step.model.line
    return (("w", vector(line.weights)), ("b", number(line.bias))) if line else ()
