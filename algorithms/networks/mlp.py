"""The multilayer perceptron: descent on J = the mean of E + ½λ‖w‖², with ∇J from backpropagation.py."""

from dataclasses import dataclass
from math import isnan

import numpy as np

from separatrix.algorithms.base.algorithm import NETWORKS, Algorithm, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.order import ORDER
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, setting
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.descent.optimisers import OPTIMISER, descend
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start
from separatrix.algorithms.networks.backpropagation import (
    ACTIVATIONS,
    backpropagate,
    gradient,
    layers_of,
    output_count,
    weight_count,
)
from separatrix.algorithms.networks.rule import Epoch, Found, NetworkRule, scale_for
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

MOST_WEIGHTS = 300_000  # a few copies, with Adam's memory, fill a history
FEW_ROWS = 4  # each one's pass is shown


def descent_step(a: Floats, x: Floats, labels: Indices, rule: NetworkRule, memory: Floats, epoch: Epoch) -> Found:
    """One batch: forward, backward, and a step down ∇J. A large batch goes through a block of rows at a time."""
    settings, rows, layers = rule.settings, epoch.next_batch(), layers_of(a, rule.sizes)
    activation, own, errors, shown = ACTIVATIONS[settings.activation], labels[rows], np.empty(len(rows)), []

    def share_of_slope(some: slice) -> Floats:
        through = backpropagate(layers, x.take(rows[some], axis=0), rule.t[own[some]], activation, settings.loss)
        errors[some] = through.errors
        if some.start == 0:
            shown.append(through.first(FEW_ROWS if len(rows) <= FEW_ROWS else 1))
        return gradient(layers, through, len(rows), settings.weight_decay if some.start == 0 else 0)

    with np.errstate(all="ignore"):  # an overflow shows in the size of a
        slope = parallel_sum(share_of_slope, blocks(len(rows), sum(rule.sizes), least=512))
        descend(settings.optimiser, a, slope, memory, rule.rate)
        epoch.note(own, errors)
        size, error = float(a @ a), float(errors.sum()) / len(rows)
    size = np.inf if isnan(size) else size
    return Found(True, size, rows[: len(shown[0].z)].copy(), shown[0], len(rows), error, slope)


def loss_is_low(a: Floats, epoch: Epoch, least: float) -> bool:
    """Judged class by class, so that a rare class is not left unlearnt."""
    return epoch.is_over and bool(np.all(epoch.mean_errors() < least))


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

    @property
    def gives_probabilities(self) -> bool:
        return self.loss == "cross-entropy"

    def learn(self, samples: TrainingSet) -> Training:
        return interruptible(self._descend(samples), samples.x, growth=1 + sum(self.hidden) // samples.x.shape[1])

    def _descend(self, samples: TrainingSet) -> Training:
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
            start, scale = random_start(sizes, self.activation, samples.random(Stream.START)), scale_for(samples.x)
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


class MlpRule(NetworkRule):
    visit, settled = descent_step, loss_is_low
