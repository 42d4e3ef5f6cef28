"""A checksum of a table's values, which is the same whatever the file's name, format and headings."""

import hashlib
import json

import numpy as np

from separatrix.data.table import Column, Table
from separatrix.gui.experiment.folds import Loaded


def checksums(loaded: Loaded) -> dict[str, str | None]:
    test = loaded.test_table
    return {"data_checksum": _checksum(loaded.table), "test_checksum": None if test is None else _checksum(test)}


def _checksum(table: Table) -> str:
    """The class column counts as the last, wherever it stands."""
    digest = hashlib.sha256(f"{len(table)} {len(table.columns)}".encode())
    for column in sorted(table.columns, key=lambda each: each.role == "class"):
        texts, values = _content(column)
        digest.update(json.dumps(texts).encode())
        # One spelling for 0 and −0, and one for every NaN.
        digest.update(np.where(np.isnan(values), np.nan, values + 0.0).astype("<f8", copy=False).data)
    return digest.hexdigest()


def _content(column: Column) -> tuple[list[str], np.ndarray]:
    """The texts that occur, sorted, and each cell as a number or as a place among those."""
    values = column.values.astype(float)
    if not column.categories:
        return [], values
    known = ~np.isnan(values)
    codes = values[known].astype(np.intp)
    used = sorted(np.flatnonzero(np.bincount(codes)).tolist(), key=column.categories.__getitem__)
    places = np.zeros(len(column.categories))
    places[used] = range(len(used))
    values[known] = places[codes]
    return [column.categories[code] for code in used], values
