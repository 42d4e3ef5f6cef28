"""SciPy's part in reading a MATLAB file. It may run in a child process, so it imports little."""

import math
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

Item = int | tuple[str, Any]


def load_matlab(path: Path) -> Iterator[Item]:
    """Counts of cells, each before the memory for it is taken, and named arrays."""
    import scipy.io

    with warnings.catch_warnings(action="ignore"):
        shapes = [shape for _, shape, _ in scipy.io.whosmat(path)]
    yield from map(math.prod, shapes)
    with warnings.catch_warnings(action="ignore"):
        loaded = scipy.io.loadmat(path, simplify_cells=True, spmatrix=False)
    yield from arrays_in({name: value for name, value in loaded.items() if not name.startswith("__")})


def arrays_in(values: dict[str, Any], prefix: str = "") -> Iterator[Item]:
    """Matrices and lists of words, with structs and cell arrays opened up."""
    import scipy.sparse

    for name, value in values.items():
        if isinstance(value, scipy.sparse.csc_array | scipy.sparse.coo_array):
            yield math.prod(value.shape)
            value = scipy.sparse.csc_array(value)
            value.check_format()  # SciPy follows damaged indices out of bounds
            value = value.toarray()
        if isinstance(value, dict):
            yield from arrays_in(value, f"{prefix}{name}.")
        elif isinstance(value, np.ndarray) and value.ndim in (1, 2, 3, 4):
            if value.dtype.kind in "biuf":
                yield prefix + name, value
            elif value.dtype.kind in "OU" and all(isinstance(cell, str | int | float) for cell in value.flat):
                yield prefix + name, value.astype(object)
            elif value.dtype.kind == "O":
                yield from arrays_in({f"{name}{{{n}}}": cell for n, cell in enumerate(value.flat, 1)}, prefix)
