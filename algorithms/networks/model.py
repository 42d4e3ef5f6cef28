"""A network with its weights: what it decides, and how it describes itself."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Geometry, Model, Network
from separatrix.algorithms.base.notation import number, symbols, vector
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Sheet
from separatrix.algorithms.networks.backpropagation import ACTIVATIONS, forward, log_softmax, outputs, row_blocks
from separatrix.algorithms.networks.wording import forward_lines, unit_names
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.threads import filled
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class InputScale:
    """What the first layer is given: (x − centre)/spread. One spread for all keeps a picture's faint pixels faint."""

    centre: Floats
    spread: float

    def apply(self, x: Floats) -> Floats:
        scaled = x - self.centre
        scaled *= 1 / self.spread
        return scaled

    def folded(self, layer: Floats) -> Floats:
        """The first layer that does the same to x itself."""
        w = layer[:, :-1] / self.spread
        return np.column_stack([w, layer[:, -1] - w @ self.centre])


@dataclass(frozen=True, eq=False)
class NetworkModel(Model):
    layers: tuple[Floats, ...]
    activation: str
    loss: str
    scale: InputScale | None = None
    epochs: int = 0

    own_units = False

    @property
    def sizes(self) -> tuple[int, ...]:
        return self.layers[0].shape[1] - 1, *map(len, self.layers)

    @property
    def layers_on_x(self) -> tuple[Floats, ...]:
        return (self.scale.folded(self.layers[0]), *self.layers[1:]) if self.scale else self.layers

    def forward(self, x: Floats) -> tuple[list[Floats], list[Floats]]:
        return forward(self.layers, self.scale.apply(x) if self.scale else x, ACTIVATIONS[self.activation])

    def output_nets(self, x: Floats) -> Floats:
        table = np.empty((len(x), self.sizes[-1]))
        return filled(table, lambda rows: self.forward(x[rows])[1][-1], row_blocks(len(x), self.sizes))

    def scores(self, x: Floats) -> Floats:
        net = self.output_nets(x)
        return net if net.shape[1] > 1 else net * np.array([0.5, -0.5])

    def responses(self, x: Floats) -> list[Floats]:
        inputs, nets = self.forward(x)
        return [*inputs[1:], outputs(nets[-1], self.loss)]

    def geometry(self) -> Geometry:
        layers = self.layers_on_x
        weights, biases = tuple(each[:, :-1].T for each in layers), tuple(each[:, -1] for each in layers)
        return Geometry(
            log_joint=(lambda x: log_softmax(self.scores(x))) if self.loss == "cross-entropy" else None,
            network=Network(weights, biases, self.responses, self.activation),
        )

    def numbers(self) -> dict[str, Any]:
        layers = [{"weights": each[:, :-1].tolist(), "biases": each[:, -1].tolist()} for each in self.layers_on_x]
        return {"activation": self.activation, "loss": self.loss, "layers": layers}

    def statistics(self) -> dict[str, Any]:
        return {"epochs": self.epochs}

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        inputs, nets = self.forward(point[None])
        z = outputs(nets[-1], self.loss)
        lines = forward_lines(self.layers, inputs, nets, z, 0, self.activation, self.loss)
        name = samples.classes[self.predict(point[None])[0]]
        if z.size == 1:
            why = f"z {'≥' if name == samples.classes[0] else '<'} 0.5"
        else:
            why = tr("the largest z is {value}", value=number(z.max()))
        scaled = [("x", scaled_point(self.scale, inputs[0][0]))] if self.scale else []
        return Explanation((*scaled, *lines, (why, name)))

    def details(self, samples: TrainingSet) -> Explanation:
        names = [symbols("x", self.sizes[0]), *unit_names(self.sizes)]
        sheets = []
        for depth, layer in enumerate(self.layers_on_x, 1):
            last = depth == len(self.layers)
            title = tr("Weights of the outputs") if last else tr("Weights of hidden layer {number}", number=depth)
            units = names[depth]
            if last:
                units = tuple(f"{unit}: {name}" for unit, name in zip(units, samples.classes, strict=False))
            sheets.append(Sheet.of_matrix(title, units, (*names[depth - 1], "b"), layer))
        count = sum(layer.size for layer in self.layers)
        lines = [
            Fact.of(tr("Layers"), "–".join(map(str, self.sizes)), layers=self.sizes),
            Fact.of(tr("Weights and biases"), f"{count:,}", free_parameters=count),
        ]
        if self.scale:
            given = tr(
                "(x − mean)/{spread} in the steps. Listed weights are for x itself.",
                spread=number(self.scale.spread),
            )
            lines.append(Fact.of(tr("Inputs"), given, input_spread=self.scale.spread))
        return Explanation(tuple(lines), tuple(sheets))


def scaled_point(scale: InputScale, scaled: Floats) -> str:
    return tr("(x − mean)/{spread} = {point}", spread=number(scale.spread), point=vector(scaled))
