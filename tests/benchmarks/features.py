"""Networks, clusterings, galleries, the lesson editor and checking, through the window."""

from pathlib import Path

from PySide6.QtTest import QTest

from separatrix.data.source import Files
from separatrix.gui.experiment.definition import opening_experiment
from tests.benchmarks.frames import row, stepping
from tests.benchmarks.stage import cloud, show, turns, within
from tests.gui.driver import wait

FOLDER = Path(__file__).parents[3] / "shared" / "homework"
STALL = 0.05
FAULTY = """
def train(x, y):
    w, b = 0 * x[0], 0.0
    for epoch in range(50):
        for xi, yi in zip(x, y):
            if yi * (w @ xi + b) <= 0:
                w, b = w + yi * xi, b - yi
                yield w, b
"""


def pages(user):
    """Each tab under the plot, opened and stepped in."""
    tabs = user.details
    with turns() as lengths:
        for title in [tabs.tabText(page) for page in reversed(range(tabs.count())) if tabs.isTabVisible(page)]:
            user.tab(tabs, title)
            for place in 1, user.state.playback.last // 2:
                user.state.playback.seek(place)
                user.settle()
    return max(lengths)


def models(user, folder):
    mnist = Files((FOLDER / "t10k-images-idx3-ubyte.gz", FOLDER / "t10k-labels-idx1-ubyte.gz"))
    points = cloud(60_000, 20, folder)
    for name, source, key, settings, count in (
        ("wine, network", "wine", "mlp", {"max_epochs": 20}, 30),
        ("wine, k-means", "wine", "kmeans", {}, 30),
        ("wine, EM", "wine", "gaussian-mixture", {}, 30),
        ("wine, dendrogram", "wine", "hierarchical", {}, 30),
        ("digits, dendrogram", "digits", "hierarchical", {"clusters": 10}, 10),
        ("MNIST, network", mnist, "mlp", {"batch_size": "all", "max_epochs": 10}, 5),
        ("60,000 × 20, k-means", points, "kmeans", {"clusters": 10, "max_epochs": 20}, 10),
        ("60,000 × 20, EM", points, "gaussian-mixture", {"max_epochs": 5, "start": "k-means++"}, 5),
    ):
        with turns() as lengths:
            show(user, key, settings, source=source)
        yield within(f"longest stall: training {name}", max(lengths), STALL)
        yield row(name, stepping(user, count))
        yield within(f"longest stall: each tab of {name}", pages(user), STALL)


def coursework(user, folder):
    def write(dialog):
        for letter in "Where is $w^T x + b$ zero?":
            QTest.keyClicks(dialog.text, letter)
            wait(20)
        dialog.accept()

    user.session.open(opening_experiment())
    user.settle()
    (program := folder / "mine.py").write_text(FAULTY, "utf-8")
    with turns() as lengths:
        user.state.checker.begin(program)
        user.settle()
    assert user.state.checker.verdict.first_difference == 1
    yield within("longest stall: checking a faulty program", max(lengths), STALL)
    user.state.checker.end()
    with turns() as lengths:
        user.answer(write)
        user.menu("Edit the lesson…")
    yield within("longest stall: writing a lesson", max(lengths), STALL)
