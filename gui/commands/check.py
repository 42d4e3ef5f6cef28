"""`separatrix check` and `separatrix starter`"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from separatrix.data.source import Files
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.check import check
from separatrix.gui.checking.reading import MOST_BYTES, answer_of_text, answer_to, decoded
from separatrix.gui.checking.starters import starter_files
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.commands.batch import Batch, Result
from separatrix.gui.commands.marks import require_place, save_marks
from separatrix.gui.commands.output import Output, require_free
from separatrix.gui.commands.submissions import Submissions
from separatrix.gui.experiment.folds import Loaded, SplitPlan, load_tables
from separatrix.gui.experiment.running import Run, completed
from separatrix.gui.experiment.storage.atomic import making_folder, replacing, replacing_all
from separatrix.gui.experiment.storage.file import read_experiment, settings_table
from separatrix.gui.results.checksum import checksums
from separatrix.gui.results.verdicts import verdict_fields
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

STANDARD_INPUT = Path("-")
MOST_SECONDS = 86_400
AT_ONCE = min((os.cpu_count() or 1) + 1, 8)  # one more than the cores, since a program may be asleep


def check_answers(
    experiment: Path, answers: Sequence[Path], seconds: float | None, csv: Path | None, overwrite: bool
) -> Output:
    if seconds is not None and not 0 < seconds <= MOST_SECONDS:
        raise UserError(f"--seconds must be above 0, and at most {MOST_SECONDS:,}.")
    if csv:
        require_place(csv, overwrite)
    loaded, run = _shown_run(experiment)
    submissions = Submissions([experiment, *_data_files(loaded), *filter(None, [csv])])
    batch = Batch.of(answers, submissions.inside)
    names = {file: name.as_posix() for file, name in batch.short_names().items()} | submissions.names

    def work(path: Path) -> Result:
        if path != STANDARD_INPUT and not os.path.lexists(path):
            raise UserError(f"There is no file {path}. Check its name and folder.")
        if problem := submissions.problems.get(path):
            return verdict_fields(run, Verdict(False, problem))
        return _checked(run, path, seconds)

    results = batch.results(work, AT_ONCE)
    results = [{"file": str(file), "name": names[file]} | each for file, each in zip(batch.files, results, strict=True)]
    if csv:
        task = {"algorithm": run.algorithm.key, "settings": settings_table(run.algorithm), **checksums(loaded)}
        save_marks([result | task for result in results], csv)
    return batch.output(results)


def write_starter(experiment: Path, language: str, folder: Path, overwrite: bool) -> Output:
    texts = {folder / name: text for name, text in starter_files(_shown_run(experiment)[1], language).items()}
    for path in texts:
        require_free(path, overwrite)
    with making_folder(folder), replacing_all(texts) as drafts:
        for path, text in texts.items():
            with replacing(drafts[path]) as file:
                file.write(text.encode())
    return Output(f"Wrote {', '.join(map(str, texts))}.")


def _shown_run(path: Path) -> tuple[Loaded, Run]:
    """That of the model and the split which the window opens on."""
    loaded = finish(load_tables(read_experiment(path)))
    run = finish(completed(SplitPlan(loaded).fold(loaded.experiment.split), loaded.experiment.model))
    if run.problem:
        raise UserError(f"{path.name} gives no result to check against. {run.problem}")
    return loaded, run


def _data_files(loaded: Loaded) -> list[Path]:
    sources = loaded.experiment.source, loaded.experiment.test_file and loaded.experiment.test_file.source
    return [path for source in sources if isinstance(source, Files) for path in source.paths]


def _checked(run: Run, path: Path, seconds: float | None) -> Result:
    stopped = ""
    try:
        answer = _answer(run, path, seconds)
        stopped = answer.cut_short
        verdict = finish(check(run, answer))
    except UserError as problem:  # the answer is at fault, and not the command
        verdict = Verdict(False, str(problem))
    return verdict_fields(run, verdict, stopped)


def _answer(run: Run, path: Path, seconds: float | None) -> Answer:
    if path != STANDARD_INPUT:
        return finish(answer_to(run, path, seconds))
    return answer_of_text(decoded(sys.stdin.buffer.read(MOST_BYTES + 1)), "Standard input")
