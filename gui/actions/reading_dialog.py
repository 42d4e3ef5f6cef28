"""How a file is read, with a preview: encoding, separator, header, layout and each column's role."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QTableWidget, QTableWidgetItem, QWidget

from separatrix.data.reading.files import preview_lines
from separatrix.data.samples import listing, matching_columns, require_classes, without_file_class
from separatrix.data.source import Files, load, load_beside
from separatrix.data.table import Column, Table
from separatrix.gui.actions.asking import Dialog, ok_and_cancel
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import Choice, column, frame, label, named, row, say
from separatrix.gui.worker import Worker
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

OPTIONS: dict[str, tuple[str, dict[object, str]]] = {
    "encoding": (
        QT_TR_NOOP("Encoding"),
        {
            "utf-8-sig": "UTF-8",
            "utf-16": "UTF-16",
            "gb18030": QT_TR_NOOP("Chinese (GBK)"),
            "big5": QT_TR_NOOP("Chinese (Big5)"),
            "cp1252": QT_TR_NOOP("Western (cp1252)"),
            "cp1250": QT_TR_NOOP("Central European (cp1250)"),
            "cp1251": QT_TR_NOOP("Cyrillic (cp1251)"),
            "cp932": QT_TR_NOOP("Japanese (Shift JIS)"),
            "cp949": QT_TR_NOOP("Korean (cp949)"),
        },
    ),
    "separator": (
        QT_TR_NOOP("Separator"),
        {
            ",": QT_TR_NOOP("Comma"),
            ";": QT_TR_NOOP("Semicolon"),
            "\t": QT_TR_NOOP("Tab"),
            " ": QT_TR_NOOP("Spaces"),
            "|": "|",
        },
    ),
    "decimal": (QT_TR_NOOP("Decimal mark"), {".": QT_TR_NOOP("Point"), ",": QT_TR_NOOP("Comma")}),
    "header": (QT_TR_NOOP("Header"), {True: QT_TR_NOOP("Column names"), False: QT_TR_NOOP("No header")}),
    "transposed": (QT_TR_NOOP("Samples"), {False: QT_TR_NOOP("In rows"), True: QT_TR_NOOP("In columns")}),
    "rearranged": (QT_TR_NOOP("Layout"), {True: QT_TR_NOOP("Rearranged"), False: QT_TR_NOOP("As it stands")}),
    "tidy_labels": (QT_TR_NOOP("Labels"), {True: QT_TR_NOOP("Tidied"), False: QT_TR_NOOP("As written")}),
    "sheet": (QT_TR_NOOP("Sheet"), {}),
}
ROLES = {
    "feature": QT_TR_NOOP("Numeric feature"),
    "category": QT_TR_NOOP("Text feature"),
    "class": QT_TR_NOOP("Class"),
    "ignored": QT_TR_NOOP("Left out"),
}
MOST_COLUMNS = 100  # listed from each end of a wider table


class ReadingDialog(Dialog):
    def __init__(self, parent: QWidget, files: Files, table: Table | None = None, beside: Loaded | None = None) -> None:
        """A file to test on or to classify is read `beside` the training data."""
        super().__init__(parent)
        self.setWindowTitle(tr("How to read {name}", name=listing([path.name for path in files.paths], 3)))
        self.files, self._table, self._beside = replace(files, checksums=()), table, beside
        self.choices = {
            name: Choice(tr(title), partial(self._choose, name), 10) for name, (title, _) in OPTIONS.items()
        }
        for choice in self.choices.values():
            choice.keep_whole()
        self._fields = {
            name: frame(column(label(tr(OPTIONS[name][0]), "muted"), each, spacing=2))
            for name, each in self.choices.items()
        }
        self.raw = named(QPlainTextEdit(readOnly=True), tr("The file's first lines"))
        self.raw.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.raw.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.raw.setFixedHeight(112)
        self.columns = named(QTableWidget(0, 3), tr("Columns"))
        self.columns.setHorizontalHeaderLabels([tr("column"), tr("role"), tr("first values")])
        self.columns.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.columns.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.columns.setTabKeyNavigation(False)
        self.columns.horizontalHeader().setDefaultSectionSize(round(170 * theme().scale))
        self.columns.horizontalHeader().setStretchLastSection(True)
        self.doubts, self.account = label(kind="strong", wrap=True), label(kind="muted", wrap=True)
        buttons = ok_and_cancel(self, tr("Use this"))
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        fields = list(self._fields.values())
        parts = self.doubts, row(*fields[:3]), row(*fields[3:]), self.raw, self.columns, self.account, buttons
        self.setLayout(column(*parts, grow=self.columns, spacing=8, margins=(14,)))
        self.resize(QSize(round(820 * theme().scale), 600).boundedTo(parent.size()))
        self.reader = Worker(self)
        self.reader.done.connect(self._show_table)
        self.reader.failed.connect(self._show_problem)
        if table is None:
            self._read()
        else:
            self._show_table(table)

    def _read(self) -> None:
        self.ok.setEnabled(False)
        say(self.account, tr("Reading…"))
        self._show_options()
        self.reader.start(load_beside(self.files, self._beside.table) if self._beside else load(self.files))

    def _show_options(self) -> None:
        table, lines = self._table, preview_lines(self.files.paths[0], self.files.options)
        self.raw.setPlainText("\n".join(lines))
        self.raw.setVisible(bool(lines))
        for name, choice in self.choices.items():
            items = {value: tr(text) for value, text in OPTIONS[name][1].items()}
            items |= {sheet: sheet for sheet in table.sheets} if table and name == "sheet" else {}
            chosen, found = getattr(self.files.options, name), getattr(table.read_as, name) if table else None
            items |= {chosen: chosen} if chosen not in (None, *items) else {}
            detected = found is not None and chosen is None
            automatic = tr("Auto: {found}", found=items.get(found, found)) if detected else tr("Auto")
            choice.offer([(None, automatic), *items.items()], chosen)
            applies = {
                "header": True,
                "transposed": table is None or found is not None,
                "rearranged": table is None or bool(found),
                "tidy_labels": found is not None,
                "sheet": len(items) > 1,
            }
            self._fields[name].setVisible(applies.get(name, bool(lines)) or chosen is not None)

    def _show_table(self, table: Table) -> None:
        self._table = table = table if self._beside else without_file_class(table)
        self._show_options()
        say(self.doubts, " ".join(table.doubts), "strong")
        say(self.account, " ".join([table.account, *table.notes]))
        count = len(table.columns)
        listed = [(place, each) for place, each in enumerate(table.columns) if min(place, count - place) < MOST_COLUMNS]
        self.columns.setRowCount(len(listed))
        self.columns.setVerticalHeaderLabels([str(place + 1) for place, _ in listed])
        self.roles: dict[str, Choice] = {}
        for position, (_, each) in enumerate(listed):
            self.roles[each.name] = Choice(tr("Role of {name}", name=each.name), partial(self._give_role, each))
            self.roles[each.name].offer([(role, tr(text)) for role, text in ROLES.items()], each.role)
            self.columns.setItem(position, 0, QTableWidgetItem(each.name))
            self.columns.setCellWidget(position, 1, self.roles[each.name])
            values = ",  ".join(each.text(index) or "–" for index in range(min(len(table), 8)))
            self.columns.setItem(position, 2, QTableWidgetItem(values))
        try:
            if self._beside:
                matching_columns(table, self._beside.table, self._beside.experiment.selection)
            else:
                require_classes(table)
        except UserError as problem:
            say(self.doubts, str(problem), "alert")
        else:
            self.ok.setEnabled(True)

    def _show_problem(self, problem: UserError) -> None:
        say(self.doubts, str(problem), "alert")
        say(self.account, "")

    def _choose(self, name: str, value: Any) -> None:
        """Roles go by column name, and the names may change with most of these."""
        options = self.files.options if name == "tidy_labels" else replace(self.files.options, label=None, roles=())
        self.files = replace(self.files, options=replace(options, **{name: value}))
        self._read()

    def _give_role(self, chosen: Column, role: Any) -> None:
        options = self.files.options
        roles = {name: each for name, each in options.roles if name != chosen.name}
        if role == "class":
            options = replace(options, label=chosen.name, roles=tuple(roles.items()))
        else:
            kept_label = None if options.label == chosen.name else options.label
            options = replace(options, label=kept_label, roles=(*roles.items(), (chosen.name, role)))
        self.files = replace(self.files, options=options)
        self._read()
