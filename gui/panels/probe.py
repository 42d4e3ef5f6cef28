"""Classifying one point, and showing why."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.sheets import Sheet
from separatrix.gui.panels.editors import number_list, plain
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import column, label, named, row, say, tool
from separatrix.gui.widgets.lines import Lines
from separatrix.gui.widgets.refusal import refuse_typing
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


class ProbePanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self._problem = ""  # with the text in the box, which stays there to be mended
        self._probes = state.session.experiment.probes
        self.point = named(QLineEdit(placeholderText=tr("Click the plot, or type a point")), tr("Point to classify"))
        self.point.editingFinished.connect(self._commit)
        self.clear = tool("close", tr("Remove the probe"), lambda: self._use(()))
        self.decision, self.lines = label(kind="strong", wrap=True), Lines()
        self.tables = label(kind="muted", wrap=True)
        self.table = label(wrap=True)
        self.table.setTextFormat(Qt.TextFormat.RichText)
        entry = row(self.point, self.clear, grow=self.point, spacing=2)
        heading = label(tr("CLASSIFY A POINT"), "heading")
        self.setLayout(column(heading, entry, self.decision, self.table, self.lines, self.tables, spacing=4))
        state.playback.moved.connect(self._refresh)
        self._session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        probes, trainer = self._session.experiment.probes, self._state.trainer
        if probes != self._probes or not self.point.isModified():
            self._probes, self._problem = probes, ""
            self.point.setText(", ".join(map(plain, probes[-1])) if probes else "")
            self.point.setCursorPosition(0)
        self.clear.setVisible(bool(probes))
        probed = None if trainer.stale or self._problem else self._state.probed()
        if probed is None:
            say(self.decision, self._problem, "alert")
            say(self.tables, "")
            say(self.table, "")
            self.lines.show_lines(())
            return
        name, explanation = probed
        say(self.decision, tr("Classed as {name}", name=name) if name else tr("Rejected"), "strong")
        self.lines.show_lines(explanation.lines)
        standardised = trainer.run and trainer.run.fold.standardised
        remarks = [tr("These numbers are in standardised units.")] if standardised else []
        sheet = next(iter(explanation.sheets), None)
        say(self.table, small := _small_table(sheet) if sheet else "")
        if sheet and not small:
            remarks.append(tr("The Model tab has the table: {title}.", title=sheet.title))
        say(self.tables, " ".join(remarks))

    def _commit(self) -> None:
        run = self._state.trainer.run
        if not self.point.isModified() or run is None:
            return
        try:
            if point := number_list(self.point.text()):
                run.fold.require_point(point)
        except UserError as problem:
            self._problem = str(problem)
            refuse_typing(self)
            self._refresh()
        else:
            self._use((point,) if point else ())

    def _use(self, probes: tuple[tuple[float, ...], ...]) -> None:
        self.point.setModified(False)
        self._session.change(probes=probes)
        self._refresh()


def _small_table(sheet: Sheet) -> str:
    """HTML for a table that fits the panel, turned on its side if that is what it takes; else nothing."""
    narrow = len(sheet.header) <= 3 and len(sheet.rows) <= 12
    if not narrow and len(sheet.rows) > 3:
        return ""
    rows = [sheet.header, *sheet.rows]
    html = ""
    for down, cells in enumerate(rows if narrow else zip(*rows, strict=True)):
        html += "<tr>"
        for across, cell in enumerate(cells):
            muted = f"color:{theme().colours['muted']}" if down == 0 or (across == 0 and not narrow) else ""
            text = number(cell, 4) if isinstance(cell, float) else "" if cell is None else escape(str(cell))
            html += f'<td align="{"right" if across else "left"}" style="{muted}">{text}</td>'
        html += "</tr>"
    return f'<table width="100%" cellspacing="0" cellpadding="1">{html}</table>'
