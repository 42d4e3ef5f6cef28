import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt, QThread
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.linear.perceptron import Perceptron, PerceptronRule
from separatrix.gui.figures.marks import Area, Box, Points, Raster, Stroke
from separatrix.gui.worker import JobThread
from tests.gui.driver import wait, wait_until


def own_line(user):
    (equation,) = user.run.fit.model.equations(user.run.fold.training)
    return equation.weights, equation.bias


def loss_curve(user):
    """Of a dense curve, its median."""
    items = [item for mark, item in user.details.curves.plots[0].drawn if isinstance(mark, Stroke)]
    return items[0].xy


def test_it_opens_on_iris_with_a_trained_perceptron(user):
    assert user.run.fit.stop == "converged"
    assert 24 <= user.run.updates <= 60
    assert user.results.train.text() == "100\u00a0%"
    assert user.dataset.separable.text() == "All 100 rows: linearly separable."
    assert len(user.drawn("setosa")) == len(user.drawn("versicolor")) == 35


def test_the_window_fits_a_small_screen_unclipped(user):
    assert user.window.minimumSizeHint().width() <= 1366
    assert user.window.minimumSizeHint().height() <= 700
    for widget in (*user.window.findChildren(QLabel), *user.window.findChildren(QAbstractButton)):
        if widget.isVisible() and widget.text() and not (isinstance(widget, QLabel) and widget.wordWrap()):
            assert widget.width() >= widget.sizeHint().width() - 8, widget.text()


@pytest.mark.parametrize("standardised", [False, True])
def test_the_drawn_line_is_the_models_line(user, standardised):
    if standardised:
        user.click(user.dataset.standardise)
    for title in "Perceptron", "Pseudo-inverse (MSE)", "Fisher", "Support vector machine":
        user.use(title)
        weights, bias = own_line(user)
        ends = user.drawn("boundary")
        assert ends @ weights + bias == pytest.approx([0, 0], abs=1e-9)
        assert np.linalg.norm(ends[0] - ends[1]) > 2
    margins = user.drawn("margins")
    assert sorted(margins[[0, 3]] @ weights + bias) == pytest.approx([-1, 1])


def test_a_vertical_line_is_drawn(user, experiment_file):
    points = [[2, 0, "right"], [2, 1, "right"], [0, 0, "left"], [0, 1, "left"]]
    user.open(experiment_file(data={"points": points}, models=[{"algorithm": "pseudo-inverse"}]))
    assert user.drawn("boundary")[:, 0] == pytest.approx([1, 1])
    assert user.results.equation.text().replace("\u00a0", " ") == "x₁ − 1 = 0"


def test_every_algorithm_trains_and_draws_on_two_and_three_classes(user):
    for classes in "setosa", "All 3 classes":
        user.choose(user.dataset.first, classes)
        for kind in ALGORITHMS.values():
            user.use(kind.title)
            assert user.run.algorithm.key == kind.key
            assert user.run.fit.stop in ("converged", "solved", "limit")
            tested = len(user.run.fold.x) - user.run.fold.train_count
            assert user.results.confusion.counts.sum() == (tested if kind.task.supervised else len(user.run.fold.x))
            assert any(isinstance(mark, Area | Raster) for mark, _ in user.decision.drawn)


def test_more_features_are_a_labelled_slice_and_edge_on_is_true_to_every_point(user):
    user.choose(user.dataset.first, "virginica")
    user.click(user.dataset.all_features)
    user.use("Fisher")
    assert user.decision.note.text().startswith("Slice at the means: sepal length = ")
    wrong = np.count_nonzero(user.run.predicted != user.run.fold.labels)
    assert len(user.drawn("mistakes")) == wrong > 0

    user.choose(user.plot_bar.kind, "Edge-on")
    weights, bias = own_line(user)
    distances = (user.run.fold.x @ weights + bias) / np.linalg.norm(weights)
    assert user.decision.scene_shown.xy[:, 1] == pytest.approx(distances)
    assert user.drawn("boundary")[:, 1] == pytest.approx([0, 0], abs=1e-9)


