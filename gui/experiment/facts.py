"""What can be said of the training rows whatever is trained on them. Worked out beside the training."""

from collections.abc import Generator
from dataclasses import dataclass

from algorithms.core.novikoff import Novikoff, novikoff
from algorithms.core.separability import separable
from gui.experiment.folds import Fold
from gui.experiment.pacing import Quiet, quietly
from resources.translation import tr

MOST_NOVIKOFF_CELLS = 500_000


@dataclass(frozen=True, eq=False)
class Facts:
    fold: Fold
    separable: bool | None  # None unless there are two classes
    apart: tuple[str, ...] = ()  # with more, those that one line cuts from all the others
    novikoff: Novikoff | None = None

    def sentence(self) -> str:
        if self.separable is not None:
            return tr("Linearly separable") if self.separable else tr("Not linearly separable")
        if len(self.apart) == len(self.fold.training.classes):
            return tr("Each class is linearly separable from the rest")
        if self.apart:
            return tr("Linearly separable from the rest: only {classes}", classes=", ".join(self.apart))
        return tr("No class is linearly separable from the rest")


def is_separable(fold: Fold) -> Quiet[bool | None]:
    training = fold.training
    if len(training.classes) != 2 or not training.counts.all():
        return None
    return (yield from quietly(separable(training.x, training.y)))


def find_facts(fold: Fold) -> Generator[Facts | None, None, None]:
    training = fold.training
    if len(training.classes) > 2:
        apart = []
        for label, name in enumerate(training.classes):
            if (yield from quietly(separable(training.x, (training.labels == label) * 2.0 - 1))):
                apart.append(name)
        yield Facts(fold, None, tuple(apart))
    elif (answer := (yield from is_separable(fold))) is not None:
        yield Facts(fold, answer)
        if answer and training.x.size <= MOST_NOVIKOFF_CELLS:
            yield Facts(fold, answer, novikoff=(yield from quietly(novikoff(training.x, training.y))))
