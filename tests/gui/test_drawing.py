import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from separatrix.gui.figures.marks import Raster
from separatrix.gui.theme.theme import theme
from tests.gui.driver import LEFT


@pytest.fixture
def canvas(user):
    user.press("Ctrl+N")
    for name, points in ("A", [(-2, 1), (-3, -1)]), ("B", [(2, 0), (3, 2)]):
        user.choose(user.plot_bar.pen, name)
        for point in points:
            user.click_at(point)
    return user


def points(user):
    return np.column_stack([column.values for column in user.session.table.columns])


def test_drawn_points_train_and_the_view_stays(user):
    user.press("Ctrl+N")
    box = user.decision.box
    user.click_at((-2, 1))
    assert user.results.verdict.text().startswith("There is only one class, 'A'")
    user.choose(user.plot_bar.pen, "B")
    user.click_at((2, 0))
    assert points(user) == pytest.approx(np.array([[-2, 1, 0], [2, 0, 1]]), abs=0.06)
    assert user.run.fit.stop == "converged"
    assert user.decision.box == box
    assert user.window.minimumSizeHint().width() <= 1366


def test_the_boundary_follows_a_dragged_point_and_one_undo_takes_it_back(canvas):
    canvas.use("Support vector machine", hard_margin=True)
    before, widths = points(canvas), []
    canvas.click(canvas.plot_bar.tools["move"])
    canvas.drag(
        (2, 0), (1, 0.5), (0, 1), meanwhile=lambda: widths.append(2 / np.linalg.norm(canvas.run.fit.model.weights))
    )
    assert widths == pytest.approx([np.hypot(3, 0.5), 2], abs=0.12)
    canvas.press("Ctrl+Z")
    assert np.array_equal(points(canvas), before)
    canvas.press("Ctrl+Shift+Z")
    assert points(canvas)[2, :2] == pytest.approx([0, 1], abs=0.1)


def test_spray_relabel_and_erase(canvas):
    canvas.click(canvas.plot_bar.tools["relabel"])
    canvas.choose(canvas.plot_bar.pen, "New class")
    canvas.click_at((3, 2))
    assert canvas.run.fold.training.classes == ("A", "B", "C")
    canvas.click(canvas.plot_bar.tools["erase"])
    canvas.drag((-3, -1), (-2, 1))
    assert points(canvas)[:, 2].tolist() == [1, 2]
    canvas.click(canvas.plot_bar.tools["spray"])
    canvas.drag((-4, -3), (-3, -3), (-2, -3))
    assert len(points(canvas)) == 9
    assert points(canvas)[2:].mean(axis=0) == pytest.approx([-3.5, -3, 2], abs=0.7)
    for _ in range(3):
        canvas.press("Ctrl+Z")
    assert points(canvas)[:, 2].tolist() == [0, 0, 1, 1]


def test_editing_a_dataset_works_on_a_copy_and_keeps_the_split(user):
    rows = user.run.fold.rows
    user.click(user.plot_bar.tools["move"])
    user.drag((4.5, 2.3), (4.0, 3.0))
    assert user.session.table.name == "Iris (edited)"
    assert points(user)[41] == pytest.approx([4, 3, 1.3, 0.3, 0], abs=0.03)
    assert np.array_equal(user.run.fold.rows, rows)
    user.answer("Cancel")
    user.choose(user.dataset.source, "Iris")
    assert user.dataset.source.currentText() == "Iris (edited)"


def test_points_can_be_typed_into_the_table(canvas):
    canvas.tab(canvas.tabs, "Table")
    canvas.click(canvas.table.add)
    view = canvas.table.rows

    def enter(column, text):
        view.setCurrentIndex(view.model().index(4, column))
        QTest.keyClick(view, Qt.Key.Key_F2)
        canvas.type(view.focusWidget(), text)

    for column, text in enumerate(["1,5", "-4", "A"]):
        enter(column, text)
    assert points(canvas)[4].tolist() == [1.5, -4, 0]
    enter(0, "tall")
    assert canvas.window.notice.text.text().startswith("'tall' is not a number")
    assert points(canvas)[4, 0] == 1.5
    canvas.click(canvas.table.remove)
    assert len(canvas.run.fold.x) == 4


