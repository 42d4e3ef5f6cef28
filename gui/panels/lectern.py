"""What a presentation keeps of the settings: the algorithm, and its main parameters as large sliders."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QSlider, QStyle, QWidget

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import Kind, Parameter, changed, parameters
from separatrix.gui.panels.algorithm import AlgorithmPanel
from separatrix.gui.panels.centres import with_fitting_centres
from separatrix.gui.panels.editors import ChoiceEditor, Context, FlagEditor, Report
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice, column, elided, label, named, row, tip
from separatrix.resources.translation import tr

SLID = Kind.INTEGER, Kind.NUMBER, Kind.PRIORS
MARGIN, GAP, HANDLE = 12, 16, 26  # pixels


def notches(definition: Parameter, default: object) -> list[Any]:
    """The numbers that a slider stops at: evenly spaced over a short range, and by ratios over a long one."""
    ratios = [float(f"{digit}e{power}") for power in range(-4, 5) for digit in (1, 1.5, 2, 3, 5, 7)] + [1e5]
    values: list[float]
    if definition.kind is Kind.PRIORS:
        return [(percent / 100, (100 - percent) / 100) for percent in (1, 2, *range(5, 100, 5), 98, 99)]
    if definition.kind is Kind.INTEGER:
        large = isinstance(default, int) and default >= 100
        values = [int(each) for each in ratios if each.is_integer()] if large else [*range(26), 31, 41, 51, 75, 101]
    elif 0.2 <= definition.high <= 10:
        values = [0.01, *(twentieths / 20 for twentieths in range(201))]
    else:
        values = [0.0, *(sign * each for each in ratios if each <= 1000 for sign in (-1, 1))]
    return sorted(each for each in values if definition.low <= each <= definition.high)


class LargeSlider(QSlider):
    """A press anywhere on it takes the handle there, so that a lecturer need not aim."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setProperty("kind", "large")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPageStep(1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            across = round(event.position().x()) - HANDLE // 2
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), across, self.width() - HANDLE))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)


class SettingSlider(QWidget):
    """Named choices, such as Auto, are its first notches. Priors are those of two classes."""

    def __init__(self, definition: Parameter, default: object, report: Report) -> None:
        super().__init__()
        self._definition, self._report = definition, report
        self._numbers = notches(definition, default)
        self._gesture: object = None
        self.caption = label()
        self.slider = named(LargeSlider(), tr(definition.label))
        self.slider.sliderPressed.connect(self._begin_gesture)
        self.slider.valueChanged.connect(self._slide)
        self.setLayout(column(self.caption, self.slider, spacing=0))

    def display(self, value: Any, context: Context) -> None:
        if not isinstance(value, str) and value not in self._numbers:
            self._numbers = sorted([*self._numbers, value])
        values = self._values()
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, len(values) - 1)
            self.slider.setValue(values.index(value))
        self.caption.setText(self._text(value, context))
        # Room for every value, or the slider would shift under the pointer.
        widths = (self.fontMetrics().horizontalAdvance(self._text(each, context)) for each in values)
        self.caption.setMinimumWidth(max(widths) + 2)

    def _values(self) -> list[Any]:
        return [*self._definition.choices, *self._numbers]

    def _text(self, value: Any, context: Context) -> str:
        if isinstance(value, tuple):
            name, shown = f"P({elided(self, context.classes[0], 140)})", number(value[0] / sum(value))
        else:
            name = tr(self._definition.label)
            shown = tr(self._definition.choices[value]) if isinstance(value, str) else f"{value:g}"
        return tr("{setting}: {value}", setting=name, value=shown)

    def _begin_gesture(self) -> None:
        self._gesture = object()

    def _slide(self, notch: int) -> None:
        self._report(self._values()[notch], self._gesture if self.slider.isSliderDown() else None)


class SettingChoice(QWidget):
    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self.choice = ChoiceEditor(definition, report)
        self.choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.setLayout(column(label(tr(definition.label), "muted"), self.choice, spacing=0))

    def display(self, value: Any, context: Context) -> None:
        self.choice.display(value, context)


class Lectern(QFrame):
    def __init__(self, state: WindowState, panel: AlgorithmPanel) -> None:
        super().__init__()
        self.setProperty("kind", "lectern")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._session, self._panel = state.session, panel
        self.selector = Choice(tr("Algorithm"), panel.choose)
        self.selector.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.controls: dict[str, SettingSlider | SettingChoice | FlagEditor] = {}
        self._kind: type | None = None
        self._row = row(spacing=GAP)
        self.setLayout(row(self.selector, self._row, None, spacing=GAP, margins=(MARGIN, 4, MARGIN, 4)))
        self._session.changed.connect(self._refresh)
        state.trainer.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        """One row holds what fits, sliders before choices. An advanced setting is there if it was changed."""
        if not self.isVisible():
            return
        model, context = self._session.experiment.model, self._panel.context()
        self._panel.offer_algorithms(self.selector)
        if type(model) is not self._kind:
            self._make_controls()
        definitions, room = parameters(model), self.width() - 2 * MARGIN - self.selector.sizeHint().width()
        sliders = []
        for name in sorted(self.controls, key=lambda name: definitions[name].kind not in SLID):
            control, definition, value = self.controls[name], definitions[name], getattr(model, name)
            applies = definition.applies(model) and (len(context.classes) > 2 or not definition.many_classes)
            if definition.kind is Kind.PRIORS:
                applies &= len(context.classes) == 2 and (isinstance(value, str) or len(value) == 2)
            if applies:
                control.ensurePolished()
                control.display(value, context)
            needed = control.sizeHint().width() + GAP
            control.setVisible(shown := applies and needed <= room)
            if shown:
                room -= needed
                sliders += [control] if isinstance(control, SettingSlider) else []
        for slider in sliders:
            slider.setMinimumWidth(min(slider.sizeHint().width() + room // len(sliders), 360))

    def _make_controls(self) -> None:
        for old in self.controls.values():
            old.hide()
            old.deleteLater()
        model = self._session.experiment.model
        self._kind, self.controls, usual = type(model), {}, type(model)()
        for name, definition in parameters(model).items():
            report, default = partial(self._report, name), getattr(usual, name)
            if definition.advanced and getattr(model, name) == default:
                continue
            if definition.kind in SLID:
                self.controls[name] = SettingSlider(definition, default, report)
            elif definition.kind is Kind.CHOICE:
                self.controls[name] = SettingChoice(definition, report)
            elif definition.kind is Kind.FLAG:
                self.controls[name] = FlagEditor(definition, report)
            else:
                continue
            tip(self.controls[name], tr(definition.help))
            self._row.addWidget(self.controls[name])

    def _report(self, name: str, value: object, gesture: object) -> None:
        experiment = self._session.experiment
        with self._session.refusing():
            model = with_fitting_centres(changed(experiment.model, name, value), self._panel.context().samples)
            self._session.edit(experiment.with_model(model), gesture)
