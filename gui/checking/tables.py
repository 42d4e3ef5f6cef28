"""The table in what a program printed: the weights, without the chatter round them."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.numerals import LETTER, NUMBER, values_and_rounding
from separatrix.gui.checking.printouts import Printout, Rows, has_words, logical_lines, plain, printouts, rows_in
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

_WEIGHTS = re.compile(
    rf"(?<![{LETTER}])(?:(?P<b>b|bias|intercept|偏置项?|偏差|截距)"
    r"|(?:w|a|weights?|theta|θ|ω|coef|cent(?:re|er|roid)s?|权重|权值|权向量|中心)_?\d*|trace)"
    r"(?:_?(?:new|final|best|hat)|_)?[\"']? *(?:[=:为]|(?=[-\[(])|(?<= )(?<! a )(?=\d))",
    re.IGNORECASE,
)
# The numbers of a field end at the next word, unless that only says their type.
_NEXT_WORD = re.compile(
    r"(?<![\w.])(?!(?:np|numpy|array|matrix|tensor|nan|na|inf|infinity)\b)[^\W\d]|[\u4e00-\u9fff]|\(\d+ [a-z]",
    re.IGNORECASE,
)
_COUNTER = re.compile(
    r"(?:(?:update|step|iter|iteration|epoch|round|[tkn]|第|更新|迭代)(?:次数)? *[=:#]? *|(?=\d+:))(\d+)(?![\d.])",
    re.IGNORECASE,
)
_CELL = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s,;|]+)""")
_WRAPPERS = re.compile(r"^\w+ *= *|\b(?:np\.\w+|array|c)\(|[\[\]()]")
_ELLIPSIS = re.compile(r"\d\.?\]?,?\s{1,20}\.\.\.,?\s{1,20}\[? *-?\d")
_PAUSE_LINES = 500


@dataclass
class _Entry:
    line: int
    rows: Rows
    names: tuple[str, ...] = ()  # of a row's numbers, where they are named as weights
    counter: str = ""
    words: str = ""  # what else the line says

    @property
    def flat(self) -> list[str]:
        return [numeral for row in self.rows for numeral in row]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    def flattened(self) -> "_Entry":
        return replace(self, rows=[self.flat], names=self.names * len(self.rows))


def table_in(text: str, name: str) -> Quiet[Answer]:
    written, text = text, plain(text)
    if _ELLIPSIS.search(text):
        raise UserError(tr("Some numbers were left out in printing, and stand as “...”. Print each row by itself."))
    entries, headings = [], []
    for count, printout in enumerate(printouts(text)):
        if entry := _entry(printout):
            entries.append(entry)
        else:
            headings.append(printout)
        if count % _PAUSE_LINES == 0:
            yield None
    kept, strays = _table(_one_row_each(_paired(entries)))
    if not kept:
        return Answer(name, cells=_cells(text, written))
    yield None
    counted = all(entry.counter for entry in kept) and len({entry.counter for entry in kept}) == len(kept)
    rows = [[entry.counter] * counted + entry.rows[0] for entry in kept]
    numbers, rounding = values_and_rounding(rows)
    header = ("update",) * counted + kept[0].names
    if len(header) != len(rows[0]):
        header = _header(headings, kept[0].line, len(rows[0]))
    notes = [tr("Line {line} was left out: it has not as many numbers as the others.", line=n) for n in strays[:3]]
    cells: tuple[str, ...] = ()
    if 1 in numbers.shape:
        worded = any(entry.words and not entry.names for entry in kept)
        worded |= any(each.line > kept[0].line and " " not in each.text for each in headings)
        cells = _cells(text, written) if worded else tuple(numeral for row in rows for numeral in row)
    return Answer(name, numbers, rounding, cells, header, notes=tuple(notes))


def _entry(printout: Printout) -> _Entry | None:
    text = printout.text
    if printout.rows:
        named = _WEIGHTS.search(text)
        return _Entry(printout.line, printout.rows, (_name(named),) * len(printout.rows[0]) if named else ())
    counter = _COUNTER.match(text)
    count, text = (counter[1], text[counter.end() :]) if counter else ("", text)
    if not has_words(text):
        rows = rows_in(text)
        return _Entry(printout.line, rows, counter=count) if rows[0] else None
    words = "".join(re.findall(r"[^\W\d]+", NUMBER.sub("", text)))
    fields = []
    for named, following in pairwise([*_WEIGHTS.finditer(text), None]):
        assert named is not None
        value = text[named.end() : following.start() if following else None]
        if (rows := rows_in(_NEXT_WORD.split(value, maxsplit=1)[0]))[0]:
            fields.append(_Entry(printout.line, rows, (_name(named),) * len(rows[0]), count, words))
    if fields:
        return _joined(fields)
    rows = rows_in(text)
    return _Entry(printout.line, rows, (), count, words) if rows[0] else None


def _name(named: re.Match[str]) -> str:
    return "b" if named["b"] else named[0].rstrip("=:为 \"'")