def test_generators_are_seeded(user):
    user.choose(user.dataset.source, "Generated points")
    first = points(user)
    assert user.dataset.separable.text() == "All 80 rows: linearly separable."
    user.choose(user.dataset.generated.editors["shape"], "Rings")
    assert user.dataset.separable.text().startswith("All 80 rows: not linearly separable.")
    user.choose(user.dataset.generated.editors["shape"], "Separable, with a margin")
    assert np.array_equal(points(user), first)


def test_a_click_gives_g_and_the_distance(user):
    user.menu("Three points, by hand")
    user.press("End")
    user.type(user.probe.point, "2, 3")
    assert user.probe.decision.text() == "Classed as positive"
    assert [text.rpartition(" = ")[2] for _, text in user.probe.lines.lines] == ["2 > 0", "1.41421"]
    user.click_at((0.5, 0.5))
    assert user.probe.decision.text() == "Classed as negative"
    user.type(user.probe.point, "1 2 3")
    assert user.probe.decision.text() == "The point has 3 numbers. Give 2, one for each feature."


def test_a_probe_shows_its_neighbours_and_their_votes(canvas):
    canvas.use("k nearest neighbours", k=3)
    canvas.type(canvas.probe.point, "1, 0")
    assert dict(canvas.probe.lines.lines)["votes"] == "A: 1, B: 2"
    assert canvas.drawn("neighbours")[1::3] == pytest.approx(np.array([[2, 0], [3, 2], [-2, 1]]), abs=0.06)


def test_a_confusion_cell_marks_its_points(user):
    matrix = user.results.confusion
    QTest.mouseClick(matrix, LEFT, pos=matrix.area(0, 1).center().toPoint())
    assert user.drawn("picked").tolist() == [[4.5, 2.3]]


def test_a_renamed_column_stays_chosen(user):
    user.tab(user.tabs, "Table")
    user.answer(lambda dialog: (dialog.setTextValue("height"), dialog.accept()))
    user.click(user.table.rename)
    assert user.run.fold.training.features == ("height", "sepal width")
    assert user.run.updates == 40


def test_a_dense_plot_never_goes_blank_while_a_point_is_dragged(user, tmp_path):
    x = np.random.default_rng(0).standard_normal((8000, 2)).round(3) + np.arange(8000)[:, None] % 2
    (path := tmp_path / "dense.csv").write_text(
        "".join(f"{u},{v},{'ab'[i % 2]}\n" for i, (u, v) in enumerate(x)), "utf-8"
    )
    user.open(path)
    user.use("Fisher")
    user.click(user.plot_bar.tools["move"])
    rasters, before = [], user.decision.figure

    def raster(figure):
        return next((mark for mark in figure.marks if isinstance(mark, Raster)), None)

    user.state.trainer.changed.connect(lambda: rasters.append(raster(user.decision.figure)))
    user.drag(x[0], x[0] + 1, (3.5, -3))
    assert rasters
    assert None not in rasters
    assert not np.array_equal(raster(user.decision.figure).opacity, raster(before).opacity)


def test_the_table_paints_its_cells_and_its_selection(canvas):
    canvas.tab(canvas.tabs, "Table")
    view = canvas.table.rows
    cell, other = (view.visualRect(view.rows.index(1, column)).adjusted(2, 2, -2, -2) for column in (0, 2))
    QTest.mouseClick(view.viewport(), LEFT, pos=cell.center())
    chosen, plain = (view.viewport().grab(area).toImage() for area in (cell, other))
    assert (chosen.pixelColor(0, 0).name(), plain.pixelColor(0, 0).name()) == tuple(
        map(theme().colours.get, ("wash", "field"))
    )
    for image, side in (chosen, 1), (plain, 0):  # numbers stand to the right, and words to the left
        inked = [x for x in range(image.width()) for y in range(image.height()) if image.pixelColor(x, y).value() < 128]
        assert round(np.mean(inked) / image.width()) == side
