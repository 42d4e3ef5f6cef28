"""Samples and the list of variants that the algorithm tests share."""

from dataclasses import replace
from functools import cache

import numpy as np
from scipy.optimize import linear_sum_assignment
from sklearn import datasets
from sklearn.metrics.cluster import contingency_matrix

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.evaluation.task import Clustering
from separatrix.algorithms.transforms.scaling import Standardise
from tests.algorithms.ridge import Ridge
from tests.algorithms.variants import compose, densities, networks, rules

THREE_POINTS = [[3, 3], [4, 3], [1, 1]], [0, 0, 1]
XOR = [[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]


def make(key, **settings):
    return ALGORITHMS[key](**settings)


def samples_of(x, labels, standardise=False, seed=0):
    x, labels = np.array(x, dtype=float, order="C"), np.array(labels, dtype=np.intp)
    units = Pipeline((Standardise.fitted(x),) if standardise else ())
    classes = tuple(f"class {label}" for label in range(labels.max() + 1))
    features = tuple(f"f{column + 1}" for column in range(x.shape[1]))
    return TrainingSet(units.apply(x), labels, classes, features, np.arange(len(x)) + 1, units, seed)


@cache
def table(name):
    return getattr(datasets, f"load_{name}")(return_X_y=True)


def dataset(name, classes=None, features=slice(None), standardise=False):
    x, labels = table(name)
    if classes:
        kept = np.isin(labels, classes)
        x, labels = x[kept], [classes.index(label) for label in labels[kept]]
    return samples_of(x[:, features], labels, standardise)


def banknote(shared, features=slice(None)):
    cells = np.loadtxt(shared / "datasets" / "data_banknote_authentication.txt", delimiter=",")
    return samples_of(cells[:, :4][:, features], cells[:, 4])


def blobs(rows=60, features=2, classes=2, gap=8.0, seed=0):
    """Unit Gaussians on a circle in the first two features, `gap` across."""
    labels = np.arange(rows) % classes
    x = np.random.default_rng(seed).standard_normal((rows, features))
    angles = 2 * np.pi * labels / classes + 0.7
    x[:, :2] += gap / 2 * np.column_stack([np.cos(angles), np.sin(angles)])[:, :features]
    return x, labels


def accuracy(model, samples):
    """Clusters are first matched to the classes, one to one."""
    predicted = model.predict(samples.x)
    if not model.geometry().clusters:
        return np.mean(predicted == samples.labels)
    counts = contingency_matrix(samples.labels, predicted)
    return counts[linear_sum_assignment(counts, maximize=True)].sum() / len(predicted)


def is_clustering(algorithm):
    return isinstance(algorithm.task, Clustering)


def suited(algorithm, classes):
    """A clustering method is asked for as many clusters as there are classes."""
    return replace(algorithm, clusters=classes) if is_clustering(algorithm) else algorithm


def finish(work):
    """What a generator returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def evaluate(equation, x):
    terms = x if equation.powers is None else np.prod(x[:, None, :] ** equation.powers, axis=2)
    return terms @ equation.weights + equation.bias


_SHORT = {"max_epochs": 40, "max_iterations": 150}
_VARIANTS = [
    *((key, {}) for key in ALGORITHMS),
    ("perceptron", {"order": "shuffled", "start": "random", "rate": 0.1}),
    ("perceptron", {"multiclass": "one-vs-rest"}),
    ("perceptron", {"multiclass": "one-vs-one", "feature_degree": 2}),
    ("pocket", {"best_by": "criterion", "multiclass": "one-vs-one"}),
    ("batch-perceptron", {"start": "least-squares"}),
    ("relaxation", {"mode": "batch"}),
    ("lms", {"mode": "single-sample", "order": "shuffled"}),
    ("pseudo-inverse", {"feature_degree": 3}),
    ("fisher", {"threshold": "prior", "multiclass": "one-vs-one"}),
    ("fisher", {"feature_degree": 2}),
    ("svm", {"hard_margin": True, "multiclass": "one-vs-one"}),
    ("svm", {"kernel": "rbf"}),
    ("svm", {"kernel": "rbf", "hard_margin": True}),
    ("svm", {"kernel": "polynomial"}),
    ("logistic", {"method": "gradient"}),
    ("knn", {"k": 3, "metric": "manhattan", "votes": "distance"}),
    *(("bayes", {"covariance": form}) for form in ("shared", "diagonal", "spherical")),
    *(
        ("bayes", {"covariance": form, "estimate": "bayesian"})
        for form in ("per-class", "shared", "diagonal", "spherical")
    ),
    ("bayes", {"density": "bernoulli"}),
    ("bayes", {"density": "bernoulli", "smoothing": 0}),
    ("bayes", {"density": "parzen"}),
    ("bayes", {"reject_loss": 0.4}),
    ("kmeans", {"start": "first"}),
    ("fuzzy-c-means", {"fuzziness": 1.3}),
    *rules.VARIANTS,
    *densities.VARIANTS,
    *compose.VARIANTS,
    *networks.VARIANTS,
]
VARIANTS = {
    " ".join([key, *(f"{name}={value}" for name, value in settings.items())]): make(
        key, **{name: value for name, value in _SHORT.items() if hasattr(ALGORITHMS[key], name)}, **settings
    )
    for key, settings in _VARIANTS
} | {"the manual's example": Ridge()}
