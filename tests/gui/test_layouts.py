"""Choosing a file's layout in the reading dialog."""

import pandas as pd

from separatrix.data.source import Files
from separatrix.data.table import ReadOptions
from tests.gui.driver import button_of, wait_until


def in_columns(user):
    def reply(dialog):
        wait_until(lambda: not dialog.reader.busy)
        user.choose(dialog.choices["transposed"], "In columns", settle=False)
        wait_until(dialog.ok.isEnabled)
        dialog.ok.click()

    return reply


def test_a_file_is_trained_on_tested_on_and_classified_transposed(user, tmp_path):
    path = tmp_path / "flat.csv"
    path.write_text(
        "p,0.5,1.5,0.7,1.1,6.5,7.5,6.1,7.2\nq,0.1,0.9,1.2,0.4,5.5,6.5,7.1,5.2\nkind,a,a,a,a,b,b,b,b\n", "utf-8"
    )
    user.session.open(user.session.experiment.with_source(Files((path,), ReadOptions(transposed=True))))
    user.settle()
    assert [column.name for column in user.session.table.columns] == ["p", "q", "kind"]

    (tmp_path / "new.csv").write_text("p,0.6,7.0,6.6\nq,0.5,6.0,6.1\n", "utf-8")
    unanswered = user.answer(tmp_path / "new.csv", in_columns(user), tmp_path / "classified.csv")
    user.menu("Classify a file…")
    assert not unanswered
    assert pd.read_csv(tmp_path / "classified.csv")["predicted"].tolist() == ["a", "b", "b"]

    (tmp_path / "test.csv").write_text("p,0.6,7.0,6.6\nq,0.5,6.0,6.1\nkind,a,b,b\n", "utf-8")
    user.answer(tmp_path / "test.csv", in_columns(user))
    user.menu("Choose the test file…")
    user.click(button_of(user.window, "Choose how to read it…"))
    assert user.run.test_confusion.diagonal().tolist() == [1, 2]
