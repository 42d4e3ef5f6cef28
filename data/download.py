"""Files fetched once from the UCI Machine Learning Repository, checked and cached."""

import hashlib
import os
import shutil
import threading
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path

from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

ADDRESS = "https://archive.ics.uci.edu/ml/machine-learning-databases/"


@dataclass(frozen=True)
class Remote:
    path: str
    sha256: str

    @property
    def cached(self) -> Path:
        import pooch

        return Path(os.environ.get("SEPARATRIX_DATA") or pooch.os_cache("separatrix")) / Path(self.path).name


class DownloadFailed(UserError):
    """The window offers to locate the file instead."""

    def __init__(self, message: str, remote: Remote) -> None:
        super().__init__(message)
        self.remote = remote


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class _Transfer(threading.Thread):
    """pooch blocks, so it runs aside, with this as its progress bar."""

    def __init__(self, remote: Remote) -> None:
        super().__init__(daemon=True)
        self.remote, self.received, self.total = remote, 0, 0
        self.error: Exception | None = None

    def run(self) -> None:
        import pooch

        pooch.get_logger().setLevel("ERROR")
        remote, downloader = self.remote, pooch.HTTPDownloader(progressbar=self, timeout=15)
        try:
            pooch.retrieve(
                ADDRESS + remote.path, remote.sha256, remote.cached.name, remote.cached.parent, downloader=downloader
            )
        except (OSError, ValueError) as error:
            self.error = error

    def update(self, count: int) -> None:
        self.received += count

    def reset(self) -> None:
        self.received = 0

    close = reset


def fetch(remote: Remote) -> Generator[float, None, Path]:
    transfer = _Transfer(remote)
    transfer.start()
    while transfer.is_alive():
        yield min(transfer.received / transfer.total, 1) if transfer.total else 0.0
        transfer.join(0.03)
    if transfer.error is None:
        return remote.cached
    if isinstance(transfer.error, ValueError):
        cause = tr("what arrived does not match its checksum")
    elif isinstance(transfer.error, PermissionError):
        cause = tr("the folder {folder} cannot be written", folder=remote.cached.parent)
    else:
        cause = tr("there is no network, or the server does not answer")
    message = tr(
        "{name} could not be downloaded: {cause}. Try again later, or locate a copy of the file, "
        "or set SEPARATRIX_DATA to a folder that holds it.",
        name=remote.cached.name,
        cause=cause,
    )
    raise DownloadFailed(message, remote)


def adopt(remote: Remote, copy: Path) -> None:
    """Put a copy that the user has into the cache."""
    if checksum(copy) != remote.sha256:
        raise UserError(
            tr(
                "{copy} is not the original {name}: its checksum differs. To use it anyway, choose File ▸ Open.",
                copy=copy.name,
                name=remote.cached.name,
            )
        )
    if copy.resolve() != remote.cached.resolve():
        try:
            remote.cached.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(copy, remote.cached)
        except OSError as error:
            raise UserError(
                tr(
                    "It could not be copied to {folder}. Set SEPARATRIX_DATA to its own folder.",
                    folder=remote.cached.parent,
                )
            ) from error
