import io
import multiprocessing
import struct

import numpy as np
import openpyxl
import pytest
import scipy.io

from separatrix.data.reading.files import read_files
from separatrix.data.reading.formats import child, workbook
from separatrix.data.reading.summary import describe
from separatrix.resources.errors import UserError

X = np.array([[5.1, 3.5], [4.9, 3.0], [7.0, 3.3], [6.4, 2.9]])


def flowers(**options):
    scipy.io.savemat(saved := io.BytesIO(), {"X": X, "kind": np.array(list("aabb"), object)}, **options)
    return saved.getvalue()


def test_damage_that_crashes_scipy_ends_in_a_message(read, write):
    # SciPy looks up an element's type in a table, unchecked.
    doubles, unknown = (struct.pack("=II", kind, X.nbytes) for kind in (9, 14))
    with pytest.raises(UserError, match="damaged"):
        read(write("a.mat", flowers().replace(doubles, unknown)))
    assert not multiprocessing.active_children()


def test_cancelling_ends_the_child(write):
    steps = read_files([write("a.mat", flowers())])
    next(steps)
    assert len(multiprocessing.active_children()) == 1
    steps.close()
    assert not multiprocessing.active_children()


def test_a_small_intact_file_needs_no_child(read, write, monkeypatch):
    monkeypatch.delattr(child, "_from_child")
    assert describe(read(write("a.mat", flowers(do_compression=True))))["classes"] == {"a": 2, "b": 2}


def test_a_large_workbook_comes_whole_from_the_child(read, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "SMALL_BYTES", 0)
    book = openpyxl.Workbook()
    for row, kind in zip(X.tolist(), "aabb", strict=True):
        book.active.append([*row, kind])
    book.save(tmp_path / "a.xlsx")
    table = read(tmp_path / "a.xlsx")
    assert (table.columns[0].values.tolist(), describe(table)["classes"]) == (X[:, 0].tolist(), {"a": 2, "b": 2})
