"""Training and prediction of every algorithm, beside scikit-learn's fastest equivalent in the same run.

python -m tests.benchmarks.algorithms [--quick] [ROWSxFEATURES…] [WORD…]

Shapes such as 50000x200 replace the usual ones. Words keep only the rows whose name or shape holds them all.
"""

import re
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean
from time import perf_counter, sleep

import numpy as np
from scipy.optimize import linprog
from sklearn.base import clone
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression, Perceptron, RidgeClassifier, SGDClassifier
from sklearn.multiclass import OneVsOneClassifier
from sklearn.naive_bayes import BernoulliNB, GaussianNB
from sklearn.neighbors import KernelDensity, KNeighborsClassifier, NearestCentroid
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from sklearn.svm import SVC, LinearSVC
from threadpoolctl import ThreadpoolController

from separatrix.algorithms.linear.separability import separable
from separatrix.algorithms.numerics.compiling import account
from separatrix.data.catalog import load_dataset
from separatrix.data.samples import Selection, select
from tests.algorithms.helpers import finish, make, samples_of
from tests.benchmarks.tables import clouds

SHAPES = ((20_000, 10), (200_000, 50), (1_000_000, 2), (20_000, 200))
DATASETS = (("iris", ("versicolor", "virginica")), ("banknote", None), ("digits", ("3", "8")))
MOST_SVC_WORK = 2e9  # cells × support vectors, beyond which the linear SVC takes minutes
EPOCHS = 10
THREADS = ThreadpoolController()


class LeastSquaresClassifier(LinearRegression):
    def predict(self, x):
        return super().predict(x) > 0.5


class ParzenClassifier(KernelDensity):
    def fit(self, x, labels):
        self.windows_ = [KernelDensity(bandwidth=self.bandwidth, rtol=1e-4).fit(x[labels == c]) for c in (0, 1)]
        return self

    def predict(self, x):
        return np.argmax([window.score_samples(x) for window in self.windows_], axis=0)


@dataclass(frozen=True)
class Case:
    name: str
    algorithm: object
    peers: tuple
    most_rows: int = 10**9
    most_features: int = 10**9
    queries: int = 10**9
    classes: int = 2
    lazy: bool = False  # the work is in prediction, so training alone means nothing
    remark: str = ""


