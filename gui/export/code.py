"""A trained model as JSON, and a linear one as a few lines of NumPy or Octave."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.many_class_models import OneVsOne
from algorithms.core.model import Model
from gui.experiment.atomic import replacing
from gui.experiment.file import settings_table
from gui.experiment.running import Run
from gui.experiment.summary import equation_text, terms
from gui.export.jobs import suffix_among
from gui.export.plain import one_line
from resources.problem import Problem
from resources.translation import QT_TR_NOOP, tr

MODEL_FORMATS = {".json": QT_TR_NOOP("JSON"), ".py": QT_TR_NOOP("NumPy code"), ".m": QT_TR_NOOP("Octave code")}


@dataclass(frozen=True, eq=False)
class _Rule:
    """In the data's own units: one function whose sign decides, or one for each class, of which the largest wins."""

    weights: Floats  # functions × features
    biases: Floats


def save_model(run: Run, path: Path) -> None:
    writer = {".json": _json, ".py": _numpy, ".m": _octave}[suffix_among(path, MODEL_FORMATS)]
    if run.fit.model is None:
        raise Problem(tr("This run gave no model to save. {reason}", reason=run.problem or run.fit.reason))
    text = writer(run, run.fit.model)
    with replacing(path) as file:
        file.write(text.encode())


def _json(run: Run, model: Model) -> str:
    training, scaler = run.fold.training, run.fold.training.scaler
    document = {
        "algorithm": run.algorithm.key,
        "settings": settings_table(run.algorithm),
        "data": run.fold.plan.table.name,
        "seed": run.fold.plan.seed,
        "split": run.fold.index + 1,
        "stop": run.fit.stop,
        "features": training.features,
        "classes": training.classes,
        "fill": None if run.fold.fill is None else run.fold.fill.tolist(),
        "scaling": {"centre": scaler.centre.tolist(), "scale": scaler.scale.tolist()} if scaler.active else None,
        "model": model.numbers(),
        "equations": [
            {
                "name": equation.name,
                "text": equation_text(equation, training).replace("\u00a0", " "),
                "terms": training.features if equation.powers is None else terms(equation),
                "weights": equation.weights.tolist(),
                "bias": equation.bias,
                "powers": None if equation.powers is None else equation.powers.tolist(),
            }
            for equation in model.equations(training)
        ],
    }
    return json.dumps(_finite(document), indent=2, ensure_ascii=False) + "\n"


def _finite(value: Any) -> Any:
    """JSON has no infinity."""
    if isinstance(value, dict):
        return {key: _finite(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _linear_rule(run: Run, model: Model) -> _Rule:
    classes, losses = len(run.fold.training.classes), model.loss_matrix()
    equations = model.equations(run.fold.training)
    linear = all(equation.powers is None and math.isfinite(equation.bias) for equation in equations)
    by_sign, by_largest = (len(equations), classes) == (1, 2), len(equations) == classes
    rejects = losses is not None and len(losses) > classes
    if not linear or not (by_sign or by_largest) or rejects or isinstance(model, OneVsOne):
        raise Problem(
            tr("Code is written only for one linear function, or the largest of one for each class. Save as JSON.")
        )
    return _Rule(np.array([each.weights for each in equations]), np.array([each.bias for each in equations]))


def _preamble(run: Run) -> list[str]:
    """Names stay off the first two lines, where Python would take "coding:" in one for a declaration."""
    lines = [
        tr("{algorithm}, trained in Separatrix.", algorithm=tr(run.algorithm.title)),
        tr("classify(x) takes a row for each sample, with the features in this order and in their own units."),
        tr("Data: {name}", name=run.fold.plan.table.name),
    ]
    return list(map(one_line, lines))


def _numpy(run: Run, model: Model) -> str:
    rule, training, fill = _linear_rule(run, model), run.fold.training, run.fold.fill
    if len(rule.biases) == 1:
        numbers = [f"w = np.array({rule.weights[0].tolist()})", f"b = {rule.biases[0].item()}"]
        decision = [
            f"    # {tr('A point on the line goes to the second class, however the sum was rounded.')}",
            "    return np.where(x @ w + b > 1e-14 * abs(b), classes[0], classes[1])",
        ]
    else:
        rows = (f"    {row}," for row in rule.weights.tolist())
        numbers = ["w = np.array([", *rows, "])", f"b = np.array({rule.biases.tolist()})"]
        decision = ["    return np.array(classes)[np.argmax(x @ w.T + b, axis=1)]"]
    lines = [
        *(f"# {line}" for line in _preamble(run)),
        "import numpy as np",
        "",
        f"features = {list(training.features)!r}",
        f"classes = {list(training.classes)!r}",
        *numbers,
        *([] if fill is None else [f"fill = np.array({fill.tolist()})"]),
        "\n\ndef classify(x):",
        "    x = np.array(x, dtype=float).reshape(-1, len(features))",
        *([] if fill is None else ["    x = np.where(np.isnan(x), fill, x)"]),
        *decision,
    ]
    return "\n".join(lines) + "\n"


def _octave(run: Run, model: Model) -> str:
    def names(texts: tuple[str, ...], separator: str) -> str:
        return "{" + separator.join("'" + one_line(text).replace("'", "''") + "'" for text in texts) + "}"

    rule, training, fill = _linear_rule(run, model), run.fold.training, run.fold.fill
    x = "x" if fill is None else "merge(isnan(x), repmat(means, rows(x), 1), x)"
    place = "2 - (g(x) > 1e-14 * abs(b))" if len(rule.biases) == 1 else "nthargout(2, @max, g(x), [], 2)"
    lines = [
        *(f"% {line}" for line in _preamble(run)),
        f"features = {names(training.features, ', ')};",
        f"classes = {names(training.classes, '; ')};",
        "w = [" + ";\n     ".join(", ".join(map(str, row)) for row in rule.weights.tolist()) + "];",
        f"b = {rule.biases.tolist()};",
        *([] if fill is None else [f"means = {fill.tolist()};"]),
        f"g = @(x) {x} * w' + b;",
        f"classify = @(x) classes({place});",
    ]
    return "\n".join(lines) + "\n"
