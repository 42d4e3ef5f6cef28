"""A method trained on transformed features, as a model and a history of the features themselves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.history import History, Step
from separatrix.algorithms.base.model import Geometry, Model, Tie
from separatrix.algorithms.base.notation import listed, symbols, vector
from separatrix.algorithms.base.pipeline import Equation, Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Line
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.threads import filled
from separatrix.resources.translation import tr


def train_transformed(train: Callable[[TrainingSet], Training], samples: TrainingSet, pipeline: Pipeline) -> Training:
    transformed = transformed_samples(samples, pipeline)
    for fit in train(transformed):
        yield with_models(fit, lambda model: TransformedModel(model, pipeline, transformed))


def transformed_samples(samples: TrainingSet, pipeline: Pipeline) -> TrainingSet:
    x, names = samples.x, pipeline.names(samples.features)
    parts = blocks(len(x), max(len(names), x.shape[1]), least=1024 if len(names) > x.shape[1] else 64)
    values = filled(np.empty((len(x), len(names))), lambda rows: pipeline.apply(x[rows]), parts)
    return replace(samples, x=values, features=names, units=Pipeline(), texts=())


def with_models(fit: Fit, wrapped: Callable[[Model], Model]) -> Fit:
    model, history = fit.model and wrapped(fit.model), fit.history and TransformedHistory(fit.history, wrapped)
    return replace(fit, model=model, history=history, current=fit.current and wrapped(fit.current))


def both(first: Explanation, second: Explanation) -> Explanation:
    return replace(second, lines=first.lines + second.lines, sheets=first.sheets + second.sheets)


@dataclass(frozen=True, eq=False)
class TransformedModel(Model):
    own_units = False

    inner: Model
    pipeline: Pipeline
    transformed: TrainingSet  # what `inner` was trained on

    @property
    def decides_by_vote(self) -> bool:  # type: ignore[override]
        return self.inner.decides_by_vote

    def scores(self, x: Floats) -> Floats:
        return self._through(self.inner.scores, x)

    def predict(self, x: Floats) -> Indices:
        return self._through(self.inner.predict, x)

    def tie(self) -> Tie:
        return self.inner.tie()

    def loss_matrix(self) -> Floats | None:
        return self.inner.loss_matrix()

    def statistics(self) -> dict[str, Any]:
        return self.inner.statistics()

    def ambiguous(self, x: Floats) -> Floats | None:
        if self.inner.ambiguous(self.transformed.x[:1]) is None:
            return None
        return self._through(self.inner.ambiguous, x)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        values = self.pipeline.apply(point[None])[0]
        return both(Explanation((self._coordinates(point, values),)), self.inner.explain(values, self.transformed))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        whole = Pipeline((*samples.units.steps, *self.pipeline.steps))
        return self.inner.equations(replace(self.transformed, units=whole))

    def geometry(self) -> Geometry:
        inner = self.inner.geometry()  # its means and lines lie in the other space
        functions = inner.g, inner.log_joint, inner.votes
        g, log_joint, votes = (each and partial(self._through, each) for each in functions)
        network = inner.network and inner.network.after(self.pipeline)
        return Geometry(
            margin=inner.margin, support=inner.support, log_joint=log_joint, votes=votes, g=g, network=network
        )

    def details(self, samples: TrainingSet) -> Explanation:
        return self.inner.details(self.transformed)

    def numbers(self) -> dict[str, Any]:
        return {"terms": list(self.transformed.features)} | self.inner.numbers()

    def _coordinates(self, point: Floats, values: Floats) -> Line:
        return tr("terms"), f"({listed(self.pipeline.names(symbols('x', len(point))))}) = {vector(values)}"

    def _through(self, function: Callable[[Floats], Any], x: Floats) -> NDArray[Any]:
        parts = blocks(max(len(x), 1), max(len(self.transformed.features), x.shape[1]), least=2048)
        return np.concatenate([function(self.pipeline.apply(x[rows])) for rows in parts])


class TransformedHistory(History):
    def __init__(self, inner: History, wrapped: Callable[[Model], Model]) -> None:
        self._inner, self._wrapped = inner, wrapped
        self.visits, self.updates, self.cost = inner.visits, inner.updates, inner.cost
        self.curves, self.hints = inner.curves, inner.hints

    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        return (step.mapped(self._wrapped) for step in self._inner.steps(positions, by_update))

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        return self._inner.measure(updates)

    def epoch_end(self, visit: int) -> int:
        return self._inner.epoch_end(visit)

    def columns(self) -> tuple[str, ...]:
        return self._inner.columns()
