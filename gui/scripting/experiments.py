"""From a caller's arrays and estimator to an experiment."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from separatrix.algorithms import KMeans, Perceptron
from separatrix.algorithms.base import inputs
from separatrix.algorithms.base.inputs import Labels
from separatrix.algorithms.estimators.estimator import Estimator
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation


def apart(X: Any, y: Any) -> tuple[Any, Any]:
    """y may name a column of the DataFrame X."""
    if not isinstance(y, str):
        return X, y
    if y not in inputs.column_names(X):
        raise ValueError(f"X has no column {y!r}. Give the name of its class column, or the labels themselves.")
    return X.drop(columns=y), X[y]


def checked(model: Any) -> Estimator:
    if not isinstance(model, Estimator):
        raise ValueError(f"The model must be one from separatrix.algorithms, such as Pocket(), and not {model!r:.80}.")
    return model


def table_of(x: Floats, features: Sequence[str], labels: Labels | None) -> Table:
    columns = [Column(name, values) for name, values in zip(features, x.T, strict=True)]
    if len(set(features)) < len(features):
        raise ValueError("Two columns of X have the same name. Rename one.")
    if labels:
        name = "class"
        while name in features:
            name += "′"
        columns.append(Column(name, labels.codes.astype(float), "class", labels.names))
    return Table("X", tuple(columns), np.arange(len(x)) + 1)


def experiment_of(X: Any, y: Any, model: Any) -> Experiment:
    """It trains on all the rows, as `fit` does. With no model, the window decides whether to standardise."""
    X, y = apart(X, y)
    x = inputs.numbers(X)
    estimator = checked((KMeans if y is None else Perceptron)() if model is None else model)
    labels = None if y is None and not estimator.algorithm_class.task.supervised else Labels.of(y, len(x))
    algorithm, standardize, seed = estimator.settings(labels)
    table = table_of(x, inputs.feature_names(X, x.shape[1]), labels)
    experiment = Experiment(table, evaluation=Evaluation(method="training"), models=(algorithm,), seed=seed)
    return experiment if model is None else replace(experiment, standardize=standardize)
