"""Named arrays → grids. Stacks of pictures are found here, and matrices are left to `grids_of`."""

from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.formats.variables import Variables, grids_of
from separatrix.data.reading.grid import Grid, check_sheet_name
from separatrix.data.reading.limits import MAX_CLASSES, check_pictures
from separatrix.data.reading.vocabulary import class_likeness, names_held_out_data
from separatrix.data.table import ReadOptions
from separatrix.resources.translation import tr

Arrays = dict[str, NDArray[Any]]

_MOST_PAGES = 10
_PAGE = "(:,:,"  # in the name of a sheet made of pages
_GREY = np.array([0.299, 0.587, 0.114], np.float32)  # of red, green and blue, as in Pillow and rgb2gray


def array_grids(variables: Variables, format_name: str, options: ReadOptions) -> list[Grid]:
    """Each stack is offered as a sheet, beside those that the matrices make."""
    arrays = {name: np.asarray(value) for name, value in variables.items()}
    labels = {name: found for name, array in arrays.items() if (found := _as_labels(array.squeeze())) is not None}
    stacks = {name: array for name, array in arrays.items() if _is_stack(array, labels, format_name)}
    if not stacks or _PAGE in (options.sheet or ""):
        return grids_of(variables, format_name, options)
    rest = {name: array.squeeze() for name, array in arrays.items() if name not in stacks}
    pictures = [_grid(name, stacks[name], labels, format_name) for name in sorted(stacks, key=names_held_out_data)]
    choices = {str(grid.read_as.sheet): [grid] for grid in pictures}
    sheets = tuple(choices)
    if any(array.ndim > 1 and array.size and name not in labels for name, array in rest.items()):
        tables = grids_of(dict(rest), format_name, replace(options, sheet=None))
        first = tables[0].roles or pictures[0].labels is None
        sheets = tables[0].sheets + sheets if first else sheets + tables[0].sheets
    check_sheet_name(options.sheet, sheets)
    sheet = options.sheet or sheets[0]
    doubt = tr("The variables can make a table in several ways, and {sheet} was read. Check that.", sheet=sheet)
    grids = choices.get(sheet) or grids_of(dict(rest), format_name, replace(options, sheet=sheet))
    doubts = (doubt,) if len(sheets) > 1 and not options.sheet else ()
    return [replace(grid, sheets=sheets, doubts=() if index else doubts) for index, grid in enumerate(grids)]


def _is_stack(array: NDArray[Any], labels: Arrays, format_name: str) -> bool:
    if not array.size or array.dtype.kind not in "biuf":
        return False
    if array.ndim == 4:
        return bool({1, 3} & set(array.shape[1:]))  # grey, or red, green and blue
    if array.ndim == 3 and format_name == "MATLAB" and array.dtype.kind == "f" and array.shape[2] <= _MOST_PAGES:
        # Each page is a class, unless there are labels.
        return array.shape[1] == array.shape[2] and any(len(each) == len(array) for each in labels.values())
    return array.ndim == 3 and 1 not in array.shape[1:]


def _as_labels(array: NDArray[Any]) -> NDArray[Any] | None:
    if array.ndim == 2 and array.size and array.dtype.kind in "biuf":
        upright = array if len(array) >= array.shape[1] else array.T
        one_hot = ((upright == 1).sum(axis=1) == 1).all() and np.count_nonzero(upright) == len(upright)
        return np.asarray(upright.argmax(axis=1)) if one_hot else None
    if array.ndim != 1:
        return None
    labels = array if array.dtype.kind in "biuf" else np.char.strip(array.astype(str))
    whole = labels.dtype.kind != "f" or np.array_equal(labels, labels.round(), equal_nan=True)
    return labels if whole and len(np.unique(labels)) <= MAX_CLASSES else None


def _grid(name: str, stack: NDArray[Any], labels: Arrays, format_name: str) -> Grid:
    counts = {len(each) for each in labels.values()}

    def counts_samples(axis: int) -> tuple[bool, ...]:
        """The first axis or the last: that which labels fit, or that leaves a square, or the format's custom."""
        others = np.delete(stack.shape, axis)
        usual = axis == (-1 if format_name == "MATLAB" else 0)
        return (
            stack.ndim == 3 or bool({1, 3} & set(others)),
            stack.shape[axis] in counts,
            stack.ndim == 3 and others[0] == others[1],
            usual,
        )

    stack = np.moveaxis(stack, 0 if format_name == "IDX" else max((0, -1), key=counts_samples), 0)
    notes = []
    if stack.ndim == 4:
        stack = np.moveaxis(stack, max((3, 1, 2), key=lambda axis: stack.shape[axis] in (1, 3)), -1)
        if stack.shape[3] == 3:
            notes.append(tr("Colour pictures turned to grey: {count:,}.", count=len(stack)))
    count, height, width = stack.shape[:3]
    check_pictures(count, height * width)
    grey = np.einsum("...c,c", stack, _GREY) if notes else stack[..., 0] if stack.ndim == 4 else stack
    if notes and stack.dtype == np.uint8:
        grey = grey.round().astype(np.uint8)
    label = max(
        (other for other in labels if len(labels[other]) == count),
        key=lambda other: (
            names_held_out_data(other) == names_held_out_data(name),
            class_likeness(other),
            SequenceMatcher(None, name, other).ratio(),
        ),
        default=None,
    )
    sheet = f"{name}, {label}" if label else name
    return Grid.of_matrix(
        tr("{format} pictures of {width} × {height} pixels", format=format_name, width=width, height=height),
        grey.reshape(count, -1),
        labels=labels[label] if label else None,
        picture=(height, width),
        read_as=ReadOptions(sheet=sheet),
        notes=tuple(notes),
    )
