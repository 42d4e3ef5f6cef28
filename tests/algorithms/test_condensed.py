"""A table condensed to a few rows has the same squared error for every weight vector."""

import numpy as np
import pytest

from separatrix.algorithms.numerics.least_squares import LeastSquares, condensed
from tests.algorithms.helpers import finish


@pytest.mark.parametrize("shape", [(200, 5), (6, 5), (4, 30), (900, 40)])
@pytest.mark.parametrize("dependent", [False, True])
def test_the_condensed_table_has_the_same_loss_and_solution(shape, dependent):
    rng = np.random.default_rng(0)
    x, y = rng.normal(3, 2, shape), rng.choice([-1.0, 1.0], shape[0])
    if dependent:
        x[:, 0], x[:, 1] = 7, x[:, 2] - x[:, 3]
    augmented = np.column_stack([x, np.ones(len(x))])
    root, c, rest = finish(condensed(x, y))
    assert len(root) <= shape[1] + 1
    assert root.flags.c_contiguous
    for a in rng.normal(size=(3, shape[1] + 1)):
        assert np.square(root @ a - c).sum() / 2 + rest == pytest.approx(np.square(augmented @ a - y).sum() / 2)
    assert LeastSquares(root, c, rest).weights == pytest.approx(np.linalg.pinv(augmented, 1e-10) @ y, abs=1e-8)
