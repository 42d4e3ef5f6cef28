"""Writing files so that a failure leaves the old ones whole."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from separatrix.resources.errors import UserError
from separatrix.resources.system import is_held
from separatrix.resources.translation import QT_TR_NOOP, tr

_REFUSED = QT_TR_NOOP("{path} could not be written: {cause}. Nothing was changed; choose another place.")
_HELD = QT_TR_NOOP("{path} is open in another program, such as Excel. Close it there, and try again.")


class Unwritable(UserError):
    def __init__(self, path: Path, error: OSError) -> None:
        message = _HELD if is_held(path, error) else _REFUSED
        super().__init__(tr(message, path=path, cause=error.strerror or error))
        self.path, self.error = path, error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well."""
    target = path.resolve()
    draft = _beside(target, ".part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise Unwritable(path, error) from error
    finally:
        _remove([draft])


@contextmanager
def replacing_all(paths: Iterable[Path]) -> Iterator[dict[Path, Path]]:
    """A draft to write for each path, with its suffix. If the block ends well all take their places, or else none."""
    drafts = {path: _beside(path.resolve(), ".part" + path.suffix) for path in paths}
    try:
        yield drafts
        _move_in(drafts)
    except Unwritable as failure:
        meant = next((path for path, draft in drafts.items() if draft == failure.path), failure.path)
        raise Unwritable(meant, failure.error) from failure
    finally:
        _remove(drafts.values())


@contextmanager
def making_folder(folder: Path) -> Iterator[None]:
    """The folders that this makes are removed again if the block fails."""
    with ExitStack() as undo:
        try:
            for each in reversed([folder, *folder.parents]):
                if not each.is_dir():
                    each.mkdir()
                    undo.callback(_remove_folder, each)
        except OSError as error:
            raise Unwritable(folder, error) from error
        yield
        undo.pop_all()


def _move_in(drafts: dict[Path, Path]) -> None:
    """The old files wait under other names until the last new one is in place."""
    old: list[Path] = []
    with ExitStack() as undo:
        for path, draft in drafts.items():
            target = path.resolve()
            try:
                if target.is_dir():
                    raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
                if target.exists():
                    shutil.copymode(target, draft)
                    old.append(target.replace(_beside(target, f".old-{target.name}")))
                    undo.callback(_put_back, old[-1], target)
                else:
                    undo.callback(_remove, [target])
                draft.replace(target)
            except OSError as error:
                raise Unwritable(path, error) from error
        undo.pop_all()
    _remove(old)


def _put_back(old: Path, target: Path) -> None:
    try:
        old.replace(target)
    except OSError as error:
        raise UserError(
            tr(
                "Writing failed, and {path} could not be put back: {cause}. Its old contents are in {old}.",
                path=target,
                cause=error.strerror or error,
                old=old,
            )
        ) from error


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(f".separatrix-{uuid4().hex}{suffix}")


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            try:
                path.unlink()
            except PermissionError:  # Windows keeps a file that is marked read-only
                path.chmod(0o600)
                path.unlink()


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
