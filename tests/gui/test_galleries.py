"""Rows that are pictures: on hover, in the table, and as galleries."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy.spatial.distance import cdist

from separatrix.data.pixels import find_pixels
from separatrix.data.samples import Selection
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.export.contents import describe
from separatrix.gui.figures.marks import Raster, Text
from separatrix.gui.figures.styles import APP
from separatrix.resources.jobs import finish

DIGITS = {"dataset": "digits"}


def table_of(x, picture=None, classes="ab"):
    columns = [Column(f"p{place}", values) for place, values in enumerate(x.T)]
    label = Column.of_text("class", [classes[row % len(classes)] for row in range(len(x))], "class")
    return Table("pictures", (*columns, label), np.arange(len(x)) + 1, picture=picture)


def show(user, title):
    user.tab(user.details, "Pictures")
    user.choose(user.details.pictures.which, title)


def drawn(user, kind):
    return [mark for mark, _ in user.details.pictures.plot.drawn if isinstance(mark, kind)]


def share(picture, ink):
    """Row by row from the top, as the features are."""
    return picture.shares[::-1, :, picture.inks.index(ink)].ravel()


def captions(user):
    texts = [mark.text for mark in drawn(user, Text)]
    return list(zip(texts[::2], texts[1::2], strict=True))


def cells(user):
    return np.column_stack([column.values for column in user.session.table.with_role("feature")])


def test_pictures_are_declared_or_recognised_and_a_square_count_is_not_enough(user, experiment_file):
    noise = np.random.default_rng(0).normal(size=(50, 100))
    assert not find_pixels(table_of(noise))
    assert not find_pixels(table_of(noise.cumsum(axis=1)))  # spectra
    assert find_pixels(table_of(noise, (20, 5))).shape == (20, 5)
    assert not user.details.isTabVisible(user.details.indexOf(user.details.pictures))
    user.open(experiment_file(data=DIGITS, models=[{"algorithm": "nearest-mean"}]))
    assert user.session.table.picture == find_pixels(replace(user.session.table, picture=None)).shape == (8, 8)


def test_every_mistake_is_shown_with_its_row_its_class_and_the_answer(user, experiment_file):
    models = [{"algorithm": "nearest-mean"}]
    user.open(experiment_file(data=DIGITS, models=models, standardize=True, evaluation={"method": "holdout"}))
    fold, predicted, panel, x = user.run.fold, user.run.predicted, user.details.pictures, cells(user)
    wrong = [index for index in range(fold.train_count, len(fold.x)) if predicted[index] != fold.labels[index]]
    said, pictures = captions(user), drawn(user, Raster)
    while panel.forward.isEnabled():
        user.click(panel.forward)
        said, pictures = said + captions(user), pictures + drawn(user, Raster)
    assert said == [(f"row {fold.rows[i] + 1}", f"{fold.labels[i]} → {predicted[i]}") for i in wrong]
    assert np.array([share(each, "white") for each in pictures]) == pytest.approx(x[fold.rows[wrong]] / 16)

    confusion = user.results.confusion
    user.point_and_click(confusion, confusion.area(3, 3).center().toPoint())
    assert panel.gallery.count == confusion.counts[3, 3]
    assert {answer for _, answer in captions(user)} == {"3 → 3"}

    show(user, "Class means")
    training = x[fold.rows[: fold.train_count]]
    means = np.array([training[fold.training.labels == label].mean(axis=0) for label in range(10)])
    assert np.array([share(each, "white") for each in drawn(user, Raster)]) == pytest.approx(means / 16, abs=1e-9)


@pytest.mark.parametrize(
    ("model", "metric", "count"),
    [
        ({"algorithm": "knn", "k": 3, "metric": "manhattan"}, "cityblock", 3),
        ({"algorithm": "nearest-mean"}, "euclidean", 9),
    ],
)
def test_a_click_on_a_mistake_shows_its_neighbours(user, experiment_file, model, metric, count):
    user.open(experiment_file(data=DIGITS, models=[model], standardize=True, evaluation={"method": "holdout"}))
    fold, first, panel = user.run.fold, captions(user)[0], user.details.pictures
    index = panel.gallery.tile(0).row
    user.click_at(drawn(user, Raster)[0].box.centre, panel.plot)
    assert panel.which.value == "Neighbours"
    assert captions(user)[0] == first
    nearest = np.argsort(cdist(fold.x[[index]], fold.training.x, metric)[0])[:count]
    assert [tile.row for tile in panel.gallery.tiles(1, 99)] == nearest.tolist()


@pytest.mark.parametrize("reduction", [{}, {"reduce": "pca", "components": 5}])
def test_each_weight_lies_on_its_own_pixel(user, experiment_file, reduction):
    chosen = [*range(64, 20, -1), 1]  # out of order, and the first pixel is constant
    data = DIGITS | {"classes": ["3", "8"], "features": chosen}
    user.open(experiment_file(format=2, data=data, models=[{"algorithm": "logistic"} | reduction], standardize=True))
    show(user, "Weights")
    (picture,), weights = drawn(user, Raster), np.zeros(64)
    weights[np.array(chosen) - 1] = user.run.fit.model.line.weights
    assert share(picture, "positive") - share(picture, "negative") == pytest.approx(weights / np.abs(weights).max())
    assert np.flatnonzero(share(picture, "accent")).tolist() == list(range(1, 20))
    assert captions(user) == [("+ for 3", "− for 8")]


def test_bytes_that_are_not_square_stand_upright_on_hover_and_in_the_table(user):
    x = np.random.default_rng(0).integers(0, 256, (12, 6), dtype=np.uint8)
    x[0] = 255, 0, 0, 0, 0, 90
    user.session.change(source=table_of(x, (2, 3)), selection=Selection())
    user.settle()
    scene = user.decision.scene_shown
    QTest.mouseMove(user.decision.view.viewport(), user.at(scene.xy[scene.fold.rows.tolist().index(0)]))
    image = user.decision.thumbnail.pixmap().toImage()
    assert user.decision.thumbnail.isVisible()
    assert image.width() / image.height() == pytest.approx(1.5, abs=0.02)
    assert [image.pixelColor(*at).red() for at in ((2, 2), (100, 2), (100, 70))] == [255, 0, 90]

    user.tab(user.tabs, "Table")
    image = user.table.row_heads.grab().toImage()
    assert [image.pixelColor(*at).red() for at in ((6, 11), (30, 11), (30, 25))] == [255, 0, 90]


def test_the_report_holds_the_galleries(user, experiment_file):
    models = [{"algorithm": "nearest-mean"}, {"algorithm": "knn", "k": 3}]
    data = DIGITS | {"classes": ["1", "8"]}
    user.open(experiment_file(data=data, models=models, evaluation={"method": "holdout"}, probes=[[8] * 64]))
    loaded = Loaded(user.session.experiment, user.session.table)
    document, _ = finish(describe(loaded, None, sections=frozenset({"plots"})))
    found = {block.caption: block for block in document.blocks if "-pictures-" in getattr(block, "name", "")}
    assert list(found)[:4] == [
        f"Nearest mean: {title}." for title in ("Mistakes", "Neighbours", "Weights", "Class means")
    ]
    *_, voters = found.values()
    assert sum(isinstance(mark, Raster) for mark in voters.figures[0].marks) == 1 + 3
    show(user, "Mistakes")
    first_row = user.run.fold.rows[user.details.pictures.gallery.tile(0).row] + 1
    assert f">row {first_row}<" in found["Nearest mean: Mistakes."].drawn(APP, "svg").decode()


def test_a_gallery_is_copied_even_when_it_is_empty(user, experiment_file):
    user.open(experiment_file(data=DIGITS | {"classes": ["0", "1"]}, models=[{"algorithm": "perceptron"}]))
    for title, count in ("Mistakes", 0), ("Weights", 1):
        show(user, title)
        QApplication.clipboard().clear()
        user.click(user.details.copy)
        assert len(drawn(user, Raster)) == count
        assert not QApplication.clipboard().image().isNull()


def test_a_mistake_in_a_test_file_is_that_files_picture(user, experiment_file, tmp_path):
    user.open(experiment_file(data=DIGITS, models=[{"algorithm": "nearest-mean"}]))
    x, names = cells(user)[[1, 0]], [column.name for column in user.session.table.columns]
    np.savetxt(tmp_path / "t.csv", np.column_stack([x, [1, 7]]), "%g", ",", header=",".join(names), comments="")
    tested = {"test": {"files": ["t.csv"]}, "evaluation": {"method": "test-file"}, "standardize": True}
    user.open(experiment_file(format=2, data=DIGITS, models=[{"algorithm": "nearest-mean"}], **tested))
    assert captions(user) == [("row 2", "7 → 0")]
    assert share(drawn(user, Raster)[0], "white") == pytest.approx(x[1] / 16, abs=1e-9)


def test_a_click_on_a_point_takes_its_row_and_pixels_keep_their_unit(user):
    x = np.random.default_rng(0).integers(0, 256, (12, 6)) * [1, 1, 1, 1, 1, 1e-4]
    user.session.change(source=table_of(x, (2, 3)), selection=Selection(), standardize=None)
    user.settle()
    assert not user.run.fold.standardised
    user.click_at(user.decision.scene_shown.xy[3])
    assert user.session.experiment.probes[0] == pytest.approx(x[user.run.fold.rows[3]])


def test_many_classes_of_large_pictures_wait_for_no_verdict_on_separability(user):
    x = np.random.default_rng(0).integers(0, 256, (12, 900))
    user.session.change(source=table_of(x, (30, 30), "abc"), selection=Selection(), standardize=None)
    user.settle()
    assert len(user.run.fold.training.classes) > 2
    assert user.dataset.separable.text() == " "
