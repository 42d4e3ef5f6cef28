"""Putting the report's sentences together, in the punctuation of either language."""

import re

from separatrix.resources.translation import tr

# Not the full stop of a number, or of an abbreviated name such as "I. setosa" or "St. Louis".
_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z]\.)(?<=\.) (?=[A-Z])|(?<=。)")


def cause(message: str) -> str:
    """The app's messages give the cause in their first sentence, and then advice, which is not for a marker."""
    return _SENTENCE_END.split(message, maxsplit=1)[0]


def sentences(*texts: str) -> str:
    return " ".join(filter(None, texts)).replace("。 ", "。")


def titled(name: str, title: str) -> str:
    return tr("{name}: {title}.", name=name, title=title)
