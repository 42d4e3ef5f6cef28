from tests.data.reading.test_questions import labelled, survey
from tests.gui.driver import wait_until


def test_the_class_is_asked_about_and_changed_in_the_data_panel(user, tmp_path):
    panel = user.dataset.class_column
    assert not panel.isVisible()
    path = tmp_path / "survey.csv"
    path.write_text(survey(), "utf-8")
    user.answer("Cancel")
    user.open(path)
    assert (panel.question.text(), panel.choice.currentText()) == ("Which column is the class?", "“sex” (1: 45, 0: 15)")
    user.choose(panel.choice, "“colour” (r: 20, g: 20, b: 20)")
    assert set(user.run.fold.training.classes) == {"r", "g", "b"}
    assert user.run.fold.training.features == ("height", "sex", "reads")
    assert (panel.question.text(), user.session.table.doubts) == ("Class column", ())
    user.press("Ctrl+Z")
    assert user.session.table.label.name == "sex"


def test_accepting_the_preview_answers_the_question(user, tmp_path):
    path = tmp_path / "survey.csv"
    path.write_text(survey(), "utf-8")
    user.answer("Use this")
    user.open(path)
    assert (user.session.table.label.name, user.dataset.class_column.question.text()) == ("sex", "Class column")


def test_the_merging_of_labels_can_be_stopped(user, tmp_path):
    def keep_apart(dialog):
        user.choose(dialog.choices["tidy_labels"], "As written", settle=False)
        wait_until(dialog.ok.isEnabled)
        user.click(dialog.ok, settle=False)

    path = tmp_path / "pets.csv"
    path.write_text(labelled({"cat": 10, "Cat": 10, "dog": 10}), "utf-8")
    user.open(path)
    assert "labels tidied" in user.dataset.account.text()
    user.answer(keep_apart)
    user.click(user.dataset.review)
    assert user.session.table.label.categories == ("cat", "Cat", "dog")