def _joined(parts: list[_Entry]) -> _Entry:
    """Side by side, if they are matrices of one height; otherwise end to end."""
    height, width = max(part.shape for part in parts)
    if height > 1 < width:  # all the biases may be in one row
        parts = [
            replace(part, rows=[[each] for each in part.flat], names=part.names[:1])
            if part.shape == (1, height)
            else part
            for part in parts
        ]
    if len({len(part.rows) for part in parts}) > 1 or all(part.shape[1] == 1 for part in parts):
        parts = [part.flattened() for part in parts]
    rows = [[numeral for row in beside for numeral in row] for beside in zip(*(p.rows for p in parts), strict=True)]
    return replace(parts[0], rows=rows, names=tuple(name for part in parts for name in part.names))


def _paired(entries: list[_Entry]) -> list[_Entry]:
    """Weights and bias that were printed one after the other, as one entry."""
    named = [entry for entry in entries if entry.names]
    if sum(len(entry.flat) for entry in named) > 1 and not _is_bare_table_longer(entries, named):
        groups: list[list[_Entry]] = []
        seen: set[str] = set()
        for entry in named:
            names = set(entry.names)
            stems = {name.rstrip("_0123456789") for name in (seen | names) - {"b"}}
            if not groups or seen & names or len(stems) > 1:
                groups.append([])
                seen = set()
            groups[-1].append(entry)
            seen |= names
        return [_joined(group) for group in groups]
    bare = [entry for entry in entries if not entry.words or len(entry.flat) > 1]
    sizes = [len(entry.flat) for entry in bare]
    if len(sizes) % 2 == 0 and len(set(sizes[:2])) == 2 and 1 in sizes[:2] and sizes[2:] == sizes[:-2]:
        return [_joined(bare[place : place + 2]) for place in range(0, len(bare), 2)]
    return entries


def _is_bare_table_longer(entries: list[_Entry], named: list[_Entry]) -> bool:
    """A table may be followed by a line such as “final w = …”."""
    width = max(len(entry.flat) for entry in named)
    lines = sum(len(entry.rows) for entry in entries if not entry.names and entry.shape[1] >= max(width, 2))
    return len(named) <= 4 and lines > len(named) and all(entry.shape[0] == 1 for entry in named)


def _one_row_each(entries: list[_Entry]) -> list[_Entry]:
    """A column, or one of several matrices of one shape, is a single update. Any other matrix has one a row."""
    shapes = Counter(entry.shape for entry in entries if len(entry.rows) > 1)
    single = []
    for entry in entries:
        if len(entry.rows) == 1:
            single.append(entry)
        elif all(len(row) == 1 for row in entry.rows) or (len(shapes) == 1 and shapes[entry.shape] > 1):
            single.append(entry.flattened())
        else:
            single += [replace(entry, rows=[row], counter="") for row in entry.rows]
    return single


def _table(entries: list[_Entry]) -> tuple[list[_Entry], list[int]]:
    """The entries of the width that holds most numbers, and the lines of others that look like rows."""
    if not entries:
        return [], []
    totals = Counter[int]()
    for entry in entries:
        totals[entry.shape[1]] += entry.shape[1] * (1 if entry.words and not entry.names else 4)
    width = totals.most_common(1)[0][0]
    kept = [entry for entry in entries if entry.shape[1] == width]
    usual = Counter(entry.words for entry in kept).most_common(1)[0][0]
    if not usual:  # among bare rows, a sentence is chatter however many numbers it has
        kept = [entry for entry in kept if entry.names or not entry.words or not re.search("[a-z]{12}", entry.words)]
    if len(kept) > 2 and kept[-1].rows == kept[-2].rows and kept[-1].words != kept[-2].words:
        kept.pop()  # the result, said again
    return kept, [entry.line for entry in entries if entry.shape[1] != width and entry.words == usual]


def _header(headings: list[Printout], first_line: int, width: int) -> tuple[str, ...]:
    for heading in reversed(headings):
        if heading.line < first_line and has_words(heading.text):
            text = heading.text.lstrip("#% ")
            for names in (re.split(r"[,;\t|]", text.strip("|")), text.split(), ["", *text.split()]):
                if len(names) == width:
                    return tuple(name.strip(" \"'") for name in names)
            break
    return ()


def _cells(text: str, written: str) -> tuple[str, ...]:
    """Words in one row or one column."""
    lines = [line for _, line in logical_lines(text)]
    if len(lines) != 1:
        as_written = [line for each in written.splitlines() if (line := each.strip().strip("\ufeff"))]
        return tuple(line.strip("'\"") for line in (as_written if len(as_written) == len(lines) else lines))
    line = _WRAPPERS.sub("", lines[0])
    if re.search(r"[,;\t]", line) and not re.search("['\"]", line):
        return tuple(cell.strip() for cell in re.split(r"[,;\t]", line) if cell.strip())
    return tuple("".join(groups) for groups in _CELL.findall(line))
