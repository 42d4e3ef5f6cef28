"""Methods for two classes."""

from abc import abstractmethod
from dataclasses import dataclass

from algorithms.core.samples import TrainingSet
from algorithms.core.training import Algorithm, Training
from resources.problem import Problem
from resources.translation import tr


@dataclass(frozen=True)
class TwoClassAlgorithm(Algorithm):
    @abstractmethod
    def train_pair(self, samples: TrainingSet) -> Training: ...

    def train(self, samples: TrainingSet) -> Training:
        if len(samples.classes) > 2:
            raise Problem(tr("This method separates two classes. Choose two, or one against the rest."))
        return self.train_pair(samples)
