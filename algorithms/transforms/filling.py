"""Filling missing cells with the training rows' means."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.pipeline import Transform
from separatrix.algorithms.numerics.arrays import Floats, blocks


@dataclass(frozen=True, eq=False)
class Fill(Transform):
    means: Floats

    @classmethod
    def fitted(cls, x: Floats) -> "Fill":
        sums, known = np.zeros((2, x.shape[1]))
        for rows in blocks(*x.shape):
            present, ones = ~np.isnan(x[rows]), np.ones(len(x[rows]))
            sums += ones @ np.where(present, x[rows], 0)
            known += ones @ present
        return cls(sums / np.maximum(known, 1))

    def apply(self, x: Floats) -> Floats:
        np.copyto(x, self.means, where=np.isnan(x))
        return x

    def numbers(self) -> dict[str, Any]:
        return {"fill": self.means.tolist()}
