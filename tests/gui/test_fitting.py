"""Every page fits a small screen and a projector, in both languages."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QPushButton

from separatrix.algorithms import ALGORITHMS
from separatrix.data.source import Files
from separatrix.gui.actions.figure_dialog import FigureDialog
from separatrix.gui.actions.help import AlgorithmHelp, about
from separatrix.gui.actions.language import use_language
from separatrix.gui.actions.matching_dialog import MatchingDialog
from separatrix.gui.actions.reading_dialog import ReadingDialog
from separatrix.gui.actions.report_dialog import ReportDialog
from separatrix.gui.experiment.storage.lessons import lesson_files
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import column, frame, label
from separatrix.resources.translation import tr
from tests.gui.clipping import clipped
from tests.gui.driver import wait

SMALL = QSize(1024, 600)


@pytest.fixture(autouse=True)
def english_afterwards(application):
    yield
    use_language("en")


def pages(user, tabs):
    for page in filter(tabs.isTabVisible, range(tabs.count())):
        user.tab(tabs, tabs.tabText(page))
        yield tabs.tabText(page)


def walk(user, csv):
    """Go to each page, and give its name; for a dialog, the dialog."""
    yield "first screen"
    user.press("Home")
    user.press("Right")
    yield "a step"
    history = user.run.fit.history
    rows = [step.model.line.augmented[:-1] for step in history.steps(range(history.updates + 1), by_update=True)]
    QApplication.clipboard().setText("\n".join(" ".join(map(str, [*row, 0])) for row in rows))
    user.menu(tr("Paste my table"))
    assert user.check.cause.isVisible()
    yield "a verdict"
    user.press("End")
    yield "after the first difference"
    user.click(user.check.end)
    yield from pages(user, user.details)
    user.click(user.fold_buttons["details"])
    user.tab(user.tabs, tr("Table"))
    yield from pages(user, user.table)
    user.tab(user.tabs, tr("Decision"))

    user.session.edit(user.session.experiment.with_all_classes())
    for key in "svm", "lms", "knn", "bayes":
        user.choose((user.lectern if theme().presenting else user.algorithm).selector, tr(ALGORITHMS[key].title))
        if (advanced := user.algorithm.form.advanced).isVisible():
            user.click(advanced)
        yield key
    user.click_at(user.run.fold.x.mean(axis=0)[list(user.run.fold.plan.axes(user.session.experiment.view))])
    assert user.probe.table.isVisible()
    yield "posteriors"

    user.session.change(models=tuple(ALGORITHMS[key]() for key in ("lms", "fisher", "knn")), shown=0)
    user.tab(user.tabs, tr("Compare"))
    yield from pages(user, user.compare.pages)
    for path in lesson_files("perceptrons")[2], lesson_files("bayes")[1]:
        user.open(path)
        yield path.stem

    window = user.window
    yield AlgorithmHelp(window, ALGORITHMS["svm"]())
    yield about(window)
    yield FigureDialog(window, [user.decision.figure])
    yield ReportDialog(window, user.session.loaded)
    yield ReadingDialog(window, Files((csv,)))
    yield MatchingDialog(window, "test.csv", {"0": "a", "1": "b"}, ["a", "b"], labelled=False)


@pytest.mark.parametrize("presenting", [False, True], ids=["window", "presentation"])
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_text_is_clipped_on_a_small_screen(launch, tmp_path, language, presenting):
    use_language(language)
    user, found = launch(), []
    if presenting:
        user.press("F5")
        user.window.showNormal()  # the test's own screen has another size
    user.window.resize(SMALL)
    user.settle()
    (csv := tmp_path / "points.csv").write_text("x,y,class\n1,2,a\n2,1,a\n4,5,b\n5,4,b\n", "utf-8")
    for page in walk(user, csv):
        shown = user.window if isinstance(page, str) else page
        shown.show()
        user.settle()
        wait(5)
        name = page if shown is user.window else page.windowTitle()
        training = user.run.fold.training
        found += [f"{name}: {each}" for each in clipped(shown, (*training.features, *training.classes))]
        if shown.size().boundedTo(SMALL) != shown.size():
            found.append(f"{name}: needs {shown.width()}×{shown.height()}")
        if shown is not user.window:
            shown.reject()
    if presenting:
        user.open(lesson_files("perceptrons")[0])
        for keys in "Home", "Right", "F5":
            user.press(keys)
        found += [f"afterwards: {each}" for each in clipped(user.window)]
    assert not found, "\n".join(found)


def test_clipped_text_is_noticed(application):
    parts = QPushButton("Export the report…"), label("One long line of text"), label("Many words " * 20, wrap=True)
    window = frame(column(*parts))
    window.setFixedSize(70, 90)
    window.show()
    assert len(clipped(window)) == 3
    window.setFixedSize(400, 400)
    wait(5)
    assert clipped(window) == []
    window.close()
