"""The class column: one name for each class."""

import unicodedata
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.limits import MAX_CLASSES
from separatrix.data.reading.phrases import on_lines, quoted
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.table import Column
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_RARE = 2


def class_column(raw: RawColumn, name: str, table: RawTable) -> Column:
    _check(raw, name)
    values, texts = raw.categorised()
    present = ~np.isnan(values)
    indices = values[present].astype(np.intp)
    counts = np.bincount(indices)
    groups = _spellings(texts)
    merged = np.empty(len(texts))
    names = []
    for code, group in enumerate(groups):
        merged[group] = code
        names.append(texts[max(group, key=lambda index: counts[index])])
        if len(group) > 1:
            spellings = quoted([texts[index] for index in group])
            table.notes.append(tr("The labels {labels} were merged as “{name}”.", labels=spellings, name=names[-1]))
    values[present] = merged[indices]
    _point_out_slips(values, names, [int(counts[group].sum()) for group in groups], table)
    return Column(name, values, "class", tuple(names))


def class_of_parts(name: str, table: RawTable) -> Column:
    names = list(dict.fromkeys(part for part, _ in table.parts))
    if len(names) > MAX_CLASSES:
        raise UserError(tr("There are more than {limit} classes. Open fewer files.", limit=MAX_CLASSES))
    codes = np.array([names.index(part) for part, _ in table.parts], float)
    return Column(name, np.repeat(codes, [rows for _, rows in table.parts]), "class", tuple(names))


def _check(raw: RawColumn, name: str) -> None:
    if not raw.filled_count:
        raise UserError(tr("The column “{name}” is empty. Choose another column as the class.", name=name))
    count = raw.distinct_count
    if raw.is_numeric and not raw.is_whole and count > min(10, max(2, raw.filled_count // 2)):
        raise UserError(
            tr(
                "The column “{name}” is continuous, with {count:,} different values. Choose a column of classes.",
                name=name,
                count=count,
            )
        )
    if count > MAX_CLASSES:
        raise UserError(
            tr(
                "The column “{name}” has {count:,} different values, and the limit is {limit} classes. "
                "Choose another column as the class.",
                name=name,
                count=count,
                limit=MAX_CLASSES,
            )
        )


def _spellings(texts: list[str]) -> list[list[int]]:
    # In a set of handwritten letters, "a" and "A" are two classes.
    alphabet = sum(len(text) == 1 for text in texts) > 12
    groups: dict[str, list[int]] = {}
    for index, text in enumerate(texts):
        key = text if alphabet else unicodedata.normalize("NFKC", text).casefold().rstrip(".;").replace("_", " ")
        groups.setdefault(key or text, []).append(index)
    return list(groups.values())


def _point_out_slips(values: NDArray[np.float64], names: list[str], counts: list[int], table: RawTable) -> None:
    common = [name for name, count in zip(names, counts, strict=True) if count >= 5 * _RARE]
    for code, (name, count) in enumerate(zip(names, counts, strict=True)):
        if count > _RARE or len(common) * 2 < len(names):
            continue
        lines = on_lines(table.lines[values == code])
        similar = get_close_matches(name[:100], common, 1, 0.7) or [other for other in common if other.startswith(name)]
        table.notes.append(
            tr("The class “{name}” ({lines}) may be a slip for “{other}”.", name=name, lines=lines, other=similar[0])
            if similar
            else tr("The class “{name}” is very rare ({lines}). Check that it is meant.", name=name, lines=lines)
        )
