"""The mathematics of a multilayer perceptron. A layer is a table with a row (w…, b) for each of its units.

forward    net = w·(the layer before) + b,  and a hidden unit gives h = f(net)
outputs    z = σ(net), or with many classes and cross-entropy z = softmax(net)
loss       E = ½ Σ (t − z)²  or  E = −ln P(the row's class)
backward   δ = ∂E/∂net:  (z − t)·z(1 − z) or z − t at an output,  and f′(net)·Σ w·δ at a hidden unit
gradient   ∂E/∂w = δ·(that weight's input),  ∂E/∂b = δ
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks

Layers = Sequence[Floats]


def sigmoid(net: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(np.minimum(-net, 700))))


def log_softmax(net: Floats) -> Floats:
    below = net - net.max(axis=1, keepdims=True)
    return np.asarray(below - np.log(np.exp(below).sum(axis=1, keepdims=True)))


class Activation(NamedTuple):
    symbol: str
    f: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats]  # f′(net), from h = f(net)


ACTIVATIONS = {
    "sigmoid": Activation("σ", sigmoid, lambda h: h * (1 - h)),
    "tanh": Activation("tanh", np.tanh, lambda h: 1 - h**2),
    "relu": Activation("ReLU", lambda net: np.maximum(net, 0), np.sign),
}


def forward(layers: Layers, x: Floats, activation: Activation) -> tuple[list[Floats], list[Floats]]:
    """What goes into each layer, and its units' nets."""
    inputs, nets = [x], []
    for layer in layers:
        nets.append(inputs[-1] @ layer[:, :-1].T + layer[:, -1])
        if len(nets) < len(layers):
            inputs.append(activation.f(nets[-1]))
    return inputs, nets


def outputs(net: Floats, loss: str) -> Floats:
    return np.exp(log_softmax(net)) if loss == "cross-entropy" and net.shape[1] > 1 else sigmoid(net)


def output_error(net: Floats, t: Floats, loss: str) -> tuple[Floats, Floats, Floats]:
    """The outputs z, E for each row, and δ for each output."""
    if loss == "cross-entropy" and net.shape[1] > 1:
        z = np.exp(log_z := log_softmax(net))
        return z, -(t * log_z).sum(axis=1), z - t
    z = sigmoid(net)
    if loss == "squared":
        return z, ((t - z) ** 2).sum(axis=1) / 2, (z - t) * z * (1 - z)
    return z, np.logaddexp(0, (1 - 2 * t) * net)[:, 0], z - t


def backward(layers: Layers, inputs: list[Floats], delta: Floats, activation: Activation) -> list[Floats]:
    """Each layer's δ, from that of the outputs."""
    deltas = [delta]
    for above in range(len(layers) - 1, 0, -1):
        deltas.insert(0, activation.slope(inputs[above]) * (deltas[0] @ layers[above][:, :-1]))
    return deltas


class Pass(NamedTuple):
    """Some rows' way through the network and back. The lists have an entry for each layer."""

    inputs: list[Floats]
    nets: list[Floats]
    z: Floats
    t: Floats
    errors: Floats  # E
    deltas: list[Floats]

    def first(self, rows: int) -> "Pass":
        """Copied, so that a history does not hold the whole batch."""
        inputs, nets, deltas = ([each[:rows].copy() for each in part] for part in (self.inputs, self.nets, self.deltas))
        return Pass(inputs, nets, self.z[:rows].copy(), self.t[:rows].copy(), self.errors[:rows].copy(), deltas)


def backpropagate(layers: Layers, x: Floats, t: Floats, activation: Activation, loss: str) -> Pass:
    inputs, nets = forward(layers, x, activation)
    z, errors, delta = output_error(nets[-1], t, loss)
    return Pass(inputs, nets, z, t, errors, backward(layers, inputs, delta, activation))


def gradient(layers: Layers, through: Pass, batch: int, decay: float) -> Floats:
    """∇J for J = Σ E/batch + ½λ‖w‖², laid out as the weights are. The biases do not decay."""
    flat = np.empty(sum(layer.size for layer in layers), layers[0].dtype)
    slopes = layers_of(flat, [layers[0].shape[1] - 1, *map(len, layers)])
    for slope, layer, inputs, delta in zip(slopes, layers, through.inputs, through.deltas, strict=True):
        share = delta / batch
        np.matmul(share.T, inputs, out=slope[:, :-1])
        slope[:, -1] = share.sum(axis=0)
        if decay:
            slope[:, :-1] += decay * layer[:, :-1]
    return flat


def targets(labels: Indices, classes: int) -> Floats:
    """t: 1 at the output of a row's class and 0 at the others. Two classes have one output, the first class's."""
    return np.asarray(labels[:, None] == np.arange(output_count(classes)), float)


def output_count(classes: int) -> int:
    return 1 if classes == 2 else classes


def weight_count(sizes: Sequence[int]) -> int:
    return sum((inputs + 1) * units for inputs, units in pairwise(sizes))


def layers_of(a: Floats, sizes: Sequence[int]) -> list[Floats]:
    """Views of the flat weights `a`. `sizes` counts the features, each hidden layer's units, and the outputs."""
    layers, first = [], 0
    for inputs, units in pairwise(sizes):
        layers.append(a[first : (first := first + units * (inputs + 1))].reshape(units, inputs + 1))
    return layers


def row_blocks(rows: int, sizes: Sequence[int]) -> list[slice]:
    """So that a pass over a large table holds only some rows' nets at a time."""
    return blocks(rows, sum(sizes), 1 << 18)
