"""Interface strings, routed to Qt's translator without importing Qt.

`pyside6-lupdate` collects calls to `tr` and `QT_TR_NOOP` by name, so both take a literal string.
"""

from collections.abc import Callable

_lookup: Callable[[str], str] = str


def install(lookup: Callable[[str], str]) -> None:
    global _lookup
    _lookup = lookup


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {fields}."""
    translated = _lookup(text)
    return translated.format(**values) if values else translated


def QT_TR_NOOP(text: str) -> str:
    """Mark a string defined at import time; pass it through `tr` where it is shown."""
    return text
