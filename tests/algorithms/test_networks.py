"""The multilayer perceptron: its gradient, a step worked by hand, its defaults and its history."""

import gzip
import tracemalloc
from threading import Event

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier

from separatrix.algorithms.descent.optimisers import OPTIMISER
from separatrix.algorithms.networks import mlp
from separatrix.algorithms.networks.backpropagation import ACTIVATIONS, backpropagate, gradient, targets, weight_count
from separatrix.algorithms.networks.mlp import Mlp
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import XOR, accuracy, blobs, samples_of

BY_HAND = {"hidden": [2], "activation": "sigmoid", "loss": "squared", "optimiser": "plain", "order": "cyclic"}


def weights_of(model):
    return np.concatenate([layer.ravel() for layer in model.layers])


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("loss", ["squared", "cross-entropy"])
@pytest.mark.parametrize("classes", [2, 3])
def test_a_step_follows_the_numerical_gradient_of_the_curve(activation, loss, classes):
    samples = samples_of(*blobs(rows=9, classes=classes, gap=2))
    a = np.random.default_rng(1).standard_normal(weight_count((2, 3, 2, 1 if classes == 2 else 3)))
    chosen = {"activation": activation, "loss": loss, "optimiser": "plain", "batch_size": "all", "weight_decay": 0.1}

    def history(start):
        return Mlp(hidden=[3, 2], start=start.tolist(), rate=1, max_epochs=1, **chosen).fit(samples).history

    def J(start):
        return history(start).step(0).losses()[0]

    numerical = [(J(a + nudge) - J(a - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(len(a))]
    assert a - weights_of(history(a).step(1).model) == pytest.approx(numerical, abs=1e-7)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("batch_size", [1, 4, 10])
def test_epochs_of_batches_agree_with_scikit_learn(classes, batch_size):
    samples = samples_of(*blobs(rows=10, classes=classes, gap=2))
    labels = samples.labels if classes > 2 else 1 - samples.labels  # its one output is the second class's
    chosen = {"activation": "tanh", "optimiser": "momentum", "order": "cyclic", "rate": 0.05, "min_loss": "none"}
    fit = Mlp(hidden=[3], batch_size=batch_size, max_epochs=4, **chosen).fit(samples)
    peer = MLPClassifier([3], "tanh", solver="sgd", alpha=0, batch_size=batch_size, shuffle=False)
    peer.set_params(learning_rate_init=0.05, nesterovs_momentum=False)
    peer.partial_fit(samples.x, labels, classes=range(classes))
    start = fit.history.step(0).model.geometry().network
    peer.coefs_, peer.intercepts_ = [w.copy() for w in start.weights], [b.copy() for b in start.biases]
    del peer._optimizer
    for _ in range(4):
        peer.partial_fit(samples.x, labels)
    chances = np.exp(fit.model.geometry().log_joint(samples.x))
    assert (chances if classes > 2 else chances[:, ::-1]) == pytest.approx(peer.predict_proba(samples.x), abs=1e-10)


def test_a_step_of_a_small_network_can_be_checked_by_hand():
    """Han and Kamber's example 9.1, whose errors are our −δ, to the digits that the book prints."""
    start = [0.2, 0.4, -0.5, -0.4, -0.3, 0.1, 0.2, 0.2, -0.3, -0.2, 0.1]
    samples = samples_of([[1, 0, 1], [0, 1, 0]], [0, 1])
    step = Mlp(**BY_HAND, batch_size=1, rate=0.9, start=start, max_epochs=1).fit(samples).history.step(1)
    lines = dict(step.explain().lines)
    book = {"h₁": 0.332, "h₂": 0.525, "z": 0.474, "δ(z)": -0.1311, "δ(h₁)": 0.0087, "δ(h₂)": 0.0065}
    book |= {"w(h₁→z)": -0.261, "w(h₂→z)": -0.138, "w(x₁→h₁)": 0.192, "b(z)": 0.218, "b(h₂)": 0.194}
    shown = {name: float(lines[name].rpartition("= ")[2].replace("−", "-")) for name in book}
    assert shown == pytest.approx(book, abs=6e-4)
    assert lines["net(h₁)"] == "0.2·1 + 0.4·0 + (−0.5)·1 + (−0.4) = −0.7"


@pytest.mark.parametrize("activation", ["tanh", "relu"])
@pytest.mark.parametrize("batch_size", [1, "all"])
def test_the_shown_arithmetic_comes_to_the_shown_results(activation, batch_size):
    chosen = BY_HAND | {"activation": activation, "batch_size": batch_size, "weight_decay": 0.1, "max_epochs": 3}
    lines = Mlp(**chosen).fit(samples_of(*XOR, seed=2)).history.step(2).explain().lines
    functions = {"σ": lambda net: 1 / (1 + np.exp(-net)), "tanh": np.tanh, "ReLU": lambda net: max(net, 0)}
    sums = [text for name, text in lines if not name.startswith("row")]
    assert len(sums) == 10 * (1 if batch_size == 1 else 4) + 18
    for text in sums:
        *_, worked, result = text.translate(str.maketrans({"−": "-", "·": "*", "²": "**2", "½": "0.5*"})).split(" = ")
        assert eval(worked, functions) == pytest.approx(float(result), abs=2e-5), text


def test_the_defaults_learn_xor_from_any_seed():
    for seed in range(20):
        samples = samples_of(*XOR, seed=seed)
        assert accuracy(Mlp().fit(samples).model, samples) == 1


@pytest.mark.parametrize("optimiser", OPTIMISER.choices)
def test_the_automatic_rate_suits_every_optimiser(optimiser):
    samples = samples_of(*XOR)
    assert accuracy(Mlp(optimiser=optimiser).fit(samples).model, samples) == 1


def test_the_layers_on_offer_act_on_x_itself_whatever_its_units():
    x, labels = blobs(classes=3)
    samples = samples_of(x * 100 + 5000, labels)
    fit = Mlp(hidden=[5], activation="tanh").fit(samples)
    assert accuracy(fit.model, samples) > 0.95
    network = fit.model.geometry().network
    assert np.tanh(samples.x @ network.weights[0] + network.biases[0]) == pytest.approx(network.responses(samples.x)[0])
    typed = Mlp(hidden=[5], activation="tanh", start=fit.history.start.tolist(), max_epochs=1).fit(samples)
    assert typed.history.step(0).losses() == pytest.approx(fit.history.step(0).losses())


def test_raw_pixels_are_learnt_and_can_be_sought(shared):
    images, names = (gzip.decompress(path.read_bytes()) for path in sorted((shared / "homework").glob("t10k-*")))
    x, labels = np.frombuffer(images, np.uint8, offset=16).reshape(-1, 784), np.frombuffer(names, np.uint8, offset=8)
    samples = samples_of(x[::2], labels[::2])
    fit = Mlp().fit(samples)
    assert accuracy(fit.model, samples_of(x[1::2], labels[1::2])) > 0.92
    shorter = Mlp(max_epochs=2).fit(samples)
    assert np.array_equal(weights_of(fit.history.step(shorter.history.visits).model), weights_of(shorter.model))


def test_a_large_batch_in_single_precision_takes_the_step_of_the_whole_in_double():
    samples = samples_of(*blobs(rows=3000, features=300, classes=3, gap=2), standardise=True)
    chosen = {"hidden": [64], "optimiser": "plain", "batch_size": "all", "weight_decay": 0.1, "rate": 1}
    history = Mlp(activation="tanh", max_epochs=1, **chosen).fit(samples).history
    start, after = history.step(0).model, weights_of(history.step(1).model)
    through = backpropagate(start.layers, samples.x, targets(samples.labels, 3), ACTIVATIONS["tanh"], "cross-entropy")
    assert np.array_equal(after, after.astype(np.float32))
    assert weights_of(start) - after == pytest.approx(gradient(start.layers, through, 3000, 0.1), abs=1e-5)
    assert history.step(1).explain().lines[0][1].startswith("3,000 rows")


def test_training_can_be_stopped_in_the_middle_of_a_batch(monkeypatch):
    begun, release = Event(), Event()

    def held(*arguments):
        begun.set()
        assert release.wait(20)
        return backpropagate(*arguments)

    monkeypatch.setattr(mlp, "backpropagate", held)
    training = Mlp(batch_size="all").train(samples_of(*blobs(rows=40, features=300)))
    while not begun.is_set():
        next(training)
    assert next(training).history is None
    training.close()
    release.set()


def test_the_largest_history_stays_within_its_memory():
    samples = samples_of(*blobs(rows=40, features=290, gap=0))
    Mlp(hidden=[4], max_epochs=1).fit(samples)  # loads numba, which is no part of a history
    tracemalloc.start()
    fit = Mlp(hidden=[1024], batch_size=4, max_epochs=4, min_loss="none").fit(samples)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 50e6
    assert np.array_equal(weights_of(fit.history.step(40).model), weights_of(fit.model))


def test_a_rare_class_is_learnt_before_the_run_ends():
    x, _ = blobs(rows=2000, gap=0)
    samples = samples_of(np.vstack([x, [[4.5, 0]]]), [0] * 2000 + [1])
    assert accuracy(Mlp(batch_size=256).fit(samples).model, samples) == 1


def test_too_high_a_rate_diverges_with_a_sentence():
    fit = Mlp(hidden=[8, 8], optimiser="plain", rate=1e6, weight_decay=1).fit(samples_of(*blobs()))
    assert (fit.stop, fit.model) == ("diverged", None)
    assert "Lower it" in fit.reason


@pytest.mark.parametrize("hidden", [[], [0], [2.5], [1025], [2] * 5, 8, "8", [True]])
def test_bad_sizes_are_refused(hidden):
    with pytest.raises(UserError, match="1 to 4 whole numbers from 1 to 1024"):
        Mlp(hidden=hidden)


@pytest.mark.parametrize(
    ("chosen", "words"),
    [({"hidden": [1024, 1024]}, "limit is 300,000"), ({"hidden": [2], "start": [1, 2]}, "Give 9 for a 2–2–1 network")],
)
def test_refuses_what_it_cannot_do_with_advice(chosen, words):
    with pytest.raises(UserError, match=words):
        Mlp(**chosen).fit(samples_of(*XOR))


def test_stepping_far_from_a_checkpoint_replays_little_and_is_exact(monkeypatch):
    monkeypatch.setattr("separatrix.algorithms.base.driver.CHECKPOINT_BYTES", 50_000)
    chosen = {"hidden": [4], "batch_size": "all", "max_epochs": 2000, "min_loss": "none"}
    history = Mlp(**chosen).fit(samples_of(*blobs(gap=1))).history
    exact = {step.visit: weights_of(step.model) for step in history.steps(range(1400, 1531))}
    history.step(1500)
    visits, descend = [], mlp.descend
    monkeypatch.setattr(mlp, "descend", lambda *arguments: visits.append(descend(*arguments)))
    for position in range(1501, 1531):
        assert np.array_equal(weights_of(history.step(position).model), exact[position])
    assert len(visits) == 30
    for position in range(1529, 1429, -1):
        step = history.step(position)
        assert np.array_equal(weights_of(step.model), exact[position])
        assert np.array_equal(weights_of(step.previous), exact[position - 1])
    assert len(visits) < 1000
