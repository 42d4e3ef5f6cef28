"""Choosing generated data and fixed splits in the window."""

import numpy as np

from separatrix.gui.experiment.evaluation import Evaluation


def generate(user, shape):
    user.choose(user.dataset.source, "Generated points")
    user.choose(user.dataset.generated.editors["shape"], shape)


def test_a_fresh_run_opens_with_its_own_points_and_its_own_true_line(user):
    generate(user, "A random line")
    user.choose(user.dataset.evaluation.editors["method"], "Fresh data")
    user.type(user.dataset.evaluation.editors["repeats"], "5")
    first, table = user.run.fold, user.session.table
    user.session.change(split=3)
    user.settle()
    fold = user.run.fold
    assert not np.array_equal(fold.x, first.x)
    assert user.session.table is table
    line = user.drawn("true boundary")
    assert len(line) > 1
    assert np.abs(fold.plan.population.g(line[np.isfinite(line).all(axis=1)])).max() < 1e-9


def test_a_column_and_its_values_are_chosen_from_lists(user):
    user.click(user.dataset.all_features)
    user.choose(user.dataset.evaluation.editors["method"], "Rows by a column")
    user.choose(user.dataset.split_column.column, "sepal width")
    user.tick(user.dataset.split_column.values, "2.2")
    assert user.session.experiment.evaluation.test_values == ("2.2", "4.4")
    assert user.run.fold.training.features == ("sepal length", "petal length", "petal width")
    assert len(user.run.fold.x) - user.run.fold.train_count == 3
    user.choose(user.dataset.evaluation.editors["method"], "Held-out rows")
    assert len(user.run.fold.training.features) == 4


def test_gaussians_of_any_number_size_and_dimension(user):
    generate(user, "Any Gaussians")
    editor = user.dataset.gaussians
    user.choose(editor.which, "Class B")
    user.type(editor.one.editors["size"], "7")
    user.type(editor.one.editors["covariance"].typed, "2 1; 1 2")
    user.type(editor.extent.editors["dimensions"], "3")
    user.type(editor.extent.editors["classes"], "4")
    recipe = user.session.experiment.source
    assert recipe.covariances[1] == (2, 1, 0, 1, 2, 0, 0, 0, 1)
    assert np.bincount(user.run.fold.labels).tolist() == [40, 7, 40, 40]
    assert user.run.fold.x.shape[1] == 3
    user.type(editor.one.editors["mean"].typed, "1, 2")
    assert user.session.experiment.source == recipe
    assert "for each dimension: 3" in editor.one.error.text()
    assert editor.one.editors["mean"].typed.text() == "2, 0, 0"


def test_the_pens_leave_a_fresh_run_alone(user):
    generate(user, "A random line")
    user.choose(user.dataset.evaluation.editors["method"], "Fresh data")
    before, fold = user.session.experiment, user.run.fold
    for tool in "add", "spray", "move", "relabel", "erase":
        user.click(user.plot_bar.tools[tool])
        user.drag(fold.x[0], fold.x[1])
        assert user.session.experiment is before


def test_repeats_start_again_on_other_data_and_the_split_stays(user):
    user.session.change(evaluation=Evaluation(test_fraction=0.4, repeats=3))
    user.choose(user.dataset.source, "Wine")
    assert user.session.experiment.evaluation == Evaluation(test_fraction=0.4)
