import pytest

from separatrix.data.reading.files import read_files
from separatrix.data.table import ReadOptions


def _finished(steps):
    progress = [0.0]
    while True:
        try:
            progress.append(next(steps))
        except StopIteration as stop:
            table = stop.value
            break
    assert progress == sorted(progress)
    assert progress[-1] == 1
    return table


@pytest.fixture(scope="session")
def read():
    return lambda *paths, **options: _finished(read_files(paths, ReadOptions(**options)))


@pytest.fixture(scope="session")
def paste(read, tmp_path_factory):
    """As the window does with cells from the clipboard."""
    path = tmp_path_factory.mktemp("clipboard") / "pasted.txt"

    def paste(text, **options):
        path.write_text(text, "utf-8-sig", errors="replace", newline="")
        return read(path, **options)

    return paste


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
