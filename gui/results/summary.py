"""A run in words, for the results panel and the report alike."""

from collections.abc import Sequence

import numpy as np

from separatrix.algorithms.base.algorithm import update_count
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import linear_form, number, symbols
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Fact, Line, Sheet
from separatrix.algorithms.evaluation import scores
from separatrix.algorithms.linear.novikoff import Novikoff
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.experiment.facts import Facts
from separatrix.gui.experiment.running import Run
from separatrix.gui.results.clusters import partition_lines
from separatrix.gui.results.truth import truth_lines
from separatrix.resources.translation import tr

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(share: float | None) -> str:
    """Rounding never turns nearly all into all, or a few into none."""
    if share is None or np.isnan(share):
        return "–"
    if share in (0, 1):
        return f"{share:.0%}".replace("%", "\u00a0%")
    return f"{min(max(100 * share, 0.1), 99.9):.1f}\u00a0%"


def duration(seconds: float) -> str:
    return f"{seconds:.3g}\u00a0s" if seconds >= 0.9995 else f"{seconds * 1000:.3g}\u00a0ms"


def terms(equation: Equation) -> tuple[str, ...]:
    if equation.powers is None:
        return symbols("x", len(equation.weights))
    names = symbols("x", equation.powers.shape[1])
    return tuple(
        "".join(names[j] + (str(row[j]).translate(_SUPERSCRIPTS) if row[j] > 1 else "") for j in np.flatnonzero(row))
        for row in equation.powers
    )


def equation_text(equation: Equation, samples: TrainingSet, most_terms: int | None = None) -> str:
    if not equation.name and not equation.weights.any():
        return tr("g = {bias} everywhere", bias=number(equation.bias, 4))
    weights, names = equation.weights, terms(equation)
    # Far from zero the terms nearly cancel, and four digits would give another line.
    some = samples.units.undo(samples.x[:: len(samples.x) // 100 + 1])
    spread = np.ptp(some, axis=0)
    digits = 4 + int(np.log10(np.max(np.abs(some[0]) / np.where(spread, spread, np.inf) / 2, initial=1)))
    if most_terms and len(weights) > most_terms:
        form = linear_form(weights[:most_terms], 0, names[:most_terms], digits)
        form += f" + … {'−' if equation.bias < 0 else '+'}\u00a0{number(abs(equation.bias), digits)}"
    else:
        form = linear_form(weights, equation.bias, names, digits)
    return f"{equation.name}: {form}" if equation.name else f"{form}\u00a0=\u00a00"


def symbol_key(features: Sequence[str]) -> str:
    """What x₁, x₂, … stand for, without those that have that name already."""
    pairs = enumerate(zip(symbols("x", len(features)), features, strict=True), 1)
    return ", ".join(f"{symbol}\u00a0{name}" for position, (symbol, name) in pairs if name != f"x{position}")


def coefficients(model: Model, samples: TrainingSet) -> Sheet | None:
    equations = model.equations(samples)
    if not equations:
        return None
    names = samples.features if equations[0].powers is None else terms(equations[0])
    matrix = np.array([np.append(equation.weights, equation.bias) for equation in equations]).T
    header = [equation.name or tr("weight") for equation in equations]
    return Sheet.of_matrix(tr("Weights, in the data's own units"), (*names, tr("bias")), header, matrix)


def verdict(run: Run, facts: Facts | None) -> str:
    """Why training stopped; at the limit, separability tells a hopeless run from a slow one."""
    if run.problem or not run.fit.stop:
        return run.problem or tr("Training…")
    sought_a_line = run.algorithm.needs_separable and run.algorithm.is_linear
    if run.fit.stop != "limit" or not sought_a_line or not facts or facts.separable is None:
        return run.fit.reason
    if facts.separable and not getattr(run.algorithm, "bias", True):
        return run.fit.reason + " " + tr("A line exists, but perhaps none through the origin: try with the bias on.")
    if facts.separable and run.updates == getattr(run.algorithm, "max_updates", "none"):
        return run.fit.reason + " " + tr("A line exists, but needs more updates: raise the limit.")
    if facts.separable:
        return run.fit.reason + " " + tr("A line exists, but needs more epochs: raise the limit, or standardise.")
    return run.fit.reason + " " + tr("No line exists, so more epochs will not help: try Pocket or the SVM.")


def measurements(run: Run, facts: Facts | None, counts: Indices) -> tuple[Line, ...]:
    """What is worth knowing besides the accuracies. `counts` is the confusion matrix shown with them."""
    lines = [*partition_lines(run), *truth_lines(run)]
    model, history = run.fit.model, run.fit.history
    if model and counts.any() and (losses := model.loss_matrix()) is not None:
        risk, rejected = scores.mean_risk(counts, losses), counts[:, -1].sum() / counts.sum()
        lines.append(Fact.of(tr("mean risk"), number(risk, 4), mean_risk=risk))
        if len(losses) > len(counts):
            lines.append(Fact.of(tr("rejected"), percent(rejected), rejected=rejected))
    if history and (space := history.weight_space) and (novikoff := novikoff_of(run, facts)):
        lines += _novikoff_lines(novikoff, space.start, space.rule.novikoff_rate or 1, history.updates)
    return tuple(lines)


def novikoff_of(run: Run, facts: Facts | None) -> Novikoff | None:
    """γ and R, if they are known and the theorem holds for this run."""
    return facts.novikoff if facts and facts.fold is run.fold and obeys_novikoff(run) else None


def obeys_novikoff(run: Run) -> bool:
    space = run.fit.history.weight_space if run.fit.history else None
    return bool(space and space.rule.novikoff_rate)


def _novikoff_lines(novikoff: Novikoff, start: Floats, rate: float, updates: int) -> list[Line]:
    """Every number that the bound is made of, so that it can be checked."""
    margin, radius, most = novikoff.margin, novikoff.radius, novikoff.bound(start, rate)
    numbers = {"novikoff_margin": margin, "novikoff_radius": radius, "novikoff_bound": most}
    lengths = Fact.of(tr("margin γ, radius R"), f"{number(margin, 4)}, {number(radius, 4)}", **numbers)
    name, bound = tr("Novikoff's bound"), number(most, 4)
    if not start.any():
        return [lengths, (name, f"{update_count(updates)} ≤ (R/γ)² = {bound}")]
    along, length = float(start @ novikoff.direction), float(np.linalg.norm(start))
    of_start = ", ".join(number(value, 4) for value in (along, length, rate))
    return [
        lengths,
        (name, f"{update_count(updates)} ≤ k = {bound}"),
        (tr("k solves"), "a₀·u + kηγ = √(‖a₀‖² + kη²R²)"),
        Fact.of("a₀·u, ‖a₀‖, η", of_start, start_along_u=along, start_length=length),
        ("a₀, u", tr("the start; the unit (w, b) with margin γ")),
    ]


def model_facts(run: Run) -> tuple[Line, ...]:
    """The model's own figures, which are in the units trained on."""
    training = run.fold.training
    lines = run.fit.model.details(training).lines if run.fit.model and run.predicted is not None else ()
    scaled = lines and training.units.rescales and run.fit.model and not run.fit.model.own_units
    return (*lines, (tr("units"), tr("These numbers are in standardised units."))) if scaled else lines


def confusion_sheet(counts: Indices, classes: Sequence[str], title: str) -> Sheet:
    rejects = bool(counts[:, -1].any())
    decisions = (*classes, tr("reject")) if rejects else classes
    return Sheet.of_matrix(title, classes, decisions, counts if rejects else counts[:, :-1])
