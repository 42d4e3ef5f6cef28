"""Generated data, as settings: the same recipe always gives the same points."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.parameters import Kind, Settings, setting
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data import generators
from separatrix.data.table import Table
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

SHAPES = {
    "separable": QT_TR_NOOP("Separable, with a margin"),
    "gaussians": QT_TR_NOOP("Two Gaussians"),
    "xor": QT_TR_NOOP("XOR"),
    "moons": QT_TR_NOOP("Moons"),
    "rings": QT_TR_NOOP("Rings"),
    "outlier": QT_TR_NOOP("An outlier"),
    "blobs": QT_TR_NOOP("Several classes"),
}
MEAN = QT_TR_NOOP("Two numbers: x₁, x₂.")
COVARIANCE = QT_TR_NOOP("Three numbers: the variance of x₁, the covariance, and the variance of x₂.")


def _gaussian(default: tuple[float, ...], label: str, help_text: str) -> Any:
    def applies(settings: "GeneratedData") -> bool:
        return settings.shape == "gaussians"

    return setting(default, Kind.NUMBERS, label, help_text, -1e6, 1e6, applies=applies, advanced=True)


@dataclass(frozen=True)
class GeneratedData(Settings):
    shape: str = setting("separable", Kind.CHOICE, QT_TR_NOOP("Shape"), QT_TR_NOOP("What to generate."), choices=SHAPES)
    count: int = setting(
        40, Kind.INTEGER, QT_TR_NOOP("Points per class"), QT_TR_NOOP("Rows in each class."), 1, 500_000, advanced=True
    )
    classes: int = setting(
        4,
        Kind.INTEGER,
        QT_TR_NOOP("Classes"),
        QT_TR_NOOP("Their centres lie on a circle."),
        2,
        10,
        applies=lambda settings: settings.shape == "blobs",
    )
    margin: float = setting(
        0.5,
        Kind.NUMBER,
        QT_TR_NOOP("Margin"),
        QT_TR_NOOP("The width of the empty band between the classes."),
        0.02,
        10,
        applies=lambda settings: settings.shape == "separable",
    )
    noise: float = setting(
        0.4,
        Kind.NUMBER,
        QT_TR_NOOP("Noise"),
        QT_TR_NOOP("How far points stray from the shape."),
        0,
        10,
        applies=lambda settings: settings.shape not in ("separable", "gaussians"),
    )
    mean_a: tuple[float, ...] = _gaussian((-1.2, -0.4), QT_TR_NOOP("Mean of A"), MEAN)
    covariance_a: tuple[float, ...] = _gaussian((1, 0, 1), QT_TR_NOOP("Covariance of A"), COVARIANCE)
    mean_b: tuple[float, ...] = _gaussian((1.2, 0.4), QT_TR_NOOP("Mean of B"), MEAN)
    covariance_b: tuple[float, ...] = _gaussian((1, 0, 1), QT_TR_NOOP("Covariance of B"), COVARIANCE)
    seed: int = setting(
        0, Kind.INTEGER, QT_TR_NOOP("Data seed"), QT_TR_NOOP("Another seed, other points."), 0, 2**32 - 1, advanced=True
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.mean_a) != 2 or len(self.mean_b) != 2:
            raise UserError(tr("A mean is two numbers: x₁, x₂."))
        for cells in self.covariance_a, self.covariance_b:
            if len(cells) != 3 or cells[0] <= 0 or cells[0] * cells[2] <= cells[1] ** 2 * (1 + 1e-9):
                raise UserError(tr("A covariance is three numbers a, c, b, with variances a, b > 0 and c² < a·b."))

    def table(self) -> Table:
        random = np.random.default_rng(self.seed)
        match self.shape:
            case "separable":
                clouds = generators.separable(random, self.count, self.margin)
            case "gaussians":
                covariances = _symmetric(*self.covariance_a), _symmetric(*self.covariance_b)
                clouds = generators.gaussians(random, self.count, (self.mean_a, self.mean_b), covariances)
            case "blobs":
                clouds = generators.blobs(random, self.count, self.noise, self.classes)
            case _:
                clouds = getattr(generators, self.shape)(random, self.count, self.noise)
        return generators.as_table(tr(SHAPES[self.shape]), clouds)


def _symmetric(first: float, between: float, second: float) -> Floats:
    return np.array([[first, between], [between, second]])
