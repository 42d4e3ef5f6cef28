"""What every estimator does. Its settings may be changed freely, and are checked when it is fitted."""

import pickle
from dataclasses import replace
from inspect import Signature
from typing import Any, ClassVar, Self

import numpy as np

from separatrix.algorithms.base import inputs
from separatrix.algorithms.base.algorithm import Algorithm, Fit
from separatrix.algorithms.base.inputs import Labels
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.parameters import Kind, Parameter, changed, parameters
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TrainingSet, split_seed
from separatrix.algorithms.estimators.steps import Steps, Update
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.transforms.scaling import Standardise
from separatrix.resources.errors import as_value_errors

# The window keeps these two with the data, not with the method.
STANDARDIZE = Parameter(Kind.FLAG, "Standardise", "Train on features of mean 0 and variance 1.")
SEED = Parameter(Kind.INTEGER, "Seed", "Decides a random start and the shuffling.", 0, 2**32 - 1)
CLASS_AXES = {Kind.PRIORS: 1, Kind.MEANS: 1, Kind.COVARIANCES: 1, Kind.LOSSES: 2}
COPIED_CELLS = 1_000_000  # a larger X is only referred to


class NotFittedError(ValueError, AttributeError):
    """It is both, as scikit-learn's is."""


class Estimator:
    algorithm_class: ClassVar[type[Algorithm]]
    __signature__: ClassVar[Signature]
    standardize: bool
    seed: int

    def __init__(self, **settings: Any) -> None:
        if unknown := self._unknown(settings):
            raise TypeError(unknown)
        vars(self).update({name: each.default for name, each in self.__signature__.parameters.items()} | settings)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__signature__.parameters}

    def set_params(self, **settings: Any) -> Self:
        if unknown := self._unknown(settings):
            raise ValueError(unknown)
        vars(self).update(settings)
        return self

    def fit(self, X: Any, y: Any = None) -> Self:
        """Train on X, which has a row for each sample, and return this estimator. A clustering ignores y."""
        x = inputs.finite_numbers(X)
        labels = Labels.of(y, len(x)) if self.algorithm_class.task.supervised else None
        algorithm, standardize, seed = self.settings(labels)
        features = inputs.feature_names(X, x.shape[1])
        inputs.check_scales(x, features)
        x = x.copy() if x.size <= COPIED_CELLS else x  # the steps are replayed from it
        units = Pipeline((Standardise.fitted(x),) if standardize else ())
        codes, classes = (labels.codes, labels.names) if labels else (np.zeros(len(x), np.intp), ())
        samples = TrainingSet(
            units.apply(x), codes, classes, features, np.arange(1, len(x) + 1), units, split_seed(seed)
        )
        with as_value_errors():
            fit = algorithm.fit(samples)
        if fit.model is None:
            raise ValueError(fit.reason)
        self._x, self._labels, self._names = x, labels, inputs.column_names(X)
        self._algorithm, self._samples, self._fit, self._history_lost = algorithm, samples, fit, False
        return self

    def settings(self, labels: Labels | None = None) -> tuple[Algorithm, bool, int]:
        """The method's, whether to standardise, and the seed. What is given for each class is put in training order."""
        given = {name: _plain(value) for name, value in self.get_params().items()}
        with as_value_errors():
            standardize = STANDARDIZE.checked("standardize", given.pop("standardize"))
            seed = SEED.checked("seed", given.pop("seed"))
            algorithm = self.algorithm_class(**given)
        for name, definition in parameters(algorithm).items() if labels else ():
            axes, value = CLASS_AXES.get(definition.kind), getattr(algorithm, name)
            if labels and axes and isinstance(value, tuple) and len(value) == len(labels.names):
                ordered = np.array(value)[np.ix_(*[np.argsort(labels.sorted)] * axes)]
                algorithm = changed(algorithm, name, ordered.tolist())
        assert isinstance(seed, int)
        return algorithm, bool(standardize), seed

    @property
    def model_(self) -> Model:
        """What training made. Its `numbers()` define it."""
        model = self._fitted().model
        assert model is not None
        return model

    @property
    def steps_(self) -> Steps | tuple[Update, ...]:
        """The start, and then each update. A method that is solved at once has none."""
        history = self._with_history().history
        return Steps(history, self._samples) if history else ()

    @property
    def stop_(self) -> str | None:
        """How training ended: "converged", "solved" or "limit"."""
        return self._fitted().stop

    @property
    def reason_(self) -> str:
        """Why it ended, and anything else that the window would say of it."""
        return " ".join(filter(None, [self._fitted().reason, *self._fit.notes]))

    @property
    def n_features_in_(self) -> int:
        self._fitted()
        return len(self._samples.features)

    @property
    def feature_names_in_(self) -> Any:
        self._fitted()
        if not self._names:
            raise AttributeError("It was fitted on features without names.")
        return np.array(self._names, object)

    def __repr__(self) -> str:
        shown = ((name, repr(value)) for name, value in self.get_params().items())
        usual = self.__signature__.parameters
        listed = ", ".join(f"{name}={text}" for name, text in shown if text != repr(usual[name].default))
        return f"{type(self).__name__}({listed})"

    def __getstate__(self) -> bytes:
        """Models hold closures, which pickle refuses. A history is left out: training gives the same one again."""
        import cloudpickle

        state = vars(self)
        if self.__sklearn_is_fitted__() and self._fit.history:
            state = state | {"_fit": replace(self._fit, history=None), "_history_lost": True}
        return bytes(cloudpickle.dumps(state))

    def __setstate__(self, state: bytes) -> None:
        vars(self).update(pickle.loads(state))

    def __sklearn_is_fitted__(self) -> bool:
        return "_fit" in vars(self)

    def __sklearn_tags__(self) -> Any:
        """Only scikit-learn calls this."""
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        if self.algorithm_class.task.supervised:
            return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())
        return Tags("clusterer", TargetTags(required=False))

    def _unknown(self, settings: dict[str, Any]) -> str:
        known = self.__signature__.parameters
        names = [name for name in settings if name not in known]
        return f"{type(self).__name__} has no setting {names[0]!r}. Choose from {', '.join(known)}." if names else ""

    def _fitted(self) -> Fit:
        if not self.__sklearn_is_fitted__():
            raise NotFittedError(f"This {type(self).__name__} is not fitted yet. Call fit first.")
        return self._fit

    def _with_history(self) -> Fit:
        if self._fitted() and self._history_lost:
            self._fit = replace(self._fit, history=self._algorithm.fit(self._samples).history)
            self._history_lost = False
        return self._fit

    def _rows(self, X: Any) -> Floats:
        """New rows, in the units trained on."""
        count, x, names = self.n_features_in_, inputs.finite_numbers(X), inputs.column_names(X)
        if x.shape[1] != count:
            raise ValueError(
                f"X has {x.shape[1]} features, but {type(self).__name__} is expecting {count} features as input."
            )
        if names and self._names and names != self._names:
            given, trained = next(pair for pair in zip(names, self._names, strict=True) if pair[0] != pair[1])
            raise ValueError(f"X has the column {given!r} where training had {trained!r}. Keep the same columns.")
        return self._samples.units.apply(x)

    def _offers_probabilities(self) -> bool:
        algorithm = self._algorithm if self.__sklearn_is_fitted__() else self.settings()[0]
        return algorithm.gives_probabilities


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, and ranges, as a file would give them."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return [_plain(each) for each in value] if isinstance(value, list | tuple | range) else value
