"""Points that are typed: a number for each numeric feature, and a value for each text feature."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from separatrix.data.samples import LARGEST_VALUE, feature_names
from separatrix.data.table import Column
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Point = tuple[float | str, ...]


def encoded(columns: Sequence[Column], points: Sequence[Point]) -> NDArray[np.float64]:
    needed = len(feature_names(columns))
    for point in points:
        if len(point) != needed:
            raise UserError(
                tr(
                    "The point has {given} numbers. Give {needed}, one for each feature.",
                    given=len(point),
                    needed=needed,
                )
            )
    x = np.array(points, float).reshape(-1, needed)
    if (np.abs(x) > LARGEST_VALUE).any():
        raise UserError(tr("The point has values beyond ±1e30. Give smaller ones."))
    return x
