"""What models and their settings are called in lists, tables and legends."""

from collections.abc import Sequence

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.parameters import Kind, Parameter, parameters
from separatrix.resources.translation import tr

# The settings that make an algorithm another kind of classifier, where the others only tune it.
KIND_SETTINGS = {
    "feature_degree",
    "kernel",
    "degree",
    "hard_margin",
    "metric",
    "votes",
    "density",
    "covariance",
    "estimate",
    "window",
    "means",
    "covariances",
    "losses",
    "reject_loss",
    "reduce",
    "tune",
}


def _value_text(definition: Parameter, value: object) -> str:
    match value:
        case bool():
            return tr("yes") if value else tr("no")
        case str():
            return tr(definition.choices[value])
        case tuple() if definition.kind in (Kind.MEANS, Kind.CENTRES, Kind.COVARIANCES):
            return tr("Typed")
        case tuple() if definition.kind is Kind.LOSSES:
            return "(" + "; ".join(", ".join(map(number, row)) for row in value) + ")"
    return vector(value, 3) if isinstance(value, tuple) else number(float(str(value)))


def described_settings(model: Algorithm, names: Sequence[str]) -> str:
    """Those of the named settings that apply, without a shared one that is switched off."""
    names = [name for name in names if name not in model.shared or getattr(model, name) != "none"]
    definitions = {name: each for name, each in parameters(model).items() if name in names and each.applies(model)}
    return tr(", ").join(
        tr("{setting}: {value}", setting=tr(each.label), value=_value_text(each, getattr(model, name)))
        for name, each in definitions.items()
    )


def model_name(model: Algorithm) -> str:
    return model_names([model])[0]


def model_names(models: Sequence[Algorithm]) -> tuple[str, ...]:
    """Titles, with any unusual kind, and as few more words as tell apart several models of one algorithm."""
    names = []
    for model in models:
        twins, words = [other for other in models if other.key == model.key], [tr(model.title)]
        defaults = type(model)()
        for name, definition in parameters(model).items():
            value, usual = getattr(model, name), getattr(defaults, name)
            telling = (name in KIND_SETTINGS and value != usual) or any(getattr(twin, name) != value for twin in twins)
            if not ((telling or name == "components") and definition.applies(model)):
                continue
            if not isinstance(value, str | bool):
                words.append(f"{tr(definition.label)} {_value_text(definition, value)}")
            elif value != usual:
                words.append(tr(definition.label) if value is True else described_settings(model, [name]))
        names.append(tr(", ").join(words))
    return tuple(
        f"{name} #{names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    )
