import numpy as np
import pytest

from separatrix.data.reading.summary import describe
from separatrix.resources.errors import UserError

ROWS = ["5.1,3.5,a", "4.9,3.0,a", "4.7,3.2,a", "7.0,3.3,b", "6.4,2.9,b", "6.9,3.1,b"]
BODY = "\n".join(ROWS) + "\n"
HEADER = "length,width,kind\n"
LENGTHS = [5.1, 4.9, 4.7, 7.0, 6.4, 6.9]


def roles(table):
    return {column.name: column.role for column in table.columns}


def lines_of(row, count=30):
    return "".join(row(n) + "\n" for n in range(count))


@pytest.mark.parametrize(
    "text",
    [
        HEADER + BODY,
        "Flowers of 1936\n\n" + HEADER + BODY,
        "Exported,2024\nAuthor,Ann\n\n" + HEADER + BODY,
        "size,size,\n" + HEADER + BODY,
        HEADER + "cm,cm,\n" + BODY,
        HEADER + "-,-,-\n" + BODY,
        HEADER + BODY.replace("7.0", "\n,,\nSecond field\n" + HEADER + "7.0"),
        HEADER + BODY + "35,19,Total\n",
        HEADER + BODY + "Source: the garden\n",
        "# " + HEADER + "# 1.0,2.0,a\n" + BODY,
        "sep=;\n" + (HEADER + BODY).replace(",", ";").replace(".", ","),
        (HEADER + BODY).replace(",", " ").replace(".", ","),
        (HEADER + BODY).replace(",", "，"),
        (HEADER + BODY).replace(",", " , ").replace("\n", ",\r"),
        "```\n" + HEADER + BODY + "```\n",
        "".join(f"| {row.replace(',', ' | ')} |\n" for row in [HEADER.strip(), "---,---,---", *ROWS]),
        "length\twidth\tkind\nc\tc\td\n\t\tclass\n" + BODY.replace(",", "\t"),
        "C#length,C#width,cD#kind\n" + BODY,
    ],
)
def test_the_table_is_found_among_whatever_surrounds_it(paste, text):
    table = paste(text)
    assert roles(table) == {"length": "feature", "width": "feature", "kind": "class"}
    assert table.columns[0].values.tolist() == LENGTHS
    assert describe(table)["classes"] == {"a": 3, "b": 3}
    assert not table.doubts


@pytest.mark.parametrize("above", ["", "Flowers\n", "% measured in May\n", "%\n" * 250, "6\n", "data = [\n"])
def test_a_first_row_of_data_is_not_taken_for_a_header(paste, above):
    table = paste(above + BODY)
    assert list(roles(table)) == ["x1", "x2", "class"]
    assert table.columns[0].values.tolist() == LENGTHS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("400,410,class\n" + BODY, ["400", "410", "class"]),
        ("0,1,2\n" + lines_of(lambda n: f"{n}.5,{n % 7}.5,{n % 2}"), ["0", "1", "2"]),
        ("Na,NA,Na\n" + BODY, ["Na", "NA", "Na (2)"]),
        ("sepal length  sepal width  kind\n" + BODY.replace(",", "   "), ["sepal length", "sepal width", "kind"]),
        ('"a b" "c" "d"\n' + lines_of(lambda n: f'"{n + 1}" {n}.5 0.{n} "k{n % 2}"'), ["column 1", "a b", "c", "d"]),
        (lines_of(lambda n: f"{'xo'[n % 2]},{'xob'[n % 3]},{'yn'[n // 15]}"), ["x1", "x2", "class"]),
        ("p\tq\tkind\n" + lines_of(lambda n: f"car {n}\t{n}.5\t0.{n}\tclass {n % 2}"), ["column 1", "p", "q", "kind"]),
        ("p,q\n" + lines_of(lambda n: f"{['sky', 'path'][n % 2]},{n}.5,0.{n}"), ["class", "p", "q"]),
        ("p,q,won\n" + lines_of(lambda n: f"{'xo'[n % 2]},{'xob'[n % 3]},{'yn'[n // 15]}"), ["p", "q", "won"]),
    ],
)
def test_column_names(paste, text, names):
    assert list(roles(paste(text))) == names


