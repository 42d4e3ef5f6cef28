"""Derived features in exported code, written from their trees and never from the typed text."""

from collections.abc import Sequence

from separatrix.data.derived import Derived
from separatrix.data.formulas import FUNCTIONS, written

COMMON = {"+": "({} + {})", "-": "({} - {})", "negative": "(-{})"}
NUMPY = {
    **{name: f"np.{name}({{}})" for name in FUNCTIONS},
    **COMMON,
    "*": "({} * {})",
    "/": "({} / {})",
    "^": "({} ** {})",
    "min": "np.minimum({}, {})",
    "max": "np.maximum({}, {})",
}
OCTAVE = {
    **{name: f"{name}({{}})" for name in FUNCTIONS},
    **COMMON,
    "*": "({} .* {})",
    "/": "({} ./ {})",
    "^": "({} .^ {})",
    # Octave's own would pass over a missing cell.
    **{name: f"feval(@(a, b) {name}(a, b) + 0 * (a + b), {{}}, {{}})" for name in ("min", "max")},
}


def numpy_lines(derived: Sequence[Derived]) -> list[str]:
    """They add the derived columns to x."""
    columns = [f"        {written(each.tree, lambda j: f'x[:, {j}]', NUMPY)}," for each in derived]
    return ["    x = np.column_stack([", "        x,", *columns, "    ])"] if derived else []


def octave_lines(derived: Sequence[Derived]) -> list[str]:
    """They define `extended(x)`, which is x with the derived columns."""
    columns = [written(each.tree, lambda j: f"x(:, {j + 1})", OCTAVE) for each in derived]
    return [f"extended = @(x) horzcat(x, {', '.join(columns)});"] if derived else []
