"""The open experiment, with its undo stack. Every edit comes through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from separatrix.data.samples import require_classes
from separatrix.data.source import Files
from separatrix.data.table import Table
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import Loaded, load_tables, needs_reading
from separatrix.gui.experiment.storage.file import experiment_in, read_text
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

MOST_UNDO_STEPS = 500
MOST_UNDO_CELLS = 25_000_000  # in the tables that only the undo stack still holds


@dataclass(eq=False)
class Document:
    """Where an experiment is saved. Undoing an Open brings back the old one, so Save never hits the wrong file."""

    path: Path | None
    saved: Experiment | None = None
    text: str = ""  # of its file, as last read or written
    files_last: bool = True  # pasted cells have no lasting file


@dataclass(frozen=True)
class Entry:
    loaded: Loaded
    document: Document

    @property
    def unsaved(self) -> bool:
        """Looking about, by another view or a probe, is not work to lose."""
        saved = self.document.saved
        return saved is None or self.loaded.experiment.work != saved.work


class Session(QObject):
    changed = Signal()
    opened = Signal()  # just before `changed`, when the data is new
    arrived = Signal()  # after `changed`, when something had to be read
    released = Signal(object)  # a Document that the user has agreed to leave, just before it is left
    refused = Signal(object, object)  # a UserError, and the experiment that met it, if any

    def __init__(self, loaded: Loaded, parent: QObject) -> None:
        super().__init__(parent)
        self._entries, self._position = [Entry(loaded, Document(None, loaded.experiment))], 0
        self._gesture: object = None
        self._arriving: Experiment | None = None
        self._destination: tuple[Document | None, bool] = None, False  # its document if new, and whether unsaved
        self._leaving: Entry | None = None
        self._carrying = False
        self.may_discard: Callable[[], bool] = lambda: True
        self.loader, self.rereader = Worker(self), Worker(self)
        self.rereader.done.connect(self._reread)
        self.loader.news.connect(self._note_arriving)
        self.loader.done.connect(self._arrived)
        self.loader.failed.connect(self._not_arrived)
        self.loader.cancelled.connect(self.changed)

    @property
    def entry(self) -> Entry:
        return self._entries[self._position]

    @property
    def loaded(self) -> Loaded:
        return self.entry.loaded

    @property
    def experiment(self) -> Experiment:
        return self.loaded.experiment

    @property
    def table(self) -> Table:
        return self.loaded.table

    @property
    def document(self) -> Document:
        return self.entry.document

    @property
    def unsaved(self) -> bool:
        return self.entry.unsaved

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self._position < len(self._entries) - 1

    def open(self, experiment: Experiment | Path, path: Path | None = None, unsaved: bool = False) -> Document | None:
        """Turn to other data, saved at `path` if given. What is open stays until the new has been found usable."""
        # Settings tried on built-in data are an undo away. Anything of the user's own is asked about.
        now, saved = self.experiment, self.document.saved
        source = now.source
        own_data = isinstance(source, Files) or (isinstance(source, Table) and len(source) > 0)
        # A lesson and its answers that go along to the new data are not lost, and stay as unsaved as they were.
        self._carrying = isinstance(experiment, Experiment) and any(now.writing) and experiment.writing == now.writing
        if saved and self._carrying:
            saved = saved.with_writing_of(now)
        precious = own_data or now.test_file or self.document.path
        loses = saved is None or saved.writing != now.writing or (precious and saved.work != now.work)
        if loses and not self.may_discard():
            self.changed.emit()  # the control that asked shows the old choice again
            return None
        self._leaving, document = self.entry, Document(path, files_last=not unsaved)
        self._load(experiment, document, unsaved)
        return document

    def retry(self, experiment: Experiment) -> None:
        """Read again what was last refused, in a mended form."""
        document = self._destination[0]
        self._load(experiment, document, unsaved=self._destination[1] or bool(document and document.path))

    def reread(self) -> None:
        """Load the tables again in place, since their names and notes are in the language of the moment."""
        self.rereader.start(load_tables(self.experiment))

    def _reread(self, loaded: Loaded) -> None:
        if loaded.experiment is self.experiment and loaded.table.checksums == (old := self.table).checksums:
            self._entries = [
                replace(entry, loaded=replace(entry.loaded, table=loaded.table)) if entry.loaded.table is old else entry
                for entry in self._entries
            ]
            self.changed.emit()

    def edit(self, experiment: Experiment, gesture: object = None) -> None:
        """Edits in a row that share a `gesture`, such as one drag, are undone together."""
        if experiment == self.experiment:
            return
        experiment = experiment.after(self.experiment)
        if needs_reading(experiment, self.loaded):
            self._load(experiment, None)
        else:
            self._push(Entry(finish(load_tables(experiment, self.loaded)), self.document), gesture)

    def change(self, **values: Any) -> None:
        self.edit(replace(self.experiment, **values))

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """A UserError ends the block, and is shown."""
        try:
            yield
        except UserError as problem:
            self.refused.emit(problem, None)

    def undo(self) -> None:
        self._go_to(self._position - 1)

    def redo(self) -> None:
        self._go_to(self._position + 1)

    def mark_saved(self, path: Path, text: str) -> None:
        self.document.path, self.document.saved, self.document.text = path, self.experiment, text
        self.changed.emit()

    def _go_to(self, position: int) -> None:
        if 0 <= position < len(self._entries):
            before, self._position, self._gesture = self.document, position, None
            self._announce(before)

    def _push(self, entry: Entry, gesture: object = None) -> None:
        before, continues = self.document, gesture is not None and gesture == self._gesture
        entries = [*self._entries[: self._position + (not continues)], entry][-MOST_UNDO_STEPS:]
        cells, seen = 0, {entry.loaded.table}
        for index in reversed(range(len(entries) - 1)):
            table = entries[index].loaded.table
            cells += len(table) * len(table.columns) * (table not in seen)
            seen.add(table)
            if cells > MOST_UNDO_CELLS and index < len(entries) - 2:
                entries = entries[index + 1 :]
                break
        self._entries, self._position, self._gesture = entries, len(entries) - 1, gesture
        self._announce(before)

    def _announce(self, before: Document) -> None:
        if self.document is not before:
            self.opened.emit()
        self.changed.emit()

    def _load(self, experiment: Experiment | Path, document: Document | None, unsaved: bool = False) -> None:
        self._arriving, self._destination = None, (document, unsaved)
        self.loader.start(_usable(experiment, None if document else self.loaded))

    def _note_arriving(self, news: object) -> None:
        if isinstance(news, Experiment):
            self._arriving = news
        elif isinstance(news, str) and (document := self._destination[0]):
            document.text = news

    def _arrived(self, loaded: Loaded) -> None:
        document, unsaved = self._destination
        if document and not unsaved:
            document.saved = loaded.experiment
        if document and self._carrying:
            loaded = replace(loaded, experiment=loaded.experiment.with_writing_of(self.experiment))
            as_saved = self.document.saved or Experiment(loaded.experiment.source)
            document.saved = document.saved and document.saved.with_writing_of(as_saved)
        if document and self._leaving is self.entry:  # work done since the question was not given up
            self.released.emit(self.document)
        self._push(Entry(loaded, document or self.document))
        self.arrived.emit()

    def _not_arrived(self, problem: UserError) -> None:
        self.changed.emit()
        self.refused.emit(problem, self._arriving)


def _usable(wanted: Experiment | Path, known: Loaded | None) -> Job:
    saved = isinstance(wanted, Path)
    if isinstance(wanted, Path):
        yield (text := read_text(wanted))
        wanted = experiment_in(text, wanted)
    yield (experiment := wanted)
    loaded = yield from load_tables(experiment, known)
    # Points of one's own may be too few as yet, but a file that is new here must hold something to work on.
    if isinstance(experiment.source, Files) and (known is None or known.table is not loaded.table):
        if loaded.table.label is None and not saved:
            return replace(loaded, experiment=loaded.experiment.for_clustering())
        if experiment.supervised:
            require_classes(loaded.table)
    return loaded
