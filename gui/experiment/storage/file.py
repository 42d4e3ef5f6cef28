"""The experiment file: TOML that a teacher can write by hand."""

import math
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.data.derived import LARGEST_VALUE
from separatrix.data.samples import Selection, has_labels
from separatrix.gui.experiment.definition import SEED, Experiment, Sweep, TestFile, View
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.generated import GeneratedData
from separatrix.gui.experiment.storage.atomic import replacing
from separatrix.gui.experiment.storage.keys import (
    Keys,
    backslash_advice,
    is_name,
    is_number,
    is_text,
    list_of,
    table_of,
)
from separatrix.gui.experiment.storage.lesson_file import read_lesson, read_student, write_lesson
from separatrix.gui.experiment.storage.source_file import class_name, read_source, unlisted_features, write_source
from separatrix.gui.experiment.storage.toml_text import toml_text
from separatrix.resources.errors import UserError
from separatrix.resources.system import why_unreadable
from separatrix.resources.translation import tr

FORMAT = 2
SUFFIX, TOML_SUFFIX = ".separatrix", ".toml"  # the same format; only the first opens on a double click
AUTO = "auto"
MOST_BYTES = 256 << 20
_BAD_ESCAPE = re.compile("Invalid hex value|Unescaped|Escaped character")


def is_experiment(path: Path) -> bool:
    return path.suffix.lower() in (SUFFIX, TOML_SUFFIX)


def read_experiment(path: Path) -> Experiment:
    return experiment_in(read_text(path), path)


def read_text(path: Path) -> str:
    with _explained(path):
        if path.stat().st_size > MOST_BYTES:
            raise _too_large()
        return path.read_text("utf-8-sig")


def experiment_in(text: str, path: Path) -> Experiment:
    with _explained(path):
        return _experiment(Keys(tomllib.loads(text)), path.parent)


def _too_large() -> UserError:
    return UserError(tr("It is over {size} MB. Keep large tables in data files.", size=MOST_BYTES >> 20))


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
        return
    except OSError as error:
        cause = why_unreadable(error)
    except UnicodeDecodeError:
        cause = tr("It is not UTF-8 text. Save it as UTF-8.")
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cause = tr("It is not valid TOML: {cause}.", cause=error)
        if _BAD_ESCAPE.match(str(error)):
            cause += " " + backslash_advice()
    except UserError as problem:
        cause = str(problem)
    raise UserError(f"{path.name}: {cause}")


def _is_value(value: object) -> bool:
    return is_number(value) and math.fabs(value) <= LARGEST_VALUE  # type: ignore[arg-type]


def _experiment(keys: Keys, folder: Path) -> Experiment:
    if "format" not in keys:
        raise UserError(
            tr("It has no format. Start an experiment file with the line: format = {format}", format=FORMAT)
        )
    if (found := keys.whole("format", 1, 1 << 30, FORMAT)) > FORMAT:
        raise UserError(
            tr(
                "It is in format {found}, and this Separatrix reads format {known}. Upgrade to open it.",
                found=found,
                known=FORMAT,
            )
        )
    for section in keys.values.get("data"), keys.values.get("test"):
        if found == 1 and isinstance(section, dict) and "files" in section:
            section.setdefault("tidy_labels", True)
    data = keys.table("data")
    source = data.table("generator").settings(GeneratedData) if "generator" in data else read_source(data, folder)
    tables = keys.get("models", list_of(lambda value: isinstance(value, dict)), tr("[[models]] tables"))
    if not tables:
        raise UserError(tr('It has no model. Add a [[models]] table with, say, algorithm = "perceptron".'))
    models = tuple(_model(Keys(table, f"models {number}")) for number, table in enumerate(tables, 1))
    features = data.get(
        "features", list_of(is_name), tr("a list of names, or of positions from 1"), unlisted_features(data, source)
    )
    classes = data.get("classes", list_of(is_name), tr("a list of class names"))
    selection = Selection(
        features=None if features is None else tuple(features),
        classes=None if classes is None else tuple(map(class_name, classes)),
        against_rest=data.flag("against_rest", False),
        derived=tuple(
            data.get("derived", table_of(is_text), tr('names, each with a formula such as "x1^2"'), {}).items()
        ),
        fill_missing=data.flag("fill_missing", False),
        sort_classes=data.flag("sort_classes", not _relies_on_appearance(data, models)),
    )
    data.finish()

    probes = keys.get(
        "probes",
        list_of(list_of(lambda cell: is_text(cell) or _is_value(cell))),
        tr("a list of points such as [[5.0, 3.1]]"),
        [],
    )
    standardize = keys.get(
        "standardize", lambda value: isinstance(value, bool) or value == AUTO, tr('true, false or "auto"')
    )
    others = keys.get("also_test", list_of(lambda value: isinstance(value, dict)), tr("[[also_test]] tables"), [])
    evaluation = keys.table("evaluation")
    if "test" in keys:
        evaluation.values.setdefault("method", "test-file")
    lesson, answers = read_lesson(keys, plain=found == 1)
    split_given = bool(evaluation.values)
    experiment = Experiment(
        source=source,
        selection=selection,
        evaluation=evaluation.settings(Evaluation),
        test_file=_test_file(keys.table("test"), folder),
        also_test=tuple(Keys(table, "also_test").settings(Evaluation) for table in others),
        models=models,
        seed=keys.whole("seed", int(SEED.low), int(SEED.high), 0),
        standardize=None if standardize == AUTO else standardize,
        probes=tuple(tuple(cell if is_text(cell) else float(cell) for cell in probe) for probe in probes),
        sweep=_sweep(keys.table("sweep")),
        shown=keys.whole("shown", 1, len(models), 1) - 1,
        split=keys.whole("split", 1, 1_000_000, 1) - 1,
        view=keys.table("view").settings(View),
        lesson=lesson,
        student=read_student(keys),
    ).with_answers(answers)
    keys.finish()
    return experiment if split_given else experiment.on_all_rows()


