"""How a table was read, as `main.py inspect` prints it."""

from typing import Any

import numpy as np

from separatrix.data.table import Column, Table


def describe(table: Table) -> dict[str, Any]:
    label = table.label
    return {
        "rows": len(table),
        "label": label.name if label else None,
        "classes": _class_sizes(label) if label else {},
        "features": {column.name: _statistics(column) for column in table.with_role("feature")},
        "notes": list(table.notes),
        "questions": list(table.doubts),
    }


def _class_sizes(label: Column) -> dict[str, int]:
    codes = label.values[~np.isnan(label.values)].astype(int)
    return dict(zip(label.categories, np.bincount(codes, minlength=len(label.categories)).tolist(), strict=True))


def _statistics(column: Column) -> dict[str, float | None]:
    if column.values.dtype.kind != "f":
        return {"mean": float(f"{column.values.mean():.14g}"), "missing": 0}
    present = column.values[~np.isnan(column.values)]
    # Dividing first keeps the sum of very large numbers finite.
    mean = float(f"{(present / len(present)).sum():.14g}") if len(present) else None
    return {"mean": mean, "missing": len(column.values) - len(present)}
