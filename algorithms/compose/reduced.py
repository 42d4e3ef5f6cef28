"""Any method trained on a few axes, as a model of the features themselves."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from separatrix.algorithms.base.algorithm import Fit, Training, Work, same_means
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import listed, vector
from separatrix.algorithms.base.pipeline import Equation, Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Line
from separatrix.algorithms.compose.transformed import TransformedModel, both, transformed_samples, with_models
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.transforms.discriminant_axes import discriminant_axes
from separatrix.algorithms.transforms.principal_components import principal_components
from separatrix.algorithms.transforms.projection import Projection
from separatrix.resources.translation import tr

REDUCTIONS = {"pca": principal_components, "lda": discriminant_axes}


def reduced_samples(samples: TrainingSet, kind: str, count: int) -> Work[tuple[Projection, TrainingSet] | None]:
    projection = yield from REDUCTIONS[kind](samples, count)
    return (projection, transformed_samples(samples, Pipeline((projection,)))) if projection else None


def train_reduced(train: Callable[[TrainingSet], Training], samples: TrainingSet, kind: str, count: int) -> Training:
    if not (found := (yield from interruptible(reduced_samples(samples, kind, count), samples.x))):
        yield same_means()
        return
    projection, reduced = found
    notes = (projection.shortage(),) if projection.kept < count else ()

    def wrapped(model: Model) -> Model:
        return ReducedModel(model, Pipeline((projection,)), reduced, projection)

    for fit in train(reduced):
        yield replace(
            with_models(fit, wrapped),
            reason=_qualified(fit),
            notes=(*notes, *fit.notes),
            inseparable=False,
            projection=projection,
        )


def _qualified(fit: Fit) -> str:
    if fit.inseparable or fit.stop == "infeasible":
        return fit.reason + " " + tr("That holds for the axes kept, and perhaps not for all the features.")
    return fit.reason


@dataclass(frozen=True, eq=False)
class ReducedModel(TransformedModel):
    projection: Projection

    @cached_property
    def line(self) -> LinearModel | None:
        return self.inner.line and self._in_features(self.inner.line)

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        equations = self.inner.equations(self.transformed)
        if not all(map(self.projection.can_rewrite, equations)):
            return ()
        return tuple(samples.units.rewritten(self.projection.rewritten(each)) for each in equations)

    def geometry(self) -> Geometry:
        lines = tuple(replace(each, model=self._in_features(each.model)) for each in self.inner.geometry().lines)
        return replace(super().geometry(), lines=lines)

    def details(self, samples: TrainingSet) -> Explanation:
        return both(self.projection.details(samples.features), super().details(samples))

    def statistics(self) -> dict[str, Any]:
        """The method's own stand apart: a standard error, say, is not that of a weight in the features."""
        return {"eigenvalues": self.projection.eigenvalues.tolist(), "on_axes": super().statistics()}

    def numbers(self) -> dict[str, Any]:
        return self.projection.numbers() | super().numbers()

    def _coordinates(self, point: Floats, values: Floats) -> Line:
        names = self.transformed.features
        return tr("axes"), f"({listed(names if len(names) < 4 else (names[0], '…', names[-1]))}) = {vector(values)}"

    def _in_features(self, line: LinearModel) -> LinearModel:
        equation = self.projection.rewritten(Equation("", line.weights, line.bias))
        return LinearModel(equation.weights, equation.bias)
