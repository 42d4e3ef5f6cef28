"""Programs as students write them, with no use of ours. `slip` names the one thing that is done otherwise."""

from functools import cache
from itertools import islice

import numpy as np

from separatrix.data.samples import Selection
from separatrix.data.table import Column, Table
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.check import check
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.running import completed
from separatrix.resources.jobs import finish
from tests.algorithms.helpers import make


def points(x, labels):
    columns = [Column(f"x{j}", values.copy()) for j, values in enumerate(np.array(x, float).T, 1)]
    table = Table("points", (*columns, Column.of_text("class", map(str, labels), "class")), np.arange(len(x)) + 1)
    return table, Selection(), Evaluation(method="training")


def clouds(gap):
    random = np.random.default_rng(3)
    y = random.choice([1, -1], 40, p=[0.65, 0.35])
    return points(random.normal(size=(40, 3)) * [1, 2, 0.5] + y[:, None] * gap + 2, y)


DATA = {
    "textbook": points([[3, 3], [4, 3], [1, 1]], [1, 1, -1]),
    "grid": points([[1, 0], [0, 2], [2, -3], [3, 1], [-1, 1], [0, -1]], [1, -1, 1, 1, -1, -1]),
    "negative first": points([[1, 1], [3, 3], [4, 3]], [-1, 1, 1]),
    "outlier": points([[0, 0], [1, 1], [2, 0.5], [2.5, 0], [3, 1], [30, 2], [25, 0]], [1, 1, 1, -1, -1, -1, -1]),
    "flat": points([[0, 1], [1, 1], [3, 1], [2, 0], [4, 0], [7, 0]], [1, 1, 1, -1, -1, -1]),
    "apart": clouds(1.2),
    "mixed": clouds(0.3),
    "sepals": ("iris", Selection(("sepal length", "sepal width"), ("setosa", "versicolor"))),
    "overlap": ("iris", Selection(classes=("versicolor", "virginica"))),
    "irises": ("iris", Selection()),
}


@cache
def run_of(data, key, standardize=False, **settings):
    plan = SplitPlan(finish(load_tables(Experiment(*DATA[data], standardize=standardize))))
    return finish(completed(plan.fold(0), make(key, **settings)))


def rows_of(run, program, **keys):
    with np.errstate(all="ignore"):
        return np.array(list(islice(program(run.fold.training.x, run.fold.training.y, **keys), 6000)))


def yielded(run, rows, **keys):
    return finish(check(run, Answer("train.py", np.array(rows, float), from_program=True, **keys)))


def returned(run, row):
    return yielded(run, [row], final_only=True)


def printed(run, rows, decimals=6):
    rows = np.round(np.array(rows, float), decimals)
    return finish(check(run, Answer("trace.txt", rows, np.full(rows.shape, 0.5 / 10**decimals))))


def first_difference(right, wrong):
    """Counted from 1, between two traces with a row for each update."""
    same = [np.allclose(a, b, rtol=1e-6, atol=1e-9) for a, b in zip(right, wrong, strict=False)]
    return [*same, False].index(False) + 1


def perceptron(x, y, slip="", rate=1.0, start=0.0, epochs=500, seed=None, each="update"):
    a = np.zeros(x.shape[1] + 1) + start
    w, b, random = a[:-1], a[-1], np.random.default_rng(seed)
    y = (y + 1) / 2 if slip == "0/1" else y
    for _ in range(epochs):
        clean = True
        order = range(len(x)) if seed is None else random.permutation(len(x))
        for i in reversed(order) if slip == "backwards" else order:
            g = np.dot(w, x[i]) + b
            wrong = {"<": y[i] * g < 0, "predicts": (1 if g > 0 else -1) != y[i]}.get(slip, y[i] * g <= 0)
            if wrong:
                step = -rate * y[i] if slip == "minus" else rate * y[i]
                w, clean = w + step * x[i], False
                b += {"no bias": 0, "bias rate": y[i], "bias minus": -step}.get(slip, step)
            if each == "visit" or (wrong and each == "update"):
                yield np.append(w, b)
            if wrong and slip == "restart":
                break
        if each == "epoch":
            yield np.append(w, b)
        if clean:
            return


def with_ones(x):
    return np.column_stack([x, np.ones(len(x))])


def errors(run, rows):
    return (np.array(rows) @ with_ones(run.fold.training.x).T * run.fold.training.y <= 1e-9).sum(axis=-1)


