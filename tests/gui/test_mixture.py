"""EM in the window."""

import numpy as np
import pytest


@pytest.mark.parametrize("log", [False, True])
def test_the_likelihood_is_in_sight_although_it_is_negative(user, log):
    user.use("Gaussian mixture")
    if log:
        user.click(user.details.log)
    (figure,) = user.details.figures
    heights = figure.marks[0].xy[:, 1]
    assert figure.box.bottom < heights[0] < heights[-1] < figure.box.top
    assert heights[0] < 0
    assert np.diff(heights).min() >= 0
