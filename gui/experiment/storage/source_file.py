"""A data source as the experiment file spells it."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import numpy as np

from separatrix.data.catalog import DATASETS
from separatrix.data.editing import fits_in_experiment
from separatrix.data.source import Files, Source
from separatrix.data.table import Column, ReadOptions, Role, Table
from separatrix.gui.experiment.storage.keys import (
    Keys,
    backslash_advice,
    is_name,
    is_number,
    is_text,
    list_of,
    table_of,
)
from separatrix.resources.translation import tr

ROLES = get_args(Role)
MOST_CARRIED_TEXT = 16_000_000  # characters; a data file with more is referred to, not copied


def read_source(keys: Keys, folder: Path) -> Source:
    if sum(kind in keys for kind in ("dataset", "files", "points")) != 1:
        raise keys.problem(tr("Give exactly one source of data: dataset, files, points or generator."))
    if "dataset" in keys:
        return str(keys.choice("dataset", DATASETS))
    roles = keys.get(
        "roles", table_of(ROLES.__contains__), tr("column names, each with one of {roles}", roles=ROLES), {}
    )
    if "points" in keys:
        return _points(keys, roles)
    names = keys.get("files", lambda value: bool(value) and list_of(is_text)(value), tr("a list of file names"))
    for name in names:
        if set(name) & set("\b\t\n\f\r") and not os.path.lexists(folder / name):  # as in "data\train.csv"
            raise keys.problem(tr("There is no file {name}.", name=repr(name)) + " " + backslash_advice())
    rearranged = keys.flag("rearranged")
    if rearranged is None and (roles or "label" in keys):
        rearranged = False  # they name the columns as these stand in the file
    options = ReadOptions(
        encoding=keys.text("encoding"),
        separator=keys.text("separator"),
        decimal=keys.choice("decimal", ".,"),
        header=keys.flag("header"),
        sheet=keys.text("sheet"),
        transposed=keys.flag("transposed"),
        rearranged=rearranged,
        label=keys.get("label", is_name, tr("a column's name or position")),
        roles=tuple(roles.items()),
        tidy_labels=keys.flag("tidy_labels"),
    )
    checksums = keys.get("checksums", list_of(is_text), tr("a list of SHA-256 checksums"), [])
    return Files(tuple(Path(os.path.normpath(folder / name)) for name in names), options, tuple(checksums))


def _points(keys: Keys, roles: dict[str, Role]) -> Table:
    wanted = tr('a list of rows such as [3, 3, "yes"]')
    rows = keys.get("points", list_of(list_of(lambda cell: is_text(cell) or is_number(cell))), wanted)
    label = keys.get("label", lambda value: value == 0, tr("0, for points without a class"))
    fewest = 1 if label == 0 else 2
    width = len(rows[0]) if rows else 3
    usual = [*(f"x{position}" for position in range(1, width)), f"x{width}" if label == 0 else "class"]
    names = keys.get(
        "columns", lambda value: list_of(is_text)(value) and len(set(value)) == len(value), tr("different names"), usual
    )
    for number, row in enumerate(rows, 1):
        if len(row) != len(names) or len(row) < fewest:
            raise keys.problem(
                tr(
                    "Point {number} has {count} values. Give each its features, then its class.",
                    number=number,
                    count=len(row),
                )
            )
    if len(names) < fewest or not set(roles) <= set(names):
        raise keys.problem(tr("columns must name each feature, the class, and every column in roles."))
    roles = roles if label == 0 or "class" in roles.values() else {**roles, names[-1]: "class"}
    categories = keys.get("categories", table_of(list_of(is_text)), tr("column names, each with a list of values"), {})

    columns = []
    for position, name in enumerate(names):
        cells = [row[position] for row in rows]
        all_text = cells and name not in categories and all(map(is_text, cells))
        role = roles.get(name, "category" if all_text else "feature")
        if role in ("class", "category") or name in categories:
            known = categories.get(name, [])
            column = Column.of_text(name, [*known, *map(class_name, cells)], role)
            columns.append(Column(name, column.values[len(known) :], role, column.categories))
        elif texts := [(number, cell) for number, cell in enumerate(cells, 1) if is_text(cell)]:
            number, text = texts[0]
            raise keys.problem(
                tr(
                    "Point {number} has {text} for a feature. Write a number, without quotes.",
                    number=number,
                    text=repr(text),
                )
            )
        else:
            columns.append(Column(name, np.array(cells, dtype=float), role))
    name, credit = keys.text("name", tr("Points")), keys.text("credit", "")
    read_as = ReadOptions(header=keys.flag("header"))
    picture = keys.get("picture", lambda value: _is_size(value, len(columns)), tr("a height and a width in pixels"))
    lines = np.arange(len(rows)) + 1
    return Table(name, tuple(columns), lines, credit, read_as=read_as, picture=tuple(picture) if picture else None)


def _is_size(value: Any, columns: int) -> bool:
    sides = isinstance(value, list) and len(value) == 2 and all(type(side) is int and side > 0 for side in value)
    return sides and value[0] * value[1] <= columns


def unlisted_features(keys: Keys, source: object) -> list[str] | None:
    """The features of a file that lists none. A text column of its points is one, unless `roles` names it."""
    if not isinstance(source, Table):
        return None
    texts = [column for column in source.with_role("category") if column.name not in keys.values.get("roles", {})]
    return [each.name for each in source.columns if each.role == "feature" or each in texts] if texts else None


def class_name(cell: str | float) -> str:
    return cell.strip() if isinstance(cell, str) else f"{cell:.15g}"


def write_source(source: Source, table: Table, folder: Path, by_path: bool) -> dict[str, Any]:
    if isinstance(source, str):
        return {"dataset": source}
    if isinstance(source, Files) and (by_path or not fits_in_experiment(table, MOST_CARRIED_TEXT)):
        chosen = _as_read(source.options, table)
        options = {key: value for key, value in vars(chosen).items() if value is not None}
        options["roles"] = dict(chosen.roles)
        return {"files": [_relative(path, folder) for path in source.paths], "checksums": table.checksums, **options}
    cells = [
        [column.text(row) for row in range(len(table))]
        if column.categories or column.role in ("class", "category")
        else column.values.tolist()
        for column in table.columns
    ]
    return {
        "name": table.name,
        **({"credit": table.credit} if table.credit else {}),
        **({"header": False} if table.read_as.header is False else {}),
        **({} if table.label else {"label": 0}),
        **({"picture": list(table.picture)} if table.picture else {}),
        "columns": [column.name for column in table.columns],
        "points": [list(row) for row in zip(*cells, strict=True)],
        "roles": {column.name: column.role for column in table.columns if column.role != "feature"},
        "categories": {column.name: column.categories for column in table.columns if column.categories},
    }


def _as_read(given: ReadOptions, table: Table) -> ReadOptions:
    """The user's choices and the reader's guesses, so that a reader that guesses otherwise gives the same table."""
    guesses = {key: value for key, value in vars(table.read_as).items() if getattr(given, key) is None}
    if guesses.get("label") and given.roles and table.label:
        guesses["label"] = table.label.name  # a position would number the nameless columns anew, under those roles
    roles = tuple((column.name, column.role) for column in table.columns if column.role != "class")
    return replace(given, **guesses, roles=roles)


def _relative(path: Path, folder: Path) -> str:
    path, folder = path.resolve(), folder.resolve()
    return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()
