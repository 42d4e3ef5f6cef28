import tracemalloc

import numpy as np
import pytest

from separatrix.algorithms.compose.subproblems import Subproblem
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import accuracy, blobs, dataset, make, samples_of

IRIS = dataset("iris")
GRID = np.random.default_rng(0).uniform(-6, 6, (3000, 2))


def test_the_history_is_the_subproblems_end_to_end():
    perceptron = make("perceptron", multiclass="one-vs-one", max_epochs=5)
    history = perceptron.fit(IRIS).history
    parts = [perceptron.fit(Subproblem.of(IRIS, *pair).samples) for pair in ((0, 1), (0, 2), (1, 2))]
    assert history.visits == sum(part.history.visits for part in parts)
    assert history.updates == sum(part.history.updates for part in parts)

    seam = parts[0].history.visits + parts[1].history.visits
    step = history.step(seam + 51)
    assert step.explain().lines[0] == ("problem", "class 1 against class 2")
    assert step.explain().rows.tolist() == [100]
    assert step.cells()[:2] == ("class 1 against class 2", 101)
    lines = step.model.geometry().lines
    assert [(line.first, line.second) for line in lines] == [(0, 1), (0, 2), (1, 2)]
    assert lines[0].model.numbers() == parts[0].model.numbers()
    assert lines[2].model.numbers() == parts[2].history.step(51).model.numbers()
    assert len(history.step(seam).model.geometry().lines) == 2
    assert [history.epoch_end(visit) for visit in (seam - 1, seam, history.visits)] == [
        seam,
        seam + 100,
        history.visits,
    ]


def test_the_subproblem_that_did_not_converge_is_named():
    fit = make("perceptron", multiclass="one-vs-one", max_epochs=20).fit(IRIS)
    assert fit.stop == "limit"
    assert fit.reason.startswith("1 of 3 two-class problems ran to the limit. class 1 against class 2:")
    failed = make("svm", hard_margin=True).fit(IRIS)
    assert (failed.stop, failed.model) == ("infeasible", None)
    assert failed.reason.startswith("class 1 against the rest: No line")


@pytest.mark.parametrize("scheme", ["one-vs-rest", "one-vs-one"])
def test_ambiguous_regions(scheme):
    model = make("pseudo-inverse", multiclass=scheme).fit(samples_of(*blobs(12, classes=3, gap=4))).model
    signs = np.array([line.model.g(GRID) > 0 for line in model.geometry().lines])
    expected = signs.sum(axis=0) != 1 if scheme == "one-vs-rest" else (signs[0] == signs[2]) & (signs[0] != signs[1])
    assert expected.any()
    assert np.array_equal(model.ambiguous(GRID) > 0, expected)


def test_support_vectors_index_the_whole_set():
    model = make("svm", multiclass="one-vs-one").fit(IRIS).model
    inside = np.zeros(150, bool)
    for line in model.geometry().lines:
        y = (IRIS.labels == line.first) * 1 - (IRIS.labels == line.second)
        inside |= (y != 0) & (y * line.model.g(IRIS.x) < 1 + 1e-6)
    assert np.array_equal(model.geometry().support, np.flatnonzero(inside))


def test_fisher_gives_each_subproblem_its_share_of_the_priors():
    model = make("fisher", multiclass="one-vs-rest", threshold="prior", priors=[5, 3, 2]).fit(IRIS).model
    alone = make("fisher", threshold="prior", priors=[3, 7]).fit(Subproblem.of(IRIS, 1).samples).model
    assert model.parts[1].augmented == pytest.approx(alone.augmented)


def test_least_squares_masks_the_middle_iris():
    assert accuracy(make("pseudo-inverse").fit(IRIS).model, IRIS) == pytest.approx(127 / 150)


def test_too_many_pairs_are_refused():
    with pytest.raises(UserError, match="780 two-class problems"):
        make("fisher", multiclass="one-vs-one").fit(samples_of(*blobs(80, classes=40)))


def test_the_subproblems_share_one_allowance_for_their_checkpoints(monkeypatch):
    monkeypatch.setattr("separatrix.algorithms.base.driver.CHECKPOINT_BYTES", 1_000_000)
    samples = samples_of(*blobs(600, classes=5, gap=9))
    tracemalloc.start()
    fit = make("ho-kashyap", rate=0.001, max_iterations=1500).fit(samples)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert fit.history.updates == 5 * 1500
    assert held < 1_300_000
    assert fit.history.step(7500).model.numbers() == fit.model.numbers()


@pytest.mark.parametrize("scheme", ["one-vs-one", "one-vs-rest"])
@pytest.mark.parametrize("key", ["perceptron", "pocket", "lms", "ho-kashyap", "logistic", "svm"])
def test_rows_that_are_copied_again_give_the_same_run(key, scheme, monkeypatch):
    samples, algorithm = samples_of(*blobs(120, 3, classes=4, gap=3)), make(key, multiclass=scheme)
    kept = algorithm.fit(samples)
    monkeypatch.setattr("separatrix.algorithms.compose.subproblems.KEPT_CELLS", 0)
    shelved = algorithm.fit(samples)
    assert shelved.model.numbers() == kept.model.numbers()
    assert shelved.model.details(samples).lines == kept.model.details(samples).lines
    for visit in np.random.default_rng(0).integers(kept.history.visits, size=12).tolist() if kept.history else ():
        one, other = kept.history.step(visit), shelved.history.step(visit)
        assert (one.cells(), one.explain().lines) == (other.cells(), other.explain().lines)
        assert np.array_equal(one.mistakes(), other.mistakes())


def test_one_against_one_holds_about_one_copy_of_a_large_table():
    samples = samples_of(*blobs(4000, 100, classes=8, gap=3))
    perceptron = make("perceptron", multiclass="one-vs-one", max_epochs=2)
    perceptron.fit(samples)  # compiles
    tracemalloc.start()
    history = perceptron.fit(samples).history
    for visit in range(0, history.visits, 1000):
        history.step(visit).losses()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.5 * samples.x.nbytes
