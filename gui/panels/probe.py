"""Classifying one point, and showing why."""

from PySide6.QtWidgets import QLineEdit, QWidget

from gui.look.widgets import Lines, column, label, named, row, say, tool
from gui.panels.editors import number_list, plain
from gui.state.bench import Bench
from resources.problem import Problem
from resources.translation import tr


class ProbePanel(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench, self._session = bench, bench.session
        self.point = named(QLineEdit(placeholderText=tr("Click the plot, or type a point")), tr("Point to classify"))
        self.point.editingFinished.connect(self._commit)
        self.clear = tool("close", tr("Remove the probe"), lambda: self._session.change(probes=()))
        self.decision, self.lines = label(kind="strong", wrap=True), Lines()
        self.tables = label(kind="muted", wrap=True)
        entry = row(self.point, self.clear, grow=self.point, spacing=2)
        self.setLayout(
            column(label(tr("CLASSIFY A POINT"), "heading"), entry, self.decision, self.lines, self.tables, spacing=4)
        )
        bench.playback.moved.connect(self._refresh)
        self._session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        probes, trainer = self._session.experiment.probes, self._bench.trainer
        if not self.point.isModified():
            self.point.setText(", ".join(map(plain, probes[-1])) if probes else "")
            self.point.setCursorPosition(0)
        self.clear.setVisible(bool(probes))
        probed = None if trainer.stale else self._bench.probed()
        if probed is None:
            say(self.decision, "")
            say(self.tables, "")
            self.lines.show_lines(())
            return
        name, explanation = probed
        say(self.decision, tr("Classed as {name}", name=name) if name else tr("Rejected"), "strong")
        self.lines.show_lines(explanation.lines)
        remarks = [tr("These numbers are in standardised units.")] * bool(
            trainer.run and trainer.run.fold.training.scaler.active
        )
        remarks += [tr("The Model tab has the table: {title}.", title=sheet.title) for sheet in explanation.sheets[:1]]
        say(self.tables, " ".join(remarks))

    def _commit(self) -> None:
        run = self._bench.trainer.run
        if not self.point.isModified() or run is None:
            return
        try:
            if point := number_list(self.point.text()):
                run.fold.require_point(point)
        except Problem as problem:
            say(self.decision, str(problem), "alert")
            self.lines.show_lines(())
        else:
            self.point.setModified(False)
            self._session.change(probes=(point,) if point else ())
            self._refresh()
