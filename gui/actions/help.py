"""Help for an algorithm, and About."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import parameters
from separatrix.data.catalog import DATASETS
from separatrix.gui.actions.asking import Dialog
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import Part, column, label, scrolling
from separatrix.gui.widgets.lines import Lines
from separatrix.gui.worker import Job, Worker
from separatrix.resources import VERSION
from separatrix.resources.translation import tr

LIBRARIES = (
    "Qt, PySide6 (LGPL 3), pyqtgraph, NumPy, SciPy, pandas, Numba, Matplotlib, ContourPy, Pillow, "
    "python-calamine, python-docx, latex2mathml, mathml-to-omml, chardet, Pooch, TOML Kit, markdown-it-py"
)


class _Page(Dialog):
    def __init__(self, parent: QWidget, title: str, *parts: Part) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        body = scrolling(column(label(title, "figure"), *parts, None, spacing=7, margins=(0, 0, 8, 0)))
        self.setLayout(column(body, close, grow=body, margins=(18,)))
        self.resize(640, 600)


class AlgorithmHelp(_Page):
    def __init__(self, parent: QWidget, algorithm: Algorithm) -> None:
        formula, settings = label(tr(algorithm.rule), "equation"), Lines()
        formula.setAlignment(Qt.AlignmentFlag.AlignCenter)
        formula.setMinimumHeight(72)
        settings.show_lines([(tr(each.label), tr(each.help)) for each in parameters(algorithm).values()])
        parts: list[Part] = [label(tr(algorithm.idea), wrap=True), formula]
        for heading, text in (tr("WHAT TO WATCH"), algorithm.watch), (tr("WHEN IT FAILS"), algorithm.fails):
            parts += [label(heading, "heading"), label(tr(text), wrap=True)]
        super().__init__(parent, tr(algorithm.title), *parts, label(tr("PARAMETERS"), "heading"), settings)
        self.formula = formula
        self.typesetter = Worker(self)
        self.typesetter.done.connect(self._show_formula)
        self.typesetter.start(_typeset(algorithm.formula, theme().style.line, round(100 * self.devicePixelRatioF())))

    def _show_formula(self, image: bytes) -> None:
        pixmap = QPixmap.fromImage(QImage.fromData(image))
        pixmap.setDevicePixelRatio(max(self.devicePixelRatioF(), pixmap.width() / 560))
        self.formula.setAccessibleName(self.formula.text())
        self.formula.setPixmap(pixmap)


def _typeset(formula: str, colour: str, dpi: int) -> Job:
    from separatrix.gui.export.figures import formula_png

    yield None
    return formula_png(formula, colour, dpi)


def about(parent: QWidget) -> Dialog:
    credits = Lines()
    credits.show_lines([(tr(dataset.title), dataset.credit) for dataset in DATASETS.values()])
    return _Page(
        parent,
        f"Separatrix {VERSION}",
        label(tr("Classic classifiers, step by step. Free software under the MIT licence."), wrap=True),
        label(tr("DATA"), "heading"),
        credits,
        label(tr("LIBRARIES"), "heading"),
        label(LIBRARIES, wrap=True),
        label(tr("Colours are from the palettes of M. Okabe and K. Ito, and of P. Tol."), "muted", wrap=True),
    )
