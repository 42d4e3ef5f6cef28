"""Angles and circles, measured in the screen's pixels and in an exported SVG's coordinates."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF

from separatrix.gui.export.figures import render, render_film
from separatrix.gui.export.frames import run_frames
from separatrix.gui.export.page import Page
from separatrix.gui.figures.marks import Area, Arrow, Points, Raster, Stroke, Text
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.theme.theme import theme
from separatrix.resources import FOLDER
from separatrix.resources.jobs import finish

SVG = "{http://www.w3.org/2000/svg}"
PENGUINS = {"dataset": "penguins", "features": ["bill depth", "body mass"], "classes": ["Adelie", "Gentoo"]}
IRIS = {
    "dataset": "iris",
    "features": ["sepal width", "petal length", "petal width"],
    "classes": ["versicolor", "virginica"],
}


@pytest.fixture
def show(user, experiment_file):
    def opened(data, *algorithms, **keys):
        user.open(experiment_file(data=data, models=[{"algorithm": each} for each in algorithms], **keys))
        return user.decision

    return opened


def marks(figure, kind, **wanted):
    found = (mark for mark in figure.marks if isinstance(mark, kind))
    return [mark for mark in found if all(getattr(mark, name) == value for name, value in wanted.items())]


def on_screen(plot, xy):
    return np.array([plot.view.box.mapViewToScene(QPointF(*point)).toTuple() for point in xy])


def exported(figure, xy):
    """Where a stroke through these points lies in the figure's SVG."""
    figure = replace(figure, marks=(*figure.marks, Stroke(np.array(xy), "line", opacity=0.123)))
    root = ElementTree.fromstring(render([figure], Page(), "svg"))
    (path,) = (each for each in root.iter(SVG + "path") if "0.123" in each.get("style", ""))
    return np.array(re.findall(r"-?[\d.]+", path.get("d")), float).reshape(-1, 2)


def angle(place, first, second):
    a, b = (np.diff(place(ends), axis=0)[0] for ends in (first, second))
    return np.degrees(np.arccos(abs(a @ b) / np.linalg.norm(a) / np.linalg.norm(b)))


def both_places(plot):
    return lambda xy: on_screen(plot, xy), lambda xy: exported(plot.figure, xy)


def boundary_and_w(figure, ink):
    w = marks(figure, Arrow, ink=ink)[-1]
    return marks(figure, Stroke, label="boundary")[-1].xy, [w.tail, w.tip]


def test_fishers_direction_is_square_to_its_boundary_until_the_axes_are_unequal(user, show):
    plot = show(PENGUINS, "fisher")
    assert user.run.fold.training.units.rescales
    assert plot.box.contains(np.array([17, 4500]))  # the ticks are in millimetres and grams
    for place in both_places(plot):
        assert angle(place, *boundary_and_w(plot.figure, "accent")) == pytest.approx(90, abs=0.05)
    assert "w, not to scale or from the origin" in [mark.label for mark in plot.figure.legend]
    user.window.resize(1250, 900)
    user.session.change(seed=5)  # another split, standardised by other spreads
    user.settle()
    assert angle(both_places(plot)[0], *boundary_and_w(plot.figure, "accent")) == pytest.approx(90, abs=0.05)
    user.plot_bar.flags["equal_axes"].trigger()
    user.settle()
    assert plot.box == pytest.approx(plot.scene_shown.home)
    assert "not equal" in plot.note.text()


def test_the_perceptrons_arrows_are_its_arithmetic_on_screen_and_in_the_animation(user, show):
    plot = show(PENGUINS, "perceptron")
    units, history = user.run.fold.training.units, user.run.fit.history
    frames = finish(run_frames(user.run, plot.scene_shown, user.session.experiment.view, plot.box, True))
    held = [frame.figure for frame in frames if frame.milliseconds > 70][1:-1]
    assert len(held) == history.updates > 1
    for figure, step in zip(held, history.steps(range(1, len(held) + 1), True), strict=True):
        (words,), (_, w) = marks(figure, Text), boundary_and_w(figure, "line")
        scale = float(re.match(r"w(?: × ([\d.]+))?", words.text)[1] or 1)
        tail, tip = units.apply(np.array(w))
        assert tip - tail == pytest.approx(scale * step.model.weights)
        assert np.allclose(tail, 0) != ("not from the origin" in words.text)
    for place in both_places(plot)[0], lambda xy: exported(held[-1], xy):
        assert angle(place, *boundary_and_w(held[-1], "line")) == pytest.approx(90, abs=0.05)
    square = Area((units.undo(np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])),), "alert", opacity=1)
    (picture,) = render_film([replace(held[0], marks=(square,))], Page(dpi=100), "png")
    rows, columns = np.nonzero((np.asarray(Image.open(io.BytesIO(picture)))[..., :3] == [209, 32, 74]).all(axis=2))
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=1.5)


