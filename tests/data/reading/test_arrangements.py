"""Tables that are not one sample a row with a class column, and files that only look so."""

import numpy as np
import openpyxl
import pytest
import scipy.io

from separatrix.data.reading.summary import describe
from separatrix.resources.errors import UserError


def lines_of(row, count=30):
    return "".join(row(n) + "\n" for n in range(count))


def labels_of(table):
    return [table.label.text(row) for row in range(len(table))]


def features_of(table):
    return np.array([column.values for column in table.with_role("feature")]).T.tolist()


X = lines_of(lambda n: f"{n}.5,{n % 7}.25")
Y = [str(n % 3) for n in range(30)]
ONE_HOT = lines_of(lambda n: f"{n % 3 == 0:d},{n % 3 == 1:d},{n % 3 == 2:d}")


@pytest.mark.parametrize(
    ("samples", "labels"),
    [
        (X, "\n".join(Y)),
        (X, " ".join(Y)),
        (X, "kind\n" + "\n".join(Y)),
        (X, ONE_HOT),
        ("0,1\n" + X, "0\n" + "\n".join(Y)),
        (",p,q\n" + lines_of(lambda n: f"{n},{n}.5,0.{n}"), ",0\n" + lines_of(lambda n: f"{n},{n % 3}")),
        ("id,p\n" + lines_of(lambda n: f"s{n},{n}.5"), "id,y\n" + lines_of(lambda n: f"s{29 - n},{(29 - n) % 3}")),
        (lines_of(lambda row: ",".join(f"{n}.{5 + row}" for n in range(30)), 2), "\n".join(Y)),
    ],
    ids=["column", "row", "header", "one-hot", "pandas", "index", "shuffled ids", "samples in columns"],
)
def test_labels_in_another_file(read, write, samples, labels):
    paths = write("X.csv", samples), write("y.csv", labels)
    for table in read(*paths), read(*paths[::-1]):
        assert labels_of(table) == Y
        assert [row[0] for row in features_of(table)] == [n + 0.5 for n in range(30)]
        assert "The classes of X were read from y." in table.notes


def test_pairs_of_one_length_go_by_their_names(read, write):
    files = {"y_test": "c\nd\n" * 15, "X_train": X, "X_test": X, "y_train": "a\nb\n" * 15}
    table = read(*(write(f"{name}.csv", text) for name, text in files.items()))
    assert labels_of(table) == ["a", "b"] * 15 + ["c", "d"] * 15
    assert not table.doubts


def test_too_few_labels_are_refused(read, write):
    with pytest.raises(UserError, match="X has 30 rows and y has 29 labels"):
        read(write("X.csv", X), write("y.csv", "\n".join(Y[1:])))


def test_lists_that_could_be_a_class_each_are_asked_about(read, write):
    paths = write("p.txt", lines_of(lambda n: f"{n}.5")), write("q.txt", "\n".join(Y))
    assert "may not be the labels" in read(*paths).doubts[0]
    assert describe(read(*paths, rearranged=False))["classes"] == {"p": 30, "q": 30}


def test_labels_as_words_in_a_matlab_file(read, write, tmp_path):
    scipy.io.savemat(tmp_path / "y.mat", {"y": np.array(["cat", "dog"] * 15, object)})
    assert labels_of(read(write("X.csv", X), tmp_path / "y.mat")) == ["cat", "dog"] * 15


def test_pictures_stay_pictures_in_bytes_when_pairs_are_stacked(read, write):
    pixels = np.random.default_rng(0).integers(0, 256, (10, 4, 5), np.uint8)
    paths = []
    for name, part in ("train", pixels[:6]), ("t10k", pixels[6:]):
        for kind, array in ("images", part), ("labels", np.arange(len(part), dtype=np.uint8) % 2):
            start = bytes([0, 0, 8, array.ndim]) + np.array(array.shape, ">u4").tobytes()
            paths.append(write(f"{name}-{kind}-ubyte", start + array.tobytes()))
    table = read(*paths)
    assert (table.picture, table.columns[0].values.dtype) == ((4, 5), np.uint8)
    assert (features_of(table), labels_of(table)) == (pixels.reshape(10, 20).tolist(), ["0", "1"] * 5)


def beside(*texts):
    return "".join(",".join(cells) + "\n" for cells in zip(*(text.split() for text in texts), strict=True))


def test_one_hot_columns_give_their_names_to_the_classes(paste):
    table = paste("p,q,kind_a,kind_b,kind_c\n" + beside(X, ONE_HOT))
    assert (table.label.name, labels_of(table)) == ("kind", ["a", "b", "c"] * 10)
    assert "Columns 3 to 5" in table.notes[0]
    assert len(paste(beside(X, ONE_HOT), rearranged=False).columns) == 5


def test_a_coded_feature_is_not_the_class(paste):
    text = beside(lines_of(lambda n: f"{n // 15}"), X, ONE_HOT)
    table = paste("Survived,p,q,port_C,port_Q,port_S\n" + text)
    assert (table.label.name, len(table.columns)) == ("Survived", 6)
    assert "could be features" in paste(text).doubts[0]


BODY = lines_of(lambda n: f"{n % 7}.5 {n % 5}.25 {n % 2 + 1}")


