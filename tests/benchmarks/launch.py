"""Child processes for the launch benchmark. Each prints the clock at its milestones, and imports only what it times."""

import json
import sys
import time


def bare():
    import pyqtgraph as pg

    application = pg.mkQApp()
    plot = pg.plot([1, 2, 3], [1, 4, 9], symbol="o")
    while not plot.windowHandle().isExposed():
        application.processEvents()
    plot.viewport().repaint()
    return {"data": time.time()}


def separatrix():
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    import main  # noqa: F401
    from gui.launch import open_window, prepare

    application, seen = QApplication([]), {"stall": 0.0}
    prepare(application)
    window = open_window()
    plot = window.workspace.decision

    def look():
        labels = {mark.label for mark, _ in plot.drawn} if window.windowHandle().isExposed() else set()
        if "data" in seen:
            seen["stall"] = max(seen["stall"], time.time() - seen["beat"])
        for milestone, label in ("data", "setosa"), ("line", "boundary"):
            if label in labels and milestone not in seen:
                plot.view.viewport().repaint()
                seen[milestone] = time.time()
        seen["beat"] = time.time()
        if "line" in seen and window.bench.trainer.facts:
            window.close()

    timer = QTimer(interval=2)
    timer.timeout.connect(look)
    timer.start()
    application.exec()
    return seen


if __name__ == "__main__":
    print(json.dumps({"bare": bare, "separatrix": separatrix}[sys.argv[1]]()))
