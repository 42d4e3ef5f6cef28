"""What a command prints, and the status that it ends with."""

import errno
import json
import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from separatrix.resources.errors import UserError

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second on Windows


@dataclass(frozen=True)
class Output:
    content: str | dict[str, Any] | list[dict[str, Any]]  # a sentence, or what is printed as JSON
    status: int = 0

    def show(self) -> None:
        if sys.stdout is None:  # a windowed program on Windows
            return
        text, encoding = self.content, sys.stdout.encoding
        if not isinstance(text, str):
            # Names stay readable wherever the terminal can show them.
            text = json.dumps(plain(text), indent=2, ensure_ascii=not encoding.lower().startswith("utf"))
        try:
            print(encodable(text, encoding), flush=True)
        except OSError as error:
            if error.errno not in _CLOSED_PIPE:
                raise
            # A reader such as `head` has seen enough. Python would try once more as it ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def plain(value: Any) -> Any:
    """In JSON's own types, which have no NaN and no infinity."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    return value


def encodable(text: str, encoding: str = "utf-8") -> str:
    """A file's name may hold bytes that are no text, as when an archive was made on another system."""
    return text.encode(encoding, "backslashreplace").decode(encoding)


def require_free(path: Path, overwrite: bool) -> None:
    if os.path.lexists(path) and not overwrite:
        raise UserError(f"{path} already exists. Choose another name, or add --overwrite.")
