"""A network's arithmetic with the numbers put in: unit by unit for a small layer, and as vectors for a large one."""

from collections.abc import Sequence

from separatrix.algorithms.base.notation import dot_product, factor, number, subscripted, symbols, vector
from separatrix.algorithms.base.sheets import Line
from separatrix.algorithms.networks.backpropagation import ACTIVATIONS, Layers, Pass, weight_count
from separatrix.algorithms.numerics.arrays import Floats

FEW_UNITS = 4


def unit_names(sizes: Sequence[int]) -> list[tuple[str, ...]]:
    """For each layer. The hidden units are h₁, h₂, …, counted on from one layer to the next, and the outputs z."""
    names, first = [], 1
    for units in sizes[1:-1]:
        names.append(tuple(subscripted("h", first + unit) for unit in range(units)))
        first += units
    return [*names, symbols("z", sizes[-1]) if sizes[-1] > 1 else ("z",)]


def weight_names(sizes: Sequence[int]) -> list[str]:
    """In the order of the flat weights."""
    return [weight_name(sizes, index) for index in range(weight_count(sizes))]


def place_of(sizes: Sequence[int], index: int) -> tuple[int, int, int]:
    """A flat weight's layer, unit and input. The input after the last is the bias's."""
    depth = 0
    while index >= (size := (sizes[depth] + 1) * sizes[depth + 1]):
        depth, index = depth + 1, index - size
    return depth, *divmod(index, sizes[depth] + 1)


def weight_name(sizes: Sequence[int], index: int) -> str:
    depth, unit, source = place_of(sizes, index)
    names = [symbols("x", sizes[0]), *unit_names(sizes)]
    to = names[depth + 1][unit]
    return f"b({to})" if source == sizes[depth] else f"w({names[depth][source]}→{to})"


def _names(layers: Layers) -> list[tuple[str, ...]]:
    return unit_names([0, *map(len, layers)])


def _span(units: Sequence[str]) -> str:
    return f"{units[0]}…{units[-1]}"


def forward_lines(
    layers: Layers, inputs: list[Floats], nets: list[Floats], z: Floats, row: int, activation: str, loss: str
) -> list[Line]:
    lines: list[Line] = []
    for depth, (layer, units, given) in enumerate(zip(layers, _names(layers), [*inputs[1:], z], strict=True)):
        last = depth == len(layers) - 1
        softmax = last and loss == "cross-entropy" and len(units) > 1
        f = "softmax" if softmax else "σ" if last else ACTIVATIONS[activation].symbol
        if len(units) > FEW_UNITS:
            lines.append((_span(units), f"{f}(W·{'h' if depth else 'x'} + b) = {vector(given[row], 3)}"))
            continue
        for unit, weights, net, value in zip(units, layer, nets[depth][row], given[row], strict=True):
            sums = dot_product(weights[:-1], inputs[depth][row], weights[-1])
            lines.append((f"net({unit})", f"{sums} = {number(net)}"))
            if not softmax:
                lines.append((unit, f"{f}({number(net)}) = {number(value)}"))
        if softmax:
            lines.append(("z", f"softmax(net) = {vector(given[row])}"))
    return lines


def error_line(through: Pass, row: int, loss: str) -> Line:
    z, t = through.z[row], through.t[row]
    if loss == "cross-entropy":
        worked = f"−ln({number(z[t.argmax()])})" if t.any() else f"−ln(1 − {number(z[0])})"
    elif len(z) > FEW_UNITS:
        worked = "½ Σ (t − z)²"
    else:
        worked = " + ".join(f"½({number(wanted)} − {number(got)})²" for wanted, got in zip(t, z, strict=True))
    return "E", f"{worked} = {number(through.errors[row])}"


def backward_lines(layers: Layers, through: Pass, row: int, activation: str, loss: str) -> list[Line]:
    lines: list[Line] = []
    for depth, units in reversed(list(enumerate(_names(layers)))):
        last, deltas = depth == len(layers) - 1, through.deltas[depth][row]
        rule = "f′(net)·Σ w·δ" if not last else "(z − t)·z(1 − z)" if loss == "squared" else "z − t"
        if len(units) > FEW_UNITS:
            lines.append((f"δ({_span(units)})", f"{rule} = {vector(deltas, 3)}"))
            continue
        for unit, name in enumerate(units):
            if last:
                z, t = number(through.z[row, unit]), number(through.t[row, unit])
                worked = f"({z} − {t}) · {z} · (1 − {z})" if loss == "squared" else f"{z} − {t}"
            else:
                slope = _slope(activation, through.inputs[depth + 1][row, unit])
                worked = f"{slope} · {_sum_above(layers[depth + 1][:, unit], through.deltas[depth + 1][row])}"
            lines.append((f"δ({name})", f"{rule} = {worked} = {number(deltas[unit])}"))
    return lines


def _slope(activation: str, h: float) -> str:
    worked = {"sigmoid": f"{number(h)} · (1 − {number(h)})", "tanh": f"(1 − {factor(h)}²)", "relu": str(int(h > 0))}
    return worked[activation]


def _sum_above(weights: Floats, deltas: Floats) -> str:
    if len(weights) > FEW_UNITS:
        return factor(float(weights @ deltas))
    terms = [f"{factor(w)}·{factor(delta)}" for w, delta in zip(weights, deltas, strict=True)]
    return terms[0] if len(terms) == 1 else f"({' + '.join(terms)})"


def slope_text(layers: Layers, through: Pass, rows: int, place: tuple[int, int, int], decay: float) -> str:
    """∂J/∂w for one weight of a batch of `rows`, of which `through` may hold only the first."""
    depth, unit, source = place
    is_bias = source == layers[depth].shape[1] - 1
    if rows > len(through.z):
        worked = f"Σ δ/{rows}" if is_bias else f"Σ δ·{'h' if depth else 'x'}/{rows}"
    else:
        given = [1.0] * rows if is_bias else through.inputs[depth][:, source].tolist()
        terms = [f"{factor(delta)}·{factor(x)}" for delta, x in zip(through.deltas[depth][:, unit], given, strict=True)]
        worked = terms[0] if rows == 1 else f"({' + '.join(terms)})/{rows}"
    return f"{worked} + {number(decay)}·{factor(layers[depth][unit, source])}" if decay and not is_bias else worked
