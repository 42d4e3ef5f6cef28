"""A network bound to its rows: its batches, its curves, and the wording of a step."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.order import RowOrder
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line
from separatrix.algorithms.descent.optimisers import memory_size, step_lines
from separatrix.algorithms.networks import wording
from separatrix.algorithms.networks.backpropagation import (
    Pass,
    layers_of,
    output_error,
    targets,
)
from separatrix.algorithms.networks.model import InputScale, NetworkModel, scaled_point
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.threads import filled
from separatrix.algorithms.transforms.scale_advice import Scales
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from separatrix.algorithms.networks.mlp import Mlp

FEW_WEIGHTS = 20  # each one's update is shown
RATES = {"plain": 0.3, "momentum": 0.05, "adagrad": 0.1, "rmsprop": 0.01, "adam": 0.01}
SINGLE_FROM = 5e7  # rows × weights, from which a random start is trained in single precision, twice as fast


class Found(NamedTuple):
    changed: bool
    size: float  # ‖a‖², which runs away if the descent diverges
    rows: Indices  # the first of the batch,
    through: Pass  # and their pass
    batch: int  # the number of the batch's rows
    error: float  # their mean E
    gradient: Floats


def scale_for(x: Floats) -> InputScale | None:
    """Random weights suit inputs near 0 and of about unit size. Others, such as pixels up to 255, are made so."""
    scales = Scales.of(x[:: x.size // 1_000_000 + 1], plotted=True)
    return InputScale(scales.means, float(scales.spreads.max()) or 1.0) if scales.need_standardising() else None


class Epoch:
    """How far the run has got, kept among a state's values: the batches done, then each class's Σ E in this epoch."""

    def __init__(self, values: Floats, order: RowOrder, counts: Indices, batch_size: int) -> None:
        self._done, self._sums = values[:1], values[1:]
        self._order, self._counts, self._size, self._n = order, counts, batch_size, int(counts.sum())
        self._batches = -(-self._n // batch_size)

    def next_batch(self) -> Indices:
        epochs, batches = divmod(int(self._done[0]), self._batches)
        if not batches:
            self._sums[:] = 0
        self._done += 1
        first = batches * self._size
        return self._order.rows(epochs * self._n + first, min(self._size, self._n - first)).astype(np.intp)

    def note(self, labels: Indices, errors: Floats) -> None:
        self._sums += np.bincount(labels, errors, len(self._sums))

    @property
    def is_over(self) -> bool:
        return bool(self._done[0] % self._batches == 0)

    def mean_errors(self) -> Floats:
        return self._sums / self._counts


class NetworkRule(Rule):
    """A visit is one batch. A state's values are the Epoch's, then the bytes of the weights and of their memory."""

    compiled, ceiling = False, 1e70

    def __init__(
        self, settings: "Mlp", samples: TrainingSet, sizes: tuple[int, ...], start: Floats, scale: InputScale | None
    ) -> None:
        n, self.count = len(samples.x), len(start)
        self.settings, self.sizes, self.scale = settings, sizes, scale
        self._memory = memory_size(settings.optimiser, self.count)
        self._precision = np.float32 if n * self.count >= SINGLE_FROM and settings.start == "random" else np.float64
        cells = -(-(self.count + self._memory) * np.dtype(self._precision).itemsize // 8)
        super().__init__(samples, np.zeros(1 + len(samples.classes) + cells), settings.max_epochs)
        self._parts(self.start)[0][:] = start
        self.x = samples.x  # as the first layer is given it
        if scale or self._precision is np.float32:
            given = scale.apply if scale else np.asarray
            self.x = filled(
                np.empty(self.x.shape, self._precision), lambda rows: given(samples.x[rows]), blocks(*self.x.shape)
            )
        classes = len(samples.classes)
        self.t: Any = targets(np.arange(classes), classes).astype(self._precision)  # a row for each class
        self._batch_size = n if isinstance(settings.batch_size, str) else min(settings.batch_size, n)
        self._rows = RowOrder(samples, "cyclic" if self._batch_size == n else settings.order)
        self.visits_per_epoch = -(-n // self._batch_size)
        self.max_visits = settings.max_epochs * self.visits_per_epoch
        self.cost = n * self.count
        suited = RATES[settings.optimiser] * min(np.sqrt(64 / max(sizes[:-1])), 1)
        self.rate = float(f"{suited:.1g}") if isinstance(settings.rate, str) else settings.rate
        self.hints = {"rate": f"η = {number(self.rate, 3)}"} if settings.rate == "auto" else {}
        name = tr("J = mean squared error") if settings.loss == "squared" else tr("J = mean cross-entropy")
        self.curves = (Curve(f"{name} + ½λ‖w‖²" if settings.weight_decay else name), Curve(tr("errors")))

    def _parts(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        """The weights, the optimiser's memory, and the Epoch's values."""
        first = 1 + len(self.samples.classes)
        rest: Any = values[first:].view(self._precision)
        return rest[: self.count], rest[self.count :][: self._memory], values[:first]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, memory, progress = self._parts(values)
        epoch = Epoch(progress, self._rows, self.samples.counts, self._batch_size)
        return a, self.x, self.samples.labels, self, memory, epoch

    def checks(self, values: Floats) -> tuple[Any, ...]:
        least = self.settings.min_loss
        return self.arguments(values)[-1], 0.0 if isinstance(least, str) else least

    def model(self, state: State) -> NetworkModel:
        layers = tuple(layers_of(self._parts(state.values)[0].astype(float), self.sizes))
        epochs = -(-state.visit // self.visits_per_epoch)
        return NetworkModel(layers, self.settings.activation, self.settings.loss, self.scale, epochs)

    def typed_start(self) -> Floats:
        return np.concatenate([layer.ravel() for layer in self.model(State(self.start)).layers_on_x])

    def losses(self, state: State) -> tuple[float, ...]:
        layers = layers_of(self._parts(state.values)[0], self.sizes)
        loss, labels = self.settings.loss, self.samples.labels
        with np.errstate(all="ignore"):
            net = NetworkModel(tuple(layers), self.settings.activation, loss).output_nets(self.x)
            _, errors, _ = output_error(net, self.t[labels].astype(float), loss)
            squares = sum(float(np.square(layer[:, :-1]).sum()) for layer in layers)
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
        a, memory, _ = self._parts(before.values)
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
        weights = self._parts(after.values)[0].tolist() if self.count <= FEW_WEIGHTS else []
        if before is None:
            return (None, None, None, *weights)
        found = after.found
        rows = int(self.samples.row_numbers[found.rows[0]]) if self._batch_size == 1 else found.batch
        with np.errstate(over="ignore"):
            return (rows, found.error, float(np.linalg.norm(found.gradient)), *weights)
