"""The frames of stepping, of the mouse on the plot, and of scrolling the table."""

import numpy as np
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest

from separatrix.data.samples import Selection
from separatrix.gui.experiment.definition import View
from tests.benchmarks.stage import BANKNOTE, LARGE, clock, cloud, painted, show, turns
from tests.gui.driver import LEFT, wait, wait_until

FRAME = 0.016
LEAST_TURN = 0.003  # a shorter one drew nothing
TWO_IRISES = {"source": "iris", "selection": Selection((1, 2), ("setosa", "versicolor"))}
DIGITS = {"source": "digits", "selection": Selection(None, ("3", "8"))}


def frame_times(moves):
    times = []
    for move in moves:
        began = clock()
        move()
        painted()
        times.append(clock() - began)
        wait(1)
    return float(np.quantile(times, 0.95))


def busy_turns(lengths):
    """Where a worker takes part, a frame is any turn of the event loop that does some work."""
    return float(np.quantile([each for each in lengths if each > LEAST_TURN] or [LEAST_TURN], 0.95))


def step_frames(user, places):
    with turns() as lengths:
        for place in places:
            user.playback.scrubber.setValue(place)
            wait(2)
            wait_until(lambda: not user.state.playback.waiting)
    return busy_turns(lengths)


def stepping(user, count=100):
    playback, last = user.state.playback, user.playback.scrubber.maximum()
    yield "scrubbing", step_frames(user, np.random.default_rng(0).integers(last, size=count).tolist())
    yield "playing", step_frames(user, [(last // 2 + step) % last + 1 for step in range(count)])
    playback.seek(None)


def mouse_moves(user, start):
    viewport = user.decision.view.viewport()
    return [lambda step=step: QTest.mouseMove(viewport, start + QPoint(9 + step % 50, 0)) for step in range(100)]


def pointing(user):
    viewport = user.decision.view.viewport()
    yield "hovering", frame_times(mouse_moves(user, viewport.rect().center()))
    on_line = user.at(user.drawn("boundary").mean(axis=0))
    for name, start in ("dragging the line", on_line), ("panning", QPoint(viewport.width() - 90, 20)):
        QTest.mousePress(viewport, LEFT, pos=start)
        yield name, frame_times(mouse_moves(user, start))
        assert user.state.playback.dragging == (start is on_line)
        QTest.mouseRelease(viewport, LEFT, pos=start + QPoint(20, 0))
        user.settle()


def scrolling(user):
    user.tab(user.tabs, "Table")
    bar = user.table.rows.verticalScrollBar()
    places = np.random.default_rng(0).integers(bar.maximum(), size=100).tolist()
    yield "scrolling the table", frame_times(lambda place=place: bar.setValue(place) for place in places)
    user.tab(user.tabs, "Decision")


def dragging_a_point(user):
    user.click(user.plot_bar.tools["move"])
    viewport, start = user.decision.view.viewport(), user.at(user.decision.scene_shown.xy[0])
    table = user.session.table
    QTest.mousePress(viewport, LEFT, pos=start)
    with turns() as lengths:
        for move in mouse_moves(user, start):
            QTimer.singleShot(0, move)
            wait(16)
    QTest.mouseRelease(viewport, LEFT, pos=start)
    user.click(user.plot_bar.tools["pointer"])
    assert user.session.table is not table
    return busy_turns(lengths)


def row(name, results):
    times = dict(results)
    measured = ", ".join(f"{what} {1000 * seconds:.0f}" for what, seconds in times.items())
    return f"95 % of frames: {name}", f"{measured} ms", "16 ms", max(times.values()) <= FRAME


def frames(user, folder):
    small = {"iris": TWO_IRISES, "banknote": BANKNOTE, "digits": DIGITS}
    large = {"{:,} × {}".format(*shape): {"source": cloud(*shape, folder)} for shape in LARGE}
    for name, keys in (small | large).items():
        view = View(x=28, y=37) if name == "digits" else View(x=1)
        show(user, "perceptron", {"max_epochs": 500 if name in small else 20}, view=view, **keys)
        yield row(name, (*stepping(user), *pointing(user), *scrolling(user)))
    for name, key, settings, keys in (
        ("banknote, pocket", "pocket", {}, BANKNOTE),
        ("three irises, perceptron", "perceptron", {}, {"source": "iris"}),
        ("200,000 × 50, LMS", "lms", {"mode": "single-sample", "max_iterations": 5}, large["200,000 × 50"]),
        ("1,000,000 × 2, pocket", "pocket", {"max_epochs": 10}, large["1,000,000 × 2"]),
        ("1,000,000 × 2, batch perceptron", "batch-perceptron", {"max_epochs": 100}, large["1,000,000 × 2"]),
    ):
        show(user, key, settings, **keys)
        yield row(name, stepping(user))
    drawn_on = {"iris": TWO_IRISES, "banknote": BANKNOTE, "100,000 × 2": {"source": cloud(100_000, 2, folder)}}
    for name, keys in drawn_on.items():
        times = []
        for key in "perceptron", "fisher", "svm", "knn":
            show(user, key, **keys)
            times.append((key, dragging_a_point(user)))
        yield row(f"dragging a point, {name}", times)
