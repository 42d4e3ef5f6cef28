"""Principal component analysis, or the Karhunen–Loève transform: the axes along which the rows vary most."""

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, blocks, column_ranges
from separatrix.algorithms.numerics.threads import parallel_map, parallel_sum
from separatrix.algorithms.transforms.projection import Projection
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_SIDE = 4096  # of the matrix whose eigenvectors are found
SINGLE_FROM = 2e9  # rows × features², from which single precision is tried
NOISE = 500  # roundings of the largest eigenvalue, below which another is taken for 0
Spectrum = tuple[Floats, Floats, float]


def leading(S: Floats, precision: type = np.float64) -> tuple[Floats, Floats]:
    """The λ > 0 and the unit columns e with S e = λ e, the largest first."""
    values, vectors = np.linalg.eigh(S)
    best = np.flatnonzero(values > NOISE * np.finfo(precision).eps * values[-1])[::-1]
    return values[best], vectors[:, best]


def ranges_and_mean(x: Floats) -> tuple[Floats, Floats, Floats]:
    """Each feature's least, greatest and mean value, in one pass."""

    def of_block(rows: slice) -> Floats:
        return np.array([*column_ranges(x[rows]), np.ones(len(x[rows])) @ x[rows]])

    lows, highs, sums = np.stack(parallel_map(of_block, blocks(len(x), x.shape[1], 1 << 20, least=1024)), axis=1)
    return lows.min(axis=0), highs.max(axis=0), sums.sum(axis=0) / len(x)


def of_many_rows(x: Floats, m: Floats, varies: NDArray[np.bool_], precision: type) -> Work[Spectrum]:
    """The eigenvalues, eigenvectors and trace of S = Σ (x − m)(x − m)ᵀ, for the features that vary."""

    def products(rows: slice) -> Floats:
        D = np.subtract(x[rows], m, out=np.empty(x[rows].shape, precision))
        return np.asarray(D.T @ D, float)

    S, parts = np.zeros((len(m), len(m))), blocks(len(x), len(m), least=2048)
    for first in range(0, len(parts), 16):
        S += parallel_sum(products, parts[first : first + 16])
        yield Fit()
    return *leading(S[varies][:, varies], precision), float(S.trace())


def of_few_rows(D: Floats, count: int) -> Spectrum:
    """The same from the deviations D. The small DDᵀ has the eigenvalues of S = DᵀD, and its u gives e = Dᵀu/√λ."""
    small = D @ D.T
    values, u = leading(small)
    return values, D.T @ u[:, :count] / np.sqrt(values[:count]), float(small.trace())


def principal_components(samples: TrainingSet, count: int) -> Work[Projection | None]:
    """The eigenvalues are those of the covariance S/(n − 1). None if no feature varies."""
    x, (n, d) = samples.x, samples.x.shape
    if min(n, d) > MOST_SIDE:
        text = tr("PCA needs at most {most:,} features, or at most that many training rows. Choose fewer.")
        raise UserError(text.format(most=MOST_SIDE))
    low, high, mean = ranges_and_mean(x)
    if not (varies := high > low).any():
        return None
    m = np.where(varies, mean, low)
    if n < d:
        values, vectors, trace = of_few_rows((x - m)[:, varies], count)
    else:
        # Single precision takes half the time, and gives the leading axes to about six digits.
        single = n * d * d > SINGLE_FROM and 1e-9 < (high - low).max() < 1e9
        values, vectors, trace = yield from of_many_rows(x, m, varies, np.float32 if single else np.float64)
        if single and len(values) < count:
            values, vectors, trace = yield from of_many_rows(x, m, varies, np.float64)
    W = np.zeros((d, min(count, len(values))))
    W[varies] = vectors[:, :count]
    W *= np.sign(W[np.abs(W).round(9).argmax(axis=0), np.arange(W.shape[1])])  # each axis's largest entry is positive
    return PrincipalComponents(m, W + 0.0, values / (n - 1), trace / (n - 1))


class PrincipalComponents(Projection):
    prefix, rebuilds = "PC", True

    def undo(self, x: Floats) -> Floats:
        """The reconstruction m + Wz."""
        return self.centre + x @ self.axes.T

    def summary(self) -> str:
        return tr("{count} by PCA, with {share} of the variance", count=self.kept, share=self.share)

    def shortage(self) -> str:
        return tr(
            "PCA kept {count}: the training rows vary along no more axes. If a feature is tiny beside another, "
            "switch Standardise on.",
            count=self.kept,
        )
