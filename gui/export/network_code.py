"""A network's weights and forward pass, in NumPy or Octave. Both start from rows in the units trained on."""

import numpy as np

from separatrix.algorithms.base.model import Network
from separatrix.algorithms.numerics.arrays import Floats

# The sigmoid by way of tanh, which cannot overflow.
NUMPY = {"sigmoid": "(1 + np.tanh(net / 2)) / 2", "tanh": "np.tanh(net)", "relu": "np.maximum(net, 0)"}
OCTAVE = {"sigmoid": "1 ./ (1 + exp(-net))", "tanh": "tanh(net)", "relu": "max(net, 0)"}


def numpy_network(network: Network) -> tuple[list[str], list[str]]:
    """The lines that define its numbers, and those that end `classify`."""
    numbers: list[str] = []
    for name, table in (tables := _tables(network)).items():
        if table.ndim == 1:
            numbers.append(f"{name} = np.array({table.tolist()})")
        else:
            numbers += [f"{name} = np.array([", *(f"    {row}," for row in table.tolist()), "])"]
    steps = ["x = (x - origin) @ directions.T"] if "origin" in tables else []
    steps.append("net = x @ w1.T + b1")
    for layer in range(2, len(network.weights) + 1):
        steps += [f"h = {NUMPY[network.activation]}", f"net = h @ w{layer}.T + b{layer}"]
    if len(network.biases[-1]) == 1:
        steps.append("return np.where(net[:, 0] >= 0, classes[0], classes[1])")
    else:
        steps.append("return np.array(classes)[net.argmax(axis=1)]")
    return numbers, [f"    {step}" for step in steps]


def octave_network(network: Network) -> tuple[list[str], list[str]]:
    """The lines that define its numbers, and those that make `classify` from `prepared`."""
    tables, depth = _tables(network), len(network.weights)
    numbers = [
        f"{name} = [" + ";\n     ".join(", ".join(map(str, row)) for row in np.atleast_2d(table).tolist()) + "];"
        for name, table in tables.items()
    ]
    inputs = "(prepared(x) - origin) * directions'" if "origin" in tables else "prepared(x)"
    last = f"net{depth}(x)"
    place = f"2 - ({last} >= 0)" if len(network.biases[-1]) == 1 else f"nthargout(2, @max, {last}, [], 2)"
    return numbers, [
        f"f = @(net) {OCTAVE[network.activation]};",
        f"net1 = @(x) {inputs} * w1' + b1;",
        *(f"net{layer} = @(x) f(net{layer - 1}(x)) * w{layer}' + b{layer};" for layer in range(2, depth + 1)),
        f"classify = @(x) classes({place});",
    ]


def _tables(network: Network) -> dict[str, Floats]:
    """By their names in the code. A layer's w has a row for each unit."""
    tables = {}
    if reduction := network.before.numbers().get("reduction"):
        tables = {"origin": np.array(reduction["centre"]), "directions": np.array(reduction["axes"])}
    for layer, (weights, biases) in enumerate(zip(network.weights, network.biases, strict=True), 1):
        tables |= {f"w{layer}": weights.T, f"b{layer}": biases}
    return tables
