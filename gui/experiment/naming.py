"""What models and their settings are called in lists, tables and legends."""

from collections.abc import Sequence

from algorithms.core.notation import number, vector
from algorithms.core.parameters import Kind, Parameter, parameters
from algorithms.core.training import Algorithm
from resources.translation import tr


def _value_text(definition: Parameter, value: object) -> str:
    match value:
        case bool():
            return tr("yes") if value else tr("no")
        case str():
            return tr(definition.choices[value])
        case tuple() if definition.kind is Kind.LOSSES:
            return "(" + "; ".join(", ".join(map(number, row)) for row in value) + ")"
    return vector(value, 3) if isinstance(value, tuple) else number(float(str(value)))


def described_settings(model: Algorithm, names: Sequence[str]) -> str:
    """Those of the named settings that apply."""
    definitions = {name: each for name, each in parameters(model).items() if name in names and each.applies(model)}
    return ", ".join(
        f"{tr(each.label)}: {_value_text(each, getattr(model, name))}" for name, each in definitions.items()
    )


def model_names(models: Sequence[Algorithm]) -> tuple[str, ...]:
    """Titles, with as few words as tell apart several models of one algorithm."""
    names = []
    for model in models:
        twins, words = [other for other in models if other.key == model.key], [tr(model.title)]
        for name, definition in parameters(model).items():
            value = getattr(model, name)
            if not definition.applies(model) or all(getattr(twin, name) == value for twin in twins):
                continue
            if not isinstance(value, str | bool):
                words.append(f"{tr(definition.label)} {_value_text(definition, value)}")
            elif value != getattr(type(model)(), name):
                words.append(tr(definition.label) if value is True else described_settings(model, [name]))
        names.append(", ".join(words))
    return tuple(
        f"{name} #{names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    )
