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
        (",a,b,class", "column 1,a,b,class"),
        ("id,a,,class", "id,a,x3,class"),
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


def test_an_index_that_was_switched_on_as_x1_keeps_that_name(paste):
    table = paste(
        ",a,class\n" + "".join(f"{row},0.5,{'AB'[row % 2]}\n" for row in range(30)), roles=(("x1", "feature"),)
    )
    assert [column.name for column in table.with_role("feature")] == ["x1", "a"]


def test_a_test_files_index_is_not_matched_with_a_feature(command, experiment_file, write):
    write("train.csv", "x1,x2,class\n1.5,1,a\n2.5,1,a\n5.5,1,b\n6.5,2,b\n")
    write("test.csv", ",p,q,class\n0,6.5,1,b\n1,5.5,1,b\n2,1.5,1,a\n3,1.2,1,a\n")
    keys = {"data": {"files": ["train.csv"], "features": ["x1"]}, "test": {"files": ["test.csv"]}}
    experiment = experiment_file(evaluation={"method": "test-file"}, models=[{"algorithm": "knn", "k": 1}], **keys)
    assert command("run", experiment)["models"][0]["test_accuracy"] == 1


def test_a_pandas_index_is_not_taken_for_the_first_feature(command, experiment_file, write):
    rows = (f"{row},{row % 2}.5,{row % 5}.5,{'AB'[row >= 20]}\n" for row in range(40))
    write("noise.csv", ",x1,x2,class\n" + "".join(rows))
    data = {"files": ["noise.csv"], "features": ["x1", "x2"]}
    result = command("run", experiment_file(data=data, models=[{"algorithm": "knn", "k": 3}]))
    assert result["models"][0]["train_accuracy"] == 0.5
