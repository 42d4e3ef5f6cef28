"""What a student's `train` yields or returns, as rows of numbers. This runs in the child process."""

import reprlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Unusable(Exception):
    """The program runs, but does not keep to the contract."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind, self.text = kind, text


class Shape(NamedTuple):
    """Of the training set."""

    features: int
    classes: int  # 0 for a clustering

    def row(self, result: Any) -> NDArray[np.float64]:
        """A copy: (w, b), each class's (w, b) in turn, or the centres end to end."""
        try:
            items = list(result.values()) if isinstance(result, dict) else result
            parts = self._ordered(items if isinstance(items, tuple | list) else [items])
            row = np.concatenate([_floats(part).ravel() for part in parts])
        except (TypeError, ValueError, OverflowError):
            row = np.empty(0)
        if not row.size:
            raise Unusable("not-numbers", reprlib.repr(result))
        return row

    def _ordered(self, parts: Sequence[Any]) -> Sequence[Any]:
        """Whatever follows the weights or the centres, such as a count of epochs, is dropped."""
        if len(parts) < 2:
            return parts
        first, second = map(_floats, parts[:2])
        if not self.classes:
            return next(([part] for part in (first, second) if part.ndim == 2), parts)
        if first.ndim == 2 and second.size == self.classes and first.size == self.classes * self.features:
            return [np.column_stack([first if first.shape[1] == self.features else first.T, second.ravel()])]
        if first.ndim and first.size == self.features and second.size == 1:
            return [first, second]
        if second.ndim and second.size == self.features and first.size == 1:
            return [second, first]
        if first.size == self.features + 1 != second.size:
            return [first]
        return parts

    def history(self, result: Any) -> list[Any]:
        """The results in a returned list of them, if it is one."""
        if not (isinstance(result, list) or (isinstance(result, np.ndarray) and result.ndim > 1)):
            return []
        try:
            sizes = {self.row(each).size for each in result}
        except Unusable:
            return []
        one_part = self.features + (self.classes > 2)  # a centre, or one class's weights, is no result by itself
        return list(result) if len(sizes) == 1 and sizes.pop() > one_part else []

    def labels(self, predict: Callable[[Any], Any], x: NDArray[np.float64]) -> list[str]:
        labels = np.ravel(predict(x)).tolist()
        if len(labels) != len(x):
            raise Unusable("labels")
        return [f"{label:g}" if isinstance(label, int | float) else str(label) for label in labels]


def _floats(part: Any) -> NDArray[np.float64]:
    if part is None or isinstance(part, str):  # NumPy would make a number of either
        raise TypeError
    return np.asarray(part, float)
