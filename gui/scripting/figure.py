"""The window's decision plot, as a matplotlib figure."""

import io
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.figure import Figure as Canvas

from separatrix.algorithms.base import inputs
from separatrix.algorithms.base.inputs import Labels
from separatrix.algorithms.estimators.estimator import Estimator
from separatrix.gui.experiment.definition import Experiment, TestFile, View
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.running import Run, scored
from separatrix.gui.export.figures import on_canvas, usual_page
from separatrix.gui.figures.decision import finished_figure, make_scene
from separatrix.gui.figures.moment import Moment
from separatrix.gui.scripting.experiments import apart, checked, table_of
from separatrix.resources.errors import as_value_errors
from separatrix.resources.jobs import finish

DPI = 110


def figure(
    model: Any,
    X: Any = None,
    y: Any = None,
    *,
    step: int | None = None,
    features: tuple[Any, Any] | None = None,
    view: str = "features",
) -> Canvas:
    """Draw a model's training rows and its decisions, at the end or as they stood at `steps_[step]`.

    If the model is not fitted, a copy is fitted on X and y. If it is, rows that it was not trained on are drawn as test
    rows. `features` are the two to draw, by name or by position from 0. `view` may instead be "principal",
    "discriminant", "edge-on" or "3-d", as in the window.
    """
    X, y = apart(X, y)
    if not checked(model).__sklearn_is_fitted__():
        if X is None:
            raise ValueError(f"This {type(model).__name__} is not fitted yet. Call fit first, or give X and y.")
        model = type(model)(**model.get_params()).fit(X, y)
    with as_value_errors():
        plan = SplitPlan(finish(load_tables(_experiment(model, X, y))))
        run = finish(scored(Run(plan.fold(0), model._algorithm, model._with_history())))
        title, moment = model_name(run.algorithm), Moment.of_result(run)
        plane = replace(_view(model, features), kind=view)
        if step is not None:
            if not (history := run.fit.history):
                raise ValueError(f"{model!r} is solved at once, so it has no steps.")
            if step not in range(-history.updates - 1, history.updates + 1):
                raise ValueError(f"There is no step {step!r}. They run from 0 to {history.updates}.")
            shown = history.step(int(step) % (history.updates + 1), by_update=True)
            title, moment = f"{title}, step {shown.update:,}", Moment.of_step(shown, history=history)
        figures = [finish(finished_figure(title, make_scene(run, plane), moment, plane))]
        canvas = on_canvas(figures, replace(usual_page(figures), dpi=DPI))

    def png() -> bytes:
        canvas.savefig(file := io.BytesIO(), format="png", dpi=DPI)
        return file.getvalue()

    vars(canvas)["_repr_png_"] = png  # a notebook shows only pyplot's figures by itself
    return canvas


def _experiment(model: Estimator, X: Any, y: Any) -> Experiment:
    samples, labels, test = model._samples, model._labels, None
    if X is not None:
        x = model._rows(X)
        given = None if y is None else Labels.of(y, len(x))
        if np.array_equal(x, samples.x):
            labels = labels or given
        elif labels and given:
            test = TestFile(table_of(inputs.numbers(X), samples.features, given))
        else:
            raise ValueError("These are not the rows that it was fitted on. Only a classifier draws others, with y.")
    return Experiment(
        table_of(model._x, samples.features, labels),
        evaluation=Evaluation(method="test-file" if test else "training"),
        test_file=test,
        models=(model._algorithm,),
        standardize=samples.units.rescales,
    )


def _view(model: Estimator, features: tuple[Any, Any] | None) -> View:
    if features is None:
        return View()
    names = model._samples.features
    places: dict[Any, int] = {key: place + 1 for place, name in enumerate(names) for key in (place, name)}
    chosen = [places.get(feature) for feature in features]
    if len(chosen) != 2 or not chosen[0] or not chosen[1] or chosen[0] == chosen[1]:
        raise ValueError(f"features must be two different names, or positions from 0 to {len(names) - 1}.")
    return View(x=chosen[0], y=chosen[1])