def test_one_feature_is_a_strip_with_its_threshold(user):
    user.use("Fisher")
    user.tick(user.dataset.features, "sepal width")
    (weight,), bias = own_line(user)
    assert user.drawn("threshold")[:, 0] == pytest.approx([-bias / weight] * 2)


def test_a_curved_boundary_stays_accurate_when_zoomed(user, experiment_file):
    points = [[2, 6, "u"], [3, 4, "u"], [3, 8, "u"], [4, 6, "u"], [1, -2, "l"], [3, 0, "l"], [3, -4, "l"], [5, -2, "l"]]
    user.open(experiment_file(data={"points": points}, models=[{"algorithm": "bayes"}]))
    for box, tolerance in (None, 1e-3), (((2.99, 3.01), (1.82, 1.83)), 1e-7):
        if box:
            user.decision.view.box.setRange(xRange=box[0], yRange=box[1])
            user.settle()
        x, y = user.drawn("boundary").T
        assert len(x) > 200
        assert y == pytest.approx((14.75 - np.log(2)) / 4 - 1.125 * x + 0.1875 * x**2, abs=tolerance)


def test_hovering_names_the_row(user):
    QTest.mouseMove(user.decision.view.viewport(), user.at((4.5, 2.3)))
    assert user.decision.bubble.text().splitlines()[:3] == [
        "row 42 · setosa · test",
        "sepal length: 4.5",
        "sepal width: 2.3",
    ]


def test_training_is_on_a_qthread(user, monkeypatch):
    threads, train = [], Perceptron.train_pair

    def spy(self, samples):
        threads.append((threading.get_ident(), type(QThread.currentThread())))
        return train(self, samples)

    monkeypatch.setattr(Perceptron, "train_pair", spy)
    user.click(user.train_bar.train)
    assert threads
    assert all(ident != threading.get_ident() and kind is JobThread for ident, kind in threads)


def test_losses_and_the_line_stream_while_training_runs(endless):
    first_curve, first_line = loss_curve(endless), endless.drawn("boundary")
    wait_until(lambda: loss_curve(endless)[-1, 0] > 2 * first_curve[-1, 0])
    assert endless.state.trainer.training
    assert not endless.run.ended
    assert not np.array_equal(endless.drawn("boundary"), first_line)
    history, (update, loss) = endless.run.fit.history, loss_curve(endless)[-1]
    assert isinstance(history.rule, PerceptronRule)
    training = endless.run.fold.training
    assert loss == pytest.approx(np.maximum(-training.y * history.step(int(update), True).model.g(training.x), 0).sum())


def test_lms_streams_too_and_on_a_log_axis(user, experiment_file):
    model = {"algorithm": "lms", "mode": "single-sample", "order": "shuffled", "max_iterations": 10_000_000}
    user.window.opening.open_files([experiment_file(data={"dataset": "breast-cancer"}, models=[model])])
    wait_until(lambda: user.run.algorithm.key == "lms" and user.run.curves is not None)
    user.click(user.details.log, settle=False)
    assert user.state.trainer.training
    assert loss_curve(user)[0, 1] == pytest.approx(np.log10(569 / 2))


def test_stop_answers_at_once_and_keeps_the_model(endless):
    endless.click(endless.train_bar.stop, settle=False)
    assert endless.run.fit.stop == "stopped"
    assert endless.results.verdict.text().startswith("Stopped")
    updates = endless.run.updates
    endless.settle()
    assert endless.run.updates == updates
    assert endless.run.train_confusion.sum() == 4000
    assert not endless.train_bar.stop.isEnabled()


def test_an_edit_in_mid_run_replaces_the_run(endless):
    endless.type(endless.algorithm.form.editors["max_epochs"], "3")
    assert endless.run.fit.history.visits == 12_000
    wait(100)
    assert endless.run.algorithm.max_epochs == 3


def test_closing_in_mid_run_ends_the_thread(endless):
    threads = endless.window.findChildren(JobThread)
    assert any(thread.isRunning() for thread in threads)
    assert endless.window.close()
    assert not any(thread.isRunning() for thread in threads)


def test_train_replays_a_quick_run_and_a_key_skips_it(user):
    user.click(user.train_bar.train, settle=False)
    wait_until(lambda: user.state.playback.replaying and user.state.playback.place > 0)
    assert user.state.playback.place < user.run.updates
    user.press("Space")
    assert user.state.playback.position is None
    assert not user.state.playback.playing


