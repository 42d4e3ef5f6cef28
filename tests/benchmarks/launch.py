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
    import main
    from separatrix.gui import desktop

    seen = {"stall": 0.0}

    def watch(application):
        """In place of the event loop, once the app has started in its usual way."""

        from PySide6.QtCore import QTimer

        (window,) = (each for each in application.topLevelWidgets() if hasattr(each, "state"))
        timer = QTimer(interval=2)
        timer.timeout.connect(lambda: look(window, timer))
        timer.start()
        return seen.pop("loop")()

    def look(window, timer):
        plot = window.workspace.decision
        labels = {mark.label for mark, _ in plot.drawn} if window.windowHandle().isExposed() else set()
        if "data" in seen:
            seen["stall"] = max(seen["stall"], time.time() - seen["beat"])
        for milestone, label in ("data", "setosa"), ("line", "boundary"):
            if label in labels and milestone not in seen:
                plot.view.viewport().repaint()
                seen[milestone] = time.time()
        seen["beat"] = time.time()
        if "line" in seen and window.state.trainer.quiet:
            seen["ready"] = time.time()
            timer.stop()
            window.close()

    def load_qt():
        """Qt is loaded where the app loads it, and not before."""
        explain()
        from PySide6.QtWidgets import QApplication

        seen["loop"], QApplication.exec = QApplication.exec, watch

    explain, desktop.explain_failed_start = desktop.explain_failed_start, load_qt
    main.main([])
    return seen


if __name__ == "__main__":
    print(json.dumps({"bare": bare, "separatrix": separatrix}[sys.argv[1]]()))
