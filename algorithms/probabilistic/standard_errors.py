"""How sure the likeliest logistic weights are: their covariance is I⁻¹, where I = Σ p(1 − p)·(x, 1)(x, 1)ᵀ."""

from dataclasses import dataclass
from math import erfc

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Sheet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.scatter import scatter
from separatrix.algorithms.numerics.symmetric import Inverse
from separatrix.resources.translation import tr


def covariance_root(X: Floats, p: Floats) -> Work[Floats]:
    """R with RᵀR = I⁻¹. It has a row too few for each feature that is constant or depends on the others."""
    curvatures = p * (1 - p) + 1e-300
    mean, varies = curvatures @ X / curvatures.sum(), np.ptp(X, axis=0) > 0

    def deviations(rows: slice) -> Floats:
        return np.where(varies, X[rows] - mean, 0) * np.sqrt(curvatures[rows, None])

    of_w = Inverse((yield from scatter(deviations, len(X), np.zeros(len(mean))))).whitening
    return np.vstack([np.column_stack([of_w, -of_w @ mean]), np.append(0 * mean, curvatures.sum() ** -0.5)])


@dataclass(frozen=True, eq=False)
class Estimates:
    """(w, b) and their standard errors, in the data's own units."""

    values: Floats
    errors: Floats

    @classmethod
    def of(cls, a: Floats, root: Floats, samples: TrainingSet) -> "Estimates":
        def in_own_units(a: Floats) -> Floats:
            line = samples.units.rewritten(Equation("", a[:-1], float(a[-1])))
            return np.append(line.weights, line.bias)

        return cls(in_own_units(a), np.linalg.norm([in_own_units(row) for row in root], axis=0))

    def sheet(self, features: tuple[str, ...]) -> Sheet:
        z = self.values / self.errors
        table = np.column_stack([self.values, self.errors, z, [erfc(abs(each) / 2**0.5) for each in z]])
        header = tr("weight"), tr("standard error"), "z", tr("p-value")
        return Sheet.of_matrix(tr("Standard errors"), (*features, tr("bias")), header, table)
