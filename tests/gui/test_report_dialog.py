import docx
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.driver import LEFT


def test_the_dialog_picks_the_title_the_experiments_and_the_sections(user, experiment_file, tmp_path):
    saved = experiment_file("mine.toml", data={"name": "Mine", "points": [[0, "a"], [1, "b"]]})

    def choose(dialog):
        QTest.keyClicks(dialog.title, "Exercise 2")
        QTest.keyClicks(dialog.author, "Li Hua")
        assert dialog.sections["plots"].isChecked()
        dialog.experiments.setCurrentRow(4)
        QTest.keyClick(dialog.experiments, Qt.Key.Key_Space)
        assert not dialog.sections["plots"].isChecked()
        QTest.keyClick(dialog.sections["results"], Qt.Key.Key_Space)
        QTest.mouseClick(dialog.add, LEFT)
        QTest.mouseClick(dialog.save, LEFT)

    user.answer(choose, saved, tmp_path / "report.docx")
    user.menu("Export the report…")
    word = docx.Document(tmp_path / "report.docx")
    assert [each.text for each in word.paragraphs[:2]] == ["Exercise 2", "Li Hua"]
    chapters = [each.text for each in word.paragraphs if each.style.name == "Heading 1"]
    assert chapters == ["1. Classifiers on Iris", "2. Four lines: iris sepals", "3. Classifiers on Mine"]
    assert not word.inline_shapes
