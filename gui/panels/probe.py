"""Classifying typed points, and showing why."""

from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QLineEdit, QWidget

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.sheets import Sheet
from separatrix.gui.panels.in_view import bring_into_view
from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.panels.typed_points import as_typed, typed_points
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import column, label, named, row, say, tip, tool
from separatrix.gui.widgets.lines import Lines
from separatrix.gui.widgets.refusal import refuse_typing
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

LISTED_ROWS = 5  # more scroll


class ProbePanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._session, self._probing = state, state.session, state.probing
        self._problem = ""  # with the text in the box, which stays there to be mended
        self._probes = state.session.experiment.probes
        self.point = named(
            QLineEdit(placeholderText=tr("Click the plot, or type a point"), maxLength=2**31 - 1),
            tr("Point to classify"),
        )
        tip(self.point, tr("For several points, type (1, 2) (3, 4), or paste rows from a spreadsheet."))
        self.point.editingFinished.connect(self._commit)
        self.point.returnPressed.connect(lambda: bring_into_view(self))
        self.point.textEdited.connect(self._take_pasted_rows)
        self.add = tool("add", tr("Add a point"), self._begin_another)
        self.clear = tool("close", tr("Remove the probes"), self._clear)
        self.list = SheetView(state)
        self.list.row_chosen.connect(self._choose)
        self.decision, self.lines = label(kind="strong", wrap=True), Lines()
        self.tables = label(kind="muted", wrap=True)
        self.table = label(wrap=True)
        self.table.setTextFormat(Qt.TextFormat.RichText)
        entry = row(self.point, self.add, self.clear, grow=self.point, spacing=2)
        self._heading = heading = label(kind="heading")
        self.setLayout(column(heading, entry, self.list, self.decision, self.table, self.lines, self.tables, spacing=4))
        state.playback.moved.connect(self._refresh)
        self._session.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._refresh()

    def _refresh(self) -> None:
        probes, trainer = self._session.experiment.probes, self._state.trainer
        self._heading.setText(tr(self._session.experiment.model.task.asking))
        if probes != self._probes or not (self.point.isModified() or self._probing.adding):
            self._probes, self._problem, self._probing.adding = probes, "", False
            self.point.setText(as_typed(probes[self._probing.chosen]) if probes else "")
            self.point.setCursorPosition(0)
        self.add.setVisible(bool(probes))
        self.clear.setVisible(bool(probes))
        self._show_list(None if trainer.stale else self._probing.listed())
        probed = None if trainer.stale or self._problem or self._probing.adding else self._state.probed()
        if probed is None or trainer.run is None:
            say(self.decision, self._problem, "alert")
            say(self.tables, "")
            say(self.table, "")
            self.lines.show_lines(())
            return
        name, explanation = probed
        say(self.decision, tr(trainer.run.task.decided, name=name) if name else tr("Rejected"), "strong")
        self.lines.show_lines(explanation.lines)
        standardised = trainer.run.fold.standardised
        remarks = [tr("These numbers are in standardised units.")] if standardised else []
        sheet = next(iter(explanation.sheets), None)
        say(self.table, small := next(filter(self._fits, _small_tables(sheet)), "") if sheet else "")
        if sheet and not small:
            remarks.append(tr("The Model tab has the table: {title}.", title=sheet.title))
        say(self.tables, " ".join(remarks))

    def _fits(self, html: str) -> bool:
        document = QTextDocument(defaultFont=self.font(), documentMargin=0)
        document.setHtml(html)
        document.setTextWidth(self.width())
        return document.size().width() <= self.width()

    def _show_list(self, sheet: Sheet | None) -> None:
        view = self.list
        view.setVisible(sheet is not None)
        if sheet is None:
            return
        if sheet is not view.sheet:
            view.show_sheet(sheet)
        view.setColumnWidth(0, min(view.columnWidth(0), self.width() * 3 // 5))  # so that the class stays in sight
        room = self.width() - 2 * view.frameWidth()
        if view.horizontalHeader().length() > room - view.verticalScrollBar().sizeHint().width():
            view.setColumnWidth(1, room - view.columnWidth(0))  # a number cut at the edge could lose its exponent
        rows = min(len(sheet.rows), LISTED_ROWS) * view.verticalHeader().defaultSectionSize()
        bars = view.horizontalHeader().sizeHint().height() + view.horizontalScrollBar().sizeHint().height()
        view.setFixedHeight(rows + bars + 2 * view.frameWidth())
        view.mark_row(self._probing.chosen)

    def _take_pasted_rows(self, text: str) -> None:
        """One line cannot show them, so they do not wait for Enter."""
        if len(text.splitlines()) > 1:
            self._commit()
            bring_into_view(self)

    def _commit(self) -> None:
        run = self._state.trainer.run
        if not self.point.isModified() or run is None:
            return
        try:
            points = typed_points(self.point.text(), run.fold.plan.samples.columns)
            run.fold.located(points)
        except UserError as problem:
            self._problem = str(problem)
            refuse_typing(self)
        else:
            self.point.setModified(False)
            self._probing.enter(points)
        self._refresh()

    def _begin_another(self) -> None:
        self._probing.adding, self._problem = True, ""
        self.point.setText("")
        self.point.setFocus()
        self._refresh()

    def _choose(self, index: int) -> None:
        self.point.setModified(False)
        self._probing.choose(index)

    def _clear(self) -> None:
        self.point.setModified(False)
        self._session.change(probes=())
        self._refresh()


def _small_tables(sheet: Sheet) -> Iterator[str]:
    """A table as HTML, in ever narrower forms: upright, on its side, and with each quantity's name over its numbers."""
    if len(sheet.header) <= 3 and len(sheet.rows) <= 12:
        yield _table([_row(sheet.header, muted=len(sheet.header)), *map(_row, sheet.rows)])
    elif len(sheet.rows) <= 3:
        names, *quantities = zip(sheet.header, *sheet.rows, strict=True)
        yield _table([_row(names, muted=len(names)), *(_row(cells, muted=1) for cells in quantities)])
        for digits in 4, 2:
            stacked = [_row(names[1:], muted=len(names))]
            for title, *cells in quantities:
                stacked += [_row([title], muted=1, span=len(cells)), _row(cells, digits=digits)]
            yield _table(stacked)


def _row(cells: Sequence[object], muted: int = 0, span: int = 1, digits: int = 4) -> str:
    """The first `muted` cells are names."""
    html = ""
    for across, cell in enumerate(cells):
        style = "white-space:nowrap;" + (f"color:{theme().colours['muted']};" if across < muted else "")
        style += "padding-left:10px" if across else ""
        text = number(cell, digits) if isinstance(cell, float) else "" if cell is None else escape(str(cell))
        html += f'<td colspan="{span}" align="{"right" if across else "left"}" style="{style}">{text}</td>'
    return f"<tr>{html}</tr>"


def _table(rows: Sequence[str]) -> str:
    return f'<table width="100%" cellspacing="0" cellpadding="1">{"".join(rows)}</table>'
