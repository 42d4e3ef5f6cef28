"""h5py's part in reading a MATLAB 7.3 file, which is HDF5. It runs in a child process, so it imports little."""

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from separatrix.data.reading.formats.matlab_loader import Item, arrays_in


def load_hdf5(path: Path) -> Iterator[Item]:
    """Counts of cells, each before the memory for it is taken, and named arrays."""
    import h5py

    with h5py.File(path, "r", locking=False) as file:
        values = yield from _value(file)
    yield from arrays_in(values)


def _value(node: Any) -> Generator[int, None, Any]:
    """As SciPy gives the older versions: a struct is a dict, and a cell array is an array of objects."""
    import h5py

    if "MATLAB_empty" in node.attrs or "MATLAB_object_decode" in node.attrs:
        return None
    if isinstance(node, h5py.Group):
        fields = {}
        for name in node:
            if not name.startswith("#") and isinstance(node.get(name, getlink=True), h5py.HardLink):
                fields[name] = yield from _value(node[name])
        return _sparse(fields, int(node.attrs["MATLAB_sparse"])) if "MATLAB_sparse" in node.attrs else fields
    if node.external or node.is_virtual or not (node.dtype.kind in "biuf" or h5py.check_ref_dtype(node.dtype)):
        return None  # kept in other files, or complex
    yield int(node.size)
    array = np.asarray(node[()]).T  # MATLAB stores column by column
    if node.attrs.get("MATLAB_class") in (b"char", "char"):
        rows = [row.astype("<u2").tobytes().decode("utf-16-le", "replace").strip() for row in array]
        return rows[0] if len(rows) == 1 else np.array(rows)
    if array.dtype.kind == "O":
        for place, reference in np.ndenumerate(array):
            array[place] = yield from _value(node.file[reference])
    return array.item() if array.size == 1 else array.squeeze()


def _sparse(fields: dict[str, Any], rows: int) -> Any:
    import scipy.sparse

    data, indices, starts = (np.atleast_1d(fields.get(name, [])) for name in ("data", "ir", "jc"))
    return scipy.sparse.csc_array((data, indices.astype(int), starts.astype(int)), (rows, len(starts) - 1))
