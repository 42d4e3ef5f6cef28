"""Values → TOML, written into the text that a file had before, so that its comments and layout stay."""

import json
import re
import tomllib
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Comment, Item, Table, Trivia, Whitespace

# tomlkit makes an object of every cell, which for a large table takes many seconds. Long arrays go round it.
LONG_ARRAY = 20_000  # characters
MANY_KEYS = 100
_STRING = r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?'{3,5}|"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+\''''
_CELLS = rf"""[^][#"']++|{_STRING}|#[^\n]*+"""
_COMMENTS = re.compile(rf"{_STRING}|(#[^\r\n]*)", re.DOTALL)
_ARRAYS = re.compile(rf"{_STRING}|#[^\n]*|(=\s*\[(?:{_CELLS}|\[(?:{_CELLS})*+\])*+\])", re.DOTALL)
_quoted = json.JSONEncoder(ensure_ascii=False).encode


def toml_text(values: dict[str, Any], before: str = "") -> str:
    """A comment whose line has gone moves to the end."""
    comments = _comments(before)
    text = (comments and _revised(before, values)) or _written(tomlkit.document(), values)
    loose = comments and comments - _comments(text)
    return "\n".join([text, *loose.elements(), ""]) if loose else text


def _comments(text: str) -> Counter[str]:
    return Counter(comment.rstrip() for comment in _COMMENTS.findall(text) if comment) if "#" in text else Counter()


def _revised(before: str, values: dict[str, Any]) -> str | None:
    """None if the text is not TOML, or is laid out so that it cannot take these values."""
    short = _ARRAYS.sub(lambda found: "= []" if len(found[1] or "") > LONG_ARRAY else found[0], before)
    with suppress(TOMLKitError, ValueError, LookupError):  # tomlkit loses its place in tables that are out of order
        text = _written(tomlkit.parse(short.replace("\r\n", "\n").rstrip() + "\n"), values)
        if _same(tomllib.loads(text), values):
            return text
    return None


def _written(document: tomlkit.TOMLDocument, values: dict[str, Any]) -> str:
    for key, value in values.items():
        if key not in document and isinstance(value, dict):
            document[key] = tomlkit.table()
        elif key not in document and isinstance(value, list) and isinstance(value[0], dict):
            document[key] = [{} for _ in value]
    _update(document, values)
    return document.as_string()


def _update(table: Any, values: dict[str, Any]) -> None:
    if isinstance(table, Table | tomlkit.TOMLDocument):
        # tomlkit adds keys above blank space but below comments, which would part a comment from the next heading.
        body = table.value.body if isinstance(table, Table) else table.body
        body[:] = [(key, Whitespace(item.as_string()) if isinstance(item, Comment) else item) for key, item in body]
    for key in [key for key in table if key not in values]:
        del table[key]
    for key, value in values.items():
        old = table.get(key)
        if isinstance(old, dict) and isinstance(value, dict) and (isinstance(old, Table) or len(value) < MANY_KEYS):
            _update(old, value)
        elif isinstance(old, AoT) or (old and isinstance(old, list) and _are_few_rows(value)):
            _update_rows(old, value)
        elif not _same(old, value):
            table[key] = _Spelled(value) if isinstance(value, list | dict) else value


def _are_few_rows(value: Any) -> bool:
    rows = isinstance(value, list) and all(isinstance(row, list | dict) for row in value)
    return rows and sum(map(len, value)) < LONG_ARRAY // 10


def _update_rows(old: Any, rows: list[Any]) -> None:
    """Models are matched by algorithm and points by place, so that each keeps its own comments."""

    def identity(row: Any) -> object:
        return row.get("algorithm") if isinstance(row, dict) else tuple(row[:-1])

    before = [identity(row) for row in old.unwrap()]
    matcher = SequenceMatcher(None, before, [identity(row) for row in rows], autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        kept = min(end - start, last - first)
        for index in reversed(range(start + kept, end)):
            del old[index]
        for index, row in enumerate(rows[first:last], start):
            if index >= start + kept:
                old.insert(index, row)
            elif isinstance(row, dict):
                _update(old[index], row)
            elif not _same(old[index], row):
                old[index] = row


def _same(old: Any, new: Any) -> bool:
    if isinstance(new, dict):
        return isinstance(old, dict) and old.keys() == new.keys() and all(_same(old[key], new[key]) for key in new)
    if isinstance(new, list):
        return isinstance(old, list) and len(old) == len(new) and (old == new or all(map(_same, old, new)))
    return bool(old == new or (old != old and new != new))  # nan is a missing cell


class _Spelled(Item):
    """An array or an inline table as one piece of text, with a row to a line."""

    def __init__(self, value: list[Any] | dict[str, Any]) -> None:
        super().__init__(Trivia())
        self._value = value

    @property
    def value(self) -> object:
        return self._value

    def as_string(self) -> str:
        if isinstance(self._value, list) and self._value and isinstance(self._value[0], list):
            return "[\n" + "".join(f"    {_spelling(row)},\n" for row in self._value) + "]"
        return _spelling(self._value)


def _spelling(value: object) -> str:
    if isinstance(value, float):
        return float.__repr__(value)
    if isinstance(value, list):
        return f"[{', '.join(map(_spelling, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_spelling(key)} = {_spelling(each)}" for key, each in value.items()) + "}"
    return _quoted(value).replace("\x7f", r"\u007f")  # the one character that JSON leaves bare and TOML does not