def _relies_on_appearance(data: Keys, models: tuple[Algorithm, ...]) -> bool:
    """Whether a file that states no order of its classes holds numbers that go by their order of appearance.

    A saved file does, since its splits follow that order, and so does one with typed priors, losses or weights.
    """
    if "classes" in data or "dataset" in data or "generator" in data:
        return False
    typed = any(
        definition.kind in (Kind.PRIORS, Kind.LOSSES, Kind.WEIGHTS, Kind.MEANS, Kind.COVARIANCES)
        and isinstance(getattr(model, name), tuple)
        for model in models
        for name, definition in parameters(model).items()
    )
    return typed or "categories" in data or "checksums" in data


def _model(keys: Keys) -> Algorithm:
    if "algorithm" not in keys:
        raise keys.problem(tr("There is no algorithm. Give one of {names}.", names=", ".join(ALGORITHMS)))
    return keys.settings(ALGORITHMS[keys.choice("algorithm", ALGORITHMS)])


def _test_file(keys: Keys, folder: Path) -> TestFile | None:
    if not keys.values:
        return None
    source = read_source(keys, folder)
    labels = keys.get("labels", table_of(is_name), tr('labels, each with its class, such as { 1 = "MALE" }'), {})
    keys.finish()
    return TestFile(source, tuple((label, class_name(name)) for label, name in labels.items()))


def _sweep(keys: Keys) -> Sweep | None:
    parameter, values = keys.text("parameter"), keys.get("values", list_of(_is_value), tr("a list of numbers"))
    keys.finish()
    if keys.values and not (parameter and values):
        raise keys.problem(tr("Give both a parameter and its values."))
    return Sweep(parameter, tuple(map(float, values))) if keys.values else None


def settings_table(settings: object) -> dict[str, Any]:
    """Defaults are written too, so that the numbers hold if a default ever changes."""
    return {name: getattr(settings, name) for name in parameters(settings)}


def _values(loaded: Loaded, folder: Path, by_path: bool) -> Any:
    experiment = loaded.experiment
    source, test_file = experiment.source, experiment.test_file
    data = {key: value for key, value in vars(experiment.selection).items() if value is not None}
    if derived := data.pop("derived"):
        data["derived"] = dict(derived)
    if isinstance(source, GeneratedData):
        data["generator"] = settings_table(source)
    else:
        data |= write_source(source, loaded.table, folder, by_path)
    test = None
    if test_file and loaded.test_table is not None:
        table, labels = loaded.test_table, dict(test_file.labels)
        if not has_labels(table, loaded.table, labels):  # its file's name would come back as a label
            table = replace(table, columns=table.with_role("feature", "category", "ignored"))
        test = write_source(test_file.source, table, folder, by_path) | {"labels": labels}
    document = {
        "format": FORMAT,
        "seed": experiment.seed,
        "standardize": AUTO if experiment.standardize is None else experiment.standardize,
        "probes": experiment.probes or None,
        "shown": experiment.shown + 1,
        "split": experiment.split + 1,
        **write_lesson(experiment),
        "evaluation": settings_table(experiment.evaluation),
        "also_test": [settings_table(each) for each in experiment.also_test] or None,
        "models": [{"algorithm": model.key, **settings_table(model)} for model in experiment.models],
        "sweep": experiment.sweep and vars(experiment.sweep),
        "view": settings_table(experiment.view),
        "data": data,
        "test": test,
    }
    return _plain({key: value for key, value in document.items() if value is not None})


def _plain(value: object) -> object:
    """As a TOML reader would give it."""
    if isinstance(value, dict):
        return {key: each if key == "points" else _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, tuple | list) else value


def save_experiment(loaded: Loaded, path: Path, before: str = "", by_path: bool = False) -> str:
    """Write a file that will open, or none, and give its text. It keeps the comments of the text `before`.

    `by_path` refers to data files of any size, where a small one would otherwise travel inside.
    """
    values = _values(loaded, path.parent, by_path)
    content = toml_text(values, before).encode(errors="replace")
    try:
        _experiment(Keys(values), path.parent)
        if len(content) > MOST_BYTES:
            raise _too_large()
    except UserError as problem:
        raise UserError(
            tr("{name} was not saved, as it would not open again. {cause}", name=path.name, cause=problem)
        ) from None
    with replacing(path) as file:
        file.write(content)
    return content.decode()
