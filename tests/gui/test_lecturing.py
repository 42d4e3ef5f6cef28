"""Presenting, and folding the panels."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.parameters import changed, parameters
from separatrix.gui.panels.lectern import SLID, notches
from separatrix.gui.panels.workspace import DECISION
from tests.gui.driver import LEFT


def test_the_arrows_step_after_choosing_an_algorithm_and_presenting(user):
    user.algorithm.selector.setFocus()
    user.use("Pocket")
    for keys in "Home", "F5", "Right", "Right":
        user.press(keys)
    assert (user.tabs.currentIndex(), user.state.playback.place) == (DECISION, 2)
    user.lectern.selector.setFocus()
    user.choose(user.lectern.selector, "Perceptron")
    for keys in "Home", "Right", "F5", "Right":
        user.press(keys)
    assert (user.run.algorithm.key, user.state.playback.place) == ("perceptron", 2)


def test_every_size_comes_back_after_a_presentation(user):
    def sizes():
        parts = user.window, user.left, user.right, user.details, user.decision.view, user.decision.legend
        titles = [axis.label.boundingRect().size() for axis in user.decision.view.axes.values()]
        return [
            *titles,
            *(part.size() for part in (*parts, user.playback, user.plot_bar, user.algorithm.form.editors["rate"])),
        ]

    user.columns.moveSplitter(340, 1)
    user.settle()
    usual = sizes()
    user.press("F5")
    assert sizes()[0].height() > usual[0].height()
    user.click(user.fold_buttons["results"])
    user.choose(user.lectern.selector, "Pocket")
    user.press("Ctrl+Z")
    user.press("F5")
    assert sizes() == usual


def test_a_drag_of_a_large_slider_retrains_and_is_one_undo(user):
    user.press("F5")
    user.choose(user.lectern.selector, "k nearest neighbours")
    control = user.lectern.controls["k"]
    slider, middle = control.slider, control.slider.height() // 2
    assert control.caption.text() == "k: Auto"
    QTest.mousePress(slider, LEFT, pos=QPoint(12, middle))
    for across in slider.width() // 4, slider.width() // 2:
        QTest.mouseMove(slider, QPoint(across, middle))
        user.settle()
    QTest.mouseRelease(slider, LEFT, pos=QPoint(across, middle))
    assert 10 < user.run.algorithm.k < 20
    assert control.caption.text() == f"k: {user.run.algorithm.k}"
    user.press("Ctrl+Z")
    assert (user.run.algorithm.k, slider.value()) == ("auto", 0)


def test_the_prior_of_two_classes_slides(user):
    user.press("F5")
    user.choose(user.lectern.selector, "Bayes decision")
    control = user.lectern.controls["priors"]
    assert control.isVisible()
    control.slider.triggerAction(QSlider.SliderAction.SliderToMaximum)
    user.settle()
    assert (user.run.algorithm.priors, control.caption.text()) == ((0.99, 0.01), "P(setosa): 0.99")


@pytest.mark.parametrize("kind", ALGORITHMS.values())
def test_every_notch_is_a_value_that_the_algorithm_takes(kind):
    for name, definition in parameters(kind).items():
        if definition.kind in SLID:
            values = notches(definition, getattr(kind(), name))
            assert len(values) > 2, name
            assert [getattr(changed(kind(), name, value), name) for value in values] == values


def test_a_small_window_folds_the_curves_and_keeps_the_results(user):
    user.window.resize(1024, 600)
    user.settle()
    assert user.window.size().toTuple() == (1024, 600)
    assert user.results.isVisible()
    assert user.decision.width() > 1.5 * max(user.left.width(), user.right.width())
    assert user.decision.height() > 360
    user.tab(user.details, "Updates")
    assert user.details.updates.height() > 80
    for name in "settings", "results":
        user.click(user.fold_buttons[name])
    assert user.decision.width() == 1024
    user.click(user.fold_buttons["results"])
    assert user.results.isVisible()


def test_the_columns_keep_their_widths_for_the_next_launch(launch):
    first = launch()
    first.columns.moveSplitter(350, 1)
    assert launch().left.width() == first.left.width() > 340
