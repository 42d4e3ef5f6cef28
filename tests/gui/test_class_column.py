from tests.data.reading.test_questions import survey


def test_the_class_is_asked_about_and_changed_in_the_data_panel(user, tmp_path):
    panel = user.dataset.class_column
    assert not panel.isVisible()
    path = tmp_path / "survey.csv"
    path.write_text(survey())
    user.answer("Cancel")
    user.open(path)
    assert (panel.question.text(), panel.choice.currentText()) == ("Which column is the class?", "“sex” (1: 45, 0: 15)")
    user.choose(panel.choice, "“colour” (r: 20, g: 20, b: 20)")
    assert set(user.run.fold.training.classes) == {"r", "g", "b"}
    assert user.run.fold.training.features == ("height", "sex", "reads")
    assert (panel.question.text(), user.session.table.doubts) == ("Class column", ())
    user.press("Ctrl+Z")
    assert user.session.table.label.name == "sex"
