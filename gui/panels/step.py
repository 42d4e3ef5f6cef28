"""This step: the rule with the numbers put in."""

import numpy as np
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.sheets import Line
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.scene import MOST_MARKERS
from separatrix.gui.panels.question import AnswerBox
from separatrix.gui.results.summary import percent
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import column, label, say
from separatrix.gui.widgets.lines import Lines
from separatrix.resources.translation import tr


class StepPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.hint, self.lines, self.answer = label(kind="muted", wrap=True), Lines(), AnswerBox(state.playback)
        self._heading = label(kind="heading")
        self.setLayout(column(self._heading, self.answer, self.lines, self.hint, spacing=4))
        state.playback.moved.connect(self._refresh)
        state.checker.changed.connect(self._retitle)
        self._retitle()
        self.hide()

    def _retitle(self) -> None:
        self._heading.setText(tr("THIS STEP") if self._state.checker.source is None else tr("OUR STEP"))

    def _refresh(self) -> None:
        playback, run = self._state.playback, self._state.trainer.run
        self.setVisible(playback.history is not None and not self._state.trainer.stale)
        step = playback.step
        if run is None or step is None:
            self.lines.show_lines(())
            say(self.hint, tr("Press Space to play the run, or Home and then → to step through its arithmetic."))
            return
        if playback.question:
            self.lines.show_lines(((tr("update"), f"{step.update + 1:,}"), *playback.question.given), steady=True)
        else:
            clusters, working = playback.moment.clusters, playback.explanation.lines or _weights(step)
            where = tr("{update:,}, in epoch {epoch:,}", update=step.update, epoch=step.epoch)
            if clusters and clusters.merges is not None:  # a tree has no epochs
                where = f"{step.update:,}"
            place = run.step_name, where if step.visit else tr("the start")
            standing = [] if clusters and working else self._standing(run, step)  # its working holds its objective
            self.lines.show_lines((place, *working, *standing), steady=True)
        say(self.hint, tr("These numbers are in standardised units.") if run.fold.standardised else "")

    def _standing(self, run: Run, step: Step) -> list[Line]:
        """How the model does after the step."""
        history = run.fit.history
        assert history is not None
        values = zip(history.curves, step.losses(), strict=True)
        standing = {curve.name: number(value, 5) for curve, value in values if curve.beside is None}
        rows = len(step.samples.x)
        quick = rows <= MOST_MARKERS or self._state.playback.dragging  # else it is one more pass over a large table
        if quick and not self._state.playback.moment.clusters:
            errors = np.count_nonzero(step.mistakes())
            standing[tr("errors")] = tr("{errors:,} of {rows:,}", errors=errors, rows=rows)
            whole = step.samples.classes == run.fold.training.classes
            standing[tr("training accuracy") if whole else tr("accuracy on this problem")] = percent(1 - errors / rows)
        texts = [tr("{name}: {value}", name=name, value=value) for name, value in standing.items()]
        return [(tr("now") if index == 0 else "", text) for index, text in enumerate(texts)]


def _weights(step: Step) -> tuple[Line, ...]:
    line = step.model.line
    return (("w", vector(line.weights)), ("b", number(line.bias))) if line else ()
