"""An estimator's class, made from an algorithm's settings and help."""

import inspect
from dataclasses import fields
from typing import Any

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.estimators.classifier import Classifier
from separatrix.algorithms.estimators.clusterer import Clusterer
from separatrix.algorithms.estimators.estimator import SEED, STANDARDIZE


def estimator(method: type[Algorithm]) -> Any:
    definitions = parameters(method) | {"standardize": STANDARDIZE, "seed": SEED}
    defaults = {each.name: each.default for each in fields(method)} | {"standardize": False, "seed": 0}
    keywords = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=defaults[name]) for name in definitions]
    lines = [f"{method.title}: {method.rule}", "", method.idea, "", "Parameters", "----------"]
    for name, each in definitions.items():
        allowed = each.allowed().replace("true or false", "True or False")
        lines += [f"{name} : {allowed}, default {defaults[name]!r}", f"    {each.help}"]
    base = Classifier if method.task.supervised else Clusterer

    def __init__(self: Any, **settings: Any) -> None:
        base.__init__(self, **settings)

    own = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    vars(__init__)["__signature__"] = inspect.Signature([own, *keywords])
    members = {"__init__": __init__, "__signature__": inspect.Signature(keywords), "__doc__": "\n".join(lines)}
    return type(method.__name__, (base,), members | {"algorithm_class": method, "__module__": "separatrix.algorithms"})