def cases():
    def perceptron(shuffle):
        return Perceptron(max_iter=EPOCHS, tol=None, shuffle=shuffle)

    epochs = {"max_epochs": EPOCHS}
    sgd = partial(SGDClassifier, penalty=None, max_iter=EPOCHS, tol=None, shuffle=False)
    widrow_hoff = sgd(loss="squared_error", learning_rate="constant", eta0=1e-5)
    squares = LeastSquaresClassifier(), RidgeClassifier(alpha=1e-9)
    lda = (LinearDiscriminantAnalysis(solver="lsqr"),)
    logistic = LogisticRegression(), LogisticRegression(solver="newton-cholesky")
    unlike = "no equivalent; the peer is the nearest"
    return [
        Case("perceptron, cyclic", make("perceptron", **epochs), (perceptron(False),)),
        Case("perceptron, shuffled", make("perceptron", order="shuffled", **epochs), (perceptron(True),)),
        Case("pocket", make("pocket", **epochs), (perceptron(True),), remark=unlike),
        Case("batch perceptron", make("batch-perceptron", **epochs), (perceptron(False),), remark=unlike),
        Case("dual perceptron", make("dual-perceptron", **epochs), (perceptron(False),), 3000, remark=unlike),
        Case("relaxation", make("relaxation", rate=1, **epochs), (sgd(learning_rate="pa1", eta0=1e9),)),
        Case(
            "linear machine", make("perceptron", multiclass="linear-machine", **epochs), (perceptron(False),), classes=4
        ),
        Case("pseudo-inverse", make("pseudo-inverse"), squares),
        Case("pseudo-inverse, one against the rest", make("pseudo-inverse"), squares[1:], classes=4),
        Case(
            "pseudo-inverse, one against one",
            make("pseudo-inverse", multiclass="one-vs-one"),
            (OneVsOneClassifier(squares[1]),),
            classes=4,
        ),
        Case(
            "pseudo-inverse, degree 2",
            make("pseudo-inverse", feature_degree=2),
            (make_pipeline(PolynomialFeatures(2, include_bias=False), squares[1]),),
            most_features=10,
        ),
        Case("LMS, batch", make("lms"), squares),
        Case("LMS, single sample", make("lms", mode="single-sample", rate=1e-5, max_iterations=EPOCHS), (widrow_hoff,)),
        Case(
            "Ho–Kashyap, 10 iterations",
            make("ho-kashyap", max_iterations=EPOCHS),
            (widrow_hoff,),
            20_000,
            remark=unlike,
        ),
        Case("Fisher", make("fisher"), lda),
        Case(
            "Fisher, multiple discriminants", make("fisher"), (LinearDiscriminantAnalysis(solver="eigen"),), classes=4
        ),
        Case("linear SVM", make("svm"), (LinearSVC(loss="hinge"), SVC(kernel="linear"))),
        Case("RBF SVM", make("svm", kernel="rbf"), (SVC(),), 10_000, queries=2000),
        Case("Bayes, per class", make("bayes"), (QuadraticDiscriminantAnalysis(solver="eigen"),)),
        Case("Bayes, shared", make("bayes", covariance="shared"), lda),
        Case("Bayes, diagonal", make("bayes", covariance="diagonal"), (GaussianNB(),)),
        Case("Bayes, binary", make("bayes", density="bernoulli", threshold=0), (BernoulliNB(),)),
        Case(
            "Bayes, Parzen",
            make("bayes", density="parzen", bandwidth=0.5),
            (ParzenClassifier(bandwidth=0.5),),
            10_000,
            queries=500,
            lazy=True,
        ),
        Case("logistic", make("logistic"), logistic),
        Case("softmax", make("logistic", multiclass="softmax"), logistic[:1], classes=4),
        Case(
            "KNN",
            make("knn"),
            (KNeighborsClassifier(10), KNeighborsClassifier(10, algorithm="brute")),
            queries=2000,
            lazy=True,
        ),
        Case(
            "multilayer perceptron",
            make("mlp", rate=0.01, min_loss="none", **epochs),
            (MLPClassifier((32,), alpha=0, batch_size=32, learning_rate_init=0.01, max_iter=EPOCHS),),
            20_000,
            classes=4,
        ),
        Case("nearest mean", make("nearest-mean"), (NearestCentroid(),)),
    ]


def timed(action, budget=0.25):
    """The least time of as many runs as fit the budget, and the result."""
    sleep(0.1)  # the threads of BLAS spin for a while after their last job, and would take a core from this one
    times = []
    while sum(times) < budget and len(times) < 7:
        start = perf_counter()
        result = action()
        times.append(perf_counter() - start)
    return min(times), result


def timed_as_in_the_app(action, budget=0.25):
    """The app keeps BLAS to one thread. The peers keep their default."""
    with THREADS.limit(limits=1, user_api="blas"):
        return timed(action, budget)


def hinge_objective(w, b, samples):
    return w @ w / 2 + np.maximum(1 - samples.y * (samples.x @ w + b), 0).sum()


