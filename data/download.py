"""Files fetched once from the UCI Machine Learning Repository, checked and cached."""

import hashlib
import os
import shutil
from collections.abc import Generator
from concurrent.futures import wait
from dataclasses import dataclass
from pathlib import Path

from separatrix.resources.errors import UserError
from separatrix.resources.jobs import aside
from separatrix.resources.system import limit_temporary_names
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


class _Progress:
    """What pooch takes for a progress bar."""

    received = total = 0

    def update(self, count: int) -> None:
        self.received += count

    def reset(self) -> None:
        self.received = 0

    close = reset


def _download(remote: Remote, progress: _Progress) -> None:
    import pooch

    limit_temporary_names()
    pooch.get_logger().setLevel("ERROR")
    file, downloader = remote.cached, pooch.HTTPDownloader(progressbar=progress, timeout=15)
    pooch.retrieve(ADDRESS + remote.path, remote.sha256, file.name, file.parent, downloader=downloader)


def fetch(remote: Remote) -> Generator[float, None, Path]:
    progress = _Progress()
    transfer = aside(_download, remote, progress, daemon=True)  # a silent server must not keep the program open
    while not wait([transfer], 0.03).done:
        yield min(progress.received / progress.total, 1) if progress.total else 0.0
    try:
        transfer.result()
        return remote.cached
    except (OSError, ValueError) as error:
        cause = _cause(error, remote)
    message = tr(
        "{name} could not be downloaded: {cause}. Try again later, or locate a copy of the file, "
        "or set SEPARATRIX_DATA to a folder that holds it.",
        name=remote.cached.name,
        cause=cause,
    )
    raise DownloadFailed(message, remote)


def _cause(error: Exception, remote: Remote) -> str:
    from requests import exceptions

    match error:
        case exceptions.HTTPError() if error.response is not None:
            return tr("the server answered with error {status}", status=error.response.status_code)
        case exceptions.SSLError():
            return tr("the server's certificate could not be verified, as when this computer's date is wrong")
        case exceptions.RequestException():
            return tr("there is no network, or the server does not answer")
        case OSError():
            return tr("the folder {folder} cannot be written", folder=remote.cached.parent)
    return tr("what arrived does not match its checksum")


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
