"""Give each column its name and role, from the user's choices where there are any and by guessing elsewhere."""

from collections.abc import Container, Generator, Sequence
from typing import get_args

from separatrix.data.reading.columns.guess import Guess, guess_class, is_id, looks_like_class, repeats_class
from separatrix.data.reading.phrases import quoted
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.table import ReadOptions, Role
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def assign_roles(table: RawTable, options: ReadOptions) -> Generator[float, None, list[tuple[str, Role]]]:
    columns, has_names = table.columns, table.has_names
    ids, plausible = set(), set()
    for index, column in enumerate(columns):
        if table.picture and column.declared == "feature":
            continue  # a pixel is neither an id nor the class
        if column.declared in (None, "feature") and is_id(column, index, has_names):
            ids.add(index)
        elif looks_like_class(column):
            plausible.add(index)
        yield 1.0
    usable = {index for index, column in enumerate(columns) if column.declared != "ignored"}
    if len(usable - ids) < 2 and usable - ids <= plausible:
        ids = {index for index in ids if not columns[index].is_numeric}  # 1, 2, 3, … is the only feature
    free = sorted(usable - ids)

    guess = _guess(table, plausible, free) if not isinstance(options.label, int) else _at(options.label, len(columns))
    names = _names(columns, guess.column, ids if has_names else set(), {options.label, *dict(options.roles)})
    chosen = {_find(name, names): _checked(role) for name, role in options.roles}
    picked = [index for index, role in chosen.items() if role == "class"]
    if isinstance(options.label, str):
        guess = Guess(_find(options.label, names))
    elif options.label is None and picked:
        guess = Guess(picked[-1])
    elif options.label is None and guess.column in chosen:
        guess = _guess(table, plausible, [index for index in free if index not in chosen])

    roles = [_default_role(column, index in ids) for index, column in enumerate(columns)]
    for index, role in chosen.items():
        if role != "class":
            roles[index] = role
    if guess.column is not None:
        roles[guess.column] = "class"
        twins = []
        for index in sorted(plausible - chosen.keys()):
            if roles[index] == "feature" and repeats_class(columns[index], columns[guess.column]):
                twins.append(index)
            yield 1.0
        # Several such columns are more likely a made-up exercise than a slip.
        if len(twins) == 1 and roles.count("feature") > 2:
            roles[twins[0]] = "ignored"
            table.notes.append(tr("Left out of the features, as it repeats the class: “{name}”.", name=names[twins[0]]))
    _explain(table, names, guess, {index: role for index, role in enumerate(roles) if index not in chosen}, ids)
    return list(zip(names, roles, strict=True))


def unique_name(name: str, taken: Container[str]) -> str:
    candidate, count = name, 1
    while candidate in taken:
        count += 1
        candidate = f"{name} ({count})"
    return candidate


def _guess(table: RawTable, plausible: set[int], free: list[int]) -> Guess:
    guess = guess_class(table.columns, plausible, free)
    # Several files most likely are the classes, unless a column clearly is.
    if len(table.parts) > 1 and guess.column is not None and not guess.sure:
        return Guess(None, (guess.column, *guess.rivals), False)
    return guess


def _at(position: int, count: int) -> Guess:
    if not 0 <= position <= count:
        raise UserError(
            tr(
                "There is no column {position}. Choose a class column from 1 to {count}.",
                position=position,
                count=count,
            )
        )
    return Guess(position - 1 if position else None)


def _find(name: str, names: list[str]) -> int:
    if name not in names:
        raise UserError(tr("There is no column “{name}”. Choose one of {names}.", name=name, names=quoted(names)))
    return names.index(name)


def _checked(role: Role) -> Role:
    if role not in get_args(Role):
        raise UserError(tr("“{role}” is not a role. Choose one of {roles}.", role=role, roles=quoted(get_args(Role))))
    return role


def _names(columns: Sequence[RawColumn], label: int | None, ids: set[int], asked: Container[object]) -> list[str]:
    """A name that the file gives belongs to the first column that has it. No invented name is one of those.

    An index is not called x1 unless the options ask for it so, or it would match another file's feature x1.
    """
    given = {column.name for column in columns}
    taken, names = set(given), []
    for index, column in enumerate(columns):
        if not column.name:
            usual = "class" if index == label else f"x{index + 1 if label is None or index < label else index}"
            misleading = usual in taken or (index in ids and usual not in asked)
            name = unique_name(f"column {index + 1}" if misleading else usual, taken)
        else:
            name = column.name if column.name in given else unique_name(column.name, taken)
            given.discard(name)
        taken.add(name)
        names.append(name)
    return names


def _default_role(column: RawColumn, is_an_id: bool) -> Role:
    if is_an_id or column.declared == "ignored" or not column.filled_count:
        return "ignored"
    return "feature" if column.is_numeric and column.declared != "category" else "category"


def _explain(table: RawTable, names: list[str], guess: Guess, guessed: dict[int, Role], ids: set[int]) -> None:
    ignored = [index for index, role in guessed.items() if role == "ignored"]
    if found := [names[index] for index in ignored if index in ids]:
        table.notes.append(tr("Left out of the features as ids or row numbers: {names}.", names=quoted(found)))
    if found := [names[index] for index in ignored if not table.columns[index].filled_count]:
        table.notes.append(tr("Left out of the features as empty: {names}.", names=quoted(found)))
    if found := [names[index] for index in ignored if table.columns[index].declared == "ignored"]:
        table.notes.append(tr("Left out of the features, as the file asks: {names}.", names=quoted(found)))
    if found := [names[index] for index, role in guessed.items() if role == "category"]:
        table.notes.append(tr("Columns of categories, unused until switched on: {names}.", names=quoted(found)))
    if guess.sure:
        return
    rivals = quoted([names[index] for index in guess.rivals])
    if guess.column is None:
        doubt = tr(
            "Each file, sheet or variable was taken as a class, but the class could be in {names}.", names=rivals
        )
    elif rivals:
        doubt = tr(
            "Column {number} was taken as the class, but it could be {names}.", number=guess.column + 1, names=rivals
        )
    else:
        doubt = tr("Column {number} was taken as the class, but it could be a feature.", number=guess.column + 1)
    table.doubts.append(tr("{doubt} Check the class column.", doubt=doubt))
