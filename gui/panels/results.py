"""The result: why training stopped, the equation, the accuracies and the confusion matrix."""

import numpy as np
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.base.sheets import Line
from separatrix.algorithms.evaluation.scores import accuracy
from separatrix.algorithms.numerics.arrays import Indices
from separatrix.gui.experiment.running import Run
from separatrix.gui.panels.confusion import ConfusionMatrix
from separatrix.gui.results.clusters import crossed, silhouette_line
from separatrix.gui.results.summary import (
    duration,
    equation_text,
    measurements,
    model_facts,
    percent,
    symbol_key,
    verdict,
)
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import column, frame, label, row, say, tip, tool
from separatrix.gui.widgets.lines import Lines
from separatrix.resources.translation import tr

MOST_TERMS = 6
MOST_EQUATIONS = 3


class ResultsPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._trainer = state, state.trainer
        self.verdict, self.notes = label(kind="strong", wrap=True), label(kind="muted", wrap=True)
        self.equation, self.key = label(kind="equation", wrap=True), label(kind="muted", wrap=True)
        self.train, self.test, self.time = label(kind="figure"), label(kind="figure"), label(kind="muted")
        self._train_caption, self._test_caption = label(kind="muted", wrap=True), label(kind="muted", wrap=True)
        self._confusion_caption = label(kind="muted", wrap=True)
        self.confusion, self.facts = ConfusionMatrix(), Lines()
        self.confusion.picked.connect(self._pick)
        self.split = label(kind="muted")
        self.next_split = tool("forward", tr("Next split"), lambda: self._turn(1))
        self.previous_split = tool("back", tr("Previous split"), lambda: self._turn(-1))
        self.all_runs = tool("", tr("All runs"))
        tip(self.all_runs, tr("These figures are of one run. See the means and histograms of them all."))
        self._splits = frame(row(self.previous_split, self.split, self.next_split, None, self.all_runs, spacing=2))
        figures = row(
            column(self.train, self._train_caption, spacing=0), column(self.test, self._test_caption, spacing=0)
        )
        for position in range(2):
            figures.setStretch(position, 1)
        self._scores = frame(column(figures, self._confusion_caption, self.confusion, spacing=4))
        self._heading = label(tr("RESULT"), "heading")
        self.reveal = tool("", tr("Reveal"), lambda: state.playback.seek(None))
        self._concealed = False
        self._first_counted = 0  # of the rows in the table of counts
        top = row(self._heading, None, self.time, self.reveal)
        words = self.verdict, self.notes, self.equation, self.key
        self.setLayout(column(top, self._splits, *words, self._scores, self.facts, spacing=5))
        self._trainer.changed.connect(self._refresh)
        self._trainer.fact_finder.changed.connect(self._refresh)
        state.one_out.changed.connect(self._refresh)
        theme().changed.connect(self._refresh)
        state.playback.moved.connect(self._follow_playback)
        state.checker.changed.connect(self._follow_playback)
        self._refresh()

    def _refresh(self) -> None:
        trainer = self._trainer
        self._concealed = self._state.playback.concealed
        hidden = self._concealed and not trainer.stale
        run = None if trainer.stale or hidden else trainer.run
        self.reveal.setVisible(hidden)
        if run:
            refused = run.problem and len(run.fold.training.classes) != 1 and run.fold.train_count
            failed = refused or run.fit.stop in ("diverged", "infeasible")
            say(self.verdict, verdict(run, trainer.fact_finder.facts), "alert" if failed else "strong")
        elif hidden:
            say(self.verdict, tr("Hidden until you step past the end."), "muted")
        else:  # a trainer with a problem is stale
            say(self.verdict, trainer.problem or tr("Training…"), "alert" if trainer.problem else "strong")
        say(self.notes, " ".join(run.fit.notes) if run else "")
        say(self.time, tr("trained in {time}", time=duration(run.seconds)) if run and run.fit.stop else "")
        self._show_equations(run)
        splits = run.fold.plan.splits if run else 1
        self._splits.setVisible(splits > 1)
        self._scores.setVisible(run is not None and run.predicted is not None)
        if run is None:
            self.facts.show_lines(())
            return
        self.split.setText(tr("split {number:,} of {count:,}", number=run.fold.index + 1, count=splits))
        tested = run.test_confusion
        if run.fold.plan.leaves_one_out:
            summed = self._state.one_out.result
            tested = summed.confusion(0) if summed and summed.progress == 1 else 0 * tested
        counts = tested if run.scored_rows.start else run.train_confusion
        figures, lines = (
            _headlines(run, tested),
            (*model_facts(run), *measurements(run, trainer.fact_finder.facts, counts)),
        )
        self.facts.show_lines(tuple(line for line in lines if line not in figures))
        if run.predicted is not None:
            self._show_scores(figures)
            self._show_counts(run, counts)

    def _show_equations(self, run: Run | None) -> None:
        equations = run.fit.model.equations(run.fold.training) if run and run.fit.model else ()
        most = MOST_TERMS if len(equations) == 1 else MOST_TERMS - 2
        few = equations if len(equations) <= MOST_EQUATIONS else ()
        shown = [equation_text(equation, run.fold.training, most) for equation in few] if run else []
        say(self.equation, "\n".join(shown), "equation" if len(shown) == 1 else "")
        features = run.fold.training.features if run else ()
        cut_short = bool(equations) and (not shown or len(equations[0].weights) > most)
        key = tr("Every weight is in the Model tab.") if cut_short else symbol_key(features) if shown else ""
        say(self.key, key)

    def _show_scores(self, figures: list[Line]) -> None:
        places = (self.train, self._train_caption), (self.test, self._test_caption)
        for (figure, caption), (name, value) in zip(places, [*figures, ("", "")], strict=False):
            figure.setText(value)
            caption.setText(name)

    def _show_counts(self, run: Run, confusion: Indices) -> None:
        classes, self._first_counted = run.fold.training.classes, run.scored_rows.start
        if found := crossed(run):
            partition, tested = found
            self._first_counted *= tested
            caption = tr("Test rows: class ↓, cluster →") if tested else tr("Class ↓, cluster →")
            self.confusion.show_counts(partition.table, classes, partition.matching)
        else:
            caption = (
                tr("Test rows: true ↓, decided →") if run.scored_rows.start else tr("Training rows: true ↓, decided →")
            )
            self.confusion.show_counts(confusion, classes)
        say(self._confusion_caption, caption if classes else "")
        self.confusion.setEnabled(not run.fold.plan.leaves_one_out)  # its counts may come from other models

    def _pick(self, cell: tuple[int, int] | None) -> None:
        run, rows = self._trainer.run, None
        if cell and run and run.fit.model and run.predicted is not None:
            decisions = run.predicted % len(run.task.decisions(run.fit.model, run.fold.training.classes))
            rows = np.flatnonzero((run.fold.labels == cell[0]) & (decisions == cell[1]))
            rows = rows[rows >= self._first_counted]
        self._state.playback.pick(rows)
        self.confusion.cell = cell
        self.confusion.update()

    def _follow_playback(self) -> None:
        moment = self._state.playback.moment
        if self._concealed != self._state.playback.concealed:
            self._refresh()
        heading = tr("FINAL RESULT") if moment.step and not self._concealed else tr("RESULT")
        self._heading.setText(heading if self._state.checker.source is None else tr("OUR RESULT"))
        if self.confusion.cell and (moment.step or moment.marked is None):
            self.confusion.cell = None
            self.confusion.update()

    def _turn(self, by: int) -> None:
        if run := self._trainer.run:
            self._state.session.change(split=(run.fold.index + by) % run.fold.plan.splits)


def _headlines(run: Run, tested: Indices) -> list[Line]:
    """The two large figures, each with its caption. A clustering's silhouette stands in for a missing accuracy."""
    one_out, texts = run.fold.plan.leaves_one_out, [tr(text) for text in run.task.accuracy_counts]
    if one_out:
        texts[1] = tr("left out in turn, {right:,} of {all:,}")
    figures = [
        (text.format(right=counts.trace(), all=counts.sum()), percent(accuracy(counts)))
        for text, counts in zip(texts, (run.train_confusion, tested), strict=True)
        if counts.any()
    ]
    nothing = tr("leaving each row out…") if one_out else tr("no test rows")
    return [*figures, silhouette_line(run) or (nothing, percent(None))][:2]
