"""What each model draws of itself, and the numbers that the lessons quote."""

import numpy as np
import pytest
from scipy.special import expit

from separatrix.gui.experiment.storage.lessons import lesson_files
from separatrix.gui.figures.marks import Area, Points, Text
from separatrix.gui.figures.model_figures import model_figures

IRIS = {"dataset": "iris", "classes": ["setosa", "versicolor"]}


def marks(figure, kind):
    return [mark for mark in figure.marks if isinstance(mark, kind)]


def texts(user):
    return {mark.text for mark in marks(user.decision.figure, Text)}


def mistakes(user):
    wrong = user.run.predicted != user.run.fold.labels
    return [int(part.sum()) for part in np.split(wrong, [user.run.fold.train_count])]


@pytest.mark.parametrize(("metric", "norm"), [("euclidean", 2), ("manhattan", 1), ("chebyshev", np.inf)])
def test_a_neighbourhood_reaches_the_kth_row_in_the_space_trained_on(user, experiment_file, metric, norm):
    models = [{"algorithm": "knn", "k": 7, "metric": metric}]
    user.open(experiment_file(data=IRIS | {"features": [1, 2]}, models=models, standardize=True, probes=[[5.43, 3.07]]))
    fold = user.run.fold
    probe = fold.prepared(np.array([5.43, 3.07]))
    outline = user.decision.scene_shown.plane.lift(user.drawn("neighbourhood"))
    seventh = np.sort(np.linalg.norm(fold.x - probe, norm, axis=1))[6]
    assert np.linalg.norm(outline - probe, norm, axis=1) == pytest.approx(seventh)


def test_one_feature_bayes_prints_its_threshold_and_error(user):
    user.menu("Densities, threshold and error")
    assert texts(user) == {"x = 4.886", "P(error) = 0.1003"}


def test_a_binary_feature_is_bars(user):
    user.menu("The cell test: minimum risk")
    assert texts(user) == {"0.72", "0.06", "0.18", "0.04", "P(error) = 0.24"}
    (posteriors,) = model_figures(user.run)
    assert [bar[:, 1].max() for bar in marks(posteriors, Area)[0].rings] == pytest.approx([72 / 78, 18 / 22])


@pytest.mark.parametrize("features", [[1, 2], [1, 2, 3, 4]])
def test_no_row_seems_to_be_inside_a_hard_margin(user, experiment_file, features):
    user.open(experiment_file(data=IRIS | {"features": features}, models=[{"algorithm": "svm", "hard_margin": True}]))
    assert (user.drawn("margins") is None) == bool(user.decision.scene_shown.plane.slice)
    for area in marks(model_figures(user.run)[0], Area):
        g, rows = area.rings[0].T
        assert np.abs(g[rows > 0]).min() == pytest.approx(1)


def test_relaxation_at_rate_1_puts_the_row_on_the_margin_drawn(user):
    user.menu("Relaxation")
    user.use("Relaxation", margin=2.5)
    user.state.playback.seek(3)
    user.settle()
    model, plane = user.state.playback.step.model, user.decision.scene_shown.plane
    ends = np.vstack([user.drawn("margins")[[0, 1, 3, 4]], user.drawn("this step")])
    assert np.abs(model.g(plane.lift(ends))) == pytest.approx(2.5)


def test_the_nearest_mean_boundary_bisects_the_segment_drawn(user):
    user.menu("Nearest mean")
    ends = user.drawn("between the means")
    assert ends == pytest.approx(user.drawn("class means"))
    for point in user.drawn("boundary"):
        assert np.linalg.norm(point - ends[0]) == pytest.approx(np.linalg.norm(point - ends[1]))


def test_rows_lie_on_the_sigmoid_at_their_own_g(user):
    user.menu("Logistic regression")
    g = user.run.fit.model.g(user.run.fold.x)
    rows = np.vstack([mark.xy for mark in marks(model_figures(user.run)[0], Points)])
    assert rows == pytest.approx(np.column_stack([g, expit(g)]))


def test_the_numbers_of_the_lesson_on_c(user):
    user.menu("C: the price of a violation")
    for C, width, count in (0.01, 4.25, 50), (100, 0.9, 12):
        user.use("Support vector machine", C=C)
        assert 2 / np.linalg.norm(user.run.fit.model.weights) == pytest.approx(width, abs=0.005)
        assert len(user.drawn("support vectors")) == count


def test_the_numbers_of_the_lesson_on_overfitting(user):
    user.menu("Overfitting")
    assert mistakes(user) == [0, 20]
    user.use("Support vector machine", gamma=0.1)
    assert mistakes(user) == [7, 10]


def test_the_numbers_of_the_lesson_on_cross_validation(command):
    one, fifteen = command("run", lesson_files("generalising")[2])["models"]
    assert (one["train_accuracy"], one["test_accuracy"], fifteen["test_accuracy"]) == pytest.approx((1, 0.87, 0.93))
