import io
import zipfile

import numpy as np
import openpyxl
import pytest
import scipy.io
import scipy.sparse

from separatrix.data.reading import limits
from separatrix.data.reading.summary import describe
from separatrix.resources.errors import UserError

X = np.array([[5.1, 3.5], [4.9, 3.0], [4.7, 3.2], [7.0, 3.3], [6.4, 2.9], [6.9, 3.1]])
Y = np.array([1, 1, 1, 2, 2, 2])
SHEET = [["length", "width", "kind"], *([*row, int(label)] for row, label in zip(X.tolist(), Y, strict=True))]


def features(table):
    return np.array([column.values for column in table.with_role("feature")]).T.tolist()


def labels(table):
    return [table.label.text(row) for row in range(len(table))]


def xlsx(edit=lambda sheet: None, **sheets):
    workbook = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
        edit(sheet)
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows, repeat=1):
    cell = '<table:table-cell office:value-type="float" office:value="{}" table:number-columns-repeated="{}"/>'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    body = "".join(row.format(repeat, "".join(cell.format(value, repeat) for value in cells)) for cells in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table"))
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Data">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()


def mat(variables, **options):
    scipy.io.savemat(saved := io.BytesIO(), variables, **options)
    return saved.getvalue()


OCTAVE = (
    "# Created by Octave\n# name: X\n# type: matrix\n# rows: 6\n# columns: 2\n"
    + "".join(f" {a} {b}\n" for a, b in X)
    + "\n\n# name: rate\n# type: scalar\n0.5\n\n\n# name: y\n# type: int32 matrix\n# ndims: 2\n 6 1\n"
    + "".join(f"  {label}\n" for label in Y)
)
ARFF = "% flowers\n@RELATION f\n@attribute 'the length' real\n@attribute w numeric\n@attribute k {1, 2}\n@data\n"
SAME_TABLE = {
    "xlsx": xlsx(notes=[["Measured in", 1936]], data=SHEET),
    "ods": ods(SHEET[1:]),
    "X and y": mat({"X": X, "y": Y, "rate": 0.5}, do_compression=True),
    "version 4": mat({"X": X, "y": Y}, format="4"),
    "one matrix": mat({"data": np.c_[X, Y]}),
    "in columns, one-hot": mat({"inputs": X.T, "targets": np.eye(2)[Y - 1].T}),
    "a list a feature": mat({"length": X[:, 0], "width": X[:, 1], "label": Y}, do_compression=True),
    "struct": mat({"set": {"X": X, "y": Y}}),
    "sparse": mat({"X": scipy.sparse.csc_array(X), "y": Y}),
    "cell of labels": mat({"meas": X, "species": Y.astype(str).astype(object)}),
    "octave": OCTAVE,
    "arff": ARFF + "".join(f"{a}, {b}, '{k}'\n% remark\n" for a, b, k in SHEET[1:]),
    "sparse arff": ARFF + "".join(f"{{0 {a}, 1 {b}{', 2 2' * (k - 1)}}}\n" for a, b, k in SHEET[1:]),
    "libsvm": "".join(f"+{k} 1:{a} 2:{b} # remark\n" for a, b, k in SHEET[1:]),
    "libsvm from 0": "".join(f"{k} 0:{a} 1:{b}\n" for a, b, k in SHEET[1:]),
}


@pytest.mark.parametrize("form", SAME_TABLE)
def test_every_format_gives_the_same_table_whatever_its_extension(read, write, form):
    table = read(write("flowers.mat", SAME_TABLE[form]))
    assert (features(table), labels(table)) == (X.tolist(), list("111222"))
    assert (table.notes, table.doubts) == ((), ())


@pytest.mark.parametrize("form", ["xlsx", "ods", "X and y", "one matrix", "octave"])
def test_a_truncated_file_says_so(read, write, form):
    with pytest.raises(UserError, match="cut short"):
        read(write("flowers", SAME_TABLE[form][:-9]))


@pytest.mark.parametrize("form", ["xlsx", "ods", "X and y", "libsvm", "arff"])
def test_damage_ends_in_a_table_or_a_problem(read, write, form):
    random = np.random.default_rng(0)
    content = SAME_TABLE[form]
    for _ in range(25):
        damaged = bytearray(content.encode() if isinstance(content, str) else content)
        damaged[random.integers(len(damaged))] = random.integers(256)
        try:
            table = read(write("flowers", bytes(damaged)))
        except UserError:
            continue
        assert {len(column.values) for column in table.columns} == {len(table)}


def test_choice_of_sheet(read, write):
    path = write("a.xlsx", xlsx(test=SHEET[:1] + SHEET[3:], train=SHEET))
    assert (len(read(path)), read(path).sheets) == (6, ("Sheet", "test", "train"))
    assert "Several sheets" in read(path).doubts[0]
    assert (len(read(path, sheet="test")), read(path, sheet="test").doubts) == (4, ())
    for sheet, cause in (("other", "no sheet “other”"), ("Sheet", "empty")):
        with pytest.raises(UserError, match=cause):
            read(path, sheet=sheet)


def test_a_class_merged_over_its_rows_in_a_table_away_from_the_corner(read, write):
    def merge(sheet):
        sheet.merge_cells("D4:D6")
        sheet.merge_cells("D7:D9")

    table = read(write("a.xlsx", xlsx(merge, data=[[], [], *([None, *row] for row in SHEET)])))
    assert (features(table), labels(table)) == (X.tolist(), list("111222"))
    assert table.lines.tolist() == [4, 5, 6, 7, 8, 9]


def test_small_files_that_expand_hugely_are_refused(read, write, monkeypatch):
    for content in (xlsx(lambda sheet: sheet.cell(1_000_000, 16_000, 1), data=SHEET), ods([[1]], repeat=16_000)):
        with pytest.raises(UserError, match="spans more than"):
            read(write("a", content))
    with pytest.raises(UserError, match="cells"):
        read(write("a", mat({"X": scipy.sparse.csc_array((1_000_000, 1000))})))
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 5000)
    for content in (SAME_TABLE["xlsx"], mat({"X": np.zeros((100, 100))}, do_compression=True)):
        with pytest.raises(UserError, match="unpacks to more than"):
            read(write("a", content))


