"""EM at MNIST's size beside scikit-learn, for the same epochs from the same start.

python -m tests.benchmarks.mixture [--cpu] [WORD…]
"""

import numpy as np
from sklearn.decomposition import PCA
from sklearn.mixture import GaussianMixture

from separatrix.algorithms import TrainingSet
from tests.algorithms.helpers import make
from tests.benchmarks.algorithms import print_table
from tests.benchmarks.mnist import mnist, timed, timed_work

CLUSTERS, EPOCHS = 10, 20


def race(x, form):
    centres = x[np.random.default_rng(0).choice(len(x), CLUSTERS, replace=False)]
    chosen = {"clusters": CLUSTERS, "covariance": form, "start": centres.tolist(), "max_epochs": EPOCHS}
    make("gaussian-mixture", covariance=form, max_epochs=1).fit(TrainingSet.of(x[:1000]))  # compile first
    ours, fit, stop = timed_work(make("gaussian-mixture", **chosen).train(TrainingSet.of(x)))
    start = fit.history.step(0).model.mixture
    peer = GaussianMixture(
        CLUSTERS,
        covariance_type=form[:4],
        reg_covar=0,
        tol=0,
        max_iter=EPOCHS,
        weights_init=start.pi,
        means_init=start.mu,
        precisions_init=np.linalg.inv(start.Sigma) if form == "full" else 1 / start.Sigma,
    )
    theirs, _ = timed(lambda: peer.fit(x))
    return ours, theirs, f"mean log-likelihood {fit.model.objective():.3f} against {peer.score(x):.3f}; {stop}"


def pixels():
    """Each is spread over its grey level. Otherwise blank pixels collapse, and each side has its own cure."""
    x = mnist()[0].x
    return x + np.random.default_rng(0).random(x.shape) / 255


def rows(quick, words=()):
    for form, table in ("diagonal", pixels), ("full", lambda: PCA(50).fit_transform(mnist()[0].x)):
        what = f"EM, {CLUSTERS} Gaussians, {form}, {EPOCHS} epochs"
        if all(word in what for word in words if word != "--cpu"):
            x = table()
            yield what, f"{len(x):,} × {x.shape[1]}", *race(x, form)


if __name__ == "__main__":
    print_table(rows)