@pytest.mark.parametrize(
    ("text", "position", "doubted"),
    [
        ("3,3,1\n4,3,1\n1,1,-1\n", 3, False),
        ("0 0 0\n0 1 1\n1 0 1\n1 1 0\n", 3, False),
        ("1,a\n2,a\n3,b\n4,b\n", 2, False),
        ("x,y,out\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n", 3, False),
        ("1.5,2.5,a\n2.5,0.5,b\n", 3, False),
        (lines_of(lambda n: f"{n % 3 + 1},{n}.5,{700 + 13 * n}"), 1, False),
        (lines_of(lambda n: f"{n}.5,{'MB'[n % 2]},0.{n}"), 2, False),
        (lines_of(lambda n: f"{n % 10},0,{n * 37 % 255},0"), 1, False),
        (lines_of(lambda n: f"{n}.5,0.{n},{'+-'[n % 2]}"), 3, False),
        (lines_of(lambda n: f"{n}.5,0.{n},setosa"), 3, False),
        ("Survived,Pclass,Fare,Port\n" + lines_of(lambda n: f"{n % 2},{n % 3},{n}.5,{'SCQ'[n % 3]}"), 1, False),
        ("sex,pay,bought\n" + lines_of(lambda n: f"{'MF'[n % 2]},{n * n}000,{n // 15}"), 3, True),
        (lines_of(lambda n: f"{'BLR'[n % 3]},{n % 5 + 1},{n // 6 + 1}"), 1, True),
        (lines_of(lambda n: f"{n}.5,{n % 2},0.{n}"), 2, True),
        (lines_of(lambda n: f"{['left', 'right'][n % 2]},{'yn'[n // 15]},{'yn'[n // 4 % 2]}"), 1, True),
        (lines_of(lambda n: f"{n}.5,{n % 3 == 0:d},{n % 3 == 1:d},{n % 3 == 2:d}"), 2, False),
        (lines_of(lambda n: f"{n}.5,{n % 10 + 1},{n // 3 + 1}"), 3, True),
        (lines_of(lambda n: f"{160 + n % 13} {50 + n % 11} {36 + n % 5}"), None, False),
        (lines_of(lambda n: f"{n % 2},{n}.5,{n // 15}"), 3, True),
        (lines_of(lambda n: f"{'MFI'[n % 3]},{n}.5,0.{n},{n % 4 * 5 + 3}", 90), 1, True),
        (lines_of(lambda n: f"{n}.5,0.{n},{n % 4 * 10 + 10}", 90), 3, True),
        ("size,reads,runs\n" + lines_of(lambda n: f"{n}.5,{n % 2},{n // 15}"), 3, True),
        ("size,kind,set\n" + lines_of(lambda n: f"{n}.5,{n % 3},{['train', 'test'][n // 20]}"), 2, False),
        ("size,kind,train\n" + lines_of(lambda n: f"{n}.5,{n % 3},{'TF'[n // 20]}"), 2, False),
        ("a,b,label\n" + lines_of(lambda n: f"{n}.5,{n % 2},?"), None, False),
    ],
)
def test_the_class_column(paste, text, position, doubted):
    table = paste(text)
    assert (table.read_as.label, bool(table.doubts)) == (position, doubted)


@pytest.mark.parametrize(
    ("name", "cell", "role"),
    [
        ("PassengerId", lambda n: 7 * n, "ignored"),
        ("", lambda n: n, "ignored"),
        ("Unnamed: 0", lambda n: n * 7 % 31, "ignored"),
        ("n", lambda n: n + 1, "ignored"),
        ("who", lambda n: f"person {n}", "ignored"),
        ("acid", lambda n: n * 7 % 31, "feature"),
        ("day", lambda n: n % 20 + 1, "feature"),
        ("NO", lambda n: n + 0.5, "feature"),
        ("doors", lambda n: ["2", "3", "4", "5more"][n % 4], "category"),
    ],
)
def test_ids_are_left_out_visibly(paste, name, cell, role):
    table = paste(f"{name},size,class\n" + lines_of(lambda n: f"{cell(n)},0.{n},{n % 2}"))
    assert table.columns[0].role == role
    assert any("ids" in note for note in table.notes) == (role == "ignored")


@pytest.mark.parametrize("cell", ["", "?", "NA", "#N/A", "#DIV/0!", "-", "inf", "about 5"])
@pytest.mark.parametrize("header", ["", HEADER])
def test_a_bad_cell_is_missing_and_its_column_stays_numeric(paste, header, cell):
    table = paste(header + BODY.replace("5.1", cell))
    np.testing.assert_array_equal(table.columns[0].values, [np.nan, *LENGTHS[1:]])
    assert table.columns[0].role == "feature"


def test_notes_and_rows_carry_the_lines_of_the_file(paste):
    table = paste("Title\n\n" + HEADER + BODY.replace("7.0", "\noops"))
    assert table.lines.tolist() == [4, 5, 6, 8, 9, 10]
    assert "“oops”, counts as missing (line 8)" in table.notes[-1]


@pytest.mark.parametrize(
    ("cell", "value"), [("−1.5", -1.5), ("５.５", 5.5), ('"1,234.5"', 1234.5), ("$12", 12), ("1E-2", 0.01), (".5", 0.5)]
)
def test_spellings_of_numbers(paste, cell, value):
    assert paste(HEADER + BODY.replace("5.1", cell)).columns[0].values[0] == value


def test_a_comma_that_may_mark_thousands_is_doubted(paste):
    text = "pay\tkind\n1,250\ta\n2,500\tb\n3,125\ta\n"
    assert "1,250" in paste(text).doubts[0]
    assert "1.065" in paste("14,23;1.71;1.065;a\n13,2;1.78;735;b\n").doubts[0]
    assert paste(text, decimal=".").columns[0].values.tolist() == [1250, 2500, 3125]
    assert paste(text, decimal=",").columns[0].values.tolist() == [1.25, 2.5, 3.125]


