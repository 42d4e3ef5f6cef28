"""Everything that decides what the window shows. An edit makes a new Experiment."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import zip_longest

import numpy as np

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import AUTO, Kind, Parameter, Settings, changed, parameters, setting
from separatrix.algorithms.linear.perceptron import Perceptron
from separatrix.data.points import Point
from separatrix.data.samples import Selection
from separatrix.data.source import Source
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.generated import GeneratedData
from separatrix.resources.translation import QT_TR_NOOP, tr

# Typed values that suit only certain features, or certain classes.
FOR_FEATURES = Kind.WEIGHTS, Kind.MEANS, Kind.CENTRES, Kind.COVARIANCES
FOR_CLASSES = Kind.PRIORS, Kind.LOSSES, Kind.MEANS, Kind.COVARIANCES
# The longest that a lesson's parts may be, in characters.
LONGEST_NAME, LONGEST_TEXT, LONGEST_QUESTION, LONGEST_ANSWER = 200, 20_000, 2_000, 20_000
MOST_QUESTIONS = 50
SEED = Parameter(
    Kind.INTEGER, QT_TR_NOOP("Seed"), QT_TR_NOOP("Decides the split, a random start and the shuffling."), 0, 2**32 - 1
)


@dataclass(frozen=True)
class TestFile:
    __test__ = False  # pytest would take it for a test class

    source: Source
    labels: tuple[tuple[str, str], ...] = ()  # its label → a class, or "" to leave those rows out


@dataclass(frozen=True)
class View(Settings):
    """How the result is drawn. Changing it trains nothing."""

    kind: str = setting(
        "features",
        Kind.CHOICE,
        QT_TR_NOOP("View"),
        QT_TR_NOOP("The plane that the points are drawn on."),
        choices={
            "features": QT_TR_NOOP("Two features"),
            "3-d": QT_TR_NOOP("3-D, drag to turn"),
            "edge-on": QT_TR_NOOP("Edge-on"),
            "principal": QT_TR_NOOP("Principal components"),
            "discriminant": QT_TR_NOOP("Discriminant axes"),
        },
    )
    x: int = setting(0, Kind.INTEGER, "x", QT_TR_NOOP("The feature drawn across; 0 lets Separatrix choose."), 0, 10**6)
    y: int = setting(2, Kind.INTEGER, "y", QT_TR_NOOP("The feature drawn upwards."), 1, 10**6)
    turn: float = setting(
        30.0, Kind.NUMBER, QT_TR_NOOP("Turn"), QT_TR_NOOP("Degrees about the 3-D view's upright axis."), -180, 180
    )
    tilt: float = setting(
        20.0, Kind.NUMBER, QT_TR_NOOP("Tilt"), QT_TR_NOOP("Degrees from which the 3-D view looks down."), -90, 90
    )
    equal_axes: bool = setting(
        True,
        Kind.FLAG,
        QT_TR_NOOP("Equal axes"),
        QT_TR_NOOP("Draw a unit trained on equally long on each axis, so that angles and circles are true."),
    )
    posterior: bool | str = setting(
        "auto",
        Kind.FLAG,
        QT_TR_NOOP("Shade by posterior"),
        QT_TR_NOOP("Deeper colour where a class is surer."),
        choices=AUTO,
    )
    ambiguous: bool = setting(
        False,
        Kind.FLAG,
        QT_TR_NOOP("Hatch ambiguous regions"),
        QT_TR_NOOP("Mark where the two-class decisions name no class, or more than one."),
    )
    weight_space: bool = setting(
        False, Kind.FLAG, QT_TR_NOOP("Weight space"), QT_TR_NOOP("Show the criterion and the path of the weights.")
    )


@dataclass(frozen=True)
class Sweep:
    parameter: str  # of the model shown, or "prior" for the first class's, or "training-share"
    values: tuple[float, ...]


@dataclass(frozen=True)
class Lesson:
    title: str = ""
    text: str = ""
    credit: str = ""
    opens_on: str = "result"  # or "start" to step from the beginning, or "compare" or "boundaries" on the Compare tab
    questions: tuple[str, ...] = ()
    own: bool = field(default=False, compare=False)  # written by a user, and not a note on built-in data

    @property
    def is_work(self) -> bool:
        """Whether it is saved as work, printed in the report, and kept when the data changes."""
        return self.own or bool(self.questions)


@dataclass(frozen=True)
class Experiment:
    source: Source | GeneratedData
    selection: Selection = field(default_factory=Selection)
    evaluation: Evaluation = field(default_factory=Evaluation)
    test_file: TestFile | None = None
    models: tuple[Algorithm, ...] = (Perceptron(),)
    seed: int = 0
    standardize: bool | None = None  # None: decided from the data
    also_test: tuple[Evaluation, ...] = ()  # other ways of testing, shown beside the first
    probes: tuple[Point, ...] = ()
    sweep: Sweep | None = None
    shown: int = 0  # the model on the Decision tab
    split: int = 0  # and its split
    view: View = field(default_factory=View)
    lesson: Lesson | None = None
    student: str = ""
    answers: tuple[str, ...] = ()  # in the order of the lesson's questions, up to the last that is answered
    split_waits: bool = field(default=False, compare=False)  # the usual split is off only while every model clusters

    @property
    def model(self) -> Algorithm:
        return self.models[self.shown]

    @property
    def supervised(self) -> bool:
        """Whether any model learns from the labels. If none does, they play no part in the splits either."""
        return any(model.task.supervised for model in self.models)

    @property
    def samples_key(self) -> tuple[object, ...]:
        """Equal for experiments that have the same samples and splits."""
        return (
            self.source,
            self.selection,
            self.evaluation,
            self.test_file,
            self.seed,
            self.standardize,
            self.supervised,
        )

    @property
    def run_key(self) -> tuple[object, ...]:
        """Equal for experiments that show the same run."""
        return self.samples_key, self.split, self.model

    @property
    def answered(self) -> list[tuple[str, str]]:
        """Each question with its answer, which may be empty."""
        return list(zip_longest(self.lesson.questions if self.lesson else (), self.answers, fillvalue=""))

    def with_answers(self, answers: Iterable[str]) -> "Experiment":
        kept = list(answers)
        while kept and not kept[-1]:
            kept.pop()
        return replace(self, answers=tuple(kept))

    @property
    def writing(self) -> tuple[object, ...]:
        """What a teacher or a student has put into words."""
        return self.lesson if self.lesson and self.lesson.is_work else None, self.student, self.answers

    def with_writing_of(self, other: "Experiment") -> "Experiment":
        return replace(self, lesson=other.lesson, student=other.student, answers=other.answers)

    @property
    def work(self) -> tuple[object, ...]:
        """What it would be a loss to leave unsaved."""
        return self.samples_key, self.models, self.sweep, self.also_test, self.writing

    def after(self, before: "Experiment") -> "Experiment":
        """As an edit of `before`. Clusterings take all the rows unless a split was chosen; a classifier restores it."""
        if self.evaluation != before.evaluation:
            return replace(self, split_waits=False) if self.split_waits else self
        if self.supervised and self.split_waits:
            return replace(self, evaluation=Evaluation(), split_waits=False)
        return self.on_all_rows() if before.supervised else self

    def on_all_rows(self) -> "Experiment":
        if self.supervised or self.evaluation != Evaluation():
            return self
        return replace(self, evaluation=Evaluation(method="training"), split_waits=True)

    def for_clustering(self) -> "Experiment":
        """With only the models that need no labels, or else k-means."""
        models = tuple(model for model in self.models if not model.task.supervised) or (ALGORITHMS["kmeans"](),)
        return replace(self, models=models, shown=0, sweep=None).on_all_rows() if self.supervised else self

    def with_model(self, model: Algorithm) -> "Experiment":
        models = (*self.models[: self.shown], model, *self.models[self.shown + 1 :])
        return replace(self, models=models, sweep=self.sweep if model.key == self.model.key else None)

    def with_selection(self, selection: Selection) -> "Experiment":
        """Whatever was typed for other features or classes goes back to its default."""
        result = replace(self, selection=selection)
        if (selection.features, selection.derived) != (self.selection.features, self.selection.derived):
            result = replace(result._without_typed(*FOR_FEATURES), probes=())
        if (selection.classes, selection.against_rest) != (self.selection.classes, self.selection.against_rest):
            result = result._without_typed(*FOR_CLASSES)
        return result

    def with_all_classes(self) -> "Experiment":
        """For data whose classes are about to change."""
        selection = replace(self.selection, classes=None, against_rest=False)
        return replace(self._without_typed(*FOR_CLASSES), selection=selection)

    def with_source(self, source: Source | GeneratedData) -> "Experiment":
        """The same models on other data. A built-in note hands on only its algorithm: its settings suited its data."""
        if self.lesson and not self.lesson.is_work:
            return Experiment(source, models=(type(self.model)(),), student=self.student).on_all_rows()
        suits_any_data = self.evaluation.method in ("holdout", "training", "kfold")
        moved = Experiment(
            source,
            evaluation=replace(self.evaluation, repeats=1) if suits_any_data else Evaluation(),
            models=self._without_typed(*FOR_FEATURES, *FOR_CLASSES).models,
            seed=self.seed,
            shown=self.shown,
            split_waits=self.split_waits,
        ).with_writing_of(self)
        return moved if suits_any_data else moved.on_all_rows()

    def _without_typed(self, *kinds: Kind) -> "Experiment":
        def cleared(model: Algorithm) -> Algorithm:
            for name, definition in parameters(model).items():
                if definition.kind in kinds and isinstance(getattr(model, name), tuple):
                    model = changed(model, name, getattr(type(model)(), name))
            return model

        return replace(self, models=tuple(map(cleared, self.models)))


def blank_canvas(experiment: Experiment) -> Experiment:
    columns = Column("x1", np.empty(0)), Column("x2", np.empty(0)), Column("class", np.empty(0), "class", ("A", "B"))
    table = Table(tr("Drawing"), columns, np.empty(0, np.int64))
    drawing = experiment.with_source(table)
    return replace(drawing, evaluation=Evaluation(method="training"), standardize=False, split_waits=False)


def opening_experiment() -> Experiment:
    """Iris, on features where the perceptron converges in a few dozen updates."""
    selection = Selection(("sepal length", "sepal width"), ("setosa", "versicolor"))
    return Experiment("iris", selection)
