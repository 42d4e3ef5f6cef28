"""Features made from the others by typed formulas."""

from PySide6.QtWidgets import QWidget

from separatrix.gui.state.window_state import WindowState


class DerivedPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.hide()
