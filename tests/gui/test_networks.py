"""What the window shows of a network."""

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from sklearn.metrics import log_loss

from separatrix.gui.figures.marks import Stroke, Text
from separatrix.gui.figures.network import network_figure
from separatrix.gui.figures.styles import PRINT
from tests.gui.driver import LEFT

XOR, NOISE = "XOR: two lines will do", "A network learns the noise"


def diagram(user):
    user.tab(user.details, "Network")
    return user.details.diagram.plots[0].figure


def texts(figure):
    return {mark.text for mark in figure.marks if isinstance(mark, Text)}


def edge(marks, tail, tip):
    strokes = (mark for mark in marks if isinstance(mark, Stroke) and len(mark.xy))
    return next(
        each for each in strokes for at in range(0, len(each.xy), 3) if np.allclose(each.xy[at : at + 2], [tail, tip])
    )


def go_to(user, update):
    user.state.playback.seek_update(update)
    user.settle()


def test_the_diagram_shows_the_weights_of_the_step(user):
    assert not user.details.isTabVisible(user.details.indexOf(user.details.diagram))
    user.menu(XOR)
    start = diagram(user)
    assert {"1", "0.5", "0.4", "−0.5", "b = −0.2", "b = −1", "b = 0", "h₁", "h₂", "z", "same"} <= texts(start)
    strong, weak = (edge(start.marks, (0, 0.75), (1, height)) for height in (0.75, 0.25))
    assert (strong.ink, weak.ink, strong.width / weak.width) == ("positive", "positive", 2)
    assert edge(start.marks, (1, 0.75), (2, 0.5)).ink == "negative"
    assert edge(PRINT.marks(start), (1, 0.75), (2, 0.5)).dash == "dashed"
    go_to(user, 1)
    # On (0, 0), whose t is 1, the output's bias gains η(t − z).
    z = 1 / (1 + np.exp(0.5 * np.tanh(-0.2) - 0.5 * np.tanh(-1)))
    assert f"b = {0.5 * (1 - z):.3g}" in texts(user.details.diagram.plots[0].figure)


def test_xor_ends_with_one_class_between_the_hidden_lines(user):
    user.menu(XOR)
    go_to(user, user.run.updates)
    assert (user.run.predicted == user.run.fold.labels).all()
    ends = user.drawn("hidden units' lines")
    sides = [np.linalg.det([[b - a, x - a] for x in user.run.fold.x]) > 0 for a, b in (ends[:2], ends[3:])]
    assert (sides[0] ^ sides[1]).tolist() in ([False, True, True, False], [True, False, False, True])


def test_a_hidden_unit_gives_0_on_its_line_whatever_the_scaling(user, experiment_file):
    data = {"dataset": "iris", "features": [1, 2]}
    models = [{"algorithm": "mlp", "hidden": [1], "activation": "tanh", "max_epochs": 20}]
    user.open(experiment_file(data=data, models=models, standardize=True))
    ends = user.run.fold.prepared(user.drawn("hidden units' lines"))
    assert user.run.fit.model.responses(ends)[0].ravel() == pytest.approx([0, 0], abs=1e-9)


def test_a_large_layer_is_abridged_and_says_so(user, experiment_file):
    user.open(experiment_file(data={"dataset": "digits"}, models=[{"algorithm": "mlp", "max_epochs": 1}]))
    ticks = [text for _, text in network_figure(user.run.fit.model, user.run.fold).x.ticks]
    assert ticks == ["inputs: 10 of 64 shown", "hidden: 10 of 32 shown", "outputs: 10"]


@pytest.mark.parametrize("loss", ["cross-entropy", "squared"])
def test_training_and_test_loss_are_the_same_quantity(user, experiment_file, loss):
    models = [{"algorithm": "mlp", "loss": loss, "max_epochs": 5}]
    user.open(experiment_file(data={"dataset": "iris"}, evaluation={"method": "holdout"}, models=models))
    go_to(user, 7)
    fold, plot = user.run.fold, user.details.curves.plots[0]
    z = user.state.playback.step.model.responses(fold.x[fold.train_count :])[-1]
    t = np.eye(3)[fold.labels[fold.train_count :]]
    expected = np.square(t - z).sum() / 2 / len(t) if loss == "squared" else log_loss(t, z)
    assert user.drawn("test", plot)[7] == pytest.approx([7, expected])
    assert user.drawn("training", plot)[:, 1] == pytest.approx(user.run.curves.values[:, 0])


def test_the_lesson_overfits_until_the_weights_decay(user):
    user.menu(NOISE)
    training, test = user.run.curves.mean_losses.T
    assert training[-1] < training[test.argmin()] / 2
    assert test[-1] > 2 * test.min()
    plot = user.details.curves.plots[0]
    (lowest,) = (mark.xy for mark in plot.figure.marks if isinstance(mark, Text))
    assert lowest.tolist() == [user.run.curves.updates[test.argmin()], test.min()]
    assert user.drawn("J", plot) is None
    user.use("Multilayer perceptron", weight_decay=0.01)
    test = user.run.curves.mean_losses[:, 1]
    assert test[-1] < 1.3 * test.min()
    assert user.drawn("J", plot)[:, 1] == pytest.approx(user.run.curves.values[:, 0])


def test_the_report_holds_the_diagram(user, tmp_path):
    user.menu(XOR)
    user.answer("Save…", path := tmp_path / "report.html")
    user.menu("Export the report…")
    assert "Multilayer perceptron: Network" in path.read_text("utf-8")


def test_a_network_on_principal_components_has_its_diagram_and_test_loss(user, experiment_file):
    models = [{"algorithm": "mlp", "hidden": [3], "max_epochs": 5, "reduce": "pca", "components": 2}]
    user.open(experiment_file(data={"dataset": "iris"}, evaluation={"method": "holdout"}, models=models))
    fold = user.run.fold
    z = np.exp(user.run.fit.model.geometry().log_joint(fold.x[fold.train_count :]))
    expected = log_loss(fold.labels[fold.train_count :], z)
    assert user.drawn("test", user.details.curves.plots[0])[-1, 1] == pytest.approx(expected)
    assert {"PC1", "PC2", "h₃", "setosa"} <= texts(diagram(user))


def test_mnist_goes_from_a_drop_to_a_report(user, shared, tmp_path):
    user.use("Multilayer perceptron", max_epochs=1, batch_size=200)
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(path) for path in (shared / "homework").glob("t10k-*")])
    user.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, LEFT, Qt.KeyboardModifier.NoModifier)
    )
    user.settle()
    assert user.run.fit.model.sizes == (784, 32, 10)
    tested = user.run.test_confusion.sum()
    missed = tested - user.run.test_confusion.trace()
    assert missed < 0.25 * tested
    user.tab(user.details, "Pictures")
    assert f"{missed} of {tested:,}" in user.details.pictures.plot.figure.x.label
    user.answer("Save…", path := tmp_path / "report.html")
    user.menu("Export the report…")
    report = path.read_text("utf-8")
    assert "Multilayer perceptron: Mistakes" in report
    assert "Weights of hidden layer 1: too wide to print" in report
    assert "x1, x2, …, x784" in report
