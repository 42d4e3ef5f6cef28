"""Files for a student to complete. They state the task, and leave out the solution."""

from enum import Enum, auto
from textwrap import wrap

import numpy as np

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.program import codes, given, targets
from separatrix.gui.experiment.naming import described_settings, model_name
from separatrix.gui.experiment.running import Run
from separatrix.resources.translation import tr

LANGUAGES = {"python": "Python", "octave": "Octave"}
_NAME = "my_train"
ROWS_FILE, _ANSWER = f"{_NAME}_rows.csv", f"{_NAME}_answer.txt"
_MOST_NAMES = 12


class _Wanted(Enum):
    LINE = auto()
    CENTRES = auto()
    LABELS = auto()


def starter_files(run: Run, language: str) -> dict[str, str]:
    """The file to complete comes first."""
    if language == "python":
        return {f"{_NAME}.py": _python(run)}
    return {f"{_NAME}.m": _octave(run), ROWS_FILE: _rows(run)}


def _wanted(run: Run) -> _Wanted:
    model = run.fit.model
    if model.line if model else run.algorithm.is_linear:
        return _Wanted.LINE
    return _Wanted.CENTRES if model and _centres(model) is not None else _Wanted.LABELS


def _centres(model: Model) -> Floats | None:
    clusters = model.geometry().clusters
    return clusters.centres if clusters else None


def _start(run: Run) -> Floats | None:
    """In full, since nobody can draw our random numbers again."""
    if not run.fit.history or _wanted(run) is _Wanted.LABELS:
        return None
    model = next(run.fit.history.steps([0])).model
    return model.line.augmented if model.line else _centres(model)


def _task(run: Run) -> list[str]:
    """Names stay off the first two lines, where Python would take "coding:" in one for a declaration."""
    samples = given(run)
    algorithm, (rows, features) = run.algorithm.settled(samples), samples.x.shape
    names = [name for name, each in parameters(algorithm).items() if len(samples.classes) > 2 or not each.many_classes]
    lines = [
        tr("Write this method yourself, and Separatrix will check it: {method}", method=model_name(algorithm)),
        "",
        tr("Rule: {rule}", rule=tr(algorithm.statement()[0])),
        *(f"  {setting}" for name in names if (setting := described_settings(algorithm, [name]))),
        tr("Data: {name}", name=run.fold.plan.table.name),
        "",
        tr(
            "x is {rows} × {features}: a row for each training sample, in the order and the units trained on.",
            rows=rows,
            features=features,
        ),
        tr("Its columns: {names}", names=_listed(list(samples.features))),
    ]
    if run.fold.standardised:
        lines.append(tr("They are scaled already."))
    if samples.classes:
        meanings = [f"{code} = {name}" for code, name in zip(codes(samples), samples.classes, strict=True)]
        lines.append(tr("y is the class of each row: {classes}", classes=_listed(meanings)))
    return lines


def _listed(names: list[str]) -> str:
    return tr(", ").join(names[:_MOST_NAMES] + ["…"] * (len(names) > _MOST_NAMES))


def _printable(text: str) -> str:
    """A line break in a name would end a comment, and what followed would run."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _comments(mark: str, lines: list[str]) -> list[str]:
    return [f"{mark} {part}".rstrip() for line in lines for part in wrap(_printable(line), 110) or [""]]


def _python(run: Run) -> str:
    start, wanted, here = _start(run), _wanted(run), "# " + tr("Your code goes here.")
    if wanted is _Wanted.LABELS:
        gives = tr("Give each row of new_x a label, as in y. Clusters are numbered from 0.")
        body = [
            here,
            "",
            "def predict(new_x):",
            f"    # {gives}",
            "    return np.zeros(len(new_x))",
            "",
            "return predict",
        ]
    else:
        result = "w, b" if wanted is _Wanted.LINE else "centres"
        if start is None or (wanted is _Wanted.LINE and not start.any()):
            first = ["w = np.zeros(x.shape[1])", "b = 0.0"] if wanted is _Wanted.LINE else ["centres = x[:0]"]
        elif wanted is _Wanted.LINE:
            first = [f"w = np.array({start[:-1].tolist()})", f"b = {start[-1]}"]
        else:
            first = ["centres = np.array([", *(f"    {row}," for row in start.tolist()), "])"]
        steps = "# " + tr("After each update, write:  {code}", code=f"yield {result}")
        body = [*first, "", here, *([steps] if start is not None else []), "", f"return {result}"]
    lines = [
        *_comments("#", _task(run)),
        "",
        "import numpy as np",
        "\n",
        "def train(x, y):" if given(run).classes else "def train(x):",
        *(f"    {line}".rstrip() for line in body),
    ]
    return "\n".join(lines) + "\n"


def _octave(run: Run) -> str:
    start, wanted, here = _start(run), _wanted(run), "% " + tr("Your code goes here.")
    count, classes = run.fold.train_count, given(run).classes
    answer = f"fullfile(folder, '{_ANSWER}')"
    if wanted is _Wanted.LABELS:
        gives = tr("Give each row of new_x a label, as in y. Clusters are numbered from 0.")
        body = ["new_x = data(:, 1:end-1);", "labels = zeros(size(new_x, 1), 1);", "", here, f"% {gives}", ""]
        names = ", ".join("'" + _printable(name).replace("'", "''") + "'" for name in classes)
        place = "1 + (labels < 0)" if len(classes) == 2 else "1 + labels"
        body += [f"classes = {{{names}}};"] * bool(classes)
        written = f"'%s\\n', classes{{{place}}}" if classes else "'%d\\n', labels"
        body += [f"file = fopen({answer}, 'w');", f"fprintf(file, {written});", "fclose(file);"]
    else:
        row = "[w(:)', b]" if wanted is _Wanted.LINE else "reshape(centres', 1, [])"
        if start is None or (wanted is _Wanted.LINE and not start.any()):
            first = ["w = zeros(size(x, 2), 1);", "b = 0;"] if wanted is _Wanted.LINE else ["centres = [];"]
        elif wanted is _Wanted.LINE:
            first = [f"w = {start[:-1].tolist()}';", f"b = {start[-1]};"]
        else:
            first = ["centres = [", *(f"  {', '.join(map(str, each))}" for each in start.tolist()), "];"]
        steps = "% " + tr("After each update, write:  {code}", code=f"steps(end+1, :) = {row};")
        body = [*first, "steps = [];", "", here, *([steps] if start is not None else []), ""]
        body += ["if isempty(steps)", f"  steps = {row};", "end", f"dlmwrite({answer}, steps, 'precision', '%.17g');"]
    lines = [
        *_comments(
            "%", [*_task(run), "", tr("Run this file, then check the file {name} that it saves.", name=_ANSWER)]
        ),
        "",
        "folder = fileparts(mfilename('fullpath'));",
        f"data = dlmread(fullfile(folder, '{ROWS_FILE}'), ',');",
        f"x = data(1:{count}, 1:end-1);",
        *([f"y = data(1:{count}, end);"] if classes else []),
        *body,
    ]
    return "\n".join(lines) + "\n"


def _rows(run: Run) -> str:
    """The training rows with their y. If labels are wanted the test rows follow, with 0 for y."""
    x = run.fold.x if _wanted(run) is _Wanted.LABELS else run.fold.training.x
    y = np.zeros(len(x), int)
    y[: run.fold.train_count] = targets(given(run))
    return "".join(f"{','.join(map(str, row))},{label}\n" for row, label in zip(x.tolist(), y.tolist(), strict=True))
