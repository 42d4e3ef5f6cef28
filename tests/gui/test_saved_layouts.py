"""A saved experiment reads its files in the layout that they were read in."""

import pytest

from separatrix.gui.experiment.storage.file import save_experiment

ONE_HOT = "".join(f"{n}.5,0.{n},{n % 3 == 0:d},{n % 3 == 1:d},{n % 3 == 2:d}\n" for n in range(12))
COLUMNS = "p,0.5,1.5,0.7,6.5,7.5,6.1\nq,0.1,0.9,1.2,5.5,6.5,7.1\nkind,a,a,a,b,b,b\n"


@pytest.mark.parametrize(
    ("text", "keys", "names"),
    [
        (COLUMNS, {"transposed": True}, ["p", "q", "kind"]),
        (ONE_HOT, {}, ["x1", "x2", "class"]),
        (ONE_HOT, {"label": 5}, ["x1", "x2", "x3", "x4", "class"]),
    ],
    ids=["transposed", "one-hot", "a class column of the file as it stands"],
)
def test_the_layout_is_saved(user, experiment_file, tmp_path, text, keys, names):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    path = experiment_file(data={"files": ["a.csv"], **keys})
    for _ in range(2):
        user.open(path)
        assert [column.name for column in user.session.table.columns] == names
        save_experiment(user.session.loaded, path := tmp_path / "saved.toml", by_path=True)
    assert user.session.experiment.source.checksums
