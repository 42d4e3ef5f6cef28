"""The multilayer perceptron: descent on J = the mean of E + ½λ‖w‖², with ∇J from backpropagation.py."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import NETWORKS, Algorithm, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.order import ORDER, RowOrder
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, setting
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line
from separatrix.algorithms.descent.optimisers import OPTIMISER, descend, memory_size, step_lines
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start
from separatrix.algorithms.networks import wording
from separatrix.algorithms.networks.backpropagation import (
    ACTIVATIONS,
    Pass,
    backpropagate,
    gradient,
    layers_of,
    output_count,
    output_error,
    outputs,
    targets,
    weight_count,
)
from separatrix.algorithms.networks.model import InputScale, NetworkModel, scaled_point
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.transforms.scale_advice import Scales
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

MOST_WEIGHTS = 300_000  # a few copies, with Adam's memory, fill a history
FEW_WEIGHTS = 20  # each one's update is shown
FEW_ROWS = 4  # each one's pass is shown
RATES = {"plain": 0.3, "momentum": 0.05, "adagrad": 0.1, "rmsprop": 0.01, "adam": 0.01}


class Found(NamedTuple):
    changed: bool
    size: float  # ‖a‖², which runs away if the descent diverges
    rows: Indices  # the first of the batch,
    through: Pass  # and their pass
    batch: int  # the number of the batch's rows
    error: float  # their mean E
    gradient: Floats


def descent_step(a: Floats, x: Floats, labels: Indices, rule: "MlpRule", memory: Floats, epoch: "Epoch") -> Found:
    """One batch: forward, backward, and a step down ∇J."""
    settings, rows, layers = rule.settings, epoch.next_batch(), layers_of(a, rule.sizes)
    with np.errstate(all="ignore"):  # an overflow shows in the size of a
        inputs = rule.scale.apply(x[rows]) if rule.scale else x[rows]
        t = targets(labels[rows], len(rule.samples.classes))
        through = backpropagate(layers, inputs, t, ACTIVATIONS[settings.activation], settings.loss)
        slope = gradient(layers, through, settings.weight_decay)
        descend(settings.optimiser, a, slope, memory, rule.rate)
        epoch.note(labels[rows], through.errors)
        size, error = float(a @ a), float(through.errors.mean())
    shown = FEW_ROWS if len(rows) <= FEW_ROWS else 1
    size = np.inf if np.isnan(size) else size
    return Found(True, size, rows[:shown].copy(), through.first(shown), len(rows), error, slope)


def loss_is_low(a: Floats, epoch: "Epoch", least: float) -> bool:
    """Judged class by class, so that a rare class is not left unlearnt."""
    return bool(np.all(epoch.mean_errors() < least))


def random_start(sizes: tuple[int, ...], activation: str, random: np.random.Generator) -> Floats:
    """Normal draws with a variance of 1/inputs, or 2/inputs for ReLU, so that nets are of one size in every layer."""
    a = random.standard_normal(weight_count(sizes))
    for layer in layers_of(a, sizes):
        layer *= np.sqrt((2 if activation == "relu" else 1) / (layer.shape[1] - 1))
    return a


@dataclass(frozen=True)
class Mlp(Algorithm):
    key = "mlp"
    title = QT_TR_NOOP("Multilayer perceptron")
    family = NETWORKS
    rule = QT_TR_NOOP("Pass x forward, pass δ back, and move each weight against δ × its input")
    idea = QT_TR_NOOP(
        "Each hidden unit draws a soft line, and the next layer combines those lines into a boundary of any shape. "
        "Backpropagation is the chain rule: it tells each unit its share δ of the error."
    )
    watch = QT_TR_NOOP("The boundary bends as the hidden units find their places. Try two hidden units on XOR.")
    fails = QT_TR_NOOP(
        "With too few units it can stall in a local minimum, and with many it can learn the noise. The result depends "
        "on the seed."
    )
    formula = (
        r"$\delta_j = f'(\mathrm{net}_j) \sum_k w_{kj}\, \delta_k, \quad "
        r"\frac{\partial E}{\partial w_{ji}} = \delta_j\, x_i$"
    )

    hidden: tuple[int, ...] = setting(
        (32,),
        Kind.SIZES,
        QT_TR_NOOP("Hidden units"),
        QT_TR_NOOP("The number of units in each hidden layer: 8 is one layer, and 8, 4 is two."),
        1,
        1024,
    )
    activation: str = setting(
        "relu",
        Kind.CHOICE,
        QT_TR_NOOP("Activation"),
        QT_TR_NOOP("The function f of a hidden unit: 1/(1 + exp(−net)), tanh(net), or max(0, net)."),
        choices={"sigmoid": QT_TR_NOOP("Sigmoid"), "tanh": "tanh", "relu": "ReLU"},
    )
    loss: str = setting(
        "cross-entropy",
        Kind.CHOICE,
        QT_TR_NOOP("Loss E"),
        QT_TR_NOOP(
            "Cross-entropy is −ln of the probability given to a row's class. Squared error is ½ Σ (t − z)², with "
            "sigmoid outputs z and targets t of 0 or 1."
        ),
        choices={"cross-entropy": QT_TR_NOOP("Cross-entropy"), "squared": QT_TR_NOOP("Squared error")},
    )
    optimiser: str = OPTIMISER.setting("adam")
    rate: float | str = RATE.setting(
        "auto",
        help=QT_TR_NOOP("The step size. Auto suits the optimiser, and is smaller where units have many inputs."),
        choices=AUTO,
    )
    batch_size: int | str = setting(
        32,
        Kind.INTEGER,
        QT_TR_NOOP("Batch size"),
        QT_TR_NOOP("Each update follows the mean gradient of this many rows: 1 is single-sample, and All is batch."),
        1,
        1_000_000,
        choices={"all": QT_TR_NOOP("All")},
    )
    max_epochs: int = MAX_EPOCHS.setting(200)
    weight_decay: float = setting(
        0.0,
        Kind.NUMBER,
        QT_TR_NOOP("Weight decay λ"),
        QT_TR_NOOP("Adds ½λ‖w‖² to the mean loss, which smooths the boundary. The biases are left out."),
        0,
        1e6,
        advanced=True,
    )
    start: Start = START.setting(
        "random",
        help=QT_TR_NOOP(
            "The first weights. Random is drawn from the seed. Typed is w₁, w₂, …, b for each unit in turn, from the "
            "first hidden unit to the last output."
        ),
        choices={"random": START.choices["random"]},
        advanced=True,
    )
    order: str = ORDER.setting("shuffled", advanced=True, applies=lambda settings: settings.batch_size != "all")
    min_loss: float | str = setting(
        0.01,
        Kind.NUMBER,
        QT_TR_NOOP("Stop at loss"),
        QT_TR_NOOP("Stop after an epoch in which the mean of E was below this in every class."),
        0,
        choices=NONE,
        advanced=True,
    )

    def learn(self, samples: TrainingSet) -> Training:
        sizes = (samples.x.shape[1], *self.hidden, output_count(len(samples.classes)))
        if (count := weight_count(sizes)) > MOST_WEIGHTS:
            raise UserError(
                tr(
                    "This network would have {count:,} weights, and the limit is {most:,}. Use fewer hidden units, "
                    "or fewer features.",
                    count=count,
                    most=MOST_WEIGHTS,
                )
            )
        if isinstance(self.start, str):
            start, scale = random_start(sizes, self.activation, samples.random(Stream.START)), _scale_for(samples.x)
        elif len(self.start) == count:
            start, scale = np.array(self.start), None
        else:
            raise UserError(
                tr(
                    "The typed start has {given} numbers. Give {needed} for a {shape} network: each unit's weights, "
                    "then its bias.",
                    given=len(self.start),
                    needed=count,
                    shape="–".join(map(str, sizes)),
                )
            )
        yield from iterate(MlpRule(self, samples, sizes, start, scale))


def _scale_for(x: Floats) -> InputScale | None:
    """Random weights suit inputs near 0 and of about unit size. Others, such as pixels up to 255, are made so."""
    scales = Scales.of(x[:: x.size // 1_000_000 + 1], plotted=True)
    return InputScale(scales.means, float(scales.spreads.max()) or 1.0) if scales.need_standardising() else None


class Epoch:
    """How far the run has got, kept among a state's values: the batches done, then each class's Σ E in this epoch."""

    def __init__(self, values: Floats, order: RowOrder, counts: Indices, batch_size: int) -> None:
        self._done, self._sums = values[:1], values[1:]
        self._order, self._counts, self._size, self._n = order, counts, batch_size, int(counts.sum())

    def next_batch(self) -> Indices:
        epochs, batches = divmod(int(self._done[0]), -(-self._n // self._size))
        if not batches:
            self._sums[:] = 0
        self._done += 1
        first = batches * self._size
        return self._order.rows(epochs * self._n + first, min(self._size, self._n - first)).astype(np.intp)

    def note(self, labels: Indices, errors: Floats) -> None:
        self._sums += np.bincount(labels, errors, len(self._sums))

    def mean_errors(self) -> Floats:
        return self._sums / self._counts


class MlpRule(Rule):
    """A visit is one batch. A state's values are the weights, the optimiser's memory, then the Epoch's."""

    visit, settled, compiled = descent_step, loss_is_low, False
    ceiling = 1e70

    def __init__(
        self, settings: Mlp, samples: TrainingSet, sizes: tuple[int, ...], start: Floats, scale: InputScale | None
    ) -> None:
        n, memory = len(samples.x), memory_size(settings.optimiser, len(start))
        super().__init__(samples, np.append(start, np.zeros(memory + 1 + len(samples.classes))), settings.max_epochs)
        self.settings, self.sizes, self.scale, self.count = settings, sizes, scale, len(start)
        self._ends = len(start), len(start) + memory
        self._batch_size = n if isinstance(settings.batch_size, str) else min(settings.batch_size, n)
        self._rows = RowOrder(samples, "cyclic" if self._batch_size == n else settings.order)
        self.visits_per_epoch = -(-n // self._batch_size)
        self.max_visits = settings.max_epochs * self.visits_per_epoch
        self.cost = n * self.count
        suited = RATES[settings.optimiser] * min(np.sqrt(64 / max(sizes[:-1])), 1)
        self.rate = float(f"{suited:.1g}") if isinstance(settings.rate, str) else settings.rate
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}
        name = tr("J = mean squared error") if settings.loss == "squared" else tr("J = mean cross-entropy")
        self.curves = (Curve(f"{name} + ½λ‖w‖²" if settings.weight_decay else name), Curve(tr("errors")))

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, memory, progress = np.split(values, self._ends)
        epoch = Epoch(progress, self._rows, self.samples.counts, self._batch_size)
        return a, self.samples.x, self.samples.labels, self, memory, epoch

    def checks(self, values: Floats) -> tuple[Any, ...]:
        least = self.settings.min_loss
        return self.arguments(values)[-1], 0.0 if isinstance(least, str) else least

    def model(self, state: State) -> NetworkModel:
        layers = tuple(layers_of(state.values[: self.count].copy(), self.sizes))
        epochs = -(-state.visit // self.visits_per_epoch)
        return NetworkModel(layers, self.settings.activation, self.settings.loss, self.scale, epochs)

    def typed_start(self) -> Floats:
        return np.concatenate([layer.ravel() for layer in self.model(State(self.start)).layers_on_x])

    def losses(self, state: State) -> tuple[float, ...]:
        model, loss, labels = self.model(state), self.settings.loss, self.samples.labels
        with np.errstate(all="ignore"):
            net = model.output_nets(self.samples.x)
            errors, _ = output_error(net, outputs(net, loss), targets(labels, len(self.samples.classes)), loss)
            squares = sum(float(np.square(layer[:, :-1]).sum()) for layer in model.layers)
        decided = net.argmax(axis=1) if net.shape[1] > 1 else net[:, 0] < 0
        return float(errors.mean()) + self.settings.weight_decay * squares / 2, float(np.sum(decided != labels))

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "diverged" if state.found.size > self.ceiling else super().ending(state, at_limit)

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "diverged":
            return tr("Diverged: the weights grow without bound at this rate. Lower it.")
        loss, errors = self.losses(state)
        values = {"count": -(-state.visit // self.visits_per_epoch), "loss": number(loss, 4)}
        if stop == "converged":
            return tr("The loss was low in every class in epoch {count:,}, with J = {loss}.", **values)
        stopped = tr("Stopped at the limit, epoch {count:,}, with J = {loss}.", **values)
        advice = tr("Unless the classes overlap, try more epochs or hidden units, or another rate or seed.")
        return f"{stopped} {advice}" if errors else stopped

    def explain(self, before: State, after: State) -> Explanation:
        found, settings, samples = after.found, self.settings, self.samples
        a, memory, _ = np.split(before.values, self._ends)
        layers, through = layers_of(a, self.sizes), found.through
        lines: list[Line] = []
        if found.batch > len(found.rows):
            words = tr("{count:,} rows, with mean E = {loss}. The first:", count=found.batch, loss=number(found.error))
            lines.append((tr("batch"), words))
        for place, row in enumerate(found.rows):
            x, t = through.inputs[0][place], through.t[place]
            point = scaled_point(self.scale, x) if self.scale else f"x = {vector(x)}"
            wanted = f"t = {vector(t) if len(t) > 1 else number(t[0])} ({samples.classes[samples.labels[row]]})"
            lines += [
                (tr("row {number}", number=samples.row_numbers[row]), f"{point},  {wanted}"),
                *wording.forward_lines(
                    layers, through.inputs, through.nets, through.z, place, settings.activation, settings.loss
                ),
                wording.error_line(through, place, settings.loss),
                *wording.backward_lines(layers, through, place, settings.activation, settings.loss),
            ]
        shown: Any = range(self.count)
        if self.count > FEW_WEIGHTS:
            shown = [int(np.abs(found.gradient).argmax())]
            words = tr("{count:,} weights and biases move. The one with the steepest slope:", count=self.count)
            lines.append((tr("update"), words))
        for index in shown:
            name, place_in_layers = wording.weight_name(self.sizes, index), wording.place_of(self.sizes, index)
            slope = wording.slope_text(layers, through, found.batch, place_in_layers, settings.weight_decay)
            lines.append((f"∂J/∂{name}", f"{slope} = {number(found.gradient[index])}"))
            lines += step_lines(settings.optimiser, name, index, a, found.gradient, memory, self.rate)
        batch = self.arguments(before.values.copy())[-1].next_batch()
        return Explanation(tuple(lines), rows=batch if len(batch) < len(samples.x) else None)

    def columns(self) -> tuple[str, ...]:
        weights = wording.weight_names(self.sizes) if self.count <= FEW_WEIGHTS else []
        return (tr("row") if self._batch_size == 1 else tr("rows"), "E", "‖∇J‖", *weights)

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        weights = after.values[: self.count].tolist() if self.count <= FEW_WEIGHTS else []
        if before is None:
            return (None, None, None, *weights)
        found = after.found
        rows = int(self.samples.row_numbers[found.rows[0]]) if self._batch_size == 1 else found.batch
        with np.errstate(over="ignore"):
            return (rows, found.error, float(np.linalg.norm(found.gradient)), *weights)
