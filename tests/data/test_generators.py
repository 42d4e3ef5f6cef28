import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from separatrix.data import generators
from separatrix.data.populations import Gaussians, Target


@given(st.integers(0, 1000), st.floats(0.1, 3))
def test_separable_points_keep_their_margin(seed, margin):
    random = np.random.default_rng(seed)
    x = np.vstack(generators.separable(random, 30, margin, *generators.random_frame(random)))
    widest = 2 / np.linalg.norm(SVC(kernel="linear", C=1e6).fit(x, np.repeat([0, 1], 30)).coef_)
    assert widest >= margin * 0.999


def test_gaussians_have_the_chosen_means_and_covariances():
    covariance = np.array([[2, -0.8], [-0.8, 0.5]])
    cloud = Gaussians(np.array([[3, -1]]), covariance[None], np.array([1])).sample(np.random.default_rng(0), 50_000).x
    assert cloud.mean(axis=0) == pytest.approx([3, -1], abs=0.02)
    assert np.cov(cloud.T) == pytest.approx(covariance, abs=0.03)


@pytest.mark.parametrize("make", [Target.line, Target.circle])
def test_a_target_labels_the_square_and_noise_flips_its_share(make):
    random = np.random.default_rng(1)
    target = make(random, 0.1)
    x, labels = target.sample(random, 50_000)
    assert np.abs(x).max() <= 1
    assert x.var(axis=0) == pytest.approx([1 / 3, 1 / 3], abs=0.01)
    assert np.mean(labels != (target.g(x) <= 0)) == pytest.approx(0.1, abs=0.005)
