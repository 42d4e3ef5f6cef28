"""One model over a range of settings, each compared on the same splits."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import Kind, changed, parameters
from separatrix.gui.experiment.comparing import compare, mean
from separatrix.gui.experiment.definition import Experiment, Sweep
from separatrix.gui.experiment.folds import SplitPlan
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import quietly
from separatrix.resources.translation import QT_TR_NOOP, tr

TRAINING_SHARE, PRIOR = "training-share", "prior"


@dataclass(frozen=True, eq=False)
class SweepResult:
    model: Algorithm
    sweep: Sweep
    points: tuple[tuple[float, float | None, float | None], ...] = ()  # value, training error, test error
    figures: tuple[Mapping[str, float | None], ...] = ()  # a clustering's, for each point
    rows: int = 0  # trained on, at most

    @property
    def label(self) -> str:
        return sweepable(self.model)[self.sweep.parameter]


def sweepable(model: Algorithm) -> dict[str, str]:
    """What can be swept for a model, with its label."""
    definitions = {name: each for name, each in parameters(model).items() if each.applies(model)}
    labels = {name: each.label for name, each in definitions.items() if each.kind in (Kind.NUMBER, Kind.INTEGER)}
    if "priors" in definitions:
        labels[PRIOR] = QT_TR_NOOP("Prior of the first class")
    labels[TRAINING_SHARE] = QT_TR_NOOP("Share of the training rows")
    return {name: tr(label) for name, label in labels.items()}


def swept_model(model: Algorithm, parameter: str, value: float, classes: int) -> Algorithm:
    if parameter not in (choices := sweepable(model)):
        raise UserError(
            tr("{name} cannot be swept here. Choose from {names}.", name=parameter, names=", ".join(choices))
        )
    if parameter in (PRIOR, TRAINING_SHARE) and not 0 < value <= (1 - 1e-9 if parameter == PRIOR else 1):
        raise UserError(tr("{name} must lie between 0 and 1.", name=choices[parameter]))
    if parameter == PRIOR:
        return changed(model, "priors", (value, *[(1 - value) / (classes - 1)] * (classes - 1)))
    if parameter == "clusters" and isinstance(getattr(model, "start", ""), tuple):  # typed centres suit one count
        model = changed(model, "start", getattr(type(model)(), "start"))  # noqa: B009
    return model if parameter == TRAINING_SHARE else changed(model, parameter, value)


def run_sweep(plan: SplitPlan, experiment: Experiment) -> Generator[SweepResult | None, None, SweepResult]:
    sweep = experiment.sweep
    assert sweep is not None
    classes = max(len(plan.samples.classes), 2)
    models = [swept_model(experiment.model, sweep.parameter, value, classes) for value in sweep.values]
    result = SweepResult(experiment.model, sweep)
    for value, model in zip(sweep.values, models, strict=True):
        share = value if sweep.parameter == TRAINING_SHARE else 1.0
        job = compare(plan, (model,), figures=False, training_share=share, log_losses=False)
        comparison = yield from quietly(job)
        trials, rows = comparison.trials, max(result.rows, comparison.first_runs[0].fold.train_count)
        accuracies = mean([each.train_accuracy for each in trials]), mean([each.test_accuracy for each in trials])
        train_error, test_error = (None if accuracy is None else 1 - accuracy for accuracy in accuracies)
        points, figures = (*result.points, (value, train_error, test_error)), (*result.figures, comparison.figures(0))
        yield (result := replace(result, points=points, figures=figures, rows=rows))
    return result
