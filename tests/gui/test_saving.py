"""Whatever is saved opens, gives the same numbers, and costs nobody their words."""

import tomllib
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from separatrix.data import editing
from separatrix.data.reading.columns import roles
from separatrix.data.reading.layout import gather
from separatrix.data.source import Files
from separatrix.data.table import Column, ReadOptions, Table
from separatrix.gui.experiment.definition import Experiment, TestFile
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.experiment.storage import file, source_file
from separatrix.gui.experiment.storage.file import read_experiment, save_experiment
from separatrix.gui.experiment.storage.toml_text import toml_text
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish
from tests.gui.driver import wait_until

BY_HAND = """\
# Week 3
format = 1  # do not change

# From the book, p. 12
[data]
points = [
  # the two that matter
  [3, 3, "yes"],  # a support vector
  [4, 3, "yes"],
  [1, 1, "#no"],  # another
]

[evaluation]
method = 'training'

# First the simplest
[[models]]
algorithm = "perceptron"
rate = 0.50  # try 1

# Then the best
[[models]]
algorithm = "svm"  # hard enough
"""


def loaded(experiment):
    return finish(load_tables(experiment))


def contents(table):
    return [(each.name, each.role, each.categories, each.values.tobytes()) for each in table.columns]


@pytest.fixture
def reviews(tmp_path):
    """Few cells, and 36 MB of text."""
    rows = (f"{row}{'dull-' * 7200},{row % 7}.5,{row % 5}.5,{'AB'[row % 2]}\n" for row in range(1000))
    (path := tmp_path / "reviews.csv").write_text("review,length,score,class\n" + "".join(rows), "utf-8")
    return Files((path,))


def test_a_file_of_long_texts_is_saved_by_path(reviews, tmp_path):
    before = loaded(Experiment(reviews, test_file=TestFile(reviews)))
    save_experiment(before, path := tmp_path / "work.toml")
    assert path.stat().st_size < 5000
    after = loaded(read_experiment(path))
    assert contents(after.table) == contents(after.test_table) == contents(before.table)


def test_a_table_of_long_texts_can_be_edited_only_if_it_can_be_saved():
    def table(length):
        texts = Column.of_text("text", ["x" * length] * 1000, "ignored")
        return Table("long", (texts, Column("x", np.zeros(1000))), np.arange(1000))

    assert len(editing.without_rows(table(70_000), [0])) == 999
    with pytest.raises(UserError, match="very long texts"):
        editing.without_rows(table(80_000), [0])
    assert 3 * editing.MOST_EDITABLE_TEXT < file.MOST_BYTES  # even in Chinese


def test_what_would_not_open_is_not_saved(user, tmp_path, monkeypatch):
    user.answer(path := tmp_path / "work.toml")
    user.press("Ctrl+S")
    before = path.read_bytes()
    monkeypatch.setattr(file, "MOST_BYTES", len(before) + 10)
    user.session.change(source=user.session.table)
    user.press("Ctrl+S")
    assert "would not open again" in user.window.notice.text.text()
    assert path.read_bytes() == before
    assert user.window.isWindowModified()


@pytest.mark.parametrize("by_path", [False, True])
def test_a_test_file_without_labels_comes_back_without_them(command, experiment_file, tmp_path, by_path):
    (tmp_path / "new.csv").write_text("x1\n0.5\n9.5\n-1.5\n", "utf-8")
    data = {"points": [[0, "a"], [1, "a"], [8, "b"], [9, "b"]]}
    path = experiment_file(data=data, test={"files": ["new.csv"]}, evaluation={})
    save_experiment(loaded(read_experiment(path)), path, by_path=by_path)
    assert command("run", path)["models"][0]["test_predictions"] == ["a", "b", "a"]


def test_a_second_window_asks_before_it_replaces_the_firsts_save(launch, experiment_file, tmp_path):
    first, second = launch(path := experiment_file()), launch(path)
    first.session.change(seed=1)
    first.press("Ctrl+S")
    second.session.change(seed=2)
    for replies in ["Cancel"], ["Save as…", tmp_path / "other.toml"]:
        unanswered = second.answer(*replies)
        second.press("Ctrl+S")
        assert (unanswered, read_experiment(path).seed) == ([], 1)
    assert read_experiment(tmp_path / "other.toml").seed == 2
    path.write_text("# added meanwhile\n" + path.read_text("utf-8"), "utf-8")
    first.answer("Replace")
    first.press("Ctrl+S")
    first.session.change(seed=3)
    first.press("Ctrl+S")
    assert read_experiment(path).seed == 3
    assert path.read_text("utf-8").startswith("# added meanwhile\n")


