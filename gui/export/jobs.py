"""What every export that writes files shares."""

from collections.abc import Collection
from pathlib import Path

from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def suffix_among(path: Path, suffixes: Collection[str]) -> str:
    if path.suffix.lower() not in suffixes:
        raise UserError(
            tr("The name {name} must end in one of {suffixes}.", name=path.name, suffixes=", ".join(suffixes))
        )
    return path.suffix.lower()
