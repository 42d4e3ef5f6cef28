"""Raw columns and their roles → the finished table, with its account."""

from collections.abc import Generator
from dataclasses import replace

import numpy as np

from separatrix.data.reading.columns.labels import class_column, class_of_parts, for_guessing
from separatrix.data.reading.columns.roles import assign_roles, unique_name
from separatrix.data.reading.grid import lies_flat
from separatrix.data.reading.phrases import on_lines
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.table import Column, ReadOptions, Role, Table
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_NOTES = 30


def assemble(raw: RawTable, options: ReadOptions) -> Generator[float, None, Table]:
    written, raw.columns = raw.columns, [for_guessing(column, options.tidy_labels) for column in raw.columns]
    assigned = yield from assign_roles(raw, written, options)
    if not options.roles and not any(role in ("feature", "category") for role in assigned.roles):
        raise UserError(tr("No column of features was found. Check the separator, and that each row is one sample."))
    columns = []
    for index, (name, role) in enumerate(zip(assigned.names, assigned.roles, strict=True)):
        if role == "class":
            columns.append(_in_place_of(written[index], class_column(written[index], name, raw, options.tidy_labels)))
        else:
            columns.append(_column(raw.columns[index], name, role, raw))
        yield 1.0
    position = next((index for index, column in enumerate(columns, 1) if column.role == "class"), None)
    if position is not None:
        source = tr("class in column {number}", number=position)
    elif options.label == 0:
        source = tr("no class")
    else:
        columns.append(class_of_parts(unique_name("class", [column.name for column in columns]), raw))
        source = (
            tr("class from the name of each file, sheet or variable") if len(raw.parts) > 1 else tr("no class column")
        )
        if len(raw.parts) == 1:
            raw.notes.append(tr("No class column was found."))
            is_flat = len(raw.lines) > 1 and lies_flat(len(raw.lines), len(raw.columns))
            if is_flat and not raw.has_names and options.transposed is None:
                raw.doubts.append(
                    tr("Each row was read as a sample. If the samples are the columns, read the table transposed.")
                )
    if raw.read_as.tidy_labels and any("NA" in column.categories for column in columns):
        raw.read_as = replace(raw.read_as, tidy_labels=None)  # saved as a choice, it would reach that column too
    notes = raw.notes[:_NOTES]
    if len(raw.notes) > _NOTES:
        notes.append(tr("There are {count:,} more notes like these.", count=len(raw.notes) - _NOTES))
    return Table(
        raw.name,
        tuple(columns),
        raw.lines,
        account=_account(raw, columns, source),
        notes=tuple(notes),
        doubts=tuple(raw.doubts),
        read_as=replace(raw.read_as, label=0 if options.label == 0 else position, roles=options.roles),
        class_choices=assigned.class_choices,
        class_is_open=assigned.class_is_open,
        sheets=raw.sheets,
        picture=raw.picture,
    )


def _in_place_of(raw: RawColumn, column: Column) -> Column:
    """The raw columns are parts of one array, which is held whole as long as any of them is."""
    if raw.numbers.dtype != column.values.dtype:
        return column
    raw.numbers[:] = column.values
    return replace(column, values=raw.numbers)


def _column(raw: RawColumn, name: str, role: Role, table: RawTable) -> Column:
    if role == "category" or (role == "ignored" and not raw.is_numeric):
        values, texts = raw.categorised()
        return Column(name, values, role, tuple(texts))
    if role == "feature" and not raw.number_count:
        raise UserError(tr("The column “{name}” holds no numbers. Make it a category, or leave it out.", name=name))
    if raw.numbers.dtype.kind != "f":
        return Column(name, raw.numbers, role)
    bad = np.flatnonzero(raw.has_word() | np.isinf(raw.numbers))
    if len(bad) and role == "feature":
        table.notes.append(
            tr(
                "In “{name}”, what is not a number, such as “{cell}”, counts as missing ({lines}).",
                name=name,
                cell=raw.text(bad[0])[:40],
                lines=on_lines(table.lines[bad]),
            )
        )
    if len(bad):  # bytes have no NaN
        raw.numbers[bad] = np.nan
    return Column(name, raw.numbers, role)


def _account(raw: RawTable, columns: list[Column], class_source: str) -> str:
    read_as = raw.read_as
    headers = {True: tr("with a header"), False: tr("no header"), None: ""}
    details = [
        raw.format,
        (read_as.encoding or "").upper(),
        tr("decimal commas") if read_as.decimal == "," else "",
        headers[read_as.header],
        class_source,
        tr("labels tidied") if read_as.tidy_labels else "",
    ]
    rows, features = len(raw.lines), sum(column.role == "feature" for column in columns)
    return tr(
        "{rows} × {features}: {details}.",
        rows=tr("1 row") if rows == 1 else tr("{count:,} rows", count=rows),
        features=tr("1 feature") if features == 1 else tr("{count:,} features", count=features),
        details=", ".join(filter(None, details)),
    )
