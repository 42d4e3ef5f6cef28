"""The editor of any number of Gaussian classes, one class at a time."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.base.parameters import Kind, Settings, setting
from separatrix.gui.experiment.generated import MOST_CLASSES, MOST_DIMENSIONS, GeneratedData, covariance_matrix
from separatrix.gui.experiment.lists import Numbers
from separatrix.gui.panels.form import SettingsForm
from separatrix.gui.widgets.basic import Choice, column
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

MEAN = Numbers(Kind.NUMBERS, QT_TR_NOOP("Mean"), QT_TR_NOOP("A number for each feature."), -1e6, 1e6)
COVARIANCE = Numbers(
    Kind.NUMBERS,
    QT_TR_NOOP("Covariance"),
    QT_TR_NOOP("One variance for all the features, a variance for each, or the whole matrix row by row."),
    -1e6,
    1e6,
)
SPACING = 3.0  # from a new class to the rightmost before it


@dataclass(frozen=True)
class Extent(Settings):
    classes: int = setting(3, Kind.INTEGER, QT_TR_NOOP("Classes"), QT_TR_NOOP("Each is one Gaussian."), 2, MOST_CLASSES)
    dimensions: int = setting(
        2, Kind.INTEGER, QT_TR_NOOP("Dimensions"), QT_TR_NOOP("How many features there are."), 1, MOST_DIMENSIONS
    )


@dataclass(frozen=True)
class OneClass(Settings):
    size: int = setting(
        40, Kind.INTEGER, QT_TR_NOOP("Rows"), QT_TR_NOOP("The priors are in proportion to the rows."), 1, 500_000
    )
    mean: tuple[float, ...] = MEAN.setting((0.0,))
    covariance: tuple[float, ...] = COVARIANCE.setting((1.0,))
    dimensions: int = setting(1, Kind.INTEGER, "", "", applies=lambda settings: False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.mean) != self.dimensions:
            raise UserError(tr("A mean has a number for each dimension: {count}.", count=self.dimensions))
        covariance_matrix(self.covariance, self.dimensions)


def _classes(recipe: GeneratedData) -> list[OneClass]:
    triples = zip(recipe.class_sizes, recipe.means, recipe.class_covariances, strict=True)
    return [
        OneClass(size=size, mean=mean, covariance=covariance, dimensions=len(mean))
        for size, mean, covariance in triples
    ]


def _in_dimensions(one: OneClass, dimensions: int) -> OneClass:
    """A new feature has mean 0 and variance 1, and is independent of the others."""
    kept, covariance = min(len(one.mean), dimensions), one.covariance
    if covariance != (1,) and dimensions != len(one.mean):
        matrix = np.eye(dimensions)
        matrix[:kept, :kept] = covariance_matrix(covariance, len(one.mean))[:kept, :kept]
        covariance = tuple((matrix.ravel() if np.triu(matrix, 1).any() else matrix.diagonal()).tolist())
    mean = (*one.mean[:kept], *[0.0] * (dimensions - kept))
    return replace(one, mean=mean, covariance=covariance, dimensions=dimensions)


class GaussiansEditor(QWidget):
    edited = Signal(object)  # the new recipe
    refused = Signal(object)  # a UserError

    def __init__(self) -> None:
        super().__init__()
        self._recipe, self._shown = GeneratedData(), 0
        self.extent, self.one = SettingsForm(), SettingsForm()
        self.which = Choice(tr("Class"), self._choose)
        self.extent.edited.connect(self._resize)
        self.one.edited.connect(self._edit_class)
        self.setLayout(column(self.extent, self.which, self.one, spacing=4))

    def display(self, recipe: GeneratedData) -> None:
        classes = _classes(recipe)
        self._recipe, self._shown = recipe, min(self._shown, len(classes) - 1)
        self.extent.display(Extent(classes=len(classes), dimensions=len(recipe.means[0])))
        names = [tr("Class {name}", name=name) for name in ascii_uppercase[: len(classes)]]
        self.which.offer(list(enumerate(names)), self._shown)
        self.one.display(classes[self._shown])

    def _choose(self, place: object) -> None:
        assert isinstance(place, int)
        self._shown = place
        self.display(self._recipe)

    def _resize(self, extent: Extent) -> None:
        classes = [_in_dimensions(one, extent.dimensions) for one in _classes(self._recipe)[: extent.classes]]
        while len(classes) < extent.classes:
            across = min(max(one.mean[0] for one in classes) + SPACING, MEAN.high)
            classes.append(_in_dimensions(OneClass(size=classes[-1].size, mean=(across,)), extent.dimensions))
        self._report(classes)

    def _edit_class(self, edited: OneClass) -> None:
        self._report([edited if place == self._shown else one for place, one in enumerate(_classes(self._recipe))])

    def _report(self, classes: list[OneClass]) -> None:
        sizes, means, covariances = zip(*((one.size, one.mean, one.covariance) for one in classes), strict=True)
        try:
            self.edited.emit(replace(self._recipe, sizes=sizes, means=means, covariances=covariances))
        except UserError as problem:
            self.refused.emit(problem)
