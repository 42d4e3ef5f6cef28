import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from separatrix.gui.experiment.storage.lessons import SECTIONS, lesson_files
from separatrix.gui.figures.marks import Area, Arrow
from tests.gui.driver import LEFT, wait_until

LI_HANG = [(3, 3, 1), (2, 2, 0), (1, 1, -1), (0, 0, -2), (3, 3, -1), (2, 2, -2), (1, 1, -3)]
OFFENDERS = [(3, 3), (1, 1), (1, 1), (1, 1), (3, 3), (1, 1), (1, 1)]


@pytest.fixture
def three(user):
    user.menu("Three points, by hand")
    return user


def shown_weights(user):
    """Read from the arithmetic on screen."""
    lines = dict(user.step.lines.lines)
    numbers = [lines[name].rpartition(" = ")[2].strip("()") for name in ("w ←", "b ←")]
    return tuple(float(each) for each in ", ".join(numbers).replace("−", "-").split(", "))


def test_three_points_forwards_and_backwards_by_keyboard(three):
    three.tab(three.details, "Updates")
    assert "w = 0" in three.decision.alert.text()

    def check(update):
        weights = LI_HANG[update - 1]
        assert shown_weights(three) == weights
        assert three.drawn("this step").tolist() == [list(OFFENDERS[update - 1])]
        assert three.details.updates.rows.cells(three.details.updates.currentIndex().row())[-3:] == weights
        assert three.playback.counter.text() == f"{update} / 7"
        if any(weights[:2]):
            assert three.drawn("boundary") @ weights[:2] + weights[2] == pytest.approx([0, 0], abs=1e-9)
        else:
            assert three.decision.alert.text() == "w = 0, so there is no line: g is −2 everywhere."

    box = three.decision.box
    for update in range(1, 8):
        three.press("Right")
        check(update)
    for update in range(6, 0, -1):
        three.press("Left")
        check(update)
    assert three.decision.box == box


def test_a_step_has_its_ghost_arrows_and_arithmetic(three):
    three.press("Right")
    three.press("Right", settle=False)
    assert three.state.playback.moment.swing < 1
    three.settle()
    assert three.drawn("before") @ (3, 3) + 1 == pytest.approx([0, 0], abs=1e-9)
    arrows = [(*mark.tail, *mark.tip) for mark, _ in three.decision.drawn if isinstance(mark, Arrow)]
    assert arrows == [(0, 0, 3, 3), (3, 3, 2, 2), (0, 0, 2, 2)]
    lines = dict(three.step.lines.lines)
    assert (lines["g"], lines["y·g"]) == ("3·1 + 3·1 + 1 = 7", "−7 ≤ 0: mistake")
    assert dict(three.results.facts.lines)["Novikoff's bound"] == "7 updates ≤ (R/γ)² = 117"


def test_stepping_by_sample_shows_the_correct_ones_too(three):
    three.press("S")
    three.press("Right")
    three.press("Right")
    assert dict(three.step.lines.lines)["y·g"] == "22 > 0: correct, no change"
    assert three.drawn("this step").tolist() == [[4, 3]]
    assert three.playback.counter.text() == "2 / 18"
    three.press("PgDown")
    assert three.playback.counter.text() == "3 / 18"
    three.press("S")
    assert three.playback.counter.text() == "2 / 7"


def test_the_buttons(three):
    for name, place in ("last", 7), ("back", 6), ("first", 0), ("epoch", 2), ("forward", 3):
        three.click(three.playback.buttons[name])
        assert three.state.playback.place == place
    three.choose(three.playback.speed, "100/s")
    three.click(three.playback.buttons["play"], settle=False)
    assert three.state.playback.playing
    wait_until(lambda: not three.state.playback.playing)
    assert three.state.playback.position is None


def test_curve_table_and_scrubber_move_the_one_cursor(three):
    curve = three.details.curves.plots[0]
    three.drag((1, 3), (3.1, 3), (5, 3), plot=curve)
    assert shown_weights(three) == LI_HANG[4]
    assert curve.drawn[-1][0].xy.tolist() == [[5, 5]]
    three.tab(three.details, "Updates")
    table = three.details.updates
    table.scrollTo(index := table.model().index(2, 0))
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(index).center())
    assert shown_weights(three) == LI_HANG[1]
    assert three.playback.scrubber.value() == 2
    three.click(three.details.copy)
    assert QApplication.clipboard().text().splitlines()[-1].split("\t")[-3:] == ["1", "1", "-3"]


