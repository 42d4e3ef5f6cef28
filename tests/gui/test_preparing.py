"""A reduction and a cross-validated setting, in the window and in `run`."""

import numpy as np

from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.storage.lessons import lesson_files


def titles(user):
    return [plot.figure.title for plot in user.details.curves.plots if plot.isVisible()]


def test_a_perceptron_after_pca_is_still_a_line_that_steps(user):
    user.click(user.algorithm.form.advanced)
    user.choose(user.algorithm.form.editors["reduce"], "PCA")
    assert "Eigenvalues" in titles(user)
    assert user.run.fit.model.line
    assert user.run.fit.history.updates
    assert model_name(user.run.algorithm) == "Perceptron, Reduce by: PCA, Axes kept 2"


def test_the_lesson_shows_pictures_and_can_choose_how_many_axes(launch):
    user = launch(*(path for path in lesson_files("many-classes") if "principal" in path.name))
    assert titles(user) == ["Eigenvalues", "Eigen-images", "Reconstruction"]
    user.choose(user.algorithm.form.editors["tune"], "Axes kept")
    assert user.run.fit.chosen == ("components", 3)
    assert titles(user)[0] == "Cross-validation"
    assert not user.algorithm.form.editors["components"].isVisible()


def test_the_test_rows_change_neither_the_axes_nor_the_choice(command, experiment_file, tmp_path):
    def written(name, seed, spread):
        x = np.random.default_rng(seed).normal(size=(60, 3)) * spread
        np.savetxt(tmp_path / name, np.column_stack([x, x[:, 0] > 0]), "%g", ",", header="a,b,c,class", comments="")
        return {"files": [name]}

    def result(test):
        model = {"algorithm": "logistic", "reduce": "pca", "tune": "components"}
        path = experiment_file(format=2, data=data, test=test, evaluation={"method": "test-file"}, models=[model])
        found = command("run", path)["models"][0]
        return [found[field] for field in ("validation", "eigenvalues", "weights")]

    data = written("train.csv", 0, [1, 2, 3])
    assert result(written("one.csv", 1, [1, 2, 3])) == result(written("other.csv", 2, [90, 1, 1]))
