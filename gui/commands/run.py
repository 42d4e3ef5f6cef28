"""`separatrix run`"""

from collections.abc import Sequence
from contextvars import Context
from pathlib import Path

from separatrix.gui.commands.batch import Batch, Result, files_under
from separatrix.gui.commands.marks import require_place, save_marks
from separatrix.gui.commands.output import Output
from separatrix.gui.experiment.also_testing import run_other_tests
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.storage.file import SUFFIX, TOML_SUFFIX, is_experiment, read_experiment
from separatrix.gui.experiment.sweeping import run_sweep
from separatrix.gui.results.checksum import checksums
from separatrix.gui.results.outcome import outcome
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import aside, finish

ONLY_IN_JSON = ("tables", "runs")


def run(paths: Sequence[Path], out: Path | None = None, csv: Path | None = None, overwrite: bool = False) -> Output:
    if csv:
        require_place(csv, overwrite)
    batch = Batch.of(paths, _experiments_in)
    places = batch.short_names()

    def work(path: Path) -> Result:
        folder = out / places[path] if out and not batch.single else out
        # Each file is a job of its own, so that many small ones do not add up to a wait for the compiler.
        return Context().run(_result, path, folder, overwrite)

    results = batch.results(work)
    if csv:
        save_marks([_row(result) for result in results], csv)
    return batch.output(results)


def _experiments_in(folder: Path) -> list[Path]:
    if not (found := list(filter(is_experiment, files_under(folder)))):
        raise UserError(f"There is no experiment file in {folder}. Their names end in {SUFFIX} or {TOML_SUFFIX}.")
    return found


def _result(path: Path, out: Path | None, overwrite: bool) -> Result:
    loaded = finish(load_tables(read_experiment(path)))
    experiment, hashing = loaded.experiment, aside(checksums, loaded, daemon=True)
    comparison = finish(compare(SplitPlan(loaded), experiment.models, figures=out is not None))
    sweep = finish(run_sweep(comparison.plan, experiment)) if experiment.sweep else None
    others = finish(run_other_tests(loaded, comparison.models))
    result = outcome(loaded, comparison, sweep, others)
    if out:
        from separatrix.gui.export.bundle import write_bundle

        finish(write_bundle(loaded, comparison, out, overwrite, sweep, others))
    answers = [{"question": question, "answer": answer} for question, answer in experiment.answered]
    return {"name": experiment.student or None, **hashing.result(), "answers": answers, **result}


def _row(result: Result) -> Result:
    """Each model's fields, and each answer, under its number."""
    models = [{key: each[key] for key in each if key not in ONLY_IN_JSON} for each in result.get("models", ())]
    answers = [each["answer"] for each in result.get("answers", ())]
    numbered = {"answers": answers, "models": models}
    return result | {key: dict(enumerate(items, 1)) for key, items in numbered.items()}
