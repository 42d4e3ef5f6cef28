"""The matrices that a closed-form method shows are those that lead to its weights."""

import numpy as np
import pytest

from tests.algorithms.helpers import blobs, dataset, make, samples_of


def shown(model, samples):
    return [np.array([row[1:] for row in sheet.rows]) for sheet in model.details(samples).sheets]


@pytest.mark.parametrize("samples", [dataset("wine", (0, 1)), samples_of(*blobs(30_000, 8, gap=3))])
def test_fishers_scatter_takes_w_to_the_gap_between_the_means(samples):
    model = make("fisher").fit(samples).model
    (m1, m2), Sw = shown(model, samples)
    assert Sw @ model.weights == pytest.approx(m1 - m2)


def test_the_directions_solve_the_eigenproblem_of_the_two_scatters():
    samples = dataset("wine")
    model = make("fisher").fit(samples).model
    _, W, Sw, Sb = shown(model, samples)
    np.testing.assert_allclose(Sb @ W, Sw @ W * model.ratios, rtol=1e-6)
    np.testing.assert_allclose(Sw + Sb, np.cov(samples.x.T, bias=True) * len(samples.x), rtol=1e-6)


@pytest.mark.parametrize("key", ["fisher", "nearest-mean"])
@pytest.mark.parametrize("classes", [2, 3])
def test_means_that_only_rounding_parts_are_the_same(key, classes):
    rows = np.array([[0.1, 0.7], [0.2, -0.3], [-0.3, 0.9]])
    x = np.vstack([np.roll(rows, shift, axis=0) for shift in range(classes)])
    assert "same mean" in make(key).fit(samples_of(x, np.repeat(range(classes), 3))).reason
