"""Which of a MATLAB or Octave file's variables make a table."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from separatrix.data.reading.grid import BLOCK_CELLS, Block, Grid, check_sheet_name, lies_flat
from separatrix.data.reading.limits import MAX_CLASSES, check_shape
from separatrix.data.reading.vocabulary import class_likeness
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Variables = dict[str, ArrayLike]
Array = NDArray[Any]
Part = tuple[str, Array, Array | None]  # a name, samples in rows, and their labels

_MOST_PAGES = 10
_SPLIT_NAME = re.compile("train|test|val", re.IGNORECASE)
_LABEL_NAME = re.compile("^[yt]$|^y|y$|lab|class|targ|gnd|group", re.IGNORECASE)


def damaged() -> UserError:
    return UserError(tr("The MATLAB or Octave file is cut short or damaged. Download or save it again."))


def grids_of(variables: Variables, format_name: str, options: ReadOptions) -> list[Grid]:
    """Each way of making a table is offered as a sheet, the likeliest first."""
    arrays = dict(_flattened(variables))
    names = sorted(arrays, key=lambda name: bool(re.search("test|val", name, re.IGNORECASE)))
    matrices = {name: arrays[name] for name in names if arrays[name].ndim == 2} or _of_lists(names, arrays)
    likely = dict(sorted(_with_labels(matrices, arrays), key=_borrows_labels)) or dict(_one_a_class(matrices))
    alone: dict[str, list[Part]] = {}
    for name, matrix in matrices.items():
        ways: list[tuple[str, Array]] = [(name, matrix), (f"{name}'", matrix.T)]
        alone |= {way: [("", samples, None)] for way, samples in (ways[::-1] if lies_flat(*matrix.shape) else ways)}
    choices = likely | alone
    if not choices:
        raise UserError(tr("The file holds no matrix of numbers. Save the samples as a matrix X, with labels y."))
    check_sheet_name(options.sheet, list(choices))
    sheet = options.sheet or next(iter(choices))
    clear = len(likely) == 1 if likely else len(matrices) == 1 and sheet in matrices
    doubt = tr("The variables can make a table in several ways, and {sheet} was read. Check that.", sheet=sheet)
    return [
        Grid(
            tr("{format} variables {names}", format=format_name, names=sheet),
            [],
            lambda _, samples=samples, labels=labels: _blocks(samples, labels),  # type: ignore[misc]
            ReadOptions(sheet=sheet),
            names=(),
            roles={} if labels is None else {samples.shape[1]: "class"},
            matrix=samples if all(each is None or each.dtype.kind in "biuf" for each in (samples, labels)) else None,
            labels=labels,
            part=name,
            sheets=tuple(choices),
            doubts=() if clear or options.sheet or index else (doubt,),
        )
        for index, (name, samples, labels) in enumerate(choices[sheet])
    ]


def _flattened(variables: Variables) -> Iterator[tuple[str, Array]]:
    """Lists and matrices. An array of a few pages has a page a class; one of many pages holds images."""
    for name, value in variables.items():
        array = np.squeeze(value)
        if array.size and array.ndim in (1, 2):
            yield name, array
        elif array.size and array.ndim == 3 and array.shape[2] <= _MOST_PAGES and array.dtype.kind == "f":
            yield from ((f"{name}(:,:,{page + 1})", array[:, :, page]) for page in range(array.shape[2]))


def _of_lists(names: list[str], arrays: dict[str, Array]) -> dict[str, Array]:
    """Where there is no matrix, lists as long as a list of labels are its features, side by side."""
    lists = {name: arrays[name][:, None] for name in names if arrays[name].dtype.kind in "biuf"}
    for label in sorted(names, key=class_likeness, reverse=True):
        if (label not in lists or _LABEL_NAME.search(label)) and _as_labels(arrays[label]) is not None:
            fitting = [name for name in lists if name != label and len(lists[name]) == len(arrays[label])]
            if len(fitting) > 1:
                return {f"[{' '.join(fitting)}]": np.hstack([lists[name] for name in fitting])}
    return lists or {name: arrays[name][:, None] for name in names}  # words alone are another file's labels


def _with_labels(matrices: dict[str, Array], arrays: dict[str, Array]) -> Iterator[tuple[str, list[Part]]]:
    labels = {name: found for name, array in arrays.items() if (found := _as_labels(array)) is not None}
    for name, matrix in matrices.items():
        members = name.strip("[]").split()
        fitting = [other for other in labels if other not in members and len(labels[other]) in matrix.shape]
        if fitting and not (name in labels and _LABEL_NAME.search(name)):
            split = _SPLIT_NAME.findall(name.lower())
            best = max(
                fitting,
                key=lambda other: (
                    len(labels[other]) == max(matrix.shape),
                    _SPLIT_NAME.findall(other.lower()) == split,
                    bool(_LABEL_NAME.search(other)),
                ),
            )
            # A short list of words that fits the columns names the features.
            if len(labels[best]) == max(matrix.shape) or len(set(labels[best])) < len(labels[best]):
                yield f"{name}, {best}", [("", matrix if len(matrix) == len(labels[best]) else matrix.T, labels[best])]


def _borrows_labels(choice: tuple[str, list[Part]]) -> bool:
    """yval belongs to Xval, though X may be as long."""
    samples, _, labels = choice[0].lower().rpartition(", ")
    return not set(_SPLIT_NAME.findall(labels)) <= set(_SPLIT_NAME.findall(samples))


def _as_labels(array: Array) -> Array | None:
    if array.ndim == 1:
        whole = array.dtype.kind != "f" or np.array_equal(array, array.round(), equal_nan=True)
        return array if whole and len(pd.unique(_native(array))) <= MAX_CLASSES else None
    upright = array.T if len(array) < array.shape[1] else array
    if array.dtype.kind in "biuf" and np.isin(upright[:100], (0, 1)).all() and ((upright == 1).sum(axis=1) == 1).all():
        return np.asarray(upright.argmax(axis=1) + 1)  # one-hot targets, as the neural network toolbox has them
    return None


def _one_a_class(matrices: dict[str, Array]) -> Iterator[tuple[str, list[Part]]]:
    flat = all(lies_flat(*matrix.shape) for matrix in matrices.values())
    groups: dict[tuple[int, str], list[Part]] = {}
    for name, matrix in matrices.items():
        samples = matrix.T if flat else matrix
        split = "".join(_SPLIT_NAME.findall(name.lower()))
        groups.setdefault((samples.shape[1], split), []).append((name, samples, None))
    for group in groups.values():
        # A symmetric matrix beside the samples is a covariance.
        parts = [part for part in group if not _is_symmetric(part[1])]
        if len(parts) > 1:
            yield " + ".join(name for name, _, _ in parts), parts


def _is_symmetric(matrix: Array) -> bool:
    square = matrix.dtype.kind == "f" and len(matrix) == matrix.shape[1] > 1
    return square and bool(np.allclose(matrix, matrix.T))


def _blocks(samples: Array, labels: Array | None) -> Iterator[Block]:
    check_shape(*samples.shape)
    step = 1 + 10 * BLOCK_CELLS // samples.shape[1]
    for start in range(0, len(samples), step):
        stop = min(start + step, len(samples))
        cells = pd.DataFrame(_native(samples[start:stop]), index=range(start + 1, stop + 1))
        if labels is not None:
            cells[samples.shape[1]] = _native(labels[start:stop])
        yield Block(cells, stop / len(samples))


def _native(array: Array) -> Array:
    return array.astype(float if array.dtype.kind in "biuf" else object)
