"""Random tables, written in each layout and each format, are read back as they were."""

import gzip
import itertools

import h5py
import numpy as np
import openpyxl
import pytest
import scipy.io


def save_text(path, rows, separator=","):
    path.write_text("".join(separator.join(map(str, row)) + "\n" for row in rows), "utf-8")


def save_xlsx(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def save_hdf5(path, rows):
    with h5py.File(path, "w", userblock_size=512) as file:
        file.create_dataset("A", data=np.array(rows, float).T).attrs["MATLAB_class"] = np.bytes_("double")
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")


def save_idx(path, rows):
    array = np.squeeze(np.array(rows, ">f8"))
    path.write_bytes(bytes([0, 0, 14, array.ndim]) + np.array(array.shape, ">u4").tobytes() + array.tobytes())


CELLS = {"csv": save_text, "tsv": lambda path, rows: save_text(path, rows, "\t"), "xlsx": save_xlsx}
NUMBERS = {
    "txt": lambda path, rows: save_text(path, rows, " "),
    "mat": lambda path, rows: scipy.io.savemat(path, {"A": np.array(rows, float)}),
    "v73.mat": save_hdf5,
    "npy": lambda path, rows: np.save(path, np.array(rows, float)),
    "npz": lambda path, rows: np.savez(path, A=np.array(rows, float)),
    "idx": save_idx,
}
FORMATS = CELLS | NUMBERS


def labelled(x, y):
    return [[*row, label] for row, label in zip(x, y, strict=True)]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def one_hot(y):
    return [[int(label == each) for each in range(max(y) + 1)] for label in y]


def headings(x):
    return [f"m{place}" for place in range(len(x[0]))]


def side_by_side(x, y):
    groups = [[row for row, label in zip(x, y, strict=True) if label == each] for each in range(max(y) + 1)]
    blank = [""] * len(x[0])
    rows = itertools.zip_longest(*groups, fillvalue=blank)
    return [
        ["", *(cell for each in range(len(groups)) for cell in [f"w{each}", *blank[1:]])],
        ["sample", *headings(x) * len(groups)],
        *([number, *itertools.chain(*parts)] for number, parts in enumerate(rows, 1)),
    ]


# Each gives the rows of each of its files.
OF_NUMBERS = {
    "class last": lambda x, y: [labelled(x, y)],
    "label file": lambda x, y: [x, [[label] for label in y]],
    "label row": lambda x, y: [[y], x],
    "one-hot file": lambda x, y: [one_hot(y), x],
    "one-hot last": lambda x, y: [[a + b for a, b in zip(x, one_hot(y), strict=True)]],
    "one-hot first": lambda x, y: [[b + a for a, b in zip(x, one_hot(y), strict=True)]],
    "columns": lambda x, y: [turned(labelled(x, y))],
    "columns and label file": lambda x, y: [turned(x), [y]],
    "count line": lambda x, y: [[[len(x), *[2] * len(x[0])], *labelled(x, y)]],
}
OF_CELLS = {
    "named columns": lambda x, y: [turned([[*headings(x), "class"], *labelled(x, y)])],
    "side by side": lambda x, y: [side_by_side(x, y)],
    "end marker": lambda x, y: [[[len(x)], *labelled(x, y), [-999]]],
    "numbered header": lambda x, y: [
        [["", "", *range(len(x[0]))], *([n, f"w{y[n]}", *x[n]] for n in range(len(x)))],
    ],
}
LAYOUTS = OF_NUMBERS | OF_CELLS
CASES = [*itertools.product(OF_NUMBERS, FORMATS), *itertools.product(OF_CELLS, CELLS)]


@pytest.mark.parametrize(("layout", "suffix"), CASES)
def test_a_random_table_is_read_back(read, tmp_path, layout, suffix):
    for seed in range(2) if "mat" not in suffix else [len(layout) % 2]:  # MATLAB's files are slow to load
        chance = np.random.default_rng([seed, CASES.index((layout, suffix))])
        y = np.repeat(range(classes := chance.integers(3, 6)), chance.integers(8, 14, classes)).tolist()
        x = (chance.integers(-2000, 2000, (len(y), chance.integers(2, 7))) / 100 + 0.0005).round(4).tolist()
        paths = []
        for index, rows in enumerate(LAYOUTS[layout](x, y)):
            kind = chance.choice(list(FORMATS)) if index and seed else suffix
            FORMATS[kind](path := tmp_path / f"{'ab'[index]}{seed}.{kind}", rows)
            if seed and kind != "xlsx":
                packed, path = gzip.compress(path.read_bytes()), path.with_name(f"{path.name}.gz")
                path.write_bytes(packed)
            paths.append(path)
        table = read(*paths)
        found = np.array([column.values for column in table.with_role("feature")]).T
        np.testing.assert_allclose(found, x, rtol=1e-14)
        assert [table.label.text(row).removeprefix("w") for row in range(len(table))] == list(map(str, y))
    again = read(*paths, **vars(table.read_as))  # as a saved experiment reads it
    assert [column.values.tolist() for column in again.columns] == [each.values.tolist() for each in table.columns]
