"""Samples in one file and their labels in another."""

from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np
import pandas as pd

from separatrix.data.reading.columns.guess import is_id, looks_like_class
from separatrix.data.reading.layout.one_hot import as_one_column, one_hot_length
from separatrix.data.reading.layout.stack import combined, end_to_end
from separatrix.data.reading.layout.transposing import turned
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.reading.vocabulary import class_likeness
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def join_labels(tables: list[RawTable]) -> list[RawTable]:
    """Each table of samples with its labels as a last column. Tables that are no such pairs are left as they are."""
    if len(tables) % 2:
        return tables
    alike = len({len(table.columns) for table in tables}) == 1
    samples, labels = [], []
    for table in tables:
        found = _as_labels(table)
        if found is None or (alike and not looks_like_class(found.columns[-1])):
            samples.append(table)
        else:
            labels.append(found)
    if not alike and not samples:  # one feature, beside labels in a row or in one-hot columns
        samples = [table for table in labels if not looks_like_class(table.columns[-1])]
        labels = [table for table in labels if looks_like_class(table.columns[-1])]
    # Tables of one width could also be a class each.
    if len(samples) != len(labels) or (alike and not all(_fits(each, samples) for each in labels)):
        return tables
    pairs = []
    for table in samples:
        merits = [_merit(table, each) for each in labels]
        partner = labels.pop(merits.index(max(merits)))
        pairs.append(pair := _joined(table, partner))
        if alike or merits.count(max(merits)) > 1:
            pair.doubts.append(
                tr("{labels} may not be the labels of {samples}. Check that.", labels=partner.name, samples=table.name)
            )
    return pairs


def _fits(labels: RawTable, samples: list[RawTable]) -> bool:
    return any(len(labels.lines) in (len(table.lines), len(table.columns)) for table in samples)


def _as_labels(table: RawTable) -> RawTable | None:
    """Labels are one row, one column or one-hot columns, perhaps after a column of ids."""
    if table.picture:
        return None
    if len(table.lines) == 1 and not table.has_names:
        row = turned(table)
        return row if row.columns[0].is_whole else None
    columns = table.columns
    ids = columns[:1] if len(columns) > 1 and is_id(columns[0], 0, table.has_names) else []
    rest = columns[len(ids) :]
    if len(rest) == 1:
        return table if not ids or looks_like_class(rest[0]) else None
    return replace(table, columns=[*ids, as_one_column(rest)]) if one_hot_length(rest) == len(rest) else None


def _merit(samples: RawTable, labels: RawTable) -> tuple[bool, float]:
    return len(samples.lines) == len(labels.lines), SequenceMatcher(None, samples.name, labels.name).ratio()


def _joined(samples: RawTable, labels: RawTable) -> RawTable:
    label, count = labels.columns[-1], len(labels.lines)
    names = {"samples": samples.name, "labels": labels.name}
    notes = [tr("The classes of {samples} were read from {labels}.", **names)]
    if samples.has_names and not labels.has_names and count == len(samples.lines) + 1 and label.text(0) == "0":
        label = label.take(np.arange(count) > 0)  # pandas heads a nameless column with 0
        notes.append(tr("The first row of {labels} was read as its header.", labels=labels.name))
    elif count == len(samples.lines) - 1 and _is_headed_by_a_label(labels):
        first = RawColumn("", np.array([np.nan]), np.array([label.words.code(label.name)], np.int32), label.words)
        label = end_to_end([first, label])
        labels.doubts.append(tr("The first row was read as data, but it could be a header. Check the header."))
    elif count != len(samples.lines) and count == len(samples.columns) and not (samples.has_names or samples.picture):
        samples = turned(samples)
        notes.append(tr("Each column of {samples} was read as a sample.", samples=samples.name))
    elif count != len(samples.lines):
        raise UserError(
            tr(
                "{samples} has {rows:,} rows and {labels} has {count:,} labels. Give each sample one label.",
                rows=len(samples.lines),
                count=count,
                **names,
            )
        )
    elif len(labels.columns) > 1:
        label = _in_order_of(samples, labels)
    # The labels that a file is opened with outrank any that it holds.
    columns = [replace(each, declared="ignored") if each.declared == "class" else each for each in samples.columns]
    label = replace(label, name="" if label.name == "0" else label.name, declared="class")
    labels = replace(labels, format=samples.format)  # the account is of the samples; a note names the labels' file
    pair = combined([samples, labels], samples.name, [*columns, label], samples.lines)
    return replace(
        pair, read_as=replace(pair.read_as, rearranged=True), notes=[*notes, *pair.notes], picture=samples.picture
    )


def _is_headed_by_a_label(labels: RawTable) -> bool:
    """A first word that never recurs is taken for a header."""
    label, *others = labels.columns
    return bool(label.name) and not (others or label.is_numeric or class_likeness(label.name))


def _in_order_of(samples: RawTable, labels: RawTable) -> RawColumn:
    """Where both files have the ids, they decide which label is whose."""
    ids, label = labels.columns
    key = next((column for column in samples.columns if ids.name and column.name == ids.name), samples.columns[0])
    theirs, ours = (pd.Index([column.text(row) for row in range(len(samples.lines))]) for column in (ids, key))
    if theirs.is_unique and (rows := theirs.get_indexer(ours)).min() >= 0 and ours.is_unique:
        return replace(label, numbers=label.numbers[rows], codes=None if label.codes is None else label.codes[rows])
    if is_id(key, 0, samples.has_names):
        labels.doubts.append(tr("Its ids are not those of the samples, so the rows were matched in order. Check that."))
    return label