def test_the_round_class_is_round_in_every_view(user):
    def check(plot):
        ring = max(
            (mark.xy[:181] for mark in marks(plot.figure, Stroke) if len(mark.xy) == 363), key=lambda xy: -xy[0, 1]
        )
        for place in both_places(plot):
            width, height = np.ptp(place(ring), axis=0)
            assert width == pytest.approx(height, rel=0.005)

    user.open(FOLDER / "lessons" / "bayes" / "4-two-gaussians.toml")
    check(user.decision)
    user.tab(user.tabs, "Compare")
    user.compare.show_figure("side by side")
    user.settle()
    check(shown_plots(user)[0])


def shown_plots(user):
    return [plot for grid in user.compare.findChildren(FigureGrid) for plot in grid.plots if plot.isVisible()]


@pytest.mark.parametrize("name", ["overlay", "side by side"])
def test_compared_boundaries_are_in_standardised_units_and_fill_their_plots(user, show, name):
    show(PENGUINS, "fisher", "svm")
    corner = user.run.fold.training.units.undo(np.array([[0.0, 0], [1, 1]]))
    user.tab(user.tabs, "Compare")
    user.compare.show_figure(name)
    user.settle()
    assert shown_plots(user)
    for plot in shown_plots(user):
        assert plot.box.size == pytest.approx(plot.figure.box.size, rel=0.01)
        for place in both_places(plot):
            width, height = np.ptp(place(corner), axis=0)
            assert width == pytest.approx(height, rel=0.002)


def test_three_features_turn_step_and_are_saved(user, show, tmp_path):
    plot = show(IRIS, "fisher")
    user.choose(user.plot_bar.kind, "3-D, drag to turn")
    model, cuboid = user.run.fit.model, plot.scene_shown.plane.cuboid
    corners = cuboid.section(model.augmented)
    assert model.g(corners) == pytest.approx(np.zeros(len(corners)), abs=1e-9)
    assert (np.abs(corners - cuboid.centre) / cuboid.size).max(axis=1) == pytest.approx(0.5)
    assert set(IRIS["features"]) <= {mark.text for mark in marks(plot.figure, Text)}
    box, run = plot.box, user.run
    user.drag((0, 0), (0.5, 0.1), (1, 0.3))
    view = user.session.experiment.view
    assert view.turn < 30
    assert view.tilt < 20
    assert (plot.box, user.run) == (box, run)
    user.press("Ctrl+Z")
    assert user.session.experiment.view.turn == 30

    # Seen from within the plane, it is a line: w is square to it, and each point is at its true distance.
    w = model.weights
    user.session.change(view=replace(view, turn=np.degrees(np.arctan(w[1] / w[0])), tilt=0))
    user.settle()
    rim, arrow = boundary_and_w(plot.figure, "accent")
    for place in both_places(plot):
        assert angle(place, rim[:2], arrow) == pytest.approx(90, abs=0.05)
    normal = np.diff(arrow, axis=0)[0]
    distances = (plot.scene_shown.xy - rim[0]) @ normal / np.linalg.norm(normal)
    assert distances == pytest.approx(model.g(run.fold.x) / np.linalg.norm(w))

    user.use("Perceptron")
    user.press("Home")
    for _ in range(3):
        user.press("Right")
    assert marks(plot.figure, Stroke, label="before")
    view = user.session.experiment.view
    user.answer(tmp_path / "turned.toml")
    user.press("Ctrl+Shift+S")
    user.press("Ctrl+N")
    user.open(tmp_path / "turned.toml")
    assert user.session.experiment.view == view


def test_many_features_open_without_a_slice(show):
    figure = show({"dataset": "digits"}, "nearest-mean").figure
    assert not marks(figure, Area | Raster | Stroke)
    assert marks(figure, Points, label="mistakes")
    assert "64 features" in figure.note


def test_logistic_regression_is_shaded_until_told_otherwise(user, show):
    plot = show(PENGUINS, "logistic")
    (shading,) = marks(plot.figure, Raster)
    corner = user.run.fold.training.units.apply(shading.box.corners[:1])
    assert shading.shares[0, 0, 0] == pytest.approx(1 / (1 + np.exp(-user.run.fit.model.g(corner)[0])))
    assert len(user.drawn("boundary")) == 2
    user.plot_bar.flags["posterior"].trigger()
    user.settle()
    assert not marks(plot.figure, Raster)


def test_axis_titles_follow_a_presentation_in_and_out(user):
    title = user.decision.view.axes["bottom"].label
    widths = []
    for presenting in False, True, False:
        theme().present(presenting)
        user.settle()
        widths.append(title.boundingRect().width())
    assert widths[0] == widths[2] < widths[1] / 1.3


def test_the_bar_folds_in_a_narrow_column(user):
    bar = user.plot_bar
    user.click(bar.tools["add"])
    bar.setFixedWidth(460)
    user.settle()
    parts = [bar.kind, bar.across, bar.up, bar.pen, *bar.tools.values(), bar.export]
    assert bar.minimumSizeHint().width() <= 460
    for part in parts:
        assert bar.rect().contains(part.geometry())
        assert part.width() >= min(part.sizeHint().width(), 90)
        assert sum(part.geometry().intersects(other.geometry()) for other in parts) == 1
