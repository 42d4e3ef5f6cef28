"""A classifier's results. `weights_` and the steps take the classes in training order, and the rest in sorted order."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.inputs import Labels, label_array
from separatrix.algorithms.base.model import REJECT, posteriors
from separatrix.algorithms.estimators.estimator import Estimator
from separatrix.algorithms.estimators.steps import linear_terms
from separatrix.algorithms.numerics.arrays import Floats


class Classifier(Estimator):
    @property
    def classes_(self) -> NDArray[Any]:
        """Sorted."""
        return self._classes.values[self._classes.sorted]

    @property
    def class_order_(self) -> NDArray[Any]:
        """As the window trains on them. Of two, the first is +1."""
        return self._classes.values.copy()

    @property
    def weights_(self) -> Floats:
        """The textbook's w: g(x) = w·x + b is positive for `class_order_[0]`. With more classes, a row for each g."""
        return linear_terms(self.model_, self._samples)[0]

    @property
    def bias_(self) -> Any:
        """The textbook's b."""
        return linear_terms(self.model_, self._samples)[1]

    @property
    def coef_(self) -> Floats:
        """scikit-learn's w: one row that is positive for `classes_[1]`, or a row for each of `classes_`."""
        return self._as_scikit_learn(self.weights_, 1)

    @property
    def intercept_(self) -> Floats:
        """scikit-learn's b."""
        return self._as_scikit_learn(self.bias_, 0)

    def predict(self, X: Any) -> NDArray[Any]:
        """Each row's label, or None for a row that is rejected."""
        decisions, values = self.model_.predict(self._rows(X)), self._classes.values
        if self.model_.loss_matrix() is not None and REJECT in decisions:
            values = np.array([*values, None], object)
        return values.take(decisions)

    def score(self, X: Any, y: Any) -> float:
        """The share of the rows that are classified rightly."""
        predicted = self.predict(X)
        return float(np.mean(predicted == label_array(y, len(predicted))))

    def decision_function(self, X: Any) -> Floats:
        """A column for each of `classes_`, of which the largest wins. For two, the second's lead over the first."""
        scores, order = self.model_.scores(self._rows(X)), self._classes.sorted
        return scores[:, order[1]] - scores[:, order[0]] if len(order) == 2 else scores[:, order]

    @property
    def predict_proba(self) -> Callable[[Any], Floats]:
        """P(class | x), with a column for each of `classes_`."""
        if not self._offers_probabilities():
            raise AttributeError(f"{self!r} gives no probabilities. Use decision_function.")
        if self.__sklearn_is_fitted__() and not self._probabilities:
            raise AttributeError('Two-class parts give no probabilities for many classes. Set multiclass="softmax".')

        def predict_proba(X: Any) -> Floats:
            probabilities = self._probabilities
            assert probabilities is not None
            return probabilities(self._rows(X))[:, self._classes.sorted]

        return predict_proba

    @property
    def _probabilities(self) -> Callable[[Floats], Floats] | None:
        geometry = self.model_.geometry()
        return partial(posteriors, geometry.log_joint) if geometry.log_joint else geometry.votes

    @property
    def _classes(self) -> Labels:
        self._fitted()
        assert self._labels is not None
        return self._labels

    def _as_scikit_learn(self, terms: Any, dimensions: int) -> Floats:
        """`dimensions` are those of one line's terms."""
        order = self._classes.sorted
        if self.model_.decides_by_vote:
            raise AttributeError("Pairs of classes vote here, so no class has a line of its own. See weights_.")
        of_classes = np.array([terms, np.zeros_like(terms)] if np.ndim(terms) == dimensions else terms)[order]
        return np.diff(of_classes, axis=0) if len(order) == 2 else of_classes