def test_a_new_rate_keeps_the_split_and_a_new_seed_changes_it(user):
    rows = user.run.fold.rows
    user.type(user.algorithm.form.editors["rate"], "0,5")
    assert user.run.algorithm.rate == 0.5
    assert np.array_equal(user.run.fold.rows, rows)
    user.type(user.dataset.seed, "7")
    assert not np.array_equal(user.run.fold.rows, rows)


def test_the_window_and_the_command_line_agree(user, command, experiment_file):
    path = experiment_file(
        seed=5,
        data={"dataset": "wine", "classes": ["1", "2"]},
        evaluation={},
        models=[{"algorithm": "pocket", "start": "random"}],
    )
    user.open(path)
    printed = command("run", path)["models"][0]
    assert (printed["weights"], printed["bias"]) == (own_line(user)[0].tolist(), own_line(user)[1])
    assert user.dataset.standardise.isChecked()
    assert "proline spreads" in user.dataset.notes.text()


def test_a_bad_value_is_named_and_changes_nothing(user):
    before = user.session.experiment
    for text, message in ("-1", "Rate η cannot be -1.0. Use a number from"), ("fast", "'fast' is not a number"):
        user.type(user.algorithm.form.editors["rate"], text)
        assert user.algorithm.form.error.text().startswith(message)
        assert user.session.experiment is before


def test_reset_and_undo(user):
    user.use("Perceptron", rate=0.25, order="Shuffled")
    edited = user.run.algorithm
    user.click(user.algorithm.reset)
    assert user.run.algorithm == Perceptron()
    user.press("Ctrl+Z")
    assert user.run.algorithm == edited
    assert (edited.rate, edited.order) == (0.25, "shuffled")
    user.press("Ctrl+Shift+Z")
    assert user.algorithm.form.editors["rate"].text() == "1"


def test_no_features_is_a_sentence_and_ticking_one_recovers(user):
    user.tick(user.dataset.features, "sepal length")
    user.tick(user.dataset.features, "sepal width")
    assert user.decision.message.text() == user.results.verdict.text() == "No feature is chosen. Tick at least one."
    assert not user.results.equation.isVisible()
    user.tick(user.dataset.features, "petal width")
    assert user.run.fit.stop == "converged"
    assert not user.decision.message.isVisible()


def test_divergence_and_no_solution_draw_no_line(user):
    user.use("LMS (gradient descent)", rate=0.01)
    assert user.results.verdict.text().startswith("Diverged: the rate 0.01 is above the stable limit")
    assert user.drawn("boundary") is None
    user.choose(user.dataset.first, "virginica")
    user.use("Support vector machine", hard_margin=True)
    assert "Switch Hard margin off" in user.decision.message.text()
    assert not any(isinstance(mark, Stroke) for mark, _ in user.decision.drawn)


def test_the_limit_tells_no_line_from_too_few_epochs(user):
    user.use("Perceptron", max_epochs=2)
    assert "A line exists, but needs more epochs" in user.results.verdict.text()
    user.choose(user.dataset.first, "virginica")
    assert "No line exists" in user.results.verdict.text()
    assert user.dataset.separable.text().endswith("The 70 training rows: not linearly separable.")


def test_priors_and_losses_move_the_decision(user):
    user.menu("The cell test: minimum error")
    assert user.probe.decision.text() == "Classed as normal"
    assert "0.8182" in user.probe.table.text()
    priors = user.algorithm.form.editors["priors"]
    priors.sliders[0].setFocus()
    for _ in range(3):
        QTest.keyClick(priors.sliders[0], Qt.Key.Key_PageDown)
    user.settle()
    assert user.run.algorithm.priors == (0.6, 0.4)
    assert user.probe.decision.text() == "Classed as abnormal"

    user.use("Bayes decision", losses="Loss table")
    user.algorithm.form.editors["losses"].table.item(0, 1).setText("5")  # true 0, decided 1
    user.settle()
    assert user.run.algorithm.losses == ((0, 1), (5, 0))
    assert user.probe.decision.text() == "Classed as normal"
    user.use("Bayes decision", reject_loss=0.1)
    assert user.probe.decision.text() == "Rejected"
    assert "reject" in [mark.label for mark in user.decision.figure.legend]


