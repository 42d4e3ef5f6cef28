import gzip
import pickle

import numpy as np
import pytest

from separatrix.data.reading import limits
from separatrix.data.reading.files import preview_lines
from separatrix.data.reading.formats import text
from separatrix.data.reading.summary import describe
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *[(encoding, ("密度", "好瓜", "坏瓜")) for encoding in ("utf-8", "utf-8-sig", "utf-16", "gbk")],
        ("cp1252", ("température", "été", "forêt")),
        ("cp1251", ("длина", "первый", "второй")),
    ],
)
def test_encodings(read, write, encoding, names):
    feature, one, other = names
    table = read(write("a.txt", (f"{feature},class\r\n" + f"0.5,{one}\r\n1.5,{other}\r\n" * 4).encode(encoding)))
    assert (table.columns[0].name, *table.label.categories) == names


def test_files_without_a_class_column_are_one_class_each(read, write):
    paths = write("men.txt", "180 80\n175 72\n"), write("women.txt", "height;weight\n160;50,5\n")
    table = read(*paths)
    assert describe(table)["classes"] == {"men": 2, "women": 1}
    assert (table.columns[1].name, table.columns[1].values.tolist()) == ("weight", [80, 72, 50.5])
    assert (table.read_as.separator, table.read_as.label) == (None, None)
    assert read(paths[0]).label.categories == ("men",)
    assert read(paths[0], label=0).label is None


def test_files_with_class_columns_are_stacked_by_column_name(read, write):
    table = read(write("a.csv", "p,q,kind\n1.5,2.5,x\n1.6,2.6,x\n"), write("b.csv", "kind,Q,p\ny,4.5,3.5\n"))
    assert table.columns[0].values.tolist() == [1.5, 1.6, 3.5]
    assert describe(table)["classes"] == {"x": 2, "y": 1}


def test_files_of_different_widths_are_refused(read, write):
    with pytest.raises(UserError, match="a has 2 columns and b has 3"):
        read(write("a.csv", "1.5,2.5\n"), write("b.csv", "1.5,2.5,3.5\n"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\n \n", "empty"),
        (b"length,width,kind\n", "no rows"),
        (np.random.default_rng(0).bytes(2000), "binary"),
        (gzip.compress(bytes(range(256)) * 9, mtime=0), "binary"),
        (pickle.dumps(np.zeros(30)), "binary"),
        (b"PK\x03\x04 and no more", "cut short"),
        (b"<!DOCTYPE html>\n<p>1,2</p>", "web page"),
        (b"@relation r\n@attribute a real\n", "@data"),
        (b"1 1:0.5 2:0.5\n1 1:0.5 2:0.5\n-1 1:0.5 2:", "Line 3"),
        (b"1 1:0.5 1000000000:1\n", "1,000,000,000 columns"),
        (b"1," * 30_000, "columns"),
        (b"1" * 2_100_000, "A line has over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files_name_the_cause(read, write, content, cause):
    with pytest.raises(UserError, match=f"^bad.csv: .*{cause}"):
        read(write("bad.csv", content))


def test_absent_files_and_wrong_encodings(read, write, tmp_path):
    path = write("a.csv", "é,kind\n1.5,a\n".encode("cp1252"))
    for target, options, cause in [
        (tmp_path / "absent.csv", {}, "does not exist"),
        (tmp_path, {}, "no pictures"),
        (path / "below", {}, "cannot be opened|does not exist"),  # the second on Windows
        (path, {"encoding": "klingon"}, "not a known encoding"),
        (path, {"encoding": "utf-8"}, "another encoding"),
    ]:
        with pytest.raises(UserError, match=cause):
            read(target, **options)


@pytest.mark.parametrize(("limit", "cause"), [("MAX_CELLS", "100 cells"), ("MAX_BYTES", "larger than")])
def test_limits(read, write, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(UserError, match=cause):
        read(write("a.csv", "1.5,a\n" * 51))


def test_too_many_classes(paste):
    with pytest.raises(UserError, match="limit is 200 classes"):
        paste("".join(f"0.5,c{n}\n" for n in range(201)), label=2)


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_irregular_rows_deep_in_a_long_file(paste, monkeypatch, separator):
    monkeypatch.setattr(text, "_CHUNK", 700)
    rows = [["size", "weight", "kind"]] + [[f"{n}.5", f"{n % 7}.25", ["TRUE", "FALSE"][n % 2]] for n in range(1000)]
    rows[400][1], rows[500], rows[600], rows[700][2] = "oops", [], rows[0], '"TRUE"'
    rows[800], rows[900][1] = ["# a remark"], "NA"
    content = "\n".join(separator.join(row) for row in rows)
    table = paste(content.replace(".", ",") if separator == ";" else content)
    kept = [n for n in range(1, 1001) if n not in (500, 600, 800)]
    assert table.lines.tolist() == [n + 1 for n in kept]
    assert table.columns[0].values.tolist() == [n - 0.5 for n in kept]
    assert table.lines[np.isnan(table.columns[1].values)].tolist() == [401, 901]
    assert describe(table)["classes"] == {"TRUE": 501, "FALSE": 496}


def test_preview_shows_text_that_cannot_be_read_and_nothing_of_binary_files(write, tmp_path):
    assert preview_lines(write("a.csv", b"\xe9,b\r\n1,2\r\n"), ReadOptions(encoding="utf-8")) == ["\ufffd,b", "1,2"]
    assert preview_lines(write("long.csv", "1,2\n" * 99)) == ["1,2"] * 40
    assert preview_lines(write("a.xlsx", b"PK\x03\x04")) == preview_lines(tmp_path / "absent") == []


def test_description(paste):
    assert describe(paste("size,kind\n1,a\n?,a\n2.5,b\n")) == {
        "rows": 3,
        "label": "kind",
        "classes": {"a": 2, "b": 1},
        "features": {"size": {"mean": 1.75, "missing": 1}},
        "notes": [],
        "questions": [],
    }
