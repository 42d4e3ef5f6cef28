"""What the report says of one algorithm."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.base.sheets import Line, Sheet
from separatrix.data.points import Point, fits
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.definition import Experiment, View
from separatrix.gui.experiment.facts import Facts
from separatrix.gui.experiment.naming import described_settings
from separatrix.gui.experiment.running import Run
from separatrix.gui.export.document import Block, Formula, Heading, Paragraph, Picture, Table, listing
from separatrix.gui.export.wording import cause, sentences, titled
from separatrix.gui.figures.decision import finished_figure, make_scene, run_title
from separatrix.gui.figures.diagrams import diagram_of
from separatrix.gui.figures.galleries import galleries
from separatrix.gui.figures.histograms import histograms
from separatrix.gui.figures.images import imager_of
from separatrix.gui.figures.losses import loss_figures
from separatrix.gui.figures.model_figures import model_figures
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.reduction import preparation_figures
from separatrix.gui.figures.step_marks import mistakes
from separatrix.gui.results import tables
from separatrix.gui.results.probes import point_text, probe, probe_list
from separatrix.gui.results.summary import duration, equation_text, measurements, model_facts, percent
from separatrix.resources.jobs import Job
from separatrix.resources.translation import tr

MOST_TERMS, MOST_EQUATIONS, MOST_DETAILS = 12, 10, 12
FEWEST_FOR_HISTOGRAMS = 20  # splits
MOST_WORKED_PROBES = 5
MOST_DETAIL_SIDE = 16  # rows, and columns of numbers


def model_file_name(comparison: Comparison, index: int) -> str:
    """Never a user's words, which a file system might refuse."""
    return f"{index + 1}-{comparison.models[index].key}"


