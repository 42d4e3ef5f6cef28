"""The report, as a Word document or one HTML page."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.folds import Loaded, load_tables
from separatrix.gui.experiment.storage.atomic import replacing
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.export.contents import describe
from separatrix.gui.export.document import Document, joined
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.outline import Outline, usual_sections
from separatrix.gui.export.web_page import web_page
from separatrix.gui.figures.styles import APP, Style
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job, part
from separatrix.resources.translation import QT_TR_NOOP, tr

REPORT_FORMATS = {".docx": QT_TR_NOOP("Word document"), ".html": QT_TR_NOOP("Web page")}

Subject = Path | tuple[Loaded, Comparison | None]  # a saved experiment, or an open one with any results that it has


def save_report(loaded: Loaded, comparison: Comparison | None, path: Path, style: Style = APP) -> Job[None]:
    return save_joint_report([(loaded, comparison)], Outline(), path, style)


def save_joint_report(subjects: Sequence[Subject], outline: Outline, path: Path, style: Style = APP) -> Job[None]:
    suffix_among(path, REPORT_FORMATS)  # before the long part
    sections = usual_sections(len(subjects)) if outline.sections is None else outline.sections
    documents, share = [], 0.5 / len(subjects)
    for done, subject in enumerate(subjects):
        documents.append((yield from part(_described(subject, sections), share * done, share * (done + 1))))
    document = joined(documents)
    document = replace(document, title=outline.title or document.title, author=outline.author or document.author)
    yield from part(save_document(document, path, style), 0.5, 1)


def _described(subject: Subject, sections: frozenset[str]) -> Job[Document]:
    if not isinstance(subject, Path):
        return (yield from describe(*subject, sections=sections))[0]
    experiment = read_experiment(subject)
    try:
        loaded = yield from part(load_tables(experiment), 0, 0.1)
        return (yield from part(describe(loaded, None, sections=sections), 0.1, 1))[0]
    except UserError as problem:
        raise UserError(tr("{name} could not be run. {problem}", name=subject.name, problem=problem)) from problem


def save_document(document: Document, path: Path, style: Style = APP) -> Job[None]:
    if suffix_among(path, REPORT_FORMATS) == ".docx":
        from separatrix.gui.export.word import word_file

        content = yield from word_file(document, style)
    else:
        content = yield from web_page(document, style)
    with replacing(path) as file:
        file.write(content)
