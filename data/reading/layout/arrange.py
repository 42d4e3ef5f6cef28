"""A grid, however it is laid out → a table with one sample a row and nothing else in it."""

from collections.abc import Generator
from dataclasses import replace
from itertools import chain

from separatrix.data.reading.cells import is_number, parse
from separatrix.data.reading.columns.negatives import read_negatives
from separatrix.data.reading.grid import Grid
from separatrix.data.reading.layout.gather import gather
from separatrix.data.reading.layout.side_by_side import find_groups, stack_groups
from separatrix.data.reading.layout.strays import drop_strays
from separatrix.data.reading.layout.thousands import thousands_among_numbers
from separatrix.data.reading.layout.transposing import class_row, turned, turned_grid
from separatrix.data.reading.raw import RawTable, Words
from separatrix.data.table import ReadOptions
from separatrix.resources.jobs import part
from separatrix.resources.translation import tr


def arrange(grid: Grid, name: str, options: ReadOptions, words: Words) -> Generator[float, None, RawTable]:
    rearrange = options.rearranged is not False
    if options.decimal is None and (cell := thousands_among_numbers(grid.head)):
        note = tr("Text such as {cell} was read as thousands, like the numbers around it.", cell=cell)
        grid, options = replace(grid, notes=(*grid.notes, note)), replace(options, decimal=".")
    groups = find_groups(grid.head) if rearrange and not options.transposed and options.header is not False else None
    may_turn = not (grid.names or grid.roles or grid.sparse or grid.picture) and grid.labels is None
    guess = class_row(grid.head) if rearrange and options.transposed is None and not groups else None
    transposed = bool(options.transposed or guess) if may_turn else None
    if groups:
        table = yield from gather(replace(grid, head=grid.head[groups.header :]), name, options, words)
        stack_groups(table, groups)
    elif transposed:
        table = yield from _gather_columns(grid, name, options, words)
        if guess == "likely":
            table.doubts.append(tr("Each column was read as a sample, since one row looks like classes. Check that."))
        else:
            table.notes.append(tr("Each column of the file was read as a sample."))
    else:
        table = yield from gather(grid, name, options, words)
    if rearrange:
        _drop_false_names(table)
    table.read_as = replace(table.read_as, transposed=transposed, rearranged=bool(table.read_as.rearranged))
    for _ in chain(read_negatives(table), drop_strays(table, rearrange)):
        yield 1.0
    return table


def _drop_false_names(table: RawTable) -> None:
    """A header that names only the class has a sample's numbers over the other columns."""
    names = [column.name for column in table.columns if column.name]
    numbers = [name for name in names if is_number(parse(name, table.read_as.decimal or "."))]
    if len(names) - 1 == len(numbers) > len(set(numbers)) + 1:
        table.columns = [replace(each, name="") if each.name in numbers else each for each in table.columns]
        table.read_as = replace(table.read_as, rearranged=True)
        table.notes.append(tr("The header names only one column. Its numbers were left out."))


def _gather_columns(grid: Grid, name: str, options: ReadOptions, words: Words) -> Generator[float, None, RawTable]:
    """The header, if there is one, is the first column, so it is looked for after turning."""
    flat = yield from part(gather(grid, name, replace(options, header=False), words), 0, 0.5)
    if not flat.columns:
        return flat
    if grid.names is not None:
        return turned(flat)
    upright = gather(turned_grid(flat, grid.head), name, replace(options, decimal=flat.read_as.decimal), words)
    return (yield from part(upright, 0.5, 1))