@pytest.mark.parametrize(
    ("above", "below", "doubted"),
    [
        ("2 2 30\n", "", True),
        ("2 30\n", "", False),
        ("2 2\n", "-1\n", False),
        ("", "9999\n", False),
        ("", "-1 -1 -1\n", True),
    ],
)
def test_a_count_line_or_an_end_marker_is_skipped_aloud(paste, above, below, doubted):
    table = paste(above + BODY + below)
    assert (len(table), bool(table.doubts)) == (30, doubted)
    assert len(table.notes + table.doubts) == bool(above) + bool(below)
    assert len(paste(above + BODY + below, rearranged=False)) == 30 + bool(above) + bool(below)


@pytest.mark.parametrize(("above", "below"), [("2 3 1\n", ""), ("", "0 0 1\n"), ("", "1 1 1\n")])
def test_a_sample_of_whole_numbers_at_either_end_is_kept(paste, above, below):
    assert len(paste(above + BODY + below)) == 31


def test_a_header_that_names_only_the_class(paste):
    table = paste(
        "DIAGNOSIS,0,1,1,0\n" + lines_of(lambda n: f"{n // 15},{n % 2},{n // 2 % 2},{n % 3 % 2},{n // 4 % 2}")
    )
    assert [column.name for column in table.columns] == ["DIAGNOSIS", "x1", "x2", "x3", "x4"]
    assert (len(table), table.label.name) == (30, "DIAGNOSIS")
    assert "names only one column" in table.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        ",a,,b,\nn,p,q,p,q\n1,0.5,1.5,4.5,5.5\n2,2.5,3.5,6.5,7.5\n3,8.5,9.5,,\n",
        "a,a,,b,b\np,q,,p,q\n0.5,1.5,,4.5,5.5\n2.5,3.5,,6.5,7.5\n8.5,9.5,,,\n",
        "Table 1\n\n   a       b\nn p q p q\n1 0.5 1.5 4.5 5.5\n2 2.5 3.5 6.5 7.5\n3 8.5 9.5\n",
    ],
)
def test_classes_side_by_side(paste, text):
    table = paste(text)
    assert features_of(table) == [[0.5, 1.5], [2.5, 3.5], [8.5, 9.5], [4.5, 5.5], [6.5, 7.5]]
    assert (labels_of(table), table.doubts) == (list("aaabb"), ())
    assert len(paste(text, rearranged=False)) == 3


def test_repeated_headings_without_names_are_asked_about_and_beside_a_class_are_features(paste):
    assert "2 groups" in paste("p,q,p,q\n" + beside(X, X)).doubts[0]
    assert len(paste("kind,p,q,p,q\n" + beside("\n".join(Y), X, X))) == 30
    assert len(paste("p,q,p,q,kind\n" + beside(X, X, "\n".join(Y)))) == 30


def test_transposing_is_the_users_to_choose(paste):
    text = "p,0.5,1.5,2.5,3.5\nq,4.5,,6.5,7.5\nkind,a,a,b,b\n"
    table = paste(text, transposed=True)
    assert [column.name for column in table.columns] == ["p", "q", "kind"]
    np.testing.assert_array_equal(table.columns[1].values, [4.5, np.nan, 6.5, 7.5])
    assert labels_of(table) == list("aabb")
    assert labels_of(paste(text.replace("b", "NA"), transposed=True)) == ["a", "a", "NA", "NA"]
    named = text.replace("kind,a,a,b,b", "class,1,1,2,2")
    assert (len(paste(named)), paste(named).read_as.transposed) == (4, True)
    assert not paste(named, transposed=False).read_as.transposed


@pytest.mark.parametrize(("number", "value"), [(998, 1089), (0.998, 1.089)])
def test_a_comma_in_a_workbook_is_read_by_the_numbers_around_it(read, tmp_path, number, value):
    book = openpyxl.Workbook()
    for row in ["mass", "kind"], ["1,089", "a"], [number, "b"], ["1,500", "a"], ["1,200", "b"]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    table = read(tmp_path / "a.xlsx")
    assert table.columns[0].values[:2].tolist() == [value, number]
    assert "1,089" in (table.notes + table.doubts)[0]


FLAT = ["p,0.5,1.5,2.5,3.5", "q,4.5,5.5,6.5,7.5", "class,1,1,2,2"]
ABREAST = ["a,,b,", "p,q,p,q", "0.5,4.5,2.5,6.5", "1.5,5.5,3.5,7.5"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Report,,,,", ",,,,", *FLAT],
        [*FLAT, ",,,,", ",,,,"],
        [f"{line}," for line in FLAT],
        [*ABREAST[:2], "cm,cm,cm,cm", *ABREAST[2:]],
        [f"{line},{remark}" for line, remark in zip(ABREAST, ["", "remarks", "seen", "seen"], strict=True)],
    ],
)
def test_titles_units_and_spare_cells_do_not_hide_a_layout(read, write, lines):
    table = read(write("table.csv", "\n".join(lines) + "\n"))
    assert features_of(table) == [[0.5, 4.5], [1.5, 5.5], [2.5, 6.5], [3.5, 7.5]]
    assert table.label.values.tolist() == [0, 0, 1, 1]


def test_a_first_label_that_never_recurs_is_still_a_label(read, write):
    names = ["owl", *["cat", "dog"] * 14, "cat"]
    assert labels_of(read(write("x.csv", X), write("y.txt", "\n".join(names)))) == names
