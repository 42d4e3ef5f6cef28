"""A clustering's scores, as lines, tables and the commands' JSON. For a classifier each gives nothing."""

from typing import Any

from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.sheets import Line, Sheet
from separatrix.algorithms.evaluation.partitions import SILHOUETTE_ROWS, UNMATCHED
from separatrix.algorithms.evaluation.task import Partition
from separatrix.gui.experiment.running import Run
from separatrix.resources.translation import tr

MOST_SIZES = 12


def index_text(value: float | None) -> str:
    return "–" if value is None else f"{round(value, 3) + 0.0:.3f}".replace("-", "−")


def silhouette_name(rows: int) -> str:
    if rows > SILHOUETTE_ROWS:
        return tr("silhouette of {count:,} sampled rows", count=SILHOUETTE_ROWS)
    return tr("silhouette")


def silhouette_line(run: Run) -> Line | None:
    return run.partitions and (silhouette_name(run.fold.train_count), index_text(run.partitions[0].silhouette))


def partition_lines(run: Run) -> tuple[Line, ...]:
    if not run.partitions:
        return ()
    train, test = run.partitions
    sizes = [number(size) for size in train.sizes[:MOST_SIZES].tolist()] + ["…"] * (len(train.sizes) > MOST_SIZES)
    indices = (tr("adjusted Rand"), train.adjusted_rand), (tr("on the test rows"), test.adjusted_rand)
    return (
        *((name, index_text(value)) for name, value in indices if value is not None),
        *filter(None, [silhouette_line(run)]),
        (tr("cluster sizes"), listed(sizes)),
    )


def crossed(run: Run) -> tuple[Partition, bool] | None:
    """The rows whose classes are set against their clusters, and whether they are the test rows."""
    if not (run.partitions and run.fold.training.classes):
        return None
    tested = bool(run.scored_rows.start) and not run.fold.plan.leaves_one_out
    return run.partitions[tested], tested


def cross_sheet(run: Run) -> Sheet | None:
    if not ((found := crossed(run)) and run.fit.model):
        return None
    (partition, tested), classes = found, run.fold.training.classes
    title = tr("Classes by clusters, on the test rows") if tested else tr("Classes by clusters")
    sheet = Sheet.of_matrix(title, classes, run.task.decisions(run.fit.model, classes), partition.table)
    return Sheet(title, sheet.header, [*sheet.rows, (tr("matched to"), *_matched_classes(run, partition))])


def _matched_classes(run: Run, partition: Partition) -> list[str | None]:
    return [None if label == UNMATCHED else run.fold.training.classes[label] for label in partition.matching]


def partition_fields(run: Run) -> dict[str, Any]:
    """For `run`."""
    if not run.partitions:
        return {}
    (train, test), classes = run.partitions, run.fold.training.classes
    return {
        "cluster_sizes": train.sizes.tolist(),
        "silhouette_rows": min(run.fold.train_count, SILHOUETTE_ROWS),
        "matching": _matched_classes(run, train) if classes else None,
        "cross_table": dict(zip(classes, train.table.tolist(), strict=True)) or None,
        "test_cross_table": dict(zip(classes, test.table.tolist(), strict=True)) if test.table.any() else None,
    }