def race(case, samples, shape):
    account().patience = 0  # as in the app, once its loops are compiled
    x, labels = samples.x[: case.queries], samples.labels[: case.queries]
    case.algorithm.fit(samples).model.predict(x)  # compile first
    training, fit = timed_as_in_the_app(lambda: case.algorithm.fit(samples))
    predicting, ours = timed_as_in_the_app(lambda: fit.model.predict(x))
    entries = []
    for peer in case.peers:
        if getattr(peer, "kernel", "") == "linear" and x.size * len(fit.model.support) > MOST_SVC_WORK:
            continue
        if fit.history and fit.stop == "converged" and getattr(peer, "tol", 0) is None:
            epochs = -(-fit.history.visits // max(fit.history.epoch_end(0), 1)) if case.classes == 2 else EPOCHS
            peer = clone(peer).set_params(max_iter=max(epochs, 1))  # it cannot tell that it has converged
        peer_training, _ = timed(partial(peer.fit, samples.x, samples.labels))
        peer_predicting, theirs = timed(partial(peer.predict, x))
        entries.append((peer_training + case.lazy * peer_predicting, peer_predicting, peer, theirs))
    peer_training, peer_predicting, peer, theirs = min(entries, key=lambda entry: entry[0])
    remarks = [f"{type(peer).__name__}; accuracy {np.mean(ours == labels):.3f} against {np.mean(theirs == labels):.3f}"]
    if case.name == "linear SVM":
        objective = hinge_objective(fit.model.weights, fit.model.bias, samples)
        remarks.append(
            f"objective {objective / hinge_objective(-peer.coef_[0], -peer.intercept_[0], samples):.6f} of its"
        )
    remark = "; ".join(filter(None, [*remarks, "{:,} × {}".format(*samples.x.shape), case.remark]))
    if case.lazy:
        yield f"{case.name}: train and predict {len(x):,}", shape, training + predicting, peer_training, remark
    else:
        yield f"{case.name}: train", shape, training, peer_training, remark
        yield f"{case.name}: predict", shape, predicting, peer_predicting, f"{len(x):,} rows"


def separability(samples, shape):
    """The peer gets a part of the rows, since the whole program takes minutes."""
    ours, answer = timed_as_in_the_app(lambda: finish(separable(samples.x, samples.y)))
    part = (np.column_stack([samples.x[:5000], np.ones(5000)])) * samples.y[:5000, None]
    theirs, _ = timed(lambda: linprog(np.zeros(part.shape[1]), A_ub=-part, b_ub=-np.ones(5000), bounds=(None, None)))
    return "separability", shape, ours, theirs, f"{answer}; HiGHS on the first 5,000 rows only"


def rows(quick, words=()):
    """(what, shape, our seconds, peer seconds, remark). Quick keeps to the smallest shape."""

    shapes = [tuple(map(int, word.split("x"))) for word in words if re.fullmatch(r"\d+x\d+", word)]
    words = [word for word in words if not re.fullmatch(r"\d+x\d+", word)]

    def wanted(*texts):
        return all(word in " ".join(texts) for word in words)

    with warnings.catch_warnings(action="ignore"):
        for n, d in shapes or (SHAPES[:1] if quick else SHAPES):
            for kind in ("separable", "overlapping"):
                tables = {}
                for case in cases():
                    size = min(n, case.most_rows), d, case.classes
                    shape = f"{n:,} × {d}, {kind}"
                    if d <= case.most_features and wanted(case.name, shape):
                        tables[size] = tables.get(size) or clouds(*size, kind == "overlapping")
                        yield from race(case, tables[size], shape)
                if wanted("separability", shape := f"{n:,} × {d}, {kind}"):
                    yield separability(clouds(n, d, 2, kind == "overlapping"), shape)
        for name, classes in () if shapes else DATASETS:
            chosen = select(finish(load_dataset(name)), Selection(classes=classes))
            for case in cases():
                if case.classes == 2 and chosen.x.shape[1] <= case.most_features and wanted(case.name, name):
                    with suppress(np.linalg.LinAlgError):  # the peer refuses the constant pixels of digits
                        yield next(race(case, samples_of(chosen.x, chosen.labels), name))


def print_table(rows):
    print("| what | shape | ours, ms | peer, ms | ratio | remark |\n|---|---|--:|--:|--:|---|")
    chosen, printed = [word for word in sys.argv[1:] if word != "--quick"], []
    for row in rows("--quick" in sys.argv, chosen):
        what, shape, ours, theirs, remark = row
        print(
            f"| {what} | {shape} | {ours * 1e3:.2f} | {theirs * 1e3:.2f} | {theirs / ours:.1f} | {remark} |", flush=True
        )
        printed.append(row)
    return printed


def print_ratios(measured):
    """A row for each algorithm and a column for each shape, with the separable ratio, then the overlapping one."""
    for task in "train", "predict":
        ratios = {}
        for what, shape, ours, theirs, _ in measured:
            name, _, job = what.rpartition(": ")
            if job.startswith(task):
                ratios.setdefault(name, {}).setdefault(shape.partition(", ")[0], []).append(theirs / ours)
        shapes = list(dict.fromkeys(shape for cells in ratios.values() for shape in cells))
        print(f"\n| {task} | " + " | ".join(shapes) + " |\n|---|" + "--:|" * len(shapes))
        for name, cells in ratios.items():
            texts = (" / ".join(f"{ratio:.1f}" for ratio in cells.get(shape, ())) for shape in shapes)
            print(f"| {name} | " + " | ".join(texts) + " |")
        large = [ratio for cells in ratios.values() for shape in cells if "×" in shape for ratio in cells[shape]]
        if large:
            print(f"\nGeometric mean over the generated tables: {geometric_mean(large):.1f}")


if __name__ == "__main__":
    print_ratios(print_table(rows))
