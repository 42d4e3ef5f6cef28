"""What the report says. It states measurements, and leaves the conclusions to the student."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.notation import vector
from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.base.sheets import Line, Sheet
from separatrix.gui.experiment.comparing import Comparison, compare
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.facts import Facts, find_facts
from separatrix.gui.experiment.folds import Loaded, SplitPlan
from separatrix.gui.experiment.naming import described_settings, model_name
from separatrix.gui.experiment.running import Run
from separatrix.gui.experiment.sweeping import SweepResult, run_sweep
from separatrix.gui.export.document import Block, Document, Formula, Heading, Listing, Paragraph, Picture, Table
from separatrix.gui.figures import comparison as compared
from separatrix.gui.figures.decision import finished_figure, make_scene, run_title
from separatrix.gui.figures.losses import loss_figures
from separatrix.gui.figures.model_figures import model_figures
from separatrix.gui.figures.moment import Moment
from separatrix.gui.results import tables
from separatrix.gui.results.summary import (
    duration,
    equation_text,
    measurements,
    model_facts,
    percent,
    probe,
    symbol_key,
    verdict,
)
from separatrix.resources.jobs import Job, part
from separatrix.resources.translation import tr

MOST_TERMS, MOST_EQUATIONS = 12, 10
MOST_ROC_CLASSES = 4


def describe(
    loaded: Loaded, comparison: Comparison | None, sweep: SweepResult | None = None
) -> Job[tuple[Document, Comparison]]:
    """A comparison that is missing, or was stopped before its end, is run here. So is a missing sweep."""
    experiment = loaded.experiment
    if comparison is None or comparison.progress < 1:
        models = comparison.models if comparison else experiment.models
        comparison = yield from part(compare(SplitPlan(loaded), models), 0, 0.7)
    facts = None
    for news in find_facts(comparison.first_runs[0].fold):
        facts = news or facts
        yield None
    blocks = [*_data(loaded, comparison, facts), *_method(comparison)]
    blocks += [*(yield from _results(experiment, comparison)), Heading(tr("Algorithms"))]
    for index in range(len(comparison.models)):
        blocks += yield from _algorithm(experiment, comparison, index, facts)
        yield 0.7 + 0.2 * (index + 1) / len(comparison.models)
    if experiment.sweep:
        result = sweep or (yield from part(run_sweep(comparison.plan, experiment), 0.9, 1))
        names = {"algorithm": model_name(result.model), "name": result.label}
        caption = tr("{algorithm}: mean error over the splits, against {name}.", **names)
        blocks += [
            Heading(tr("Sweep")),
            Picture("sweep", (compared.sweep_figure(result),), caption),
            Table("sweep", tables.sweep_sheet(result), caption),
        ]
    title = (experiment.lesson and tr(experiment.lesson.title)) or tr("Classifiers on {data}", data=loaded.table.name)
    return Document(title, tuple(blocks)), comparison


def model_file_name(comparison: Comparison, index: int) -> str:
    """Never a user's words, which a file system might refuse."""
    return f"{index + 1}-{comparison.models[index].key}"


def _capitalised(label: str) -> str:
    """Words are; a symbol such as "b" or "e = Ya − m" is not."""
    return label[0].upper() + label[1:] if label[:3].isascii() and label[:3].isalpha() and len(label) > 2 else label


def _listing(*lines: Line) -> Listing:
    return Listing(tuple((_capitalised(label), value) for label, value in lines if value))


def _data(loaded: Loaded, comparison: Comparison, facts: Facts | None) -> list[Block]:
    table, plan, lesson = loaded.table, comparison.plan, loaded.experiment.lesson
    samples, test = plan.samples, plan.test_samples
    counts = np.bincount(samples.labels, minlength=len(samples.classes))
    classes = ", ".join(f"{name} ({count:,})" for name, count in zip(samples.classes, counts, strict=True))
    signs = tr("{first} is +1 and {second} is −1", first=samples.classes[0], second=samples.classes[-1])
    notes = [*table.notes, *table.doubts, *plan.notes]
    test_file = ""
    if plan.unlabelled_columns and loaded.test_table is not None:
        test_file = tr("{name}, {rows:,} rows", name=loaded.test_table.name, rows=len(loaded.test_table))
    elif test and loaded.test_table is not None:
        test_file = tr("{name}, {rows:,} rows", name=loaded.test_table.name, rows=len(test.rows))
        matches = loaded.experiment.test_file.labels if loaded.experiment.test_file else ()
        test_file += "".join(f"; {label} → {name}" for label, name in matches if name and name != label)
        notes += [f"{loaded.test_table.name}: {note}" for note in (*loaded.test_table.notes, *test.notes)]
    return [
        Heading(tr("Data")),
        _listing(
            (tr("Data set"), table.name),
            (tr("Credit"), " ".join(filter(None, [table.credit, tr(lesson.credit) if lesson else ""]))),
            (tr("Rows used"), tr("{used:,} of {rows:,}", used=len(samples.rows), rows=len(table))),
            (tr("Classes"), classes),
            (tr("Labels"), signs if len(counts) == 2 else ""),
            (tr("Features"), symbol_key(samples.features) or ", ".join(samples.features)),
            (tr("Test file"), test_file),
            *(facts.verdicts() if facts else ()),
        ),
        *map(Paragraph, notes),
    ]


