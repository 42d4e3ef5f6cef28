"""A teacher writes a lesson, and a student answers it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from separatrix.gui.actions.language import use_language
from separatrix.gui.actions.lesson_editor import LessonEditor
from separatrix.gui.experiment.definition import LONGEST_ANSWER
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.resources.translation import tr
from tests.gui.clipping import clipped
from tests.gui.driver import LEFT, wait, wait_until


@pytest.fixture
def student(user):
    user.menu("XOR: no line exists")
    return user


def turn_to(user, page):
    pages = user.lesson.sheet.pages
    user.point_and_click(pages, pages.tabRect(page).center())


def write(user, number, text):
    turn_to(user, number)
    user.start_typing(user.lesson.sheet.answer, text)


def change_data(user, name):
    user.choose(user.dataset.source, name)


def test_a_teacher_writes_a_lesson_sees_it_and_undoes_it(user, tmp_path):
    def fill_in(editor):
        QTest.keyClicks(editor.title, "Margins")
        editor.text.insertPlainText("Let $w^T x$ be <b>.\n\n- one\n- $\\oops$")
        wait_until(lambda: "<img" in editor.shown_text.text())
        assert "The formula $\\oops$ cannot be drawn." in editor.shown_text.text()
        for text in "Why?", "":
            QTest.mouseClick(editor.add, LEFT)
            QTest.keyClicks(editor.question, text)
        QTest.mouseClick(editor.apply, LEFT)

    user.answer(fill_in)
    user.menu("Edit the lesson…")
    lesson = user.session.experiment.lesson
    assert (lesson.title, lesson.questions, user.session.unsaved) == ("Margins", ("Why?",), True)
    assert all(part in user.lesson.text.text() for part in ("<img", "&lt;b&gt;", "<li>"))
    user.press("Ctrl+Z")
    assert not user.lesson.isVisible()
    user.press("Ctrl+Shift+Z")
    user.answer(path := tmp_path / "set.toml")
    user.press("Ctrl+S")
    assert read_experiment(path).lesson == lesson


def test_leaving_the_editor_asks_before_words_are_lost(user):
    def type_and_leave(editor):
        QTest.keyClicks(editor.text, "An hour's work")
        QTest.keyClick(editor, Qt.Key.Key_Escape)
        assert editor.isVisible()
        QTest.mouseClick(editor.apply, LEFT)

    user.answer(type_and_leave, "Cancel")
    user.menu("Edit the lesson…")
    change_data(user, "Wine")
    assert (user.session.experiment.lesson.text, user.session.unsaved) == ("An hour's work", True)


def test_typing_neither_trains_nor_plays_and_is_saved_unentered(student, tmp_path):
    run, position = student.run, student.state.playback.position
    student.start_typing(student.lesson.sheet.name, "Ada  King ")
    write(student, 2, "no")
    for key in "Space", "S", "Left", "Right", "Home", "End", "PgDown", "]", "Return", "X":
        student.press(key)
    assert (student.run is run, student.state.playback.position, student.session.unsaved) == (True, position, True)
    student.window.drafts.flush()
    (draft,) = student.window.drafts.folder.glob("*.toml")
    student.answer(path := tmp_path / "mine.toml")
    assert read_experiment(draft).answers == ("", "no s]\nx")
    student.press("Ctrl+S")
    saved = read_experiment(path)
    assert (saved.student, saved.answers, student.session.unsaved) == ("Ada King", ("", "no s]\nx"), False)


def test_answers_outlast_other_data_another_algorithm_undo_and_folding(student):
    write(student, 1, "zero")
    student.use("Pocket")
    student.menu("Undo")
    for name in "Wine", "Iris":
        change_data(student, name)
    student.click(student.lesson.fold)
    assert not student.lesson.sheet.answer.isVisible()
    assert (student.session.experiment.answers, student.session.unsaved) == (("zero",), True)
    turn_to(student, 3)
    for _ in range(3):
        student.menu("Undo")
    assert (student.session.experiment.answers, student.lesson.sheet.question) == ((), 0)
    student.menu("Redo")
    assert student.lesson.sheet.answer.isVisible()
    assert student.lesson.sheet.answer.toPlainText() == "zero"


def test_another_lesson_asks_before_it_takes_the_place_of_answers(student):
    write(student, 1, "zero")
    waiting = student.answer("Cancel")
    student.menu("Why the pocket helps")
    assert (waiting, student.session.experiment.answers) == ([], ("zero",))


def test_answers_go_with_their_questions(student):
    write(student, 1, "first")
    write(student, 2, "second")
    first, _, third = student.session.experiment.answered

    def rearrange(editor):
        for control in editor.down, editor.down:
            QTest.mouseClick(control, LEFT)
        editor.list.setCurrentRow(0)
        QTest.mouseClick(editor.remove, LEFT)
        QTest.mouseClick(editor.apply, LEFT)

    student.answer(rearrange)
    student.menu("Edit the lesson…")
    assert student.session.experiment.answered == [third, first]


def test_too_long_a_paste_is_refused_and_the_answer_stays(student):
    write(student, 1, "kept")
    QApplication.clipboard().setText("x" * LONGEST_ANSWER)
    student.press("Ctrl+V")
    assert student.session.experiment.answers == (student.lesson.sheet.answer.toPlainText(),) == ("kept",)
    assert "20,000 characters" in student.window.statusBar().currentMessage()


def test_a_change_of_language_keeps_the_answers_and_the_lesson(student):
    write(student, 1, "kept")
    student.menu("简体中文")
    before = student.session.experiment
    student.answer(tr("Apply"))
    student.menu(tr("Edit the lesson…"))
    turn_to(student, 1)
    shown = student.lesson.text.text(), student.lesson.sheet.answer.toPlainText()
    student.menu("English")
    assert student.session.experiment == before
    assert ("权值" in shown[0], shown[1]) == (True, "kept")


@pytest.mark.parametrize("presenting", [False, True], ids=["window", "presentation"])
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_questions_and_the_editor_fit_a_small_screen(launch, request, language, presenting):
    request.addfinalizer(lambda: use_language("en"))
    use_language(language)
    user = launch()
    user.menu(tr("XOR: no line exists"))
    if presenting:
        user.press("F5")
        user.window.showNormal()
    user.window.resize(1024, 600)
    user.settle()
    for page in range(4):
        turn_to(user, page)
        wait(20)
        assert user.lesson.text.isVisible()
        assert clipped(user.window) == []
    user.click(user.lesson.enlarge)
    (editor := LessonEditor(user.window, user.session.experiment)).show()
    user.settle()
    wait(20)
    assert clipped(editor) == []
    assert all(each.width() <= 1024 and each.height() <= 600 for each in (editor, user.window))
    editor.reject()
