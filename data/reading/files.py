"""Files or pasted text → one table."""

import io
from collections.abc import Generator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from data.table import Column, ReadOptions, Table

_AUTOMATIC = ReadOptions()


def read_files(paths: Sequence[Path], options: ReadOptions = _AUTOMATIC) -> Generator[float, None, Table]:
    return (yield from read_text(paths[0].read_text(), paths[0].stem, options))


def read_text(text: str, name: str, options: ReadOptions = _AUTOMATIC) -> Generator[float, None, Table]:
    yield 0.0
    frame = pd.read_csv(io.StringIO(text))
    *names, label = frame.columns
    columns = [Column(name, frame[name].to_numpy(float)) for name in names]
    columns.append(Column.of_text(label, map(str, frame[label]), "class"))
    return Table(name, tuple(columns), np.arange(len(frame)) + 2)


def preview_lines(path: Path, options: ReadOptions = _AUTOMATIC) -> list[str]:
    return path.read_text().splitlines()[:40]
