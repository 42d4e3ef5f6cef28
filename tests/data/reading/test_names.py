import pytest
from hypothesis import given
from hypothesis import strategies as st


def with_header(paste, header):
    rows = [
        [str(row), *(f"{row % 5}.{place}5" for place in range(len(header) - 2)), "AB"[row % 2]] for row in range(30)
    ]
    return paste("\n".join(map(",".join, [header, *rows])), header=True)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (",x1,x2,class", "column 1,x1,x2,class"),
        (",a,b,class", "x1,a,b,class"),
        (",x1,column 1,class", "column 1 (2),x1,column 1,class"),
        ("id,a,a,a (2),class", "id,a,a (3),a (2),class"),
        ("id,,x2,class", "id,column 2,x2,class"),
    ],
)
def test_an_invented_name_gives_way(paste, header, names):
    assert [column.name for column in with_header(paste, header.split(",")).columns] == names.split(",")


@given(st.lists(st.sampled_from(["", "x1", "x2", "x3", "x1 (2)", "column 1", "class"]), min_size=2, max_size=4))
def test_a_given_name_belongs_to_its_first_column(paste, header):
    header = [*header, "x4", "a", "b", "c", "d"]  # a row that is mostly empty would be a title
    names = [column.name for column in with_header(paste, header).columns]
    assert len(set(names)) == len(header)
    assert all(names.index(name) == header.index(name) for name in header if name)


def test_a_pandas_index_is_not_taken_for_the_first_feature(command, experiment_file, write):
    rows = (f"{row},{row % 2}.5,{row % 5}.5,{'AB'[row >= 20]}\n" for row in range(40))
    write("noise.csv", ",x1,x2,class\n" + "".join(rows))
    data = {"files": ["noise.csv"], "features": ["x1", "x2"]}
    result = command("run", experiment_file(data=data, models=[{"algorithm": "knn", "k": 3}]))
    assert result["models"][0]["train_accuracy"] == 0.5
