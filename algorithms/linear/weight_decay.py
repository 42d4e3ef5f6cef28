"""Weight decay, which the least-squares methods share: J = ½Σ(g − y)² + ½λ‖w‖²."""

from dataclasses import dataclass

from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True)
class Decaying(TwoClassAlgorithm):
    ridge: float = setting(
        0.0,
        Kind.NUMBER,
        QT_TR_NOOP("Weight decay λ"),
        QT_TR_NOOP("Add ½λ‖w‖² to J, which keeps w short. This is ridge regression."),
        0,
        1e9,
        advanced=True,
    )
    penalise_bias: bool = setting(
        False,
        Kind.FLAG,
        QT_TR_NOOP("Decay b too"),
        QT_TR_NOOP("Count b among the weights that decay, as books do that write it w₀."),
        advanced=True,
        applies=lambda settings: settings.ridge > 0,
    )

    def notes(self, x: Floats) -> tuple[str, ...]:
        if not self.ridge or len(x) * x[:: len(x) // 256 + 1].var(axis=0).sum() > self.ridge / 100:
            return ()
        return (tr("The decay outweighs the rows, and w stays near 0. Standardise, or lower λ."),)

    @property
    def criterion(self) -> str:
        decayed = "(w, b)" if self.penalise_bias else "w"
        return "J = ½Σ(g − y)²" + (f" + ½λ‖{decayed}‖²" if self.ridge else "")
