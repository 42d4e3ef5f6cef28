"""A trained model as JSON, and a linear one or a network as NumPy or Octave code."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import ROUNDING, Model
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.running import Run
from separatrix.gui.experiment.storage.atomic import replacing
from separatrix.gui.experiment.storage.file import settings_table
from separatrix.gui.export.formulas import numpy_lines, octave_lines
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.network_code import numpy_network, octave_network
from separatrix.gui.export.plain import one_line
from separatrix.gui.results.summary import equation_text, terms
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

MODEL_FORMATS = {".json": QT_TR_NOOP("JSON"), ".py": QT_TR_NOOP("NumPy code"), ".m": QT_TR_NOOP("Octave code")}


@dataclass(frozen=True, eq=False)
class _Rule:
    """In the units trained on: one function whose sign decides, or one for each class, of which the largest wins."""

    weights: Floats  # functions × features
    biases: Floats
    tie: float  # the least; the sizes of a row's terms add to it


def save_model(run: Run, path: Path) -> None:
    writer = {".json": _json, ".py": _numpy, ".m": _octave}[suffix_among(path, MODEL_FORMATS)]
    if run.fit.model is None:
        raise UserError(tr("This run gave no model to save. {reason}", reason=run.problem or run.fit.reason))
    text = writer(run, run.fit.model)
    with replacing(path) as file:
        file.write(text.encode())


def _json(run: Run, model: Model) -> str:
    training, tie = run.fold.training, model.tie()
    document = {
        "algorithm": run.algorithm.key,
        "settings": settings_table(run.algorithm),
        "data": run.fold.plan.table.name,
        "seed": run.fold.plan.seed,
        "split": run.fold.index + 1,
        "stop": run.fit.stop,
        "features": training.features,
        "derived": {each.name: each.formula for each in run.fold.plan.samples.derived},
        "classes": training.classes if run.task.supervised else None,
        **{"fill": None, "scaling": None} | training.units.numbers(),
        "model": model.numbers(),
        "tie": {"least": tie.least, "weights": None if tie.weights is None else tie.weights.tolist()},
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
    # The app's own arithmetic: multiplied out into the data's units, a sum would be rounded another way.
    equations = model.equations(replace(run.fold.training, units=Pipeline()))
    linear = all(equation.powers is None and math.isfinite(equation.bias) for equation in equations)
    by_sign, by_largest = (len(equations), classes) == (1, 2), len(equations) == classes
    rejects = losses is not None and len(losses) > classes
    if not equations or not linear or not (by_sign or by_largest) or rejects or model.decides_by_vote:
        raise UserError(
            tr(
                "Code is written only for a network, one linear function, or the largest of one for each class. "
                "Save as JSON."
            )
        )
    weights, biases = np.array([each.weights for each in equations]), np.array([each.bias for each in equations])
    return _Rule(weights, biases, model.tie().least)


def _preamble(run: Run) -> list[str]:
    """Names stay off the first two lines, where Python would take "coding:" in one for a declaration."""
    lines = [
        tr("{algorithm}, trained in Separatrix.", algorithm=model_name(run.algorithm)),
        tr("classify(x) takes a row for each sample, with the features in this order and in their own units."),
        tr("Data: {name}", name=run.fold.plan.table.name),
    ]
    return list(map(one_line, lines))


def _constants(run: Run) -> dict[str, list[float]]:
    """What prepares a row for the model."""
    steps = run.fold.training.units.numbers()
    constants: dict[str, list[float]] = {"means": steps["fill"]} if "fill" in steps else {}
    return constants | dict(steps.get("scaling", {}))


def _tie_comment(rule: _Rule) -> str:
    if len(rule.biases) > 1:
        return tr("Of classes that tie, the first wins, however the sums were rounded.")
    if rule.tie < 0:
        return tr("A point on the line goes to the first class, however the sum was rounded.")
    return tr("A point on the line goes to the second class, however the sum was rounded.")


def _numpy_linear(rule: _Rule) -> tuple[list[str], list[str]]:
    if len(rule.biases) == 1:
        numbers = [f"w = np.array({rule.weights[0].tolist()})", f"b = {rule.biases[0].item()}"]
        decision = [
            f"    tie = {rule.tie} + abs(x) @ ({ROUNDING} * abs(w))",
            "    return np.where(x @ w + b > tie, classes[0], classes[1])",
        ]
    else:
        rows = (f"    {row}," for row in rule.weights.tolist())
        numbers = ["w = np.array([", *rows, "])", f"b = np.array({rule.biases.tolist()})"]
        decision = [
            f"    tie = {rule.tie} + abs(x) @ ({ROUNDING} * abs(w).max(axis=0))",
            "    g = w @ x.T + b[:, None]",
            "    return np.array(classes)[np.argmax(g.max(axis=0) - g <= tie, axis=0)]",
        ]
    return numbers, [f"    # {_tie_comment(rule)}", *decision]


def _numpy(run: Run, model: Model) -> str:
    network, training, constants = model.geometry().network, run.fold.training, _constants(run)
    numbers, decision = numpy_network(network) if network else _numpy_linear(_linear_rule(run, model))
    lines = [
        *(f"# {line}" for line in _preamble(run)),
        "import numpy as np",
        "",
        f"features = {list(run.fold.plan.samples.originals)!r}",
        f"classes = {list(training.classes)!r}",
        *numbers,
        *(f"{name} = np.array({values})" for name, values in constants.items()),
        "\n\ndef classify(x):",
        "    x = np.array(x, dtype=float).reshape(-1, len(features))",
        *numpy_lines(run.fold.plan.samples.derived),
        *(["    x = np.where(np.isnan(x), means, x)"] if "means" in constants else []),
        *(["    x = (x - centre) / scale"] if "scale" in constants else []),
        *decision,
    ]
    return "\n".join(lines) + "\n"


def _octave_linear(rule: _Rule) -> tuple[list[str], list[str]]:
    largest = "nthargout(2, @max, max(g(x), [], 2) - g(x) <= tie(x), [], 2)"
    place = "2 - (g(x) > tie(x))" if len(rule.biases) == 1 else largest
    numbers = [
        "w = [" + ";\n     ".join(", ".join(map(str, row)) for row in rule.weights.tolist()) + "];",
        f"b = {rule.biases.tolist()};",
    ]
    return numbers, [
        "g = @(x) prepared(x) * w' + b;",
        f"% {_tie_comment(rule)}",
        f"tie = @(x) {rule.tie} + abs(prepared(x)) * ({ROUNDING} * max(abs(w), [], 1))';",
        f"classify = @(x) classes({place});",
    ]


def _octave(run: Run, model: Model) -> str:
    def names(texts: tuple[str, ...], separator: str) -> str:
        return "{" + separator.join("'" + one_line(text).replace("'", "''") + "'" for text in texts) + "}"

    network, training, constants = model.geometry().network, run.fold.training, _constants(run)
    numbers, decision = octave_network(network) if network else _octave_linear(_linear_rule(run, model))
    extending = octave_lines(run.fold.plan.samples.derived)
    x = "extended(x)" if extending else "x"
    x = f"merge(isnan({x}), repmat(means, rows(x), 1), {x})" if "means" in constants else x
    x = f"({x} - centre) ./ scale" if "scale" in constants else x
    lines = [
        *(f"% {line}" for line in _preamble(run)),
        f"features = {names(run.fold.plan.samples.originals, ', ')};",
        f"classes = {names(training.classes, '; ')};",
        *numbers,
        *(f"{name} = {values};" for name, values in constants.items()),
        *extending,
        f"prepared = @(x) {x};",
        *decision,
    ]
    return "\n".join(lines) + "\n"
