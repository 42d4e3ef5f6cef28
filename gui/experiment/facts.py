"""What can be said of a split's rows whatever is trained on them. Worked out beside the training."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.linear.novikoff import Novikoff, novikoff
from separatrix.algorithms.linear.separability import separable
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.samples import Samples
from separatrix.gui.experiment.fold import Fold
from separatrix.resources.jobs import Quiet, quietly
from separatrix.resources.translation import tr

MOST_NOVIKOFF_CELLS = 500_000
MOST_WORK = 2e9  # classes × features³; a verdict on each class of MNIST would hold up a report for minutes


@dataclass(frozen=True, eq=False)
class Facts:
    fold: Fold
    # The classes that a line cuts from all the others. Of two classes only the first is tried.
    apart: tuple[int, ...]  # on the training rows
    apart_in_all: tuple[int, ...]  # on those and the test rows
    novikoff: Novikoff | None = None

    @property
    def separable(self) -> bool | None:
        """Of the training rows; None unless there are two classes."""
        return bool(self.apart) if len(self.fold.training.classes) == 2 else None

    @property
    def separable_in_all(self) -> bool | None:
        return self.separable and bool(self.apart_in_all)

    def verdicts(self) -> tuple[tuple[str, str], ...]:
        """Which rows, and what holds for them."""
        fold = self.fold
        every = tr("All {count:,} rows", count=len(fold.x)), self._verdict(self.apart_in_all)
        if fold.train_count == len(fold.x) or self.separable_in_all:  # then so is any part of them
            return (every,)
        rows = tr("The {count:,} training rows", count=fold.train_count)
        if fold.plan.splits > 1 and not fold.plan.evaluation.keeps_rows:
            rows = tr("The {count:,} training rows of split {split:,}", count=fold.train_count, split=fold.index + 1)
        return every, (rows, self._verdict(self.apart))

    def sentence(self) -> str:
        return " ".join(tr("{rows}: {verdict}.", rows=rows, verdict=verdict) for rows, verdict in self.verdicts())

    def _verdict(self, apart: tuple[int, ...]) -> str:
        classes = self.fold.training.classes
        if len(classes) == 2:
            return tr("linearly separable") if apart else tr("not linearly separable")
        if len(apart) == len(classes):
            return tr("each class is linearly separable from the rest")
        if apart:
            return tr("only {classes} can be cut from the rest by a line", classes=", ".join(classes[i] for i in apart))
        return tr("no class is linearly separable from the rest")


def _apart(x: Floats, labels: Indices, candidates: Iterable[int]) -> Quiet[tuple[int, ...]]:
    found = []
    for label in candidates:
        if (yield from quietly(separable(x, np.where(labels == label, np.int8(1), np.int8(-1))))):
            found.append(label)
    return tuple(found)


def separability(fold: Fold) -> Quiet[Facts]:
    training, classes = fold.training, len(fold.training.classes)
    apart = yield from _apart(training.x, training.labels, range(classes if classes > 2 else 1))
    if fold.train_count == len(fold.x):
        return Facts(fold, apart, apart)
    return Facts(fold, apart, (yield from _apart(fold.x, fold.labels, apart)))


def has_facts(samples: TrainingSet | Samples) -> bool:
    classes = len(samples.classes)
    return classes == 2 or (classes > 2 and classes * len(samples.features) ** 3 <= MOST_WORK)


def with_novikoff(facts: Facts) -> Quiet[Facts]:
    training = facts.fold.training
    if not (facts.separable and training.x.size <= MOST_NOVIKOFF_CELLS):
        return facts
    return replace(facts, novikoff=(yield from quietly(novikoff(training.x, training.y))))


def find_facts(fold: Fold) -> Generator[Facts | None, None, None]:
    if has_facts(fold.training):
        yield (facts := (yield from separability(fold)))
        if (fuller := (yield from with_novikoff(facts))) is not facts:
            yield fuller
