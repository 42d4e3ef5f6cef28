"""How one model's updates and errors are spread over the runs."""

import math

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.figures.comparison import model_hue
from separatrix.gui.figures.marks import Area, Axis, Box, Figure, Hue, Stroke, joined
from separatrix.resources.translation import tr

MOST_BARS = 24
FAR = 6  # interquartile ranges beyond the third quartile


def histograms(comparison: Comparison, model: int) -> tuple[Figure, ...]:
    if not comparison.has_spread or not (trials := comparison.of_model(model)):
        return ()
    fold, name, hue = comparison.first_runs[model].fold, comparison.scored_names[model], model_hue(model)
    figures = []
    if len(updates := comparison.updates(model)):
        cut_short = sum(trial.stop == "limit" for trial in trials)
        note = tr("Runs that ended at the limit: {count:,}.", count=cut_short) if cut_short else ""
        figures.append(_histogram(tr("updates"), updates.astype(float), 1, name, hue, note))
    for label, accuracies, rows in (
        (tr("training error %"), [trial.train_accuracy for trial in trials], fold.train_count),
        (tr("test error %"), [trial.test_accuracy for trial in trials], len(fold.x) - fold.train_count),
    ):
        if errors := [100 * (1 - accuracy) for accuracy in accuracies if accuracy is not None]:
            figures.append(_histogram(label, np.array(errors), 100 / max(rows, 1), name, hue))
    return tuple(figures)


def bar_edges(values: Floats, unit: float) -> Floats:
    """Values come in steps of `unit`, and each bar spans as many steps, or some would be taller for no reason.

    A far tail is left out, if it would squeeze the rest into a bar or two.
    """
    low, first, third = np.quantile(values, [0, 0.25, 0.75])
    reach = max(third + FAR * (third - first), low + MOST_BARS * unit) if third > first else math.inf
    steps = round((values[values <= reach].max() - low) / unit) + 1
    width = math.ceil(steps / MOST_BARS)
    return np.asarray(low + unit * (width * np.arange(math.ceil(steps / width) + 1) - 0.5))


def _histogram(label: str, values: Floats, unit: float, name: str, hue: Hue, note: str = "") -> Figure:
    counts, edges = np.histogram(values, bar_edges(values, unit))
    edges = np.maximum(edges, 0)  # a bar centred on 0 would suggest values below it
    bars = [Box(edges[bar], edges[bar + 1], 0, counts[bar]).corners for bar in np.flatnonzero(counts)]
    top, mean = max(1.08 * counts.max(), 5), float(values.mean())
    marks = (
        Area(tuple(bars), hue, name, opacity=0.35),
        Stroke(joined([np.vstack([bar, bar[:1]]) for bar in bars]), hue, width=1, of_model=True),
        Stroke(np.array([[mean, 0], [mean, top]]), "line", tr("mean"), dash="dashed"),
    )
    if beyond := len(values) - int(counts.sum()):
        tail = tr("Runs beyond the last bar: {count:,}, up to {most}.", count=beyond, most=number(values.max()))
        note = f"{note} {tail}".strip()
    room = max(0.04 * (edges[-1] - edges[0]), 2 * unit)
    box = Box(max(edges[0] - room, -0.1 * room), max(edges[-1], mean) + room, 0, top)
    middle = number(float(np.median(values)), 4)
    across = Axis(tr("{name} (mean {mean}, median {median})", name=label, mean=number(mean, 4), median=middle))
    return Figure(name, across, Axis(tr("runs")), box, marks, note)