def test_saving_keeps_comments_where_they_were(launch, tmp_path):
    (path := tmp_path / "week3.toml").write_text(BY_HAND, "utf-8")
    user = launch(path)
    user.use("Perceptron", rate=2)
    user.press("Ctrl+S")
    text = path.read_text("utf-8")
    lines = iter(text.splitlines())
    assert all(
        line in lines for line in BY_HAND.replace("0.50", "2.0").replace("format = 1", "format = 2").splitlines()
    ), text
    for heading in "p. 12\n[data]", "simplest\n[[models]]", "best\n[[models]]":
        assert heading in text
    user.press("Ctrl+S")
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(
    "before",
    [
        BY_HAND,
        BY_HAND.replace("\n", "\r\n"),
        'format = 1 # one\ndata.dataset = "iris" # two\nmodels = [{algorithm = "svm"}] # three',
        '[data.generator] # one\nshape = "xor"\n[[models]] # two\nalgorithm = "knn"\n[data] # three\nclasses = [1]',
        "# one\nnot TOML at all",
    ],
)
@pytest.mark.parametrize("count", [0, 2, 3000])
def test_no_comment_is_lost_whatever_becomes_of_its_line(before, count):
    points = [[1.0, 1.0, "#no"], *[[float(row), 0.5, 'a"]\x7f'] for row in range(count)]]
    values = {"format": 1, "data": {"points": points, "roles": {"a b": "class"}}, "models": [{"algorithm": "svm"}]}
    text = toml_text(values, before)
    assert tomllib.loads(text) == values
    for comment in (line[line.index("# ") :] for line in before.splitlines() if "# " in line):
        assert text.count(comment) == 1
    assert toml_text(values, text).split() == text.split()
    if before == BY_HAND and count == 0:
        assert '[1, 1, "#no"],  # another' in text


def test_a_reader_that_guesses_otherwise_gives_a_saved_file_the_same_table(tmp_path, monkeypatch):
    (path := tmp_path / "a.csv").write_text(
        "id;größe;b;kind\n" + "".join(f"{n};{n},5;1;{n % 2}\n" for n in range(30)), "utf-8"
    )
    before = loaded(Experiment(Files((path,))))
    monkeypatch.setattr(source_file, "MOST_CARRIED_TEXT", 1)
    save_experiment(before, saved := tmp_path / "work.toml")
    options = read_experiment(saved).source.options
    assert replace(options, roles=()) == ReadOptions("utf-8", ";", ",", True, None, False, False, 4)
    monkeypatch.setattr(roles, "is_id", lambda column, position, has_names: position == 1)
    monkeypatch.setattr(roles, "guess_class", lambda *_: roles.Guess(2))
    monkeypatch.setattr(gather, "find_decimal", lambda *_: (".", ""))
    assert contents(loaded(read_experiment(saved)).table) == contents(before.table)


@pytest.mark.parametrize(
    "options", [ReadOptions(), ReadOptions(label="x1"), ReadOptions(label=1), ReadOptions(roles=(("x1", "class"),))]
)
def test_nameless_columns_keep_their_names_when_saved_by_path(tmp_path, options):
    (path := tmp_path / "a.csv").write_text("".join(f"{n % 3},{n}.5,{n % 2}\n" for n in range(30)), "utf-8")
    before = loaded(Experiment(Files((path,), options)))
    save_experiment(before, saved := tmp_path / "work.toml", by_path=True)
    assert contents(loaded(read_experiment(saved)).table) == contents(before.table)


def test_save_writes_what_was_chosen_automatically(launch, tmp_path):
    user = launch()
    user.choose(user.dataset.source, "Wine")
    user.session.change(models=(file.ALGORITHMS["knn"](),))
    user.answer(path := tmp_path / "work.toml")
    user.press("Ctrl+S")
    saved = tomllib.loads(path.read_text("utf-8"))
    assert saved["standardize"] is True
    assert (len(saved["data"]["features"]), len(saved["data"]["classes"])) == (13, 3)
    assert isinstance(saved["models"][0]["k"], int)
    assert not user.window.isWindowModified()


def test_standardize_may_be_left_to_each_split(experiment_file):
    experiment = read_experiment(path := experiment_file(standardize="auto"))
    assert experiment.standardize is None
    assert 'standardize = "auto"' in save_experiment(loaded(experiment), path)


def test_closing_counts_what_is_half_typed(user, tmp_path):
    (field := user.algorithm.form.editors["rate"]).setFocus()
    wait_until(lambda: user.window.activateWindow() or field.hasFocus())
    QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(field, "0.25")
    user.answer("Save", path := tmp_path / "work.toml")
    assert user.window.close()
    assert read_experiment(path).model.rate == 0.25