def test_labels_are_written_plainly_and_merged(paste):
    assert paste("0.5,+1\n0.7,-1.0\n0.9,1.0\n").label.categories == ("1", "-1")
    table = paste("0.5,Setosa\n0.7, setosa \n0.9,setosa.\n0.1,setosa\n0.2,other\n0.3,other\n")
    assert describe(table)["classes"] == {"setosa": 4, "other": 2}
    assert "merged" in table.notes[0]


def test_a_misspelt_label_is_pointed_out(paste):
    table = paste(lines_of(lambda n: f"{n}.5,{['setosa', 'virginica'][n % 2]}") + "0.1,setossa\n")
    assert table.notes == ("The class “setossa” (line 31) may be a slip for “setosa”.",)


def test_a_sample_with_only_its_class_is_kept(paste):
    assert len(paste("kind,p,q\na,1.5,2.5\na,,\nb,0.5,1.5\nb,0.1,1.1\na,0.2,0.3\n")) == 5


def test_an_unclosed_quote_spoils_only_its_own_row(paste):
    assert paste(HEADER + BODY.replace("3.0,a", '3.0,"a')).columns[0].values.tolist() == LENGTHS


def test_ragged_rows_are_pointed_out(paste):
    assert "line 3" in paste(HEADER + BODY.replace("4.9", "4,9")).doubts[0]
    assert "cut short" in paste(HEADER + BODY + "6.1,2").notes[0]


def test_options_overrule_every_guess(paste):
    assert list(roles(paste(BODY, header=True))) == ["5.1", "3.5", "a"]
    assert paste("0,1,2,3\n0.5,0.6,0.7,1\n", header=False).columns[1].values.tolist() == [1, 0.6]
    assert paste("1:a\n2:b\n", separator=":").label.categories == ("a", "b")
    assert roles(paste(HEADER + BODY, label=0)) == {"length": "feature", "width": "feature", "kind": "category"}
    two = "p,q,r\n" + lines_of(lambda n: f"{n % 3},{n}.5,{n % 2}")
    for choice in ({"label": 1}, {"label": "p"}, {"roles": (("p", "class"),)}, {"roles": (("r", "feature"),)}):
        assert roles(paste(two, **choice)) == {"p": "class", "q": "feature", "r": "feature"}
    table = paste(two, roles=(("p", "category"), ("q", "ignored")))
    assert roles(table) == {"p": "category", "q": "ignored", "r": "class"}
    assert table.columns[0].categories == ("0", "1", "2")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"label": "length"}, "continuous"),
        ({"label": "height"}, "no column “height”"),
        ({"label": 4}, "no column 4"),
        ({"roles": (("kind", "feature"),)}, "no numbers"),
        ({"roles": (("kind", "boss"),)}, "not a role"),
        ({"separator": "::"}, "cannot separate"),
        ({"decimal": "x"}, "not a decimal mark"),
        ({"sheet": "Data"}, "no sheet"),
    ],
)
def test_options_that_cannot_be_met_are_refused(paste, options, cause):
    with pytest.raises(UserError, match=cause):
        paste(HEADER + BODY, **options)


def test_categories_that_mix_numbers_and_words_lose_no_rows(paste):
    doors, seats = ["2", "3", "4", "5more"], ["2", "4", "more"]
    table = paste(lines_of(lambda n: f"{['low', 'high'][n // 24]},{doors[n % 4]},{seats[n % 3]},{'ab'[n % 2]}", 48))
    assert table.lines.tolist() == list(range(1, 49))
    assert table.columns[1].categories == tuple(doors)


def test_a_first_line_that_gives_the_size_is_not_a_sample(paste):
    assert paste("30 2\n" + lines_of(lambda n: f"{n}.5 0.{n} {n % 2}")).lines.tolist() == list(range(2, 32))


def test_points_in_brackets(paste):
    table = paste("(1.5, 2), a\n(0.5, -3), b\n")
    assert [column.values.tolist() for column in table.with_role("feature")] == [[1.5, 0.5], [2, -3]]


def test_shuffled_row_numbers_are_left_out(paste):
    table = paste(lines_of(lambda n: f"{n * 7 % 41},{n}.5,{n % 2}"))
    assert roles(table) == {"x1": "ignored", "x2": "feature", "class": "class"}


def test_a_code_for_the_class_is_not_a_feature(paste):
    text = "p,q,code,kind\n" + lines_of(lambda n: f"{n}.5,0.{n},{n % 3},{'cab'[n % 3]}")
    assert roles(paste(text))["code"] == "ignored"
    assert "repeats the class: “code”" in paste(text).notes[0]
    assert roles(paste(text, roles=(("code", "feature"),)))["code"] == "feature"
    assert roles(paste(text + "0.5,0.5,0,a\n"))["code"] == "feature"


def test_samples_that_may_be_columns_are_doubted(paste):
    assert "transposed" in paste(lines_of(lambda row: " ".join(f"{row}.{n}1" for n in range(20)), 2)).doubts[0]
