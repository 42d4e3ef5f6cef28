"""Writing a file so that a failure leaves the old one whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from resources.problem import Problem
from resources.translation import tr


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well."""
    target = path.resolve()
    draft = target.with_name(f".separatrix-{uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def unwritable(path: Path, error: OSError) -> Problem:
    return Problem(
        tr(
            "{path} could not be written: {cause}. Nothing was changed; choose another place.",
            path=path,
            cause=error.strerror or error,
        )
    )
