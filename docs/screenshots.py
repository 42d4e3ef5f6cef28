"""Take the manual's screenshots from the real window, on a display of at least 1366 × 768.

python -m docs.screenshots
"""

import tempfile
from pathlib import Path

from tests.benchmarks.window import start
from tests.gui.driver import wait

IMAGES = Path(__file__).parent / "images"


def take(user, name):
    user.settle()
    user.decision.view.setFocus()
    wait(200)
    user.window.grab().save(str(IMAGES / f"{name}.png"))


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        user = start(Path(folder))
        user.window.showNormal()
        user.window.resize(1366, 740)
        user.state.playback.seek(31)
        take(user, "window")
        user.menu("简体中文")
        user.state.playback.seek(31)
        take(user, "window-zh")
        user.menu("English")
        user.menu("Five classifiers: overlapping irises")
        take(user, "compare")
        user.menu("Densities, threshold and error")
        user.type(user.probe.point, "4.7")
        take(user, "bayes")
        user.menu("Dark")
        user.menu("Margin and the solution region")
        user.state.playback.seek(3)
        take(user, "weight-space")
        user.close()


if __name__ == "__main__":
    main()
