"""Give each column its name and role, from the user's choices where there are any and by guessing elsewhere."""

from collections.abc import Container, Generator, Sequence
from typing import NamedTuple, get_args

from separatrix.data.reading.columns.candidates import (
    MOST_CANDIDATES,
    candidates,
    described,
    has_too_many_classes,
    with_rivals,
)
from separatrix.data.reading.columns.guess import (
    Guess,
    guess_class,
    is_id,
    is_measured,
    looks_like_class,
    repeats_class,
)
from separatrix.data.reading.columns.labels import too_many_classes
from separatrix.data.reading.limits import MAX_CLASSES
from separatrix.data.reading.phrases import listed, quoted
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.reading.vocabulary import class_likeness
from separatrix.data.table import ReadOptions, Role
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


class Assignment(NamedTuple):
    names: list[str]
    roles: list[Role]
    class_choices: tuple[tuple[int, str], ...]
    class_is_open: bool


def assign_roles(
    table: RawTable, written: Sequence[RawColumn], options: ReadOptions
) -> Generator[float, None, Assignment]:
    columns, has_names = table.columns, table.has_names
    ids, plausible = set(), set()
    for index, column in enumerate(columns):
        if table.picture and column.declared == "feature":
            continue  # a pixel is neither an id nor the class
        if is_measured(column):
            continue
        if column.declared in (None, "feature") and is_id(column, index, has_names):
            ids.add(index)
        elif looks_like_class(column):
            plausible.add(index)
        yield 1.0
    usable = {index for index, column in enumerate(columns) if column.declared != "ignored"}
    if len(usable - ids) < 2 and usable - ids <= plausible:
        ids = {index for index in ids if not columns[index].is_numeric}  # 1, 2, 3, … is the only feature
    free = sorted(usable - ids)

    possible = yield from candidates(columns, plausible, free)
    guess = (
        _guess(table, plausible, free, possible)
        if not isinstance(options.label, int)
        else _at(options.label, len(columns))
    )
    names = _names(columns, guess.column, ids if has_names else set(), {options.label, *dict(options.roles)})
    chosen = {_find(name, names): _checked(role) for name, role in options.roles}
    picked = [index for index, role in chosen.items() if role == "class"]
    if isinstance(options.label, str):
        guess = Guess(_find(options.label, names))
    elif options.label is None and picked:
        guess = Guess(picked[-1])
    elif options.label is None and guess.column in chosen:
        guess = _guess(table, plausible, [index for index in free if index not in chosen], possible)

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
    _explain(table, names, {index: role for index, role in enumerate(roles) if index not in chosen}, ids)
    if options.label is None and not picked:
        _mind_the_limit(
            table, names, guess, [index for index in sorted(usable - chosen.keys()) if not is_measured(columns[index])]
        )
    rivals = [index for index in guess.rivals if roles[index] != "ignored" and index not in chosen]
    likeliest = [] if guess.column is None else [guess.column]
    others = sorted(possible, key=lambda index: -possible[index])
    offered = list(dict.fromkeys([*likeliest, *rivals, *others]))[:MOST_CANDIDATES]
    choices = {
        index: described(written[index], names[index])
        for index in offered
        if columns[index].distinct_count <= MAX_CLASSES
    }
    is_open = bool(rivals) or not (guess.sure or guess.rivals)
    if is_open:
        table.doubts.append(_question(guess, [choices[index] for index in (*likeliest, *rivals) if index in choices]))
    return Assignment(names, roles, tuple((index + 1, text) for index, text in choices.items()), is_open)


def unique_name(name: str, taken: Container[str]) -> str:
    candidate, count = name, 1
    while candidate in taken:
        count += 1
        candidate = f"{name} ({count})"
    return candidate


def _guess(table: RawTable, plausible: set[int], free: list[int], possible: dict[int, float]) -> Guess:
    guess = guess_class(table.columns, plausible, free)
    # Several files most likely are the classes, unless a column clearly is.
    if len(table.parts) > 1 and guess.column is not None and not guess.sure:
        return Guess(None, (guess.column, *guess.rivals), False)
    return with_rivals(guess, table.columns, {index: share for index, share in possible.items() if index in free})


def _mind_the_limit(table: RawTable, names: list[str], guess: Guess, indices: list[int]) -> None:
    for index in indices:
        column = table.columns[index]
        if (not guess.named or class_likeness(column.name) == 2) and has_too_many_classes(table.columns, index):
            problem = too_many_classes(column, names[index])
            if guess.column is None and len(table.parts) == 1:
                raise UserError(problem)
            table.doubts.append(problem)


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


def _explain(table: RawTable, names: list[str], guessed: dict[int, Role], ids: set[int]) -> None:
    ignored = [index for index, role in guessed.items() if role == "ignored"]
    if found := [names[index] for index in ignored if index in ids]:
        table.notes.append(tr("Left out of the features as ids or row numbers: {names}.", names=quoted(found)))
    if found := [names[index] for index in ignored if not table.columns[index].filled_count]:
        table.notes.append(tr("Left out of the features as empty: {names}.", names=quoted(found)))
    if found := [names[index] for index in ignored if table.columns[index].declared == "ignored"]:
        table.notes.append(tr("Left out of the features, as the file asks: {names}.", names=quoted(found)))
    if found := [names[index] for index, role in guessed.items() if role == "category"]:
        table.notes.append(tr("Columns of categories, unused until switched on: {names}.", names=quoted(found)))


def _question(guess: Guess, choices: list[str]) -> str:
    if guess.column is None:
        return tr(
            "Each file, sheet or variable was taken as a class, but the class could be in {names}. "
            "Check the class column.",
            names=listed(choices),
        )
    if len(choices) > 1:
        return tr(
            "Which column is the class? {taken} was taken, but it could be {others}.",
            taken=choices[0],
            others=listed(choices[1:]),
        )
    return tr("Is {taken} the class? It could be a feature. Check the class column.", taken=choices[0])
