"""The one exception that users see."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """Something the user can mend, as a sentence that gives the cause and the remedy."""


@contextmanager
def as_value_errors() -> Iterator[None]:
    """For callers in Python. Inside the app, `except ValueError` must not swallow a UserError."""
    try:
        yield
    except UserError as problem:
        raise ValueError(str(problem)) from None