def test_typed_settings_are_dropped_when_they_no_longer_fit(user):
    user.use("Perceptron", start="Typed")
    user.type(user.algorithm.form.editors["start"].typed, "1 2 -3")
    assert user.run.algorithm.start == (1, 2, -3)
    user.click(user.dataset.all_features)
    assert user.run.algorithm.start == "zero"


def test_stop_just_after_two_quick_edits_never_shows_the_first_as_the_second(endless):
    for rate in 2, 3:
        endless.session.edit(endless.session.experiment.with_model(Perceptron(rate=rate, max_epochs=10_000_000)))
        wait_until(lambda: endless.run.algorithm.rate > 1)
    endless.state.trainer.stop()
    wait_until(lambda: endless.state.trainer.fresh)
    assert endless.run.algorithm.rate == 3


def test_rows_that_appear_later_take_their_place_in_the_form_and_the_tab_order(user):
    user.use("Support vector machine", kernel="Polynomial", coef0=2)
    editors = user.algorithm.form.editors
    names = ["C", "hard_margin", "kernel", "gamma", "degree", "coef0", "reduce", "tune"]
    assert sorted(names, key=lambda name: editors[name].y()) == names
    editors["C"].setFocus()
    for following in (*(editors[name] for name in names[1:]), user.algorithm.form.advanced, user.train_bar.train):
        user.press("Tab")
        assert user.window.focusWidget() is following


def test_the_plot_shows_only_the_items_of_its_marks(user):
    for title in "Support vector machine", "Bayes decision", "Fisher", "Perceptron", "Support vector machine":
        user.use(title)
        plot = user.decision
        assert {item for item in plot.view.box.childGroup.childItems() if item.isVisible()} == {
            item for _, item in plot.drawn
        }
        for mark, item in plot.drawn:
            if isinstance(mark, Points):
                assert np.array_equal(item.xy, mark.xy)


def test_a_long_loss_curve_on_screen_keeps_its_ends_and_its_extremes(user):
    user.choose(user.dataset.first, "virginica")
    user.use("Perceptron", max_epochs=5000, order="Shuffled")
    whole, shown = np.column_stack([user.run.curves.updates, user.run.curves.values[:, 0]]), loss_curve(user)
    assert len(shown) < len(whole) / 2
    (band,) = user.details.curves.plots[0].drawn[0][0].rings
    low, high = np.split(band, 2)
    for (left, least), (right, _), (_, most) in zip(low[::2], low[1::2], high[::-2], strict=True):
        stretch = whole[(whole[:, 0] >= left) & ((whole[:, 0] < right) | (right == whole[-1, 0])), 1]
        assert (least, most) == (stretch.min(), stretch.max())
    assert np.array_equal(shown[[0, -1]], whole[[0, -1]])


def test_the_opening_run_never_returns_in_place_of_a_file_that_cannot_be_trained(launch, experiment_file):
    user = launch(experiment_file(data={"dataset": "iris", "features": ["beak"]}))
    assert user.results.verdict.text().startswith("There is no feature 'beak'")


def test_points_panned_into_view_are_painted(launch, experiment_file):
    user = launch(experiment_file(data={"generator": {"shape": "gaussians", "count": 1500}}))
    user.use("Fisher")
    plot, centre = user.decision, user.decision.box.centre
    plot.view.box.scaleBy((0.3, 0.3))
    user.settle()
    before = plot.box
    user.drag(centre + before.size * 0.3, centre, centre - before.size * 0.3)
    inner = Box(*(np.array(plot.box) + np.repeat(plot.box.size, 2) * [0.02, -0.02, 0.02, -0.02]))
    new = [
        xy for xy in plot.scene_shown.xy[: user.run.fold.train_count] if inner.contains(xy) and not before.contains(xy)
    ]
    image = plot.view.viewport().grab().toImage()
    assert len(new) > 2
    assert max(min(image.pixelColor(user.at(xy)).getRgb()[:3]) for xy in new) < 215  # the regions' tints are paler
