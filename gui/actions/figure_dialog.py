"""Exporting figures: size, resolution, style and title, with a preview."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialogButtonBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from separatrix.gui.actions.asking import Dialog, chosen_style, ok_and_cancel
from separatrix.gui.export.figures import render, usual_page
from separatrix.gui.export.page import Page
from separatrix.gui.figures.marks import Figure
from separatrix.gui.figures.styles import EXPORT_STYLES
from separatrix.gui.widgets.basic import Choice, column, form_layout, frame, label, row
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

PREVIEW = 620, 460  # pixels
CM_PER_INCH = 2.54


class FigureDialog(Dialog):
    def __init__(self, parent: QWidget, figures: Sequence[Figure]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export figure"))
        self._figures = figures
        self.copying = False
        self.title = QLineEdit(figures[0].title if len(figures) == 1 else "", placeholderText=tr("No title"))
        self.title.setCursorPosition(0)
        self.look = Choice(tr("Style"), lambda _: self._draw(), 14)
        self.look.offer([(name, tr(style.title)) for name, style in EXPORT_STYLES.items()], chosen_style())
        self.wide, self.high = (
            QDoubleSpinBox(minimum=4, maximum=60, decimals=1, suffix=" cm", value=16) for _ in range(2)
        )
        self.dpi = QSpinBox(minimum=50, maximum=1200, singleStep=50, value=300, suffix=" dpi")
        self._height_chosen = False
        form = form_layout()
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Style"), self.look)
        form.addRow(tr("Width"), self.wide)
        form.addRow(tr("Height"), self.high)
        form.addRow(tr("Resolution"), self.dpi)
        self.preview, self.pixels = label(tr("Drawing…"), "muted"), label(kind="muted", wrap=True)
        self.preview.setFixedSize(*PREVIEW)
        self.preview.setWordWrap(True)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = ok_and_cancel(self, tr("Save…"))
        self.save = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.copy = buttons.addButton(tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(self._copy)
        side = frame(column(form, self.pixels, None, buttons))
        side.setMinimumWidth(290)
        self.setLayout(row(self.preview, side, spacing=16, margins=(14,)))
        self.painter = Worker(self)
        self.painter.done.connect(self._show)
        self.painter.failed.connect(self._show_problem)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._draw)
        for changed in self.title.textEdited, self.wide.valueChanged, self.high.valueChanged, self.dpi.valueChanged:
            changed.connect(lambda: self._pause.start())
        self.save.setEnabled(False)
        self.copy.setEnabled(False)
        self._draw()

    @property
    def page(self) -> Page:
        style = EXPORT_STYLES[str(self.look.value)]
        title = self.title.text() if len(self._figures) == 1 else self.title.text() or None
        return Page(self.wide.value(), self.high.value(), self.dpi.value(), style, title)

    def _copy(self) -> None:
        self.copying = True
        self.accept()

    def _draw(self) -> None:
        self.painter.start(_preview(self._figures, self.page, self._height_chosen, self.devicePixelRatioF()))

    def _show(self, drawn: tuple[Page, bytes]) -> None:
        page, image = drawn
        if not self._height_chosen:
            self._height_chosen = True
            with QSignalBlocker(self.high):
                self.high.setValue(page.height)
        pixmap = QPixmap.fromImage(QImage.fromData(image))
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(pixmap)
        across, up = (round(size / CM_PER_INCH * self.dpi.value()) for size in (self.wide.value(), self.high.value()))
        self.pixels.setText(
            tr("A PNG will be {across} × {up} pixels. SVG and PDF are sharp at any size.", across=across, up=up)
        )
        self.save.setEnabled(True)
        self.copy.setEnabled(True)

    def _show_problem(self, problem: UserError) -> None:
        self.preview.setText(str(problem))


def _preview(figures: Sequence[Figure], page: Page, height_chosen: bool, sharpness: float) -> Job:
    if not height_chosen:
        page = replace(page, height=round(usual_page(figures, page.style).height, 1))
    yield None
    dpi = min(PREVIEW[0] / page.width, PREVIEW[1] / page.height) * CM_PER_INCH * sharpness
    return page, render(figures, replace(page, dpi=int(dpi)), "png")
