"""A laptop's 1366 × 768 screen at 125 % scaling."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsSimpleTextItem

from separatrix.gui.widgets.lines import WRAPPED, Lines


@pytest.fixture
def laptop(user):
    user.window.resize(1092, 596)
    user.settle()
    return user


def test_a_list_that_is_cut_short_has_a_scroll_bar(user):
    choice = user.algorithm.selector
    choice.setMaxVisibleItems(10)
    QTest.mouseClick(choice, Qt.MouseButton.LeftButton)
    user.settle()
    shown = choice.view().verticalScrollBar().isVisible()
    choice.hidePopup()
    assert shown


def test_the_five_classifiers_of_a_course_exercise_are_all_in_sight(laptop):
    laptop.menu("Five classifiers: separable irises")
    summary = laptop.compare.summary
    assert summary.model().rowCount() == 5
    assert summary.verticalScrollBar().maximum() == 0


def test_the_speed_outlasts_a_chooser_that_offers_no_choice(user):
    user.choose(user.algorithm.selector, "Batch perceptron")
    bar = user.playback
    assert not bar.unit.isEnabled()
    bar.setFixedWidth(bar.minimumSizeHint().width() + bar.speed.sizeHint().width() + 10)
    user.settle()
    assert bar.speed.isVisible()
    assert not bar.unit.isVisible()


def test_a_chinese_word_is_not_split_between_lines(application):
    lines = Lines()
    metrics = lines.fontMetrics()
    lines.show_lines([("半径", "1")])
    area, name, _ = lines._cells[0]
    area.setWidth(metrics.horizontalAdvance("半") + 1)
    assert metrics.boundingRect(area, WRAPPED, name).height() < metrics.boundingRect(area, WRAPPED, "半径").height()


def test_a_small_network_shows_its_biases_whole(laptop):
    laptop.menu("XOR: two lines will do")
    laptop.tab(laptop.details, "Network")
    view = laptop.details.diagram.plots[0].view
    texts = [item for item in view.scene().items() if isinstance(item, QGraphicsSimpleTextItem)]
    biases = [item for item in texts if item.text().startswith("b = ")]
    assert len(biases) == 3
    for item in biases:
        drawn = item.deviceTransform(view.viewportTransform()).mapRect(item.boundingRect())
        assert view.box.sceneBoundingRect().contains(drawn)
