"""A clustering's results. Clusters count from 0 here, and from 1 in the window and the text of a step."""

from collections.abc import Callable
from typing import Any

from separatrix.algorithms.estimators.estimator import Estimator
from separatrix.algorithms.estimators.steps import centres
from separatrix.algorithms.evaluation.partitions import silhouette
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.jobs import finish


class Clusterer(Estimator):
    @property
    def labels_(self) -> Indices:
        """The cluster of each training row."""
        known = self.algorithm_class.task.known_decisions(self.model_)
        return known.astype(int) if len(known) else self.model_.predict(self._samples.x)

    @property
    def cluster_centers_(self) -> Floats:
        """Clusters × features."""
        return centres(self.model_, self._samples)

    def predict(self, X: Any) -> Indices:
        """Each row's cluster."""
        return self.model_.predict(self._rows(X))

    def fit_predict(self, X: Any, y: Any = None) -> Indices:
        return self.fit(X).labels_

    def score(self, X: Any, y: Any = None) -> float:
        """The silhouette of these rows, from −1 to 1. It is 0 if they fall into one cluster."""
        x = self._rows(X)
        return finish(silhouette(x, self.model_.predict(x))) or 0.0

    @property
    def predict_proba(self) -> Callable[[Any], Floats]:
        """Each row's membership of each cluster."""
        if not self._offers_probabilities():
            raise AttributeError(f"{self!r} gives each row to one cluster. Use predict.")

        def predict_proba(X: Any) -> Floats:
            clusters = self.model_.geometry().clusters
            assert clusters is not None
            assert clusters.memberships is not None
            return clusters.memberships(self._rows(X))

        return predict_proba
