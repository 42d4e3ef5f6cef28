"""What a step shows agrees with itself, and with the switch on, tells nothing of the steps after it."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.question import Question
from separatrix.gui.figures.losses import loss_figures
from separatrix.gui.figures.marks import Area, Arrow, Points, Stroke
from separatrix.gui.panels.confusion import ConfusionMatrix
from separatrix.gui.results.summary import percent
from separatrix.gui.theme.theme import theme
from tests.gui.driver import wait_until


@pytest.fixture
def three(user):
    user.menu("Three points, by hand")
    return user


def standing(user):
    return dict(text.split(": ") for _, text in user.step.lines.lines[-2:])


def marks_of(plot, kind):
    return [mark for mark, _ in plot.drawn if isinstance(mark, kind)]


def answer(user, text):
    QTest.keyClicks(QApplication.focusWidget(), text)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    user.settle()
    return user.step.answer.remark.text()


def test_three_points_open_with_three_mistakes(three):
    assert standing(three) == {"errors": "3 of 3", "training accuracy": "0\u00a0%"}
    assert len(three.drawn("mistakes")) == 3


@pytest.mark.parametrize("classes", ["versicolor", "All 3 classes"])
def test_count_accuracy_rings_and_curve_agree_at_a_step_of_any_rule(user, classes):
    user.choose(user.dataset.first, classes)
    stepped = 0
    classifiers = [kind for kind in ALGORITHMS.values() if kind.task.supervised]
    for settings in *({"title": kind.title} for kind in classifiers), {"multiclass": "one-vs-one"}:
        if "title" in settings:
            user.use(**settings)
        else:
            model = ALGORITHMS["perceptron"](max_epochs=3, **settings)
            user.session.edit(user.session.experiment.with_model(model))
            user.settle()
        if (history := user.run.fit.history) is None:
            continue
        stepped += 1
        for update in 0, 1, 2, history.updates // 2, history.updates:
            user.state.playback.seek(update)
            step, (count, accuracy) = user.state.playback.step, standing(user).values()
            rings, rows = len(user.drawn("mistakes")), len(step.samples.x)
            assert (count, accuracy) == (f"{rings} of {rows}", percent(1 - rings / rows))
            curves = dict(zip((curve.name for curve in history.curves), step.losses(), strict=True))
            assert curves.get("errors", rings) == rings
            assert set(user.state.playback.moment.mistakes(user.run.fold)) <= set(range(user.run.fold.train_count))
    assert stepped >= 9


def test_the_weights_are_in_the_solution_region_only_when_they_make_no_mistake(user):
    user.menu("Margin and the solution region")
    for update in range(user.run.updates + 1):
        user.state.playback.seek(update)
        (region,), (now,) = marks_of(user.weights.plot, Area), user.drawn("now", user.weights.plot)
        inside = False
        for ring in region.rings:
            edge, to = np.roll(ring, -1, axis=0) - ring, now - ring
            inside = (edge[:, 0] * to[:, 1] - edge[:, 1] * to[:, 0] > 0).all()
        assert inside == (update == user.run.updates)


def test_novikoffs_bound_follows_from_what_is_shown_and_drawn(user):
    user.menu("Margin and the solution region")
    lines = {name: text.replace("−", "-") for name, text in user.results.facts.lines}
    gamma, R = map(float, lines["margin γ, radius R"].split(", "))
    along, length, rate = map(float, lines["a₀·u, ‖a₀‖, η"].split(", "))
    k = float(lines["Novikoff's bound"].rpartition(" = ")[2])
    assert along + k * rate * gamma == pytest.approx(np.sqrt(length**2 + k * (rate * R) ** 2), rel=1e-3)

    user.click(user.weights.lengths)
    plot = user.weights.plot
    xy = np.vstack([mark.xy for mark in marks_of(plot, Points)])
    assert (np.abs(xy[:, 0]).min(), np.hypot(*xy.T).max()) == pytest.approx((gamma, R), rel=1e-3)
    assert np.hypot(*marks_of(plot, Arrow)[0].tip) == pytest.approx(R, rel=1e-3)
    assert abs(plot.pointer.pixel[0]) == pytest.approx(abs(plot.pointer.pixel[1]), rel=0.01)


def test_the_pockets_curve_leads_and_a_dense_curve_is_a_band_with_a_solid_median(user):
    user.menu("Why the pocket helps")
    user.use("Pocket", max_epochs=200)
    kept, other = loss_figures(user.run)
    *behind, pocket = kept.marks
    assert pocket.label == "pocket errors"
    assert (np.diff(pocket.xy[:, 1]) <= 0).all()
    assert {mark.ink for mark in behind} == {"faint"}
    band, median = other.marks
    values = user.run.curves.values[:, 0]
    assert (band.rings[0][:, 1].min(), band.rings[0][:, 1].max()) == (values.min(), values.max())
    assert (median.ink, median.opacity) == ("line", 1)


def test_hiding_leaves_nothing_of_the_future_on_screen(three):
    three.session.change(view=replace(three.session.experiment.view, weight_space=True))
    three.tab(three.details, "Model")
    for key in "H", "Right", "Right":
        three.press(key)
    texts = " ".join(each.text() for each in three.right.findChildren(QLabel) if each.isVisible())
    assert not any(word in texts for word in ("Converged", "x₁", "100"))
    assert not three.results.facts.isVisible()
    assert not three.details.numbers.isVisible()
    assert three.playback.counter.text() == "2 / ?"
    for plot in three.details.curves.plots:
        assert max(mark.xy[:, 0].max() for mark in marks_of(plot, Stroke)) == 2
        assert plot.figure.box.right > 10
    assert "b = 0" in three.weights.plot.figure.note
    assert three.drawn("path", three.weights.plot).tolist() == [[0, 0], [3, 3], [2, 2]]
    three.tab(three.details, "Updates")
    assert three.details.updates.model().rowCount() == 3

    three.press("Ctrl+R")
    three.use("Perceptron", rate=2)
    assert (three.playback.counter.text(), three.results.equation.isVisible()) == ("0 / ?", False)
    three.click(three.results.reveal)
    assert three.results.verdict.text() == "Converged after 7 updates."
    assert three.details.updates.model().rowCount() == 8
    three.playback.buttons["first"].click()
    three.use("Fisher")
    assert three.results.equation.isVisible()


def test_the_next_weights_are_asked_for_in_a_presentation(three):
    for key in "F5", "A", "Right":
        three.press(key)
    assert three.playback.commands["hide"].isChecked()
    assert dict(three.step.lines.lines) == {"update": "1", "row 1": "x = (3, 3),  y = +1", "w": "(0, 0)", "b": "0"}
    assert answer(three, "3, 3") == "Type 3 numbers: w₁, w₂, b."
    assert answer(three, ", 1") == "(3, 3, 1) is right."
    assert dict(three.step.lines.lines)["b ←"] == "0 + 1·1 = 1"
    three.press("Right")
    assert three.drawn("this step").tolist() == [[1, 1]]
    assert three.drawn("boundary") @ (3, 3) + 1 == pytest.approx([0, 0], abs=1e-9)
    assert answer(three, "2 2 2") == "(2, 2, 2) is wrong in b."
    three.press("Space")
    wait_until(lambda: three.state.playback.question)
    answer(three, "")
    assert (three.playback.counter.text(), three.step.answer.isVisible()) == ("3 / ?", False)
    for key in "Right", "Right", "Right", "H":  # the empty field leaves these keys to the playback
        three.press(key)
    assert (three.playback.counter.text(), three.playback.commands["ask"].isChecked()) == ("4 / 7", False)


@pytest.mark.parametrize(
    ("old", "new", "typed", "right"),
    [
        (0, 2 / 3, 0.67, True),
        (0, 2 / 3, 0.7, True),
        (0, 2 / 3, 0.68, False),
        (0, 2 / 3, 1.0, False),
        (0, 1234.56, 1235.0, True),
        (250, 300, 301.0, False),
        (2, 2.01, 2.0, False),
        (0, 0.00123, 0.0, False),
        (0, 0.00123, 0.0012, True),
    ],
)
def test_an_answer_may_be_rounded_but_not_out_of_recognition(old, new, typed, right):
    question = Question((), np.array([old, 1.0]), np.array([new, 1.0]))
    assert question.wrong((typed, 1.0)) == ([] if right else ["w₁"])


@pytest.mark.parametrize(("classes", "count"), [(2, 1_000_000), (3, 50), (10, 180), (10, 5923), (12, 88_000)])
def test_confusion_counts_fit_their_cells(user, classes, count):
    matrix = ConfusionMatrix()
    matrix.setParent(user.window)
    matrix.show_counts(
        np.eye(classes, classes + 1, dtype=int) * count, tuple(f"a long name {n}" for n in range(classes))
    )
    matrix.setFixedWidth(round(236 * theme().scale))
    font, wording = matrix.lettering()
    assert QFontMetricsF(font).horizontalAdvance(wording(count)) <= matrix.area(0, 0).width() - 2
    assert count > 1000 or wording(count) == str(count)


def test_a_narrow_playback_bar_folds_its_choosers(user):
    bar = user.playback
    for width in 460, 330:
        bar.setFixedWidth(width)
        user.settle()
        shown = [each for each in (*bar.buttons.values(), bar.unit, bar.speed) if each.isVisible()]
        assert all(each.width() >= each.sizeHint().width() and each.geometry().right() < width for each in shown)
    assert not bar.speed.isVisible()


def test_the_counter_grows_with_a_presentations_type(three):
    three.press("F5")
    assert three.playback.counter.width() >= three.playback.counter.fontMetrics().horizontalAdvance("7 / 7")
