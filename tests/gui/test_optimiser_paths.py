"""Weight space draws the paths of the compared models that go down the same criterion."""

import numpy as np

from separatrix.algorithms.linear.lms import Lms
from separatrix.algorithms.probabilistic.logistic import Logistic
from separatrix.gui.figures.marks import Stroke


def rivals(user):
    return {mark.label: mark.xy for mark, _ in user.weights.plot.drawn if isinstance(mark, Stroke) and mark.of_model}


def test_the_optimisers_race(user):
    user.menu("Five optimisers in one valley")
    user.press("Right")
    user.press("Right")
    paths = rivals(user)
    assert list(paths) == ["Momentum", "Adagrad", "RMSProp", "Adam"]
    assert user.drawn("Plain descent", user.weights.plot) is not None
    adam = user.session.experiment.models[4].fit(user.run.fold.training).history
    assert np.array_equal(paths["Adam"], [adam.step(visit).model.weights for visit in range(3)])


def test_a_model_with_another_criterion_is_not_drawn(user):
    user.menu("Five optimisers in one valley")
    user.session.change(models=(Lms(ridge=1), Lms(ridge=2), Lms(), Logistic(), Lms(ridge=1, optimiser="adam")))
    user.settle()
    (name,) = rivals(user)
    assert "Adam" in name
