"""What `run` prints."""

from typing import Any

from gui.experiment.comparing import Comparison, Trial, mean
from gui.experiment.definition import Experiment
from gui.experiment.facts import is_separable
from gui.experiment.pacing import finish
from gui.experiment.running import Run
from gui.experiment.summary import probe
from resources.problem import Problem

TRIAL_FIELDS = ("stop", "updates", "train_accuracy", "test_accuracy", "seconds")


def outcome(experiment: Experiment, comparison: Comparison) -> dict[str, Any]:
    runs = comparison.first_runs
    if all(run.problem for run in runs):
        raise Problem(runs[0].problem)
    return {
        "separable": finish(is_separable(runs[0].fold)),
        "models": [_model(experiment, run, comparison.of_model(index)) for index, run in enumerate(runs)],
    }


def _model(experiment: Experiment, run: Run, trials: tuple[Trial, ...]) -> dict[str, Any]:
    """Accuracies and the time are means over the splits; the rest is of the first split."""
    model = run.fit.model
    equations = model.equations(run.fold.training) if model else ()
    line = equations[0] if len(equations) == 1 and equations[0].powers is None else None
    probed = model is not None and experiment.probes
    return {
        "algorithm": run.algorithm.key,
        "stop": run.fit.stop,
        "reason": run.problem or run.fit.reason,
        "updates": run.updates,
        "weights": (line.weights + 0.0).tolist() if line else None,
        "bias": line.bias + 0.0 if line else None,
        "train_accuracy": mean([trial.train_accuracy for trial in trials]),
        "test_accuracy": mean([trial.test_accuracy for trial in trials]),
        "predictions": [probe(model, run.fold, point)[0] for point in experiment.probes] if model and probed else None,
        "seconds": mean([trial.seconds for trial in trials]),
        "notes": [*run.fold.plan.samples.notes, *run.fit.notes],
        "runs": [{field: getattr(trial, field) for field in TRIAL_FIELDS} for trial in trials],
    }
