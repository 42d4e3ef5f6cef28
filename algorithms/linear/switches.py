"""The ways in which books differ over the perceptron, and the rule as each choice makes it read."""

from dataclasses import dataclass

from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.start import MAX_UPDATES
from separatrix.resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True)
class Correcting(TwoClassAlgorithm):
    """A method that corrects rows until none needs it."""

    needs_separable = True

    bias: bool = setting(
        True,
        Kind.FLAG,
        QT_TR_NOOP("Bias b"),
        QT_TR_NOOP("When off, b stays 0 and the line goes through the origin."),
        advanced=True,
    )
    max_updates: int | str = MAX_UPDATES.setting("none")

    def notes(self, samples: TrainingSet) -> tuple[str, ...]:
        if self.bias or not samples.units.rescales:
            return ()
        return (tr("Standardising moves the origin to the mean of the training rows, so the line goes through that."),)


@dataclass(frozen=True)
class Incrementing(Correcting):
    """One whose corrections are η times a row, however far wrong the row is."""

    margin: float = setting(
        0.0,
        Kind.NUMBER,
        QT_TR_NOOP("Margin m"),
        QT_TR_NOOP("Correct a row while y·g ≤ m, even if it is on the right side."),
        0,
        1e9,
        advanced=True,
    )
    decay: bool = setting(
        False,
        Kind.FLAG,
        QT_TR_NOOP("Decaying rate η/k"),
        QT_TR_NOOP("Make the k-th update with the rate η/k."),
        advanced=True,
    )

    @property
    def is_plain(self) -> bool:
        return self.bias and not self.margin and not self.decay

    def wording(self) -> tuple[str, str, str]:
        """What y·g is tested against; and the rate, in plain text and in mathtext."""
        return "m" if self.margin else "0", *(("(η/k)", r"\frac{\eta}{k}") if self.decay else ("η", r"\eta"))
