"""The methods at MNIST's size, each beside scikit-learn at equal quality, and how soon Stop answers.

python -m tests.benchmarks.mnist [--cpu] [WORD…]

The rows are made from MNIST's 10,000 test images, read from `shared/homework` beside the checkout.
With --cpu both sides get one thread and are timed by the processor's clock, which suits a busy machine.
"""

import gzip
import sys
import warnings
from functools import cache
from pathlib import Path
from time import perf_counter, process_time, sleep

import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.compose.reduced import reduced_samples
from separatrix.algorithms.numerics import threads
from separatrix.algorithms.numerics.compiling import account
from separatrix.gui.experiment.pacing import in_chunks
from tests.algorithms.helpers import make, samples_of
from tests.benchmarks.algorithms import print_table

FOLDER = Path(__file__).parents[3] / "shared" / "homework"
SHAPE = "60,000 × 784"
SHIFTS = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1), (1, -1))
BY_CPU = "--cpu" in sys.argv
EPOCHS = 5
clock = process_time if BY_CPU else perf_counter


@cache
def mnist():
    """60,000 rows to train on and 10,000 to test, with pixels from 0 to 1. Each image is in one of them, shifted."""
    images, names = (gzip.decompress(path.read_bytes()) for path in sorted(FOLDER.glob("t10k-*")))
    images = np.frombuffer(images, np.uint8, offset=16).reshape(-1, 28, 28)
    labels, tested = np.frombuffer(names, np.uint8, offset=8), np.arange(len(images)) % 4 == 0

    def shifted(some, shifts):
        x = np.concatenate([np.roll(images[some], shift, (1, 2)) for shift in shifts]).reshape(-1, 784)
        return samples_of(x / 255, np.tile(labels[some], len(shifts)))

    return shifted(~tested, SHIFTS), shifted(tested, SHIFTS[:4])


def timed(action, blas=None):
    """The seconds of one run, and its result."""
    sleep(0.1)  # the threads of BLAS spin for a while after their last job
    with threadpool_limits(1) if BY_CPU else threadpool_limits(blas, "blas"), warnings.catch_warnings(action="ignore"):
        start, result = clock(), action()
        return clock() - start, result


def timed_work(work):
    """Of one of our generators, run as in the app: its seconds, what it returns or last yields, and Stop's wait."""

    def run():
        longest = 0.0
        while True:
            start = clock()
            try:
                last = next(work)
            except StopIteration as end:
                return last if end.value is None else end.value, max(longest, clock() - start)
            longest = max(longest, clock() - start)

    account().patience = 0
    if BY_CPU:
        threads.CORES = 1
    seconds, (result, longest) = timed(run, blas=1)
    return seconds, result, f"Stop within {longest * 1e3:.0f} ms"


def trained(algorithm):
    training, _ = mnist()
    algorithm.fit(samples_of(training.x[::7], training.labels[::7])).model.predict(training.x[:9])  # compile first
    return timed_work(algorithm.train(training))


def accuracies(*models):
    _, test = mnist()
    return "test accuracy " + " against ".join(f"{np.mean(each.predict(test.x) == test.labels):.4f}" for each in models)


def network(hidden, batch_size, epochs=EPOCHS):
    """The same layers, optimiser, rate, batches and epochs."""
    training, _ = mnist()
    chosen = {"batch_size": batch_size, "max_epochs": epochs, "rate": 0.001, "min_loss": "none"}
    ours, fit, stop = trained(make("mlp", hidden=[hidden], **chosen))
    rows = len(training.x) if batch_size == "all" else batch_size
    peer = MLPClassifier([hidden], alpha=0, batch_size=rows, learning_rate_init=0.001, max_iter=epochs, random_state=0)
    theirs, _ = timed(lambda: peer.fit(training.x, training.labels))
    return ours, theirs, f"{accuracies(fit.model, peer)}; {stop}"


def softmax():
    """Each stops at its own default tolerance."""
    training, _ = mnist()
    ours, fit, stop = trained(make("logistic", multiclass="softmax"))
    theirs, peer = timed(lambda: LogisticRegression(solver="newton-cg").fit(training.x, training.labels))
    rows = np.arange(len(training.x))
    J = np.square(peer.coef_).sum() / 2 - peer.predict_log_proba(training.x)[rows, training.labels].sum()
    (loss, _), scores = fit.history.step(fit.history.visits).losses(), accuracies(fit.model, peer)
    return ours, theirs, f"J {loss:.1f} against {J:.1f}; {scores}; {stop}"


def pca():
    training, _ = mnist()
    ours, (projection, _), stop = timed_work(interruptible(reduced_samples(training, "pca", 50), training.x))
    peer = PCA(50)
    theirs, _ = timed(lambda: peer.fit_transform(training.x))
    share = projection.eigenvalues[:50].sum() / projection.total
    return ours, theirs, f"variance kept {share:.6f} against {peer.explained_variance_ratio_.sum():.6f}; {stop}"


def knn():
    """The queries go in the short pieces that the window asks for."""
    training, test = mnist()
    storing, fit, _ = trained(make("knn", k=3))
    voting, ours, stop = timed_work(in_chunks(fit.model.predict, test.x))
    theirs, peer = timed(lambda: KNeighborsClassifier(3).fit(training.x, training.labels).predict(test.x))
    right = " against ".join(f"{np.mean(each == test.labels):.4f}" for each in (ours, peer))
    return storing + voting, theirs, f"test accuracy {right}; {stop}"


RACES = {  # each gives our seconds, the peer's, and a remark
    f"network, 32 units, batches of 32, {EPOCHS} epochs": lambda: network(32, 32),
    f"network, 100 units, batches of 200, {EPOCHS} epochs": lambda: network(100, 200),
    "network, 100 units, all rows at once, 10 epochs": lambda: network(100, "all", 10),
    "softmax": softmax,
    "PCA, 50 axes": pca,
    "KNN, 10,000 queries": knn,
}


def rows(quick, words=()):
    for what, race in RACES.items():
        if all(word in what for word in words if word != "--cpu"):
            yield what, SHAPE, *race()


if __name__ == "__main__":
    print_table(rows)
