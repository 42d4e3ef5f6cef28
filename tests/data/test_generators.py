import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from separatrix.data import generators


@given(st.integers(0, 1000), st.floats(0.1, 3))
def test_separable_points_keep_their_margin(seed, margin):
    x = np.vstack(generators.separable(np.random.default_rng(seed), 30, margin))
    widest = 2 / np.linalg.norm(SVC(kernel="linear", C=1e6).fit(x, np.repeat([0, 1], 30)).coef_)
    assert widest >= margin * 0.999


def test_gaussians_have_the_chosen_means_and_covariances():
    covariance = np.array([[2, -0.8], [-0.8, 0.5]])
    (cloud,) = generators.gaussians(np.random.default_rng(0), 50_000, [[3, -1]], [covariance])
    assert cloud.mean(axis=0) == pytest.approx([3, -1], abs=0.02)
    assert np.cov(cloud.T) == pytest.approx(covariance, abs=0.03)
