"""A network's diagram, and the lines of its first hidden layer."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from separatrix.algorithms.base.model import Model, Network
from separatrix.algorithms.base.notation import number, subscripted, symbols
from separatrix.algorithms.networks.wording import unit_names
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.geometry import segment
from separatrix.gui.figures.marks import NOWHERE, Axis, Box, Figure, Ink, Mark, Points, Stroke, Text, joined
from separatrix.gui.figures.plane import Plane
from separatrix.resources.translation import tr

MOST_SHOWN = 10  # units of a layer
MOST_NAMED = 4  # units of a layer that have room for a name inside
MOST_NUMBERED = 10  # edges
WIDTHS = 8  # edges of like width are one mark
LONGEST_NAME = 20


def network_figure(model: Model | None, fold: Fold) -> Figure | None:
    """Layers stand at x = 0, 1, 2…, each with its first unit on top."""
    if not (network := model and model.geometry().network):
        return None
    sizes = [len(network.weights[0]), *map(len, network.biases)]
    shown = [_shown(size) for size in sizes]
    places = [
        np.column_stack([np.full(len(units), layer), 1 - (np.arange(len(units)) + 0.5) / len(units)])
        for layer, units in enumerate(shown)
    ]
    weights = [each[np.ix_(*ends)] for each, ends in zip(network.weights, pairwise(shown), strict=True)]
    inputs = network.before.names(fold.training.features)
    marks = _edges(weights, places) + _units(sizes, shown, places, inputs, fold.training.classes)
    numbered = max(sizes) <= MOST_NAMED and sum(each.size for each in weights) <= MOST_NUMBERED
    if numbered:
        marks += _numbers(network, places)
    about = tr("Weights on standardised features") if fold.standardised and not network.before.steps else tr("Weights")
    x = Axis(tr("{weights}; widths compare within a layer", weights=about), ticks=_captions(sizes))
    depth, edge = len(weights), 0.18 if numbered else 0.04  # the biases stand outside their units
    return Figure(tr("Network"), x, Axis(ticks=()), Box(-0.3 * depth, 1.3 * depth, -edge, 1 + edge), tuple(marks))


def hidden_lines(network: Network, plane: Plane, box: Box) -> list[Mark]:
    """Where each unit of the first layer has w·x + b = 0, if it is given the features themselves."""
    if network.before.steps:
        return []
    weights, biases = network.weights[0], network.biases[0]
    lines = [segment(line, box) for line in np.vstack([plane.basis @ weights, plane.origin @ weights + biases]).T]
    few = len(lines) <= MOST_SHOWN
    stroke = Stroke(
        joined(lines), "accent", tr("hidden units' lines"), 1.3 if few else 1, "dashed", 0.9 if few else 0.3
    )
    if len(lines) > MOST_NAMED:
        return [stroke]
    names = [
        Text(ends[0] + (0.08 + 0.05 * unit) * (ends[1] - ends[0]), subscripted("h", unit + 1), "accent", (0, 0))
        for unit, ends in enumerate(lines)
        if len(ends)
    ]
    return [stroke, *names]


def _shown(size: int) -> Indices:
    """Evenly spread, and the same at every step."""
    count = min(size, MOST_SHOWN)
    return ((np.arange(count) + 0.5) * size / count).astype(np.intp)


def _captions(sizes: list[int]) -> tuple[tuple[float, str], ...]:
    names = [tr("inputs"), *(tr("hidden") for _ in sizes[2:]), tr("outputs")]
    whole, abridged = tr("{layer}: {count}"), tr("{layer}: {shown} of {count} shown")
    return tuple(
        (float(layer), (abridged if size > MOST_SHOWN else whole).format(layer=name, count=size, shown=MOST_SHOWN))
        for layer, (name, size) in enumerate(zip(names, sizes, strict=True))
    )


def _edges(weights: list[Floats], places: list[Floats]) -> list[Mark]:
    ends = np.array([(tail, tip) for tails, tips in pairwise(places) for tail in tails for tip in tips])
    with np.errstate(invalid="ignore"):  # a run that diverges
        shares = np.concatenate([each.ravel() / (np.abs(each).max() or 1) for each in weights])
    levels = np.ceil(np.abs(shares) * WIDTHS) * np.sign(shares)
    widest, opacity = (4, 0.7) if len(shares) <= 4 * MOST_NUMBERED else (2.4, 0.6)
    marks: list[Mark] = [Stroke(NOWHERE, "positive", "> 0", 2), Stroke(NOWHERE, "negative", "< 0", 2)]
    for level in sorted(np.unique(levels[np.isfinite(levels)]), key=abs):
        ink: Ink = "positive" if level > 0 else "negative" if level < 0 else "faint"
        width = max(widest * abs(level) / WIDTHS, 0.3)
        marks.append(Stroke(joined(list(ends[levels == level])), ink, width=width, opacity=opacity))
    return marks


def _units(
    sizes: list[int], shown: list[Indices], places: list[Floats], inputs: Sequence[str], classes: Sequence[str]
) -> list[Mark]:
    """A single output speaks for the first class."""
    marks: list[Mark] = []
    last = len(sizes) - 1
    names = [symbols("x", sizes[0]), *unit_names(sizes)]
    for layer, (size, units, xy) in enumerate(zip(sizes, shown, places, strict=True)):
        diameter = 26 if size <= MOST_NAMED else 9
        marks += [Points(xy, "paper", size=diameter), Points(xy, "line", size=diameter, hollow=True, shape="circle")]
        for unit, at in zip(units, xy, strict=True):
            if size <= MOST_NAMED:
                marks.append(Text(at, names[layer][unit]))
            if layer == 0 and (size > MOST_NAMED or inputs[unit] != f"x{unit + 1}"):
                marks.append(Text(at - [0.04 * last, 0], _short(inputs[unit]), anchor=(1, 0.5)))
            if layer == last:
                marks.append(Text(at + np.array([0.04 * last, 0]), _short(classes[unit]), anchor=(0, 0.5)))
    return marks


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _numbers(network: Network, places: list[Floats]) -> list[Mark]:
    """A weight stands near the unit that its edge leaves, clear of where edges cross. A bias stands by its unit."""
    marks: list[Mark] = []
    for weights, biases, (tails, tips) in zip(network.weights, network.biases, pairwise(places), strict=True):
        for (source, unit), weight in np.ndenumerate(weights):
            tail, tip = tails[source], tips[unit]
            if np.isclose(tail[1], tip[1]) or len(tips) == 1:
                share, anchor = 0.5, (0.5, -0.05 if tail[1] >= 0.5 else 1.05)
            else:  # on the side that the edge slopes away from
                share, anchor = 0.34, (0.0, 0.15 if tip[1] < tail[1] else 0.85)
            marks.append(Text(tail + share * (tip - tail), number(weight, 3), anchor=anchor))
        for at, bias in zip(tips, biases, strict=True):
            marks.append(Text(at, f"b = {number(bias, 3)}", anchor=(0.5, -0.45 if at[1] > 0.5 else 1.45)))
    return marks
