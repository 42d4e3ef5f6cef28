"""Check my code, as a student uses it."""

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from separatrix.gui.export.frames import run_frames
from separatrix.gui.figures.marks import Box
from separatrix.resources.jobs import finish
from tests.gui.driver import button_of, wait, wait_until

CHOOSE = "Choose my program or table…"
PERCEPTRON = """\
import numpy as np

def train(x, y):
    with open({ran!r}, "a") as log:
        log.write("+")
    w, b = np.zeros(x.shape[1]), 0.0
    for epoch in range(50):
        for xi, yi in zip(x, y):
            if yi * (w @ xi + b) <= 0:
                w, b = w + {rate} * yi * xi, b + {rate} * yi
                yield w, b
"""


class Program:
    def __init__(self, folder):
        self.path, self._ran = folder / "mine.py", folder / "ran"
        self._ran.touch()
        self.write()

    def write(self, rate=1, path=None):
        (path or self.path).write_text(PERCEPTRON.format(ran=str(self._ran), rate=rate), "utf-8")

    @property
    def runs(self):
        return self._ran.stat().st_size


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)


def our_rows(user):
    history = user.run.fit.history
    return np.array([step.model.line.augmented for step in history.steps(range(history.updates + 1), by_update=True)])


def paste(user, rows):
    user.decision.frame(Box(-50, 50, -50, 50), True, 1.0)  # the first lines pass far from the points
    QApplication.clipboard().setText("\n".join(" ".join(map(repr, row)) for row in np.asarray(rows).tolist()))
    user.menu("Paste my table")


def pick(user, path):
    user.answer(path, "Run it")
    user.menu(CHOOSE)


def lies_on(user, label, weights):
    ends = user.decision.scene_shown.plane.lift(user.drawn(label))
    return len(ends) == 2 and np.allclose(ends @ weights[:-1] + weights[-1], 0, atol=1e-8)


def test_the_cursor_goes_to_the_first_difference_and_both_lines_step_together(user):
    ours = our_rows(user)
    theirs = ours.copy()
    theirs[3:, -1] += 0.5
    paste(user, theirs)
    assert user.state.playback.step.update == 3
    assert user.check.summary.text() == user.state.checker.verdict.summary
    assert user.check.y() < user.step.y() < user.results.y()
    assert [text.split("\u00a0")[-1].replace("−", "-") for _, text in user.check.numbers.lines] == [
        f"{ours[3, -1]:g}",
        f"{theirs[3, -1]:g}",
    ]
    user.press("Right")
    assert lies_on(user, "your line", theirs[4])
    assert lies_on(user, "boundary", ours[4])
    user.click(user.check.difference)
    assert lies_on(user, "your line", theirs[3])

    user.plot_bar.flags["weight_space"].trigger()
    user.settle()
    assert user.drawn("your path", user.weights.plot) == pytest.approx(theirs[:4, :2])
    view, verdict = user.session.experiment.view, user.state.checker.verdict
    frames = finish(run_frames(user.run, user.decision.scene_shown, view, None, True, verdict))
    assert any(mark.label == "your line" and len(mark.xy) for mark in frames[-1].figure.marks)

    user.click(user.check.end)
    assert not user.check.isVisible()
    assert user.drawn("your line") is None
    assert user.drawn("your path", user.weights.plot) is None
    assert user.results.y() < user.step.y()


def test_a_shorter_run_and_a_longer_one_are_said_to_be_so(user):
    ours = our_rows(user)
    paste(user, ours[:3])
    user.press("End")
    assert "Yours ended at update 2" in user.check.length.text()
    assert lies_on(user, "your line", ours[2])
    paste(user, [*ours, ours[-1] + 0.1, ours[-1] + 0.2])
    assert "still to come in yours: 2" in user.check.length.text()
    assert lies_on(user, "your line", ours[-1])
    user.press("Right")
    assert lies_on(user, "your line", ours[-1] + 0.2)


def test_numbers_that_cannot_be_drawn_are_explained(user):
    theirs = our_rows(user)
    theirs[2], theirs[3] = 1e308, np.nan
    paste(user, theirs)
    for _ in range(2):
        assert "too large to draw" in user.decision.figure.alert
        user.press("Right")
    assert lies_on(user, "your line", theirs[4])