def test_batch_marks_every_mistake_and_pocket_draws_both_lines(user):
    user.menu("Twenty points, in batches")
    user.press("Right")
    assert len(user.drawn("this step")) == 20
    user.menu("Why the pocket helps")
    user.press("End")
    step = user.state.playback.step
    for label, model in ("pocket", step.best), ("current line", step.model):
        assert model.g(user.drawn(label)) == pytest.approx([0, 0], abs=1e-9)
    assert not np.allclose(step.best.weights, step.model.weights)


def test_a_million_updates_are_all_within_reach(user, experiment_file):
    data = {"generator": {"shape": "gaussians", "count": 500}}
    user.open(experiment_file(data=data, models=[{"algorithm": "perceptron", "max_epochs": 8000}]))
    assert user.run.updates > 1_000_000
    user.tab(user.details, "Updates")
    user.press("End")
    assert np.array_equal(user.state.playback.step.model.augmented, user.run.fit.model.augmented)
    user.press("Left")
    assert user.details.updates.rows.cells(user.details.updates.currentIndex().row())[0] == user.run.updates - 1


def test_weight_space_shows_the_solution_region_and_divergence(user):
    user.menu("Margin and the solution region")
    (region,) = (mark.rings[0] for mark, _ in user.weights.plot.drawn if isinstance(mark, Area))
    training = user.run.fold.training
    assert (training.y * (training.x @ region.mean(axis=0) + user.run.fit.model.bias) > 0).all()
    assert (training.y[:, None] * (training.x @ region.T + user.run.fit.model.bias)).min() == pytest.approx(0, abs=1e-9)

    user.menu("Too high a rate")
    assert user.run.fit.stop == "diverged"
    user.press("End")
    strides = np.diff(user.drawn("path", user.weights.plot)[8:20, 0])
    assert (strides[1:] / strides[:-1] < -1).all()


def test_dragging_the_line_sets_the_start(three):
    three.press("End")
    middle, seen = three.drawn("boundary").mean(axis=0), []
    three.drag(middle, middle + 0.3, (3.4, 3.2), meanwhile=lambda: seen.append(three.step.lines.lines[-1][1]))
    assert seen == ["training accuracy: 100\u00a0%", "training accuracy: 66.7\u00a0%"]
    assert three.run.algorithm.start == pytest.approx((1, 1, -6.6), abs=0.05)
    assert three.state.playback.position == 0
    three.press("Ctrl+Z")
    assert three.run.algorithm.start == "zero"


def test_space_belongs_to_a_control_that_was_tabbed_to(user):
    user.dataset.seed.setFocus()
    user.press("Tab")
    assert user.dataset.standardise.hasFocus()
    user.press("Space")
    assert user.session.experiment.standardize
    assert not user.state.playback.playing


def test_presentation_is_full_screen_with_larger_type_and_lines(user):
    def sizes():
        line = next(item for mark, item in user.decision.drawn if mark.label == "boundary")
        return np.array([user.results.verdict.fontMetrics().height(), line.stroke.widthF()])

    usual = sizes()
    user.press("F5")
    assert user.window.windowState() & Qt.WindowState.WindowFullScreen
    assert (sizes() > 1.3 * usual).all()
    user.press("Esc")
    assert (sizes() == usual).all()


@pytest.mark.parametrize("section", SECTIONS)
def test_every_lesson_opens_and_runs(section, user, request):
    if section == "course":
        request.getfixturevalue("shared")
    assert lesson_files(section)
    for path in lesson_files(section):
        user.open(path)
        assert user.session.document.path == path
        assert user.lesson.text.isVisible()
        assert user.run.fit.stop == "diverged" if "too-high" in path.name else user.run.fit.model, path.name
        assert not user.window.notice.isVisible()


def test_a_step_of_the_old_run_is_never_drawn_on_the_new_one(user):
    user.choose(user.dataset.first, "All 3 classes", settle=False)
    user.state.playback.seek(3)  # before the new run has been heard from
    user.settle()
    assert user.state.playback.step is None
    assert len(user.state.playback.moment.predicted) == 150
