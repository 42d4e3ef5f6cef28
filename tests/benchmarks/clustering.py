"""k-means at MNIST's size, beside scikit-learn from the same start, and how soon Stop answers.

python -m tests.benchmarks.clustering [--cpu]
"""

from sklearn.cluster import KMeans

from tests.algorithms.helpers import make
from tests.benchmarks.algorithms import print_table
from tests.benchmarks.mnist import SHAPE, mnist, timed, timed_work


def kmeans(method):
    """Both start from the first ten rows, and run until no row changes cluster."""
    training, _ = mnist()
    ours, fit, stop = timed_work(make("kmeans", clusters=10, start="first").train(training))
    measuring, J = timed(fit.model.objective, blas=1)
    peer = KMeans(10, init=training.x[:10], n_init=1, tol=0, algorithm=method)
    theirs, _ = timed(lambda: peer.fit(training.x))
    rounds = f"{fit.history.updates // 2 + 1} assignments against {peer.n_iter_}"
    return ours + measuring, theirs, f"J {J:.3f} against {peer.inertia_:.3f}; {rounds}; {stop}"


def rows(quick, words=()):
    for method in "lloyd", "elkan":
        yield f"k-means, 10 clusters, against {method.title()}'s", SHAPE, *kmeans(method)


if __name__ == "__main__":
    print_table(rows)
