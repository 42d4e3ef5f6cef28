"""How good predictions are."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks


def confusion(labels: Indices, predicted: Indices, classes: int) -> Indices:
    """A row for each true class; a column for each decision, the last being to reject."""
    width = classes + 1
    counts = np.zeros(classes * width, np.intp)
    for rows in blocks(len(labels), 1):
        counts += np.bincount(labels[rows] * width + predicted[rows] % width, minlength=len(counts))
    return counts.reshape(classes, width)


def accuracy(counts: Indices) -> float | None:
    """A rejected row is not a right one."""
    total = int(counts.sum())
    return int(counts.trace()) / total if total else None


def average_accuracy(counts: Indices) -> float | None:
    """The mean of the classes' own accuracies, over the classes that have rows."""
    rows = counts.sum(axis=1)
    return float(np.mean(counts.diagonal()[rows > 0] / rows[rows > 0])) if rows.any() else None


def kappa(counts: Indices) -> float | None:
    """Cohen's κ = (p₀ − pₑ)/(1 − pₑ), where pₑ is the accuracy that the same decisions would have by chance."""
    if (right := accuracy(counts)) is None:
        return None
    shares = counts / counts.sum()
    chance = float(shares.sum(axis=1) @ shares.sum(axis=0)[:-1])
    return (right - chance) / (1 - chance) if chance < 1 else None


def mean_risk(counts: Indices, losses: Floats) -> float:
    """`losses` has a row for each decision and a column for each true class."""
    return float((counts[:, : len(losses)] * losses.T).sum() / counts.sum())


def log_loss(labels: Indices, log_joint: Floats) -> float:
    """The mean of −ln P(true class | x). Where no class has any density, all are equally likely."""
    log_joint = np.where(np.isneginf(log_joint).all(axis=1, keepdims=True), 0.0, log_joint)
    log_joint -= log_joint.max(axis=1, keepdims=True)
    return float(np.mean(np.log(np.exp(log_joint).sum(axis=1)) - log_joint[np.arange(len(labels)), labels]))


def precision_recall_f1(counts: Indices) -> Floats:
    """A row for each class; NaN where nothing was predicted, or nothing was there to find."""
    right, predicted, present = counts.diagonal(), counts[:, :-1].sum(axis=0), counts.sum(axis=1)
    with np.errstate(invalid="ignore"):
        return np.column_stack([right / predicted, right / present, 2 * right / (predicted + present)])


def leads(scores: Floats) -> Floats:
    """How far each column is ahead of the best of the others."""
    runner_up, best = np.partition(scores, -2, axis=1)[:, -2:].T[:, :, None]
    return np.asarray(scores - np.where(scores == best, runner_up, best))


def roc(positive: Indices, score: Floats) -> Floats:
    """The false and true positive rates as the threshold falls. Tied scores move together."""
    order = np.argsort(-score)
    ends = np.append(np.flatnonzero(np.diff(score[order])), len(score) - 1)
    true = np.cumsum(positive[order])[ends]
    false = ends + 1 - true
    return np.vstack([[0, 0], np.column_stack([false / false[-1], true / true[-1]])])


def area_under(curve: Floats) -> float:
    return float(np.trapezoid(curve[:, 1], curve[:, 0]))
