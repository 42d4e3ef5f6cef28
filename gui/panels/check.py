"""Your code: the verdict on a student's answer, and their numbers beside ours at the cursor."""

from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.base.notation import LONGEST_VECTOR, listed, number, subscripted, vector
from separatrix.algorithms.base.sheets import Line
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.yours import rows_until
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import column, label, row, say, tool
from separatrix.gui.widgets.lines import Lines
from separatrix.resources.translation import tr

MOST_CENTRES = 6


class CheckPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, checker = state, state.checker
        self.summary, self.cause = label(wrap=True), label(wrap=True)
        self.numbers, self.length = Lines(), label(wrap=True)
        self.notes = label(kind="muted", wrap=True)
        self.stop, self.again = tool("", tr("Stop"), checker.stop), tool("", tr("Check again"), checker.again)
        self.difference = tool("", tr("Go to the first difference"), self._go_to_difference)
        self.end = tool("close", tr("End the check"), checker.end)
        top = row(label(tr("YOUR CODE"), "heading"), None, self.stop, self.again, self.end)
        words = self.summary, self.cause, self.notes, row(self.difference, None)
        self.setLayout(column(top, *words, self.numbers, self.length, spacing=4))
        checker.changed.connect(self._refresh)
        state.playback.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        checker, playback = self._state.checker, self._state.playback
        verdict, moment, run = checker.verdict, playback.moment, self._state.trainer.run
        self.setVisible(checker.source is not None)
        if verdict:
            say(self.summary, verdict.summary, "good" if verdict.agrees else "strong")
        else:
            say(self.summary, checker.problem or tr("Checking…"), "alert" if checker.problem else "waiting")
        say(self.cause, verdict.cause.sentence if verdict and verdict.cause else "")
        self.numbers.show_lines(_side_by_side(verdict, moment, run.fold) if verdict and run else (), steady=True)
        last = playback.history.updates if playback.history else 0
        say(self.length, _lengths(verdict, moment, last) if verdict and not playback.concealed else "")
        self.difference.setVisible(bool(verdict and last and verdict.first_difference is not None))
        is_file = isinstance(checker.source, Path)
        source = tr("Saving {name} checks it again.", name=checker.name) if is_file else ""
        say(self.notes, " ".join([*(verdict.notes if verdict else ()), source]).strip())
        self.stop.setVisible(checker.worker.busy)
        self.again.setVisible(not checker.worker.busy and (is_file or bool(checker.problem)))

    def _go_to_difference(self) -> None:
        if (verdict := self._state.checker.verdict) and verdict.first_difference is not None:
            self._state.playback.seek_update(verdict.first_difference)


def _side_by_side(verdict: Verdict, moment: Moment, fold: Fold) -> tuple[Line, ...]:
    if verdict.differing_rows is not None and len(verdict.differing_rows):
        return ((tr("differing rows"), listed(np.sort(fold.rows[verdict.differing_rows]) + 1)),)
    rows, model = rows_until(verdict, moment.step), moment.model
    if not len(rows) or model is None:
        return ()
    if moment.clusters and (centres := moment.clusters.centres) is not None:
        theirs = rows[-1].reshape(-1, centres.shape[1])
        return (tr("ours"), _centres(centres)), (tr("yours"), _centres(theirs))
    if model.line is None:
        return ()
    ours, theirs = model.line.augmented, rows[-1]
    lines = (tr("ours"), _weights(ours)), (tr("yours"), _weights(theirs))
    j = int(np.abs(ours - theirs)[:-1].argmax())
    if verdict.agrees or j < LONGEST_VECTOR:
        return lines
    gap = tr("ours {ours}, yours {yours}", ours=number(ours[j]), yours=number(theirs[j]))
    return *lines, (subscripted("w", j + 1), gap)  # the widest gap is among the weights that are cut off


def _weights(row: Floats) -> str:
    return f"w\u00a0=\u00a0{vector(row[:-1])}, b\u00a0=\u00a0{number(row[-1])}"


def _centres(centres: Floats) -> str:
    return ", ".join([*(vector(each, 4) for each in centres[:MOST_CENTRES]), *"…"[: len(centres) > MOST_CENTRES]])


def _lengths(verdict: Verdict, moment: Moment, last: int) -> str:
    """What to know at a step that only one of the two runs has, or that only one goes on from."""
    if moment.step is None or verdict.updates is None or not len(verdict.updates):
        return ""
    now, first, end = moment.step.update, int(verdict.updates[0]), int(verdict.updates[-1])
    if now < first:
        return tr("Your numbers begin at update {update:,}.", update=first)
    if now > end:
        return tr("Yours ended at update {update:,}, and stays as it was then.", update=end)
    if now == last and (more := len(verdict.updates) - len(rows_until(verdict, moment.step))):
        return tr("Ours ends here. Rows still to come in yours: {count:,}. Step on to see the last.", count=more)
    return ""
