"""What ten times the rows costs."""

import time

from separatrix.algorithms.linear.separability import separable
from separatrix.gui.experiment.running import with_curves
from separatrix.gui.export.figures import save_figure, usual_page
from separatrix.gui.export.report import save_report
from separatrix.gui.export.tables import save_table
from separatrix.gui.figures.styles import APP
from separatrix.gui.results.predictions import prediction_sheet
from separatrix.resources.jobs import finish
from tests.benchmarks.stage import cloud, painted, show

ROWS = 100_000, 1_000_000
MOST = 13  # ten, and a third for the machine's own variation


def seconds(action, repeats=3):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return min(times)


def costs(user, rows, folder):
    show(user, "fisher", source=cloud(rows, 2, folder, separable=True))
    samples = user.run.fold.training
    yield "the separability check, separable", seconds(lambda: finish(separable(samples.x, samples.y)))
    show(user, "pocket", {"max_epochs": 10}, source=cloud(rows, 2, folder))
    run, figures = user.run, [user.decision.figure]
    samples = run.fold.training
    yield "the separability check, overlapping", seconds(lambda: finish(separable(samples.x, samples.y)))
    yield "the pocket, 10 epochs", seconds(lambda: run.algorithm.fit(samples))
    yield "its loss curves", seconds(lambda: finish(with_curves(run)))
    yield "opening the table view", seconds(lambda: (user.tab(user.tabs, "Table"), painted()), 1)
    user.tab(user.tabs, "Decision")
    for suffix in "png", "svg":
        path = folder / f"plot.{suffix}"
        yield (
            f"exporting the plot, {suffix}",
            seconds(lambda path=path: save_figure(figures, usual_page(figures, APP), path)),
        )
    yield (
        "exporting the predictions",
        seconds(lambda: finish(save_table(prediction_sheet(run), folder / "rows.csv")), 1),
    )
    yield (
        "exporting the report",
        seconds(lambda: finish(save_report(user.session.loaded, None, folder / "report.html")), 2),
    )


def growth(user, folder):
    fewer, more = (dict(costs(user, rows, folder)) for rows in ROWS)
    for what, small in fewer.items():
        measured = f"{1000 * small:.0f} → {1000 * more[what]:.0f} ms, {more[what] / small:.1f}×"
        yield f"100,000 → 1,000,000 × 2: {what}", measured, "about 10×", more[what] <= MOST * small
