"""What every export that writes files shares."""

from collections.abc import Collection, Generator
from pathlib import Path
from typing import Any, TypeVar

from separatrix.gui.experiment.pacing import relayed
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

T = TypeVar("T")
Job = Generator[float | None, None, T]  # yields its progress from 0 to 1, or None where it may merely be stopped


def part(job: Generator[Any, None, T], low: float, high: float) -> Job[T]:
    """A job as the stretch from `low` to `high` of a longer one."""

    def progress(news: object) -> float | None:
        share = getattr(news, "progress", news)
        return low + (high - low) * share if isinstance(share, float) else None

    return relayed(job, progress)


def suffix_among(path: Path, suffixes: Collection[str]) -> str:
    if path.suffix.lower() not in suffixes:
        raise UserError(
            tr("The name {name} must end in one of {suffixes}.", name=path.name, suffixes=", ".join(suffixes))
        )
    return path.suffix.lower()
