"""Everything an experiment gives, as a folder of files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from separatrix.algorithms.base.sheets import Sheet
from separatrix.gui.experiment.also_testing import OtherTests
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.storage.atomic import Unwritable, making_folder, replacing_all
from separatrix.gui.experiment.sweeping import SweepResult
from separatrix.gui.export.algorithm_contents import model_file_name
from separatrix.gui.export.code import save_model
from separatrix.gui.export.contents import describe
from separatrix.gui.export.document import Document, Picture, Table
from separatrix.gui.export.figures import FIGURE_FORMATS, save_figure, usual_page
from separatrix.gui.export.report import REPORT_FORMATS, save_document
from separatrix.gui.export.tables import save_table
from separatrix.gui.results.predictions import prediction_sheet
from separatrix.gui.results.summary import coefficients
from separatrix.gui.results.tables import runs_sheet
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job, part
from separatrix.resources.translation import tr

Writer = Callable[[Path], Job[None] | None]


def write_bundle(
    loaded: Loaded,
    comparison: Comparison | None,
    folder: Path,
    overwrite: bool,
    sweep: SweepResult | None = None,
    others: OtherTests | None = None,
) -> Job[None]:
    document, comparison = yield from part(describe(loaded, comparison, sweep, others=others), 0, 0.2)
    writers = {folder / name: writer for name, writer in _writers(document, comparison).items()}
    try:
        if not overwrite and (taken := next((path for path in writers if path.exists()), None)):
            raise UserError(tr("{path} already exists. Choose another folder, or add --overwrite.", path=taken))
    except OSError as error:
        raise Unwritable(folder, error) from error
    share = 0.8 / len(writers)
    with making_folder(folder), replacing_all(writers) as drafts:
        for done, (path, write) in enumerate(writers.items()):
            yield (reached := 0.2 + share * done)
            if job := write(drafts[path]):
                yield from part(job, reached, min(reached + share, 1))


def _writers(document: Document, comparison: Comparison) -> dict[str, Writer]:
    writers: dict[str, Writer] = {f"report{suffix}": partial(save_document, document) for suffix in REPORT_FORMATS}
    sheets: dict[str, Sheet] = {"runs": runs_sheet(comparison)}
    for block in document.blocks:
        if isinstance(block, Table):
            sheets[block.name] = block.sheet
        elif isinstance(block, Picture):
            save = partial(save_figure, block.figures, usual_page(block.figures))
            writers |= {block.name + suffix: save for suffix in FIGURE_FORMATS}
    for index, run in enumerate(comparison.first_runs):
        if run.fit.model:
            stem = model_file_name(comparison, index)
            writers[f"{stem}.json"] = partial(save_model, run)
            sheets[f"{stem}-predictions"] = prediction_sheet(run)
            if weights := coefficients(run.fit.model, run.fold.training):
                sheets[f"{stem}-weights"] = weights
    return writers | {f"{name}.csv": partial(save_table, sheet) for name, sheet in sheets.items()}
