"""What the report says. It states measurements, and leaves the conclusions to the student."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np

from separatrix.data.table import Column
from separatrix.data.table import Table as DataTable
from separatrix.gui.experiment.also_testing import OtherTests, run_other_tests
from separatrix.gui.experiment.comparing import Comparison, compare
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.facts import Facts, find_facts
from separatrix.gui.experiment.folds import Loaded, SplitPlan
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.sweeping import SweepResult, run_sweep
from separatrix.gui.export.algorithm_contents import AlgorithmContents
from separatrix.gui.export.document import Answer, Block, Document, Heading, Paragraph, Picture, Prose, Table, listing
from separatrix.gui.export.markup import Items, parse, translated
from separatrix.gui.export.outline import ALL_SECTIONS
from separatrix.gui.export.wording import cause, sentences
from separatrix.gui.figures import comparison as compared
from separatrix.gui.results import tables
from separatrix.gui.results.probes import probe_sheet
from separatrix.gui.results.summary import symbol_key
from separatrix.gui.results.tallies import chosen_sheet, matching_remark, score_sheet
from separatrix.resources.jobs import Job, part
from separatrix.resources.translation import tr

MOST_ROC_CLASSES = 4
MOST_LISTED_ROWS = 1000  # of the tables that a marker wants whole: typed points, and every run
MOST_LISTED_SPLITS = 500  # more would be pages of numbers that nobody reads


def describe(
    loaded: Loaded,
    comparison: Comparison | None,
    sweep: SweepResult | None = None,
    sections: Collection[str] = ALL_SECTIONS,
    others: OtherTests | None = None,
) -> Job[tuple[Document, Comparison]]:
    """A comparison that is missing, or was stopped before its end, is run here. So are a sweep and other tests."""
    experiment = loaded.experiment
    if comparison is None or comparison.progress < 1:
        models = comparison.models if comparison else experiment.models
        comparison = yield from part(compare(SplitPlan(loaded), models), 0, 0.7)
    if others is None and "results" in sections:
        others = yield from part(run_other_tests(loaded, comparison.models), 0.7, 0.7)
    facts = None
    for news in find_facts(comparison.first_runs[0].fold) if comparison.classifiers else ():
        facts = news or facts
        yield None
    blocks = list(_lesson(experiment)) if "lesson" in sections else []
    blocks += [*_data(loaded, comparison, facts), *_method(comparison)] if "data" in sections else []
    blocks += _headed(tr("Results"), (yield from _results(experiment, comparison, others or (), sections)))
    algorithms: list[Block] = []
    for index in range(len(comparison.models)):
        algorithms += yield from AlgorithmContents(comparison, index).blocks(sections, experiment, facts)
        yield 0.7 + 0.2 * (index + 1) / len(comparison.models)
    blocks += _headed(tr("Algorithms"), algorithms)
    if experiment.sweep and "sweep" in sections:
        result = sweep or (yield from part(run_sweep(comparison.plan, experiment), 0.9, 1))
        names = {"algorithm": model_name(result.model), "name": result.label}
        caption = tr("{algorithm}: mean error over the splits, against {name}.", **names)
        if not result.model.task.supervised:
            caption = tr("{algorithm}: the objective and the scores, against {name}.", **names)
        blocks += [
            Heading(tr("Sweep")),
            Picture("sweep", compared.sweep_figures(result), caption),
            Table("sweep", tables.sweep_sheet(result), caption),
        ]
    usual = tr("Classifiers on {data}") if comparison.classifiers else tr("Clusters in {data}")
    title = (experiment.lesson and tr(experiment.lesson.title)) or usual.format(data=loaded.table.name)
    return Document(title, tuple(blocks), experiment.student), comparison


def _headed(title: str, blocks: list[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def _lesson(experiment: Experiment) -> Iterator[Block]:
    lesson = experiment.lesson
    if lesson and lesson.is_work and lesson.text:
        yield from (Heading(tr("Lesson")), Prose(parse(translated(lesson.text))))
    if experiment.answered:
        yield Heading(tr("Questions"))
    for number, (question, answer) in enumerate(experiment.answered, 1):
        yield Prose((Items((parse(translated(question)),), number),))
        yield Answer(tuple(answer.rstrip().splitlines()) or (tr("(No answer)"),))


def _data(loaded: Loaded, comparison: Comparison, facts: Facts | None) -> list[Block]:
    table, plan, lesson = loaded.table, comparison.plan, loaded.experiment.lesson
    samples, test = plan.samples, plan.test_samples
    counts = np.bincount(samples.labels, minlength=len(samples.classes))
    sizes = zip(samples.classes, counts, strict=False)
    classes = tr(", ").join(tr("{name} ({count:,})", name=name, count=count) for name, count in sizes)
    signs = tr("Used only to score the clusters") if samples.classes and not comparison.classifiers else ""
    if len(samples.classes) == 2 and comparison.classifiers:
        signs = tr("{first} is +1 and {second} is −1", first=samples.classes[0], second=samples.classes[1])
    notes = [*table.notes, *plan.notes]
    test_file = ""
    if plan.unlabelled_columns and loaded.test_table is not None:
        test_file = tr("{name}, {rows:,} rows", name=loaded.test_table.name, rows=len(loaded.test_table))
    elif test and loaded.test_table is not None:
        test_file = tr("{name}, {rows:,} rows", name=loaded.test_table.name, rows=len(test.rows))
        matches = loaded.experiment.test_file.labels if loaded.experiment.test_file else ()
        test_file = tr("; ").join(
            [test_file, *(f"{label} → {name}" for label, name in matches if name and name != label)]
        )
        notes += [
            tr("{name}: {value}", name=loaded.test_table.name, value=note)
            for note in (*loaded.test_table.notes, *test.notes)
        ]
    return [
        Heading(tr("Data")),
        listing(
            (tr("Data set"), table.name),
            (tr("Credit"), sentences(table.credit, tr(lesson.credit) if lesson else "")),
            (tr("Rows used"), tr("{used:,} of {rows:,}", used=len(samples.rows), rows=len(table))),
            (tr("Classes"), classes),
            (tr("Labels"), signs),
            (tr("Features"), _features(samples.features)),
            (tr("Test file"), test_file),
            *(facts.verdicts() if facts else ()),
        ),
        *(Paragraph(cause(note)) for note in notes),
        *_typed_points(loaded),
    ]


def _features(names: Sequence[str]) -> str:
    own = [name for position, name in enumerate(names, 1) if name == f"x{position}"]
    if len(own) == len(names) > 20:  # pixels, whose names would fill pages
        return tr(", ").join([*own[:2], "…", own[-1]])
    return tr(", ").join(filter(None, [*own, symbol_key(names)]))


def _typed_points(loaded: Loaded) -> Iterator[Table]:
    """Rows that were typed, pasted or drawn are in no file where a marker could find them."""
    test_file = loaded.experiment.test_file
    for name, source, caption in (
        ("points", loaded.experiment.source, tr("The points.")),
        ("test-points", test_file and test_file.source, tr("The test points.")),
    ):
        if isinstance(source, DataTable):
            rows = Column(tr("row"), np.arange(1.0, len(source) + 1))
            # Unless the class column was given a name, it has the program's own.
            columns = (replace(each, name=tr("class")) if each.name == "class" else each for each in source.columns)
            sheet = tables.data_sheet(replace(source, columns=(rows, *columns)))
            yield Table(name, sheet, caption, MOST_LISTED_ROWS, len(sheet.header))


def _method(comparison: Comparison) -> list[Block]:
    plan, fold = comparison.plan, comparison.first_runs[0].fold
    tested = len(fold.x) - fold.train_count
    sizes = tr("{train:,} training rows and {test:,} test rows", train=fold.train_count, test=tested)
    return [
        Heading(tr("Method")),
        listing(
            (tr("Testing"), plan.described()),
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


def _results(
    experiment: Experiment, comparison: Comparison, others: OtherTests, sections: Collection[str]
) -> Job[list[Block]]:
    blocks: list[Block] = []
    trained = any(run.fit.model for run in comparison.first_runs)
    if "results" in sections:
        blocks += [_summary(comparison), *_failures(comparison)]
    if "results" in sections and trained:
        blocks += _tallies(comparison, others)
        blocks += yield from _compared(experiment, comparison, "plots" in sections)
        blocks += _probes(experiment, comparison)
    if "runs" in sections and trained and comparison.has_spread and comparison.plan.samples.classes:
        blocks.append(_every_run(comparison))
    if "classes" in sections and any(comparison.first_runs[index].fit.model for index in comparison.classifiers):
        blocks += yield from _by_class(comparison)
    return blocks


def _every_run(comparison: Comparison) -> Block:
    if (splits := comparison.plan.splits) > MOST_LISTED_SPLITS:
        return Paragraph(tr("The accuracies of {count:,} runs are too many to list.", count=splits))
    title = tr("Test accuracy of each run, in %.") if comparison.tested else tr("Training accuracy of each run, in %.")
    caption = sentences(title, tr("A row holds up to ten splits, in order."))
    return Table("accuracies", tables.accuracy_sheet(comparison), caption, MOST_LISTED_ROWS, decimals=1)


def _compared(experiment: Experiment, comparison: Comparison, own_plots: bool) -> Job[list[Block]]:
    """What only one algorithm has is left to its own plots, if the report holds those."""
    blocks: list[Block] = []
    several, fewest = len(comparison.models) > 1, 2 if own_plots else 1
    if comparison.plan.samples.classes and (comparison.has_spread or (several and own_plots)):
        caption = tr("Accuracy, with a dot for each split.") if comparison.has_spread else tr("Accuracy.")
        if comparison.has_spread and comparison.plan.splits > compared.MOST_DOTS:
            caption = tr("Accuracy, with a dot for each of the first {count} splits.", count=compared.MOST_DOTS)
        if comparison.has_spread and comparison.plan.splits >= 4:
            caption = sentences(caption, tr("Boxes span the quartiles, and whiskers the extremes."))
        blocks.append(Picture("accuracy", (compared.accuracy_figure(comparison),), caption))
    if len(comparison.models) >= fewest:
        tangled = len(comparison.plan.samples.classes) > 2 or len(comparison.classifiers) < len(comparison.models)
        if several and tangled:
            figures = yield from compared.side_by_side(comparison, experiment.view)
        else:
            figures = ((yield from compared.overlay_figure(comparison, experiment.view)),)
        blocks.append(Picture("boundaries", figures, tr("Every algorithm's boundary, from the same training rows.")))
    if sum(run.curves is not None for run in comparison.first_runs) >= fewest:
        caption = tr("Losses during training on the same rows, on logarithmic axes.")
        blocks.append(Picture("losses", compared.overlaid_losses(comparison), caption))
    return blocks


def _by_class(comparison: Comparison) -> Job[list[Block]]:
    blocks: list[Block] = [Table("by-class", tables.class_sheet(comparison), tr("Precision, recall, F1 and AUC."))]
    if comparison.repeated:
        blocks = [
            Table("by-class", tables.class_sheet(comparison), tr("Precision, recall and F1, over all the splits.")),
            Table("auc", tables.auc_sheet(comparison), tr("AUC of each class, from the first repeat only.")),
        ]
    classes = comparison.plan.samples.classes
    curves = len(classes) if len(classes) <= MOST_ROC_CLASSES else 0
    for label in range(1 if len(classes) == 2 else curves):
        if (roc := compared.roc_figure(comparison, label)).legend:
            caption = tr("ROC curves, with {name} as the positive class.", name=classes[label])
            blocks.append(Picture(f"roc-{label + 1}", (roc,), caption))
        yield None
    return blocks


def _probes(experiment: Experiment, comparison: Comparison) -> Iterator[Table]:
    if sheet := probe_sheet(experiment.probes, comparison):
        yield Table(
            "probes",
            sheet,
            tr("The class given to each probe.") if comparison.classifiers else tr("The cluster of each probe."),
            MOST_LISTED_ROWS,
        )


def _summary(comparison: Comparison) -> Table:
    """Narrow enough for a page: without empty columns, and without the reasons, which go below it."""
    narrow = tables.without_empty_columns(tables.summary_sheet(comparison, reasons=False))
    caption = tr("Accuracy and training time.")
    if comparison.has_spread:
        caption = tr(
            "Accuracy over {count:,} splits (mean, standard deviation and extremes), mean updates and median time.",
            count=comparison.plan.splits,
        )
    if not comparison.classifiers:
        caption = (
            tr("Scores of the clusters, as means over the splits.")
            if comparison.has_spread
            else tr("Scores of the clusters.")
        )
    return Table("summary", narrow, sentences(caption, matching_remark(comparison)))


def _tallies(comparison: Comparison, others: OtherTests) -> Iterator[Table]:
    caption = tr("Scores. Average accuracy is the mean of the classes' own accuracies, and κ is Cohen's kappa.")
    where = "" if comparison.tested or others else tr("Scored on the training rows.")
    explained = tuple(replace(test, problem=cause(test.problem)) for test in others)
    if comparison.classifiers or others:  # otherwise the summary holds them all
        caption = caption if comparison.classifiers else tr("Scores of the clusters.")
        yield Table("scores", score_sheet(comparison, explained), sentences(caption, where), MOST_LISTED_ROWS)
    if chosen := chosen_sheet(comparison):
        yield Table("chosen", chosen, tr("How often cross-validation, within the training rows, chose each value."))


def _failures(comparison: Comparison) -> Iterator[Paragraph]:
    for index, name in enumerate(comparison.names):
        reasons = [cause(trial.reason) for trial in comparison.of_model(index) if trial.failed]
        if len(reasons) == comparison.plan.splits:
            yield Paragraph(tr("{name} gave no model. {reason}", name=name, reason=reasons[0]))
        elif reasons:
            sentence = tr("{name} gave no model on {count:,} of the splits, which its accuracies leave out. {reason}")
            yield Paragraph(sentence.format(name=name, count=len(reasons), reason=reasons[0]))