def _method(comparison: Comparison) -> list[Block]:
    plan, fold = comparison.plan, comparison.first_runs[0].fold
    evaluation, tested = plan.evaluation, len(fold.x) - fold.train_count
    testing = {
        "holdout": tr("{share} of each class is held out at random", share=percent(evaluation.test_fraction)),
        "training": tr("None: accuracy is measured on the training rows"),
        "kfold": tr("Stratified {folds}-fold cross-validation", folds=plan.folds),
        "leave-one-out": tr("Leave-one-out"),
        "test-file": tr("A separate test file"),
    }[evaluation.method]
    sizes = tr("{train:,} training rows and {test:,} test rows", train=fold.train_count, test=tested)
    return [
        Heading(tr("Method")),
        _listing(
            (tr("Testing"), testing),
            (tr("Splits"), tr("{count:,}, the same for every algorithm", count=plan.splits) if plan.splits > 1 else ""),
            (tr("First split") if plan.splits > 1 else tr("Split"), sizes if tested else ""),
            (tr("Seed"), str(plan.seed)),
            (tr("Standardised"), _standardised(comparison)),
            (tr("Missing cells"), tr("Filled with the training means of each split") if plan.fills else ""),
        ),
    ]


def _standardised(comparison: Comparison) -> str:
    choices = [trial.standardized for trial in comparison.of_model(0)]
    if all(choices):
        return tr("Yes, from the training rows of each split")
    return tr("In {count:,} of the splits, from their training rows", count=sum(choices)) if any(choices) else tr("No")


def _algorithm(experiment: Experiment, comparison: Comparison, index: int, facts: Facts | None) -> Job[list[Block]]:
    run, name, stem = comparison.first_runs[index], comparison.names[index], model_file_name(comparison, index)
    algorithm, model, training = run.algorithm, run.fit.model, run.fold.training
    rule, formula = algorithm.statement()
    definitions, many = parameters(algorithm), len(training.classes) > 2
    hints = run.fit.history.hints if run.fit.history else {}
    settings = [key for key, definition in definitions.items() if many or not definition.many_classes]
    equations = [equation_text(each, training, MOST_TERMS) for each in model.equations(training)] if model else []
    tested = comparison.confusion(index) if comparison.plan.leaves_one_out else run.test_confusion
    blocks: list[Block] = [
        Heading(name, 2),
        Formula(formula, tr(rule)),
        _listing(
            (tr("Settings"), described_settings(algorithm, settings)),
            *((tr(definitions[key].label), hint) for key, hint in hints.items() if key in definitions),
            (tr("First split") if comparison.plan.splits > 1 else tr("Outcome"), verdict(run, facts)),
            *((tr("Note"), note) for note in run.fit.notes),
            *((tr("Equation"), text) for text in equations if len(equations) <= MOST_EQUATIONS),
            *(_scores(run, facts, tested) if model else ()),
        ),
    ]
    if model and (costs := model.loss_matrix()) is not None:
        sheet = Sheet.of_matrix(tr("Losses"), (*training.classes, tr("reject"))[: len(costs)], training.classes, costs)
        caption = tr("{name}: the loss of each decision (down) for each true class (across).", name=name)
        blocks.append(Table(f"{stem}-losses", sheet, caption))
    of_split = " " + tr("From the first split.") if comparison.plan.splits > 1 else ""
    scene, view = make_scene(run, experiment.view), experiment.view
    if model:
        figure = yield from finished_figure(run_title(run), scene, Moment.of_result(run), view)
        caption = tr("{name}: the samples and the decision boundary.", name=name)
        blocks.append(Picture(f"{stem}-decision", (figure,), caption + of_split))
    if model and model.line and model.line.weights.any() and scene.plane.slice:
        edge_on = replace(view, kind="edge-on")
        figure = yield from finished_figure(run_title(run), make_scene(run, edge_on), Moment.of_result(run), edge_on)
        caption = tr("{name}: each sample's distance from the boundary, in all the features.", name=name)
        blocks.append(Picture(f"{stem}-edge-on", (figure,), caption + of_split))
    if losses := loss_figures(run):
        blocks.append(Picture(f"{stem}-loss", losses, tr("{name}: the course of training.", name=name) + of_split))
    elif others := model_figures(run, scene):
        blocks.append(Picture(f"{stem}-model", others, f"{name}: {others[0].title}.{of_split}"))
    if model and (len(equations) > MOST_EQUATIONS or any("…" in text for text in equations)):
        weights = tables.model_sheets(run)[0]
        blocks.append(Table(f"{stem}-weights", weights, f"{name}: {weights.title}.{of_split}"))
    if len(comparison.accuracies(index)):
        confusion = tables.summed_confusion(comparison, index)
        counted = tr("test rows") if comparison.tested else tr("training rows")
        caption = tr("{name}: {rows} by true class (down) and decision (across).", name=name, rows=counted)
        summed = " " + tr("Summed over the splits.") if comparison.plan.splits > 1 else ""
        blocks.append(Table(f"{stem}-confusion", confusion, caption + summed))
    return blocks