def hesitant_pocket(x, y, epochs):
    X, a, best = with_ones(x), np.zeros(x.shape[1] + 1), np.inf
    for i in list(range(len(x))) * epochs:
        if y[i] * (X[i] @ a) <= 0:
            if (loss := np.sum(y * (X @ a) <= 0)) < best:
                best = loss
            else:
                a = a + y[i] * X[i]
    return a


def batch_perceptron(x, y, slip="", start=0.0, epochs=500):
    Y = with_ones(x) * y[:, None]
    a = np.zeros(Y.shape[1]) + start
    for _ in range(epochs):
        if not len(wrong := Y[Y @ a <= 0]):
            return
        a = a + {"mean": wrong.mean(axis=0), "over n": wrong.sum(axis=0) / len(Y)}.get(slip, wrong.sum(axis=0))
        yield a


def dual_perceptron(x, y):
    alpha, b, gram = np.zeros(len(x)), 0.0, x @ x.T
    for i in list(range(len(x))) * 500:
        if y[i] * (alpha * y @ gram[i] + b) <= 0:
            alpha[i] += 1
            b += y[i]
            yield np.append(alpha * y @ x, b)


def relaxation(x, y, rate=1.5):
    a = np.zeros(x.shape[1] + 1)
    for row in list(with_ones(x) * y[:, None]) * 500:
        if row @ a < 1:
            a = a + rate * (1 - row @ a) / (row @ row) * row
            yield a


def lms(x, y, rate, slip="", start=0.0, iterations=300):
    X = with_ones(x)
    a = np.zeros(X.shape[1]) + start
    for _ in range(iterations):
        gradient = X.T @ (X @ a - ((y + 1) / 2 if slip == "0/1" else y))
        a = a - rate * {"mean": 1 / len(x), "minus": -1}.get(slip, 1) * gradient
        yield a


def widrow_hoff(x, y, rate, epochs, seed=None):
    X, a, random = with_ones(x), np.zeros(x.shape[1] + 1), np.random.default_rng(seed)
    for _ in range(epochs):
        for i in range(len(x)) if seed is None else random.permutation(len(x)):
            a = a + rate * (y[i] - X[i] @ a) * X[i]
            yield a


def ho_kashyap(x, y, rate=0.9, beyond=0):
    Y, m = with_ones(x) * y[:, None], np.ones(len(x))
    yield (a := np.linalg.pinv(Y) @ m)
    while (Y @ a).min() <= 0 or (beyond := beyond - 1) >= 0:
        e = Y @ a - m
        m = m + rate * (e + abs(e))
        yield (a := np.linalg.pinv(Y) @ m)


def logistic(x, y, rate, slip="", iterations=100):
    X, a = with_ones(x), np.zeros(x.shape[1] + 1)
    for _ in range(iterations):
        gradient = X.T @ (1 / (1 + np.exp(-X @ a)) - (y > 0))
        a = a - rate * gradient / (1 if slip == "sum" else len(x))
        yield a


def fisher(x, y, slip="", priors=(1, 1)):
    one, two = (x[: len(x) // 2], x[len(x) // 2 :]) if slip == "halves" else (x[y > 0], x[y < 0])
    m1, m2 = one.mean(axis=0), two.mean(axis=0)
    Sw = np.cov(one.T) + np.cov(two.T) if slip == "cov" else (one - m1).T @ (one - m1) + (two - m2).T @ (two - m2)
    w = np.linalg.pinv(Sw) @ (m1 - m2)
    middle = w @ x.mean(axis=0) if slip == "weighted" else w @ (m1 + m2) / 2
    threshold = middle - np.log(priors[0] / priors[1]) / ((100 if slip == "N" else len(x)) - 2)
    return np.append(w, threshold if slip == "threshold" else -threshold)


def linear_machine(x, labels, seed=None):
    X, A, random = with_ones(x), np.zeros((labels.max() + 1, x.shape[1] + 1)), np.random.default_rng(seed)
    for _ in range(5):
        for i in range(len(x)) if seed is None else random.permutation(len(x)):
            g = A @ X[i]
            rival = max((k for k in range(len(A)) if k != labels[i]), key=lambda k: g[k])
            if g[labels[i]] <= g[rival]:
                A[labels[i]] += X[i]
                A[rival] -= X[i]
                yield A.flatten()


def kmeans(x, centres, middle=np.mean):
    while True:
        nearest = ((x[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
        moved = np.array([middle(x[nearest == k], axis=0) for k in range(len(centres))])
        if np.array_equal(moved, centres):
            return
        yield (centres := moved).ravel()
