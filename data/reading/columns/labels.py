"""The class column: one name for each class."""

import unicodedata
from dataclasses import replace
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.cells import MISSING_WORDS, plain
from separatrix.data.reading.limits import MAX_CLASSES
from separatrix.data.reading.phrases import on_lines, quoted
from separatrix.data.reading.raw import NO_WORD, RawColumn, RawTable, Words
from separatrix.data.table import Column
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_RARE = 2


def class_column(raw: RawColumn, name: str, table: RawTable, tidy: bool | None) -> Column:
    """`raw` is as it was written. Whether it is tidied goes into the table's `read_as`, if it makes a difference."""
    _check(raw.as_meant(), name)
    values, texts = raw.categorised()
    present = ~np.isnan(values)
    indices = values[present].astype(np.intp)
    counts = dict(zip(texts, np.bincount(indices).tolist(), strict=True))
    gaps = [text for text in texts if text in MISSING_WORDS]
    groups = _spellings([text for text in texts if text not in gaps], raw.words)
    if gaps or len(groups) < len(texts):
        settled = _are_slips(groups, gaps, counts, table) if tidy is None else tidy
        if not settled:
            slips = {group[0]: group for group in groups if tidy is None and len(_common_spellings(group, counts)) == 1}
            merged = {text for group in slips.values() for text in group[1:]}
            groups, gaps = [slips.get(text, [text]) for text in texts if text not in merged], []
        if settled or len(groups) == len(texts):  # neither choice gives a mixture
            table.read_as = replace(table.read_as, tidy_labels=settled)
    names = [_usual_spelling(group, counts, raw.words) for group in groups]
    for group, usual in zip(groups, names, strict=True):
        if len(group) > 1:
            table.notes.append(tr("The labels {labels} were merged as “{name}”.", labels=quoted(group), name=usual))
    codes = {text: code for code, group in enumerate(groups) for text in group}
    values[present] = np.array([codes.get(text, np.nan) for text in texts])[indices]
    if gaps:
        lines = on_lines(table.lines[present & np.isnan(values)])
        table.notes.append(tr("{labels} was read as no label ({lines}).", labels=quoted(gaps), lines=lines))
    _point_out_slips(values, names, [sum(counts[text] for text in group) for group in groups], table)
    return Column(name, values, "class", tuple(names))


def for_guessing(raw: RawColumn, tidy: bool | None) -> RawColumn:
    """A column as it is meant, unless NA is one of its codes."""
    meant = raw.as_meant()
    keeps_na = (
        meant is not raw and not tidy and raw.distinct_count <= MAX_CLASSES and _is_na_a_code(raw.categorised()[1])
    )
    return raw if keeps_na else meant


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
        raise UserError(too_many_classes(raw, name))


def too_many_classes(raw: RawColumn, name: str) -> str:
    return tr(
        "The column “{name}” has {count:,} different values, and the limit is {limit} classes. "
        "Choose another column as the class.",
        name=name,
        count=raw.distinct_count,
        limit=MAX_CLASSES,
    )


def _number(text: str, words: Words) -> str | None:
    """1.1 for 1.10, where a column has both."""
    meaning = words.meanings.get(words.codes.get(text, NO_WORD), np.nan)
    return None if np.isnan(meaning) else plain(meaning)


def _spellings(texts: list[str], words: Words) -> list[list[str]]:
    # In a set of handwritten letters, "a" and "A" are two classes.
    alphabet = sum(len(text) == 1 for text in texts) > 12
    groups: dict[str, list[str]] = {}
    for text in texts:
        key = text if alphabet else _unpunctuated(text).casefold()
        groups.setdefault(_number(text, words) or key or text, []).append(text)
    return list(groups.values())


def _usual_spelling(group: list[str], counts: dict[str, int], words: Words) -> str:
    usual = max(group, key=counts.__getitem__)
    return (_number(usual, words) or usual) if len(group) > 1 else usual


def _are_slips(groups: list[list[str]], gaps: list[str], counts: dict[str, int], table: RawTable) -> bool:
    """Whether odd labels are only careless typing. Where they may be classes, they are kept or asked about."""
    rivals = [common for group in groups if len(common := _common_spellings(group, counts)) > 1]
    if rivals and all(any(map(_is_code, common)) for common in rivals):
        labels = quoted([text for common in rivals for text in common])
        table.doubts.append(tr("{labels} were kept as different classes. Check the labels.", labels=labels))
        return False
    if gaps and (_is_na_a_code(list(counts)) or len(groups) < 2):
        table.doubts.append(
            tr("{labels} was read as a class, but it could mean none. Check the labels.", labels=quoted(gaps))
        )
        return False
    usual_size = sum(counts.values()) / len(counts)
    if frequent := [gap for gap in gaps if counts[gap] > max(_RARE, usual_size / 4)]:
        table.doubts.append(
            tr("{labels} was read as no label, but it could be a class. Check the labels.", labels=quoted(frequent))
        )
    return True


def _is_na_a_code(texts: list[str]) -> bool:
    """As beside EU and AS."""
    return "NA" in texts and 2 * sum(len(text) == 2 and text.isupper() for text in texts) > len(texts) + 1


def _common_spellings(group: list[str], counts: dict[str, int]) -> list[str]:
    most = max(counts[text] for text in group)
    return list(
        {
            _unpunctuated(text): text
            for text in group
            if counts[text] == most or (counts[text] > 1 and 10 * counts[text] > most)
        }.values()
    )


def _unpunctuated(text: str) -> str:
    return unicodedata.normalize("NFKC", text).rstrip(".;").replace("_", " ")


def _is_code(text: str) -> bool:
    """Such as Ab, AaBb or 1.10, where each sign counts. Setosa and SETOSA are one word."""
    letters = sum(map(str.isalpha, text))
    return letters <= 2 or text not in (text.lower(), text.upper(), text.title(), text.capitalize())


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