def _scores(run: Run, facts: Facts | None, tested: np.ndarray) -> list[Line]:
    def accuracy(counts: np.ndarray) -> str:
        right, rows = int(np.trace(counts)), int(counts.sum())
        return (
            tr("{share} ({right:,} of {rows:,})", share=percent(right / rows), right=right, rows=rows) if rows else ""
        )

    return [
        (tr("Training accuracy"), accuracy(run.train_confusion)),
        (tr("Leave-one-out") if run.fold.plan.leaves_one_out else tr("Test accuracy"), accuracy(tested)),
        (tr("Training time"), duration(run.seconds)),
        *measurements(run, facts, tested if tested.any() else run.train_confusion),
        *model_facts(run),
    ]


def _results(experiment: Experiment, comparison: Comparison) -> Job[list[Block]]:
    plan, several = comparison.plan, len(comparison.models) > 1
    summary = tr("Accuracy and training time.")
    if comparison.has_spread:
        summary = tr(
            "Accuracy over {count:,} splits (mean, standard deviation and extremes), mean updates and median time.",
            count=plan.splits,
        )
    blocks: list[Block] = [
        Heading(tr("Results")),
        Table("summary", _summary(comparison), summary),
        *_failures(comparison),
    ]
    if not any(run.fit.model for run in comparison.first_runs):
        return blocks
    if several or comparison.has_spread:
        caption = tr("Accuracy, with a dot for each split.") if comparison.has_spread else tr("Accuracy.")
        if comparison.has_spread and plan.splits >= 4:
            caption += " " + tr("Boxes span the quartiles, and whiskers the extremes.")
        blocks.append(Picture("accuracy", (compared.accuracy_figure(comparison),), caption))
    if several:
        overlay = yield from compared.overlay_figure(comparison, experiment.view)
        blocks.append(Picture("boundaries", (overlay,), tr("Every algorithm's boundary, from the same training rows.")))
    if sum(run.curves is not None for run in comparison.first_runs) > 1:
        caption = tr("Losses during training on the same rows, on logarithmic axes.")
        blocks.append(Picture("losses", compared.overlaid_losses(comparison), caption))
    caption = tr("Precision, recall and F1 from the counts of all splits, and AUC from the first repeat.")
    caption = caption if plan.splits > plan.folds else tr("Precision, recall, F1 and AUC.")
    blocks.append(Table("by-class", tables.class_sheet(comparison), caption))
    classes = plan.samples.classes
    curves = len(classes) if len(classes) <= MOST_ROC_CLASSES else 0
    for label in range(1 if len(classes) == 2 else curves):
        if (roc := compared.roc_figure(comparison, label)).legend:
            caption = tr("ROC curves, with {name} as the positive class.", name=classes[label])
            blocks.append(Picture(f"roc-{label + 1}", (roc,), caption))
        yield None
    if probes := [point for point in experiment.probes if len(point) == len(plan.samples.features)]:
        rows = [(vector(point), *(_decision(run, point) for run in comparison.first_runs)) for point in probes]
        sheet = Sheet(tr("Probes"), (tr("point"), *comparison.names), rows)
        blocks.append(Table("probes", sheet, tr("The class given to each probe.")))
    return blocks


def _decision(run: Run, point: tuple[float, ...]) -> str | None:
    return (probe(run.fit.model, run.fold, point)[0] or tr("reject")) if run.fit.model else None


def _summary(comparison: Comparison) -> Sheet:
    """Narrow enough for a page: without empty columns, and without the reasons, which go below it."""
    sheet = tables.summary_sheet(comparison, reasons=False)
    rows = sheet.rows
    kept = [column for column in range(len(sheet.header)) if any(row[column] is not None for row in rows)]
    return Sheet(sheet.title, tuple(sheet.header[i] for i in kept), [[row[i] for i in kept] for row in rows])


def _failures(comparison: Comparison) -> Iterator[Paragraph]:
    for index, name in enumerate(comparison.names):
        reasons = [trial.reason for trial in comparison.of_model(index) if trial.accuracy is None]
        if len(reasons) == comparison.plan.splits:
            yield Paragraph(tr("{name} gave no model. {reason}", name=name, reason=reasons[0]))
        elif reasons:
            sentence = tr("{name} gave no model on {count:,} of the splits, which its accuracies leave out. {reason}")
            yield Paragraph(sentence.format(name=name, count=len(reasons), reason=reasons[0]))
