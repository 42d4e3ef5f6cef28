"""Means and covariances typed into the form."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.test_typing import saved, type_in_cell


def enter(user, name, row, column, text):
    type_in_cell(user, user.algorithm.form.editors[name].table, row, column, text)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QApplication.processEvents()
    user.settle()


def test_they_start_from_the_estimates_are_saved_and_go_with_the_features(user, tmp_path):
    user.use("Bayes decision", means="Typed", covariances="Typed")
    training = user.run.fold.training
    rows = training.x[training.labels == 1]
    assert user.run.algorithm.means[1] == pytest.approx(rows.mean(axis=0), rel=1e-3)
    enter(user, "means", 1, 0, "6.5")
    enter(user, "covariances", 2, 1, "9")  # not positive definite, and still there to put right
    assert user.algorithm.form.editors["covariances"].table.item(3, 0).text() == "9"
    enter(user, "covariances", 2, 1, "0")
    assert user.run.fit.model.geometry().means[1] == pytest.approx([6.5, rows[:, 1].mean()], rel=1e-3)
    assert user.run.fit.model.geometry().covariances[1] == pytest.approx(np.diag(rows.var(axis=0)), rel=1e-3)
    assert saved(user, tmp_path / "typed.toml").model == user.run.algorithm
    user.click(user.dataset.all_features)
    assert (user.run.algorithm.means, user.run.algorithm.covariances) == ("estimated", "estimated")
