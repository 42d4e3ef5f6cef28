import numpy as np
import pytest

from separatrix.algorithms import ALGORITHMS
from separatrix.data.samples import Selection
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.resources.jobs import finish


@pytest.fixture(scope="session")
def compared():
    """Load and compare. A model is an algorithm's key, or a key with settings."""

    def run(source, *models, selection=None, **keys):
        pairs = [(model, {}) if isinstance(model, str) else model for model in models]
        algorithms = tuple(ALGORITHMS[key](**settings) for key, settings in pairs)
        loaded = finish(load_tables(Experiment(source, selection or Selection(), models=algorithms, **keys)))
        return loaded, finish(compare(SplitPlan(loaded), algorithms))

    return run


@pytest.fixture(scope="session")
def three_points(compared):
    """The textbook's three points under any names. The perceptron ends at x₁ + x₂ − 3 = 0 after seven updates."""

    def run(*models, name="three", features=("x1", "x2"), classes=("yes", "no"), **keys):
        columns = (
            Column(features[0], np.array([3.0, 4, 1])),
            Column(features[1], np.array([3.0, 3, 1])),
            Column.of_text("class", [classes[0], *classes], "class"),
        )
        table = Table(name, columns, np.arange(1, 4))
        return compared(table, *(models or ["perceptron"]), evaluation=Evaluation(method="training"), **keys)

    return run


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(28, "No space left on device")

    return lambda: monkeypatch.setattr("separatrix.gui.experiment.storage.atomic.os.fsync", refuse)
