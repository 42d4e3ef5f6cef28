"""The report, as a Word document or one HTML page."""

from pathlib import Path

from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.storage.atomic import replacing
from separatrix.gui.export.contents import describe
from separatrix.gui.export.document import Document
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.web_page import web_page
from separatrix.gui.figures.styles import APP, Style
from separatrix.resources.jobs import Job, part
from separatrix.resources.translation import QT_TR_NOOP

REPORT_FORMATS = {".docx": QT_TR_NOOP("Word document"), ".html": QT_TR_NOOP("Web page")}


def save_report(loaded: Loaded, comparison: Comparison | None, path: Path, style: Style = APP) -> Job[None]:
    suffix_among(path, REPORT_FORMATS)  # before the long part
    document, _ = yield from part(describe(loaded, comparison), 0, 0.5)
    yield from part(save_document(document, path, style), 0.5, 1)


def save_document(document: Document, path: Path, style: Style = APP) -> Job[None]:
    if suffix_among(path, REPORT_FORMATS) == ".docx":
        from separatrix.gui.export.word import word_file

        content = yield from word_file(document, style)
    else:
        content = yield from web_page(document, style)
    with replacing(path) as file:
        file.write(content)
