"""Take the manual's pictures from the real window, on a display of at least 1366 × 768.

python -m docs.screenshots
"""

import tempfile
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QCoreApplication, QVariantAnimation

from separatrix.data.samples import Selection
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.generated import GeneratedData
from tests.benchmarks.stage import show, start
from tests.gui.driver import wait

IMAGES = Path(__file__).parent / "images"
POINTS = GeneratedData(count=20, margin=0.3, seed=8)  # which the perceptron parts in nine updates
SWING = 0.3, 0.5, 0.7  # the moments of the line's swing that get a frame
SWING_MS, STEP_MS, END_MS = 80, 1100, 3000


def grab(user):
    QCoreApplication.sendPostedEvents()  # the layouts, but not the timers
    return ImageQt.fromqpixmap(user.window.grab()).convert("RGB")


def still(user):
    user.settle()
    user.decision.view.setFocus()
    wait(200)
    return grab(user)


def take(user, name):
    still(user).save(IMAGES / f"{name}.png", optimize=True)


def film(user, name):
    """Step through a run. Each swing is wound by hand, so that the frames do not depend on the machine's speed."""
    playback = user.state.playback
    swing = playback.findChild(QVariantAnimation)
    playback.seek(1)
    frames = [(still(user), STEP_MS)]
    while playback.place < playback.last:
        playback.forward()
        for share in SWING:
            swing.setCurrentTime(round(share * swing.duration()))
            frames.append((grab(user), SWING_MS))
        frames.append((still(user), STEP_MS if playback.place < playback.last else END_MS))
    pictures, durations = zip(*frames, strict=True)
    # With one palette and no dithering, a frame stores only the pixels that change.
    palette = pictures[1].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(IMAGES / f"{name}.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def main():
    with tempfile.TemporaryDirectory() as folder:
        user = start(Path(folder))
        user.window.showNormal()
        user.window.resize(1366, 740)
        user.state.playback.seek(31)
        take(user, "window")
        show(user, source=POINTS, selection=Selection(), evaluation=Evaluation(method="training"))
        film(user, "stepping")
        user.menu("简体中文")
        film(user, "stepping-zh")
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