def test_one_variable_a_class(read, write):
    table = read(write("a.mat", mat({"w1": X[:4], "w2": X[4:], "sigma": np.cov(X.T)})))
    assert (features(table), describe(table)["classes"]) == (X.tolist(), {"w1": 4, "w2": 2})


def test_training_and_test_variables_are_offered_as_sheets(read, write):
    path = write("a.mat", mat({"Xtest": X + 1, "ytest": 3 - Y, "X": X, "y": Y}))
    table = read(path)
    assert (table.sheets[:2], features(table), len(table.doubts)) == (("X, y", "Xtest, ytest"), X.tolist(), 1)
    assert labels(read(path, sheet="Xtest, ytest")) == list("222111")


def test_matlab_files_that_cannot_be_read(read, write):
    with pytest.raises(UserError, match="cut short"):
        read(write("a.mat", b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM"))
    with pytest.raises(UserError, match="no matrix"):
        read(write("a.mat", mat({"name": "iris"})))


def test_libsvm_omits_zeros(read, write):
    table = read(write("a", "1 3:2\n-1\n"), write("b", "-1 1:0.5\n"))
    assert (features(table), labels(table)) == ([[0, 0, 2], [0, 0, 0], [0.5, 0, 0]], ["1", "-1", "-1"])


def test_declared_roles(paste):
    orange = paste("kind\tcode\tsize\tbatch\nd\td\tc\tc\nclass\t\t\tmeta\na\t1\t0.5\t0.1\nb\t2\t0.7\t0.2\n")
    assert [column.role for column in orange.columns] == ["class", "category", "feature", "ignored"]
    arff = paste(ARFF.replace("w numeric", "w {0,1}") + "0.5,0,1\n?,1,2\n")
    assert [column.role for column in arff.columns] == ["feature", "category", "class"]
    assert (arff.columns[0].name, arff.lines.tolist()) == ("the length", [7, 8])


def test_one_sheet_a_class(read, write):
    names = [SHEET[0][:2]]
    path = write("a.xlsx", xlsx(small=names + X[:1].tolist(), large=names + X[1:].tolist() * 2))
    table = read(path)
    assert (describe(table)["classes"], features(table)[:6]) == ({"small": 1, "large": 10}, X.tolist())
    assert (table.read_as.sheet, len(table.doubts)) == ("small / large", 1)
    assert (len(read(path, sheet="large")), read(path, sheet="small / large").doubts) == (10, ())


def test_sheets_with_class_columns_are_stacked_only_on_request(read, write):
    path = write("a.xlsx", xlsx(raw=SHEET, scaled=SHEET))
    assert (labels(read(path)), labels(read(path, sheet="raw / scaled"))) == (list("111222"), list("111222") * 2)


def test_one_page_a_class(read, write):
    table = read(write("a.mat", mat({"d": np.dstack([X[:3], X[3:]])}, do_compression=True)))
    assert (features(table), describe(table)["classes"]) == (X.tolist(), {"d(:,:,1)": 3, "d(:,:,2)": 3})