class AlgorithmContents:
    def __init__(self, comparison: Comparison, index: int) -> None:
        self._comparison, self._index, self._run = comparison, index, comparison.first_runs[index]
        self._name, self._stem = comparison.names[index], model_file_name(comparison, index)
        self._of_split = tr("From the first split.") if comparison.plan.splits > 1 else ""

    def blocks(self, sections: Collection[str], experiment: Experiment, facts: Facts | None) -> Job[list[Block]]:
        blocks: list[Block] = []
        if "algorithms" in sections:
            blocks += self._statement(facts)
            blocks += self._probes(experiment.probes)
        if "details" in sections:
            blocks += self._details()
        if "plots" in sections:
            blocks += yield from self._plots(experiment.view)
            blocks += self._galleries(experiment.probes)
            blocks += self._histograms()
        if "confusion" in sections and len(self._comparison.accuracies(self._index)):
            blocks += self._confusion()
        return [Heading(self._name, 2), *blocks] if blocks else []

    def _statement(self, facts: Facts | None) -> Iterator[Block]:
        run, plan = self._run, self._comparison.plan
        algorithm, model, training = run.algorithm, run.fit.model, run.fold.training
        rule, formula = algorithm.statement()
        definitions, many = parameters(algorithm), len(training.classes) > 2
        hints = run.fit.history.hints if run.fit.history else {}
        settings = [key for key, definition in definitions.items() if many or not definition.many_classes]
        equations = [equation_text(each, training, MOST_TERMS) for each in model.equations(training)] if model else []
        tested = self._comparison.confusion(self._index) if plan.leaves_one_out else run.test_confusion
        yield Formula(formula, tr(rule))
        yield listing(
            (tr("Settings"), described_settings(algorithm, settings)),
            *((tr(definitions[key].label), hint) for key, hint in hints.items() if key in definitions),
            (tr("First split") if plan.splits > 1 else tr("Outcome"), cause(run.problem or run.fit.reason)),
            *((tr("Note"), cause(note)) for note in run.fit.notes),
            *((tr("Equation"), text) for text in equations if len(equations) <= MOST_EQUATIONS),
            *(_scores(run, facts, tested) if model else ()),
        )
        if len(equations) > MOST_EQUATIONS or any("…" in text for text in equations):
            yield self._table("weights", tables.model_sheets(run)[0])
        if model and (costs := model.loss_matrix()) is not None:
            decisions = (*training.classes, tr("reject"))[: len(costs)]
            caption = tr("{name}: the losses. Rows: true class; columns: decision.", name=self._name)
            sheet = Sheet.of_matrix(tr("Losses"), training.classes, decisions, costs.T)
            yield Table(f"{self._stem}-losses", sheet, caption)

    def _probes(self, probes: Sequence[Point]) -> Iterator[Block]:
        """The numbers behind each probe's class, and the working of the first few."""
        model, fold = self._run.fit.model, self._run.fold
        fitting = [point for point in probes if fits(fold.plan.samples.columns, point, fold.plan.samples.derived)]
        if not (model and fitting):
            return
        yield self._table("probes", probe_list(model, self._run, fitting))
        for point in fitting[:MOST_WORKED_PROBES]:
            if lines := probe(model, self._run, point)[1].lines:
                units = tr("These numbers are in standardised units.") if fold.standardised else ""
                yield Paragraph(tr("The working for {point}:", point=point_text(point)))
                yield listing(*lines, (tr("units"), units))

    def _details(self) -> Iterator[Block]:
        model, training = self._run.fit.model, self._run.fold.training
        if not model or not (sheets := model.details(training).sheets):
            return
        if training.units.rescales and not model.own_units:
            yield Paragraph(tr("Class means are in the data's own units, and the other tables in standardised units."))
        if len(sheets) > MOST_DETAILS:
            yield Paragraph(tr("The first {count} of {all:,} tables follow.", count=MOST_DETAILS, all=len(sheets)))
        for number, sheet in enumerate(sheets[:MOST_DETAILS], 1):
            table = self._table(f"details-{number}", sheet)
            if len(sheet.header) - 1 > 2 * MOST_DETAIL_SIDE:  # its first corner would fill pages, and say nothing
                yield Paragraph(tr("{table}: too wide to print. The Model tab exports it.", table=sheet.title))
            else:
                yield replace(table, most_rows=MOST_DETAIL_SIDE, most_columns=MOST_DETAIL_SIDE + 1)

    def _table(self, name: str, sheet: Sheet) -> Table:
        return Table(f"{self._stem}-{name}", sheet, sentences(titled(self._name, sheet.title), self._of_split))

    def _plots(self, view: View) -> Job[list[Block]]:
        run, name, model = self._run, self._name, self._run.fit.model
        scene, moment, pictures = make_scene(run, view), Moment.of_result(run), []
        if model:
            figure = yield from finished_figure(run_title(run), scene, moment, view)
            if scene.plane.cuts_model or (scene.plane.cuboid and model.line):
                text = tr("{name}: the samples and the decision boundary.")
            elif mistakes(scene, moment):
                text = tr("{name}: the samples and the mistakes.")
            else:
                text = tr("{name}: the samples.")
            caption = (text if run.task.supervised else tr("{name}: the samples and their clusters.")).format(name=name)
            pictures.append(Picture(f"{self._stem}-decision", (figure,), caption))
        if model and model.line and model.line.weights.any() and scene.plane.slice:
            edge_on = replace(view, kind="edge-on")
            figure = yield from finished_figure(run_title(run), make_scene(run, edge_on), moment, edge_on)
            caption = tr("{name}: each sample's distance from the boundary, in all the features.", name=name)
            pictures.append(Picture(f"{self._stem}-edge-on", (figure,), caption))
        for place, prepared in enumerate(preparation_figures(run), 1):
            pictures.append(Picture(f"{self._stem}-preparation-{place}", (prepared,), titled(name, prepared.title)))
        if losses := loss_figures(run):
            pictures.append(Picture(f"{self._stem}-loss", losses, tr("{name}: the course of training.", name=name)))
        if diagram := diagram_of(model, run.fold):
            pictures.append(Picture(f"{self._stem}-diagram", (diagram,), titled(name, diagram.title)))
        if others := model_figures(run, scene):
            pictures.append(Picture(f"{self._stem}-model", others, titled(name, others[0].title)))
        return [replace(each, caption=sentences(each.caption, self._of_split)) for each in pictures]

    def _galleries(self, probes: tuple[Point, ...]) -> Iterator[Picture]:
        run, model, samples = self._run, self._run.fit.model, self._run.fold.plan.samples
        if not (model and imager_of(run.fold)):
            return
        last = tuple(point for point in probes if fits(samples.columns, point, samples.derived))[-1:]
        voters = probe(model, run, last[0])[1].rows if last else None
        offered = galleries(run, replace(Moment.of_result(run), probes=last, neighbours=voters))
        if self._index:  # they are the same for every algorithm
            offered.pop(tr("Class means"), None)
        for place, make in enumerate(offered.values(), 1):
            if (gallery := make()).count:
                caption = sentences(titled(self._name, gallery.title), self._of_split)
                yield Picture(f"{self._stem}-pictures-{place}", (gallery.on_page(),), caption)

    def _histograms(self) -> Iterator[Picture]:
        splits = self._comparison.plan.splits
        if splits >= FEWEST_FOR_HISTOGRAMS and (figures := histograms(self._comparison, self._index)):
            caption = tr("{name}: histograms over {count:,} runs.", name=self._name, count=splits)
            yield Picture(f"{self._stem}-histograms", figures, caption)

    def _confusion(self) -> Iterator[Table]:
        comparison = self._comparison
        if (sheet := tables.summed_confusion(comparison, self._index)) is None:
            return
        if self._run.partitions:
            yield self._table("cross-table", sheet)
            return
        title = tr("Confusion on the test rows") if comparison.tested else tr("Confusion on the training rows")
        summed = tr("Summed over the splits.") if comparison.plan.splits > 1 else ""
        caption = sentences(titled(self._name, title), tr("Rows: true class; columns: predicted class."), summed)
        yield Table(f"{self._stem}-confusion", sheet, caption)


def _scores(run: Run, facts: Facts | None, tested: np.ndarray) -> list[Line]:
    def accuracy(counts: np.ndarray) -> str:
        right, rows = int(np.trace(counts)), int(counts.sum())
        return (
            tr("{share} ({right:,} of {rows:,})", share=percent(right / rows), right=right, rows=rows) if rows else ""
        )

    on_training, on_test = map(tr, run.task.accuracy_names)
    return [
        (on_training, accuracy(run.train_confusion)),
        (tr("Leave-one-out") if run.fold.plan.leaves_one_out else on_test, accuracy(tested)),
        (tr("Training time"), duration(run.seconds)),
        *measurements(run, facts, tested if tested.any() else run.train_confusion),
        *model_facts(run),
    ]