def test_differing_labels_are_marked(user):
    user.use("k nearest neighbours")
    tested = user.run.scored_rows
    labels = user.run.predicted.copy()
    rows = tested.start + np.array([1, 4])
    labels[rows] = 1 - labels[rows]
    QApplication.clipboard().setText("\n".join(user.run.fold.training.classes[each] for each in labels[tested]))
    user.menu("Paste my table")
    assert user.drawn("your label differs") == pytest.approx(user.decision.scene_shown.xy[rows])


def test_their_centres_are_drawn(user):
    user.use("k-means")
    centres = user.state.playback.moment.clusters.centres + 0.2
    paste(user, centres)
    drawn = [mark.xy for mark in user.decision.figure.marks if getattr(mark, "ink", "") == "yours"][-1]
    expected = user.decision.scene_shown.plane.project(centres)
    assert np.sort(drawn, axis=0) == pytest.approx(np.sort(expected, axis=0))


def test_other_settings_check_it_again_and_another_experiment_ends_the_check(user, program):
    program.write(rate=0.5)
    pick(user, program.path)
    before = user.state.checker.verdict
    user.use("Perceptron", rate=0.5)
    assert user.state.checker.verdict is not before
    assert user.state.checker.verdict.agrees
    assert program.runs == 1  # the rows are the same

    user.menu("New blank canvas")
    assert not user.check.isVisible()
    user.press("Ctrl+Z")
    program.write()
    wait(600)
    assert not user.check.isVisible()
    assert program.runs == 1


def test_saving_checks_again_in_place_or_by_renaming(user, program, tmp_path):
    pick(user, program.path)
    assert user.state.checker.verdict.agrees
    for _ in range(2):
        (draft := tmp_path / "draft").write_text("def train(x, y):\n    return 1 / 0\n", "utf-8")
        draft.replace(program.path)
        wait_until(lambda: "Line 2" in user.check.summary.text())
        program.write()
        wait_until(lambda: user.state.checker.verdict and user.state.checker.verdict.agrees)


def test_stop_ends_a_program_that_does_not_end(user, program):
    waiting = "    import threading; threading.Event().wait()\n    w, b = np"  # a loop would meet the time limit
    program.path.write_text(program.path.read_text("utf-8").replace("    w, b = np", waiting), "utf-8")
    user.answer(program.path, "Run it")
    user.press("Ctrl+K", settle=False)
    wait_until(lambda: program.runs)
    user.press("Home", settle=False)
    assert user.state.playback.step.update == 0
    assert user.check.stop.isVisible()
    user.press("Esc")
    assert user.check.summary.text() == "The check was stopped."
    user.click(user.check.again, settle=False)
    wait_until(lambda: program.runs == 2)
    user.click(user.train_bar.stop)
    assert user.check.summary.text() == "The check was stopped."


def test_a_program_runs_only_when_picked_for_it_and_agreed_to(user, launch, program, tmp_path):
    def decline(dialog):
        assert "not a sandbox" in dialog.text()
        button_of(dialog, "Cancel").click()

    user.answer(program.path, decline)
    user.menu(CHOOSE)
    user.open(program.path)
    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(program.path)])
    user.window.opening.take(dropped)
    user.settle()
    assert "Check my code" in user.window.notice.text.text()
    for text in str(program.path), program.path.read_text("utf-8"):
        QApplication.clipboard().setText(text)
        user.menu("Paste my table")
    launch(program.path)
    assert program.runs == 0

    pick(user, program.path)
    assert not user.session.unsaved
    user.answer(saved := tmp_path / "work.toml")
    user.menu("Save as…")
    assert "mine" not in saved.read_text("utf-8")
    assert launch(saved).state.checker.source is None
    assert program.runs == 1


def into(folder):
    def choose(dialog):
        assert dialog.fileMode() == QFileDialog.FileMode.Directory
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(folder))
        QDialog.accept(dialog)

    return choose


@pytest.mark.parametrize(("entry", "suffix"), [("Write a Python starter…", ".py"), ("Write an Octave starter…", ".m")])
def test_a_starter_replaces_nothing_unasked(user, tmp_path, entry, suffix):
    (folder := tmp_path / "work").mkdir()
    user.answer(into(folder))
    user.menu(entry)
    (path,) = folder.glob(f"*{suffix}")
    starter = path.read_text("utf-8")
    assert path.name in user.window.notice.text.text()
    assert user.state.checker.source is None
    path.write_text("my work", "utf-8")
    for reply, left in ("Cancel", "my work"), ("Replace", starter):
        user.answer(into(folder), reply)
        user.menu(entry)
        assert path.read_text("utf-8") == left
