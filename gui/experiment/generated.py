"""Generated data, as settings: the same recipe always gives the same points."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from separatrix.algorithms.base.parameters import Kind, Settings, setting
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data import generators
from separatrix.data.generators import Rows
from separatrix.data.populations import Gaussians, Population, Shape, Target
from separatrix.data.table import Table
from separatrix.gui.experiment.lists import Numbers, outside_the_form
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
    "gaussian-classes": QT_TR_NOOP("Any Gaussians"),
    "random-line": QT_TR_NOOP("A random line"),
    "random-circle": QT_TR_NOOP("A random circle"),
}
TARGETS = {"random-line": Target.line, "random-circle": Target.circle}
MOST_CLASSES, MOST_DIMENSIONS, MOST_CELLS = 26, 100, 20_000_000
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
        40,
        Kind.INTEGER,
        QT_TR_NOOP("Points per class"),
        QT_TR_NOOP("Rows in each class."),
        1,
        500_000,
        advanced=True,
        applies=lambda settings: settings.shape not in (*TARGETS, "gaussian-classes"),
    )
    rows: int = setting(
        100,
        Kind.INTEGER,
        QT_TR_NOOP("Rows"),
        QT_TR_NOOP("Points drawn evenly from the square between −1 and 1."),
        2,
        1_000_000,
        applies=lambda settings: settings.shape in TARGETS,
    )
    label_noise: float = setting(
        0.0,
        Kind.NUMBER,
        QT_TR_NOOP("Label noise"),
        QT_TR_NOOP("The chance that a row's class is flipped, in training and in testing."),
        0,
        0.5,
        applies=lambda settings: settings.shape in TARGETS,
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
        applies=lambda settings: settings.shape in ("xor", "moons", "rings", "outlier", "blobs"),
    )
    mean_a: tuple[float, ...] = _gaussian((-1.2, -0.4), QT_TR_NOOP("Mean of A"), MEAN)
    covariance_a: tuple[float, ...] = _gaussian((1, 0, 1), QT_TR_NOOP("Covariance of A"), COVARIANCE)
    mean_b: tuple[float, ...] = _gaussian((1.2, 0.4), QT_TR_NOOP("Mean of B"), MEAN)
    covariance_b: tuple[float, ...] = _gaussian((1, 0, 1), QT_TR_NOOP("Covariance of B"), COVARIANCE)
    means: tuple[tuple[float, ...], ...] = outside_the_form(
        Numbers, ((-2, 0), (2, 0), (0, 3)), low=-1e6, high=1e6, for_each_class=True
    )
    covariances: tuple[tuple[float, ...], ...] = outside_the_form(Numbers, (), low=-1e6, high=1e6, for_each_class=True)
    sizes: tuple[float, ...] = outside_the_form(Numbers, (), low=1, high=500_000)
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
        self._check_classes()

    def _check_classes(self) -> None:
        classes, dimensions = len(self.means), {len(mean) for mean in self.means}
        if not 2 <= classes <= MOST_CLASSES or len(dimensions) > 1 or not 1 <= min(dimensions) <= MOST_DIMENSIONS:
            text = tr("Give 2 to {classes} means, each with the same count of numbers, from 1 to {dimensions}.")
            raise UserError(text.format(classes=MOST_CLASSES, dimensions=MOST_DIMENSIONS))
        if {len(self.sizes), len(self.covariances)} - {0, classes} or any(size % 1 for size in self.sizes):
            raise UserError(tr("Give a covariance and a whole size for each of the {count} means.", count=classes))
        for cells in self.covariances:
            covariance_matrix(cells, min(dimensions))
        if self.shape == "gaussian-classes" and sum(self.class_sizes) * min(dimensions) > MOST_CELLS:
            raise UserError(tr("That is over {count:,} numbers. Use fewer rows or dimensions.", count=MOST_CELLS))

    @property
    def class_count(self) -> int:
        return {"blobs": self.classes, "gaussian-classes": len(self.means)}.get(self.shape, 2)

    @property
    def dimensions(self) -> int:
        return len(self.means[0]) if self.shape == "gaussian-classes" else 2

    @property
    def class_sizes(self) -> tuple[int, ...]:
        typed = self.sizes if self.shape == "gaussian-classes" else ()
        return tuple(map(int, typed)) or (self.count,) * self.class_count

    @property
    def class_covariances(self) -> tuple[tuple[float, ...], ...]:
        return self.covariances or ((1.0,),) * len(self.means)

    @cached_property
    def gaussians(self) -> Gaussians | None:
        sizes = np.array(self.class_sizes)
        match self.shape:
            case "gaussians":
                covariances = np.array([[[a, c], [c, b]] for a, c, b in (self.covariance_a, self.covariance_b)])
                return Gaussians(np.array([self.mean_a, self.mean_b]), covariances, sizes)
            case "blobs":
                covariances = np.array([np.eye(2) * (2 * self.noise) ** 2] * self.classes)
                return Gaussians(generators.blob_centres(self.classes), covariances, sizes)
            case "gaussian-classes":
                covariances = np.array([covariance_matrix(each, len(self.means[0])) for each in self.class_covariances])
                narrowest = np.sqrt(np.linalg.eigvalsh(covariances).min())
                return Gaussians(np.array(self.means), covariances, sizes, 3 - int(np.floor(np.log10(narrowest))))
        return None

    def drawn(self, random: np.random.Generator) -> tuple[Population, Rows]:
        """A population, and training rows from it. A target that leaves a class empty is drawn again."""
        if self.shape not in TARGETS:
            population = self.gaussians or self._shape(random)
            return population, population.sample(random, sum(self.class_sizes))
        while True:
            target = TARGETS[self.shape](random, self.label_noise)
            rows = target.sample(random, self.rows)
            if 0 < np.count_nonzero(rows.labels) < self.rows:
                return target, rows

    def _shape(self, random: np.random.Generator) -> Population:
        if self.shape != "separable":
            return Shape(partial(getattr(generators, self.shape), noise=self.noise))
        frame, centre = generators.random_frame(random)
        return Shape(partial(generators.separable, margin=self.margin, frame=frame, centre=centre))

    def table(self, rows: Rows | None = None) -> Table:
        """Of the recipe's own rows, unless others are given."""
        rows = rows or self.drawn(np.random.default_rng(self.seed))[1]
        return generators.as_table(tr(SHAPES[self.shape]), rows, self.class_count)


def covariance_matrix(cells: tuple[float, ...], dimensions: int) -> Floats:
    """From one variance for all the features, a variance for each, or the whole matrix."""
    if len(cells) not in (1, dimensions, dimensions**2):
        text = tr("A covariance is one variance, {count} variances, or the {count} × {count} matrix row by row.")
        raise UserError(text.format(count=dimensions))
    matrix = np.reshape(cells, (dimensions, -1)) if len(cells) > dimensions else np.eye(dimensions) * cells
    values = np.linalg.eigvalsh(matrix)
    if (matrix != matrix.T).any() or values[0] <= max(1e-12 * values[-1], 1e-24):
        raise UserError(tr("A covariance must be symmetric, with a variance above 0 in every direction."))
    return matrix
