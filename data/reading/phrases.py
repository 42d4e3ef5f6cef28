"""Short lists for the notes on how a file was read."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from separatrix.resources.translation import tr

_SHOWN = 6


def listed(items: Sequence[object] | NDArray[np.int64], most: int = _SHOWN) -> str:
    shown = ", ".join(str(item) for item in items[:most])
    return shown if len(items) <= most else tr("{shown} and {count:,} more", shown=shown, count=len(items) - most)


def quoted(names: Sequence[str]) -> str:
    return listed([f"“{name[:40]}”" for name in names])


def on_lines(lines: Sequence[int] | NDArray[np.int64]) -> str:
    return tr("line {line}", line=lines[0]) if len(lines) == 1 else tr("lines {lines}", lines=listed(lines))
