import ctypes
import itertools
import json
import os
import sys
import tempfile
from pathlib import Path

import pytest
import tomli_w
from hypothesis import settings

from separatrix.main import main
from separatrix.resources.system import ONE_BLAS_THREAD

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.update(ONE_BLAS_THREAD | os.environ)  # as the app sets it
if sys.platform == "win32":  # off screen, Qt finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
settings.register_profile("quick", max_examples=25, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

SHARED = Path(__file__).parents[2] / "shared"
UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def pytest_itemcollected(item):
    if UNDER_WINE:
        item.add_marker(pytest.mark.qt_log_ignore("Failed to create a precise timer"))  # Wine has none
        if fault := item.get_closest_marker("wine_fault"):
            item.add_marker(pytest.mark.skip(f"Wine: {fault.args[0]}"))


@pytest.fixture(scope="session", autouse=True)
def _child_processes_start_as_a_users_would():
    for name in "PYTHONIOENCODING", "PYTHONWARNDEFAULTENCODING":
        os.environ.pop(name, None)


@pytest.fixture
def shared(monkeypatch):
    """The course files kept beside the checkout. A clone without them skips the tests that read them."""
    if not (SHARED / "reference.json").exists():
        give_up = pytest.fail if os.environ.get("SEPARATRIX_REQUIRE_SHARED") else pytest.skip
        give_up("the shared course files are not beside this checkout")
    monkeypatch.setenv("SEPARATRIX_DATA", str(SHARED / "datasets"))
    return SHARED


@pytest.fixture
def command(capsys):
    """Call the command line; give its JSON, or its one line of error."""

    def call(*arguments):
        code = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        if code == 0:
            return json.loads(out)
        assert (code, out, err.count("\n")) == (2, "", 1)
        return err.strip()

    return call


@pytest.fixture
def experiment_file(tmp_path):
    """Write an experiment from its keys. What is not given is iris, trained whole by a perceptron."""

    def write(name="experiment.separatrix", **keys):
        usual = {
            "format": 1,
            "data": {"dataset": "iris", "classes": ["setosa", "versicolor"]},
            "evaluation": {"method": "training"},
            "models": [{"algorithm": "perceptron"}],
        }
        path = tmp_path / name
        path.write_text(tomli_w.dumps(usual | keys), "utf-8")
        return path

    return write


@pytest.fixture
def read_only(monkeypatch):
    """Make folders refuse temporary files as Windows does: `tempfile` takes that for a name in use, and tries on."""
    folders, tries, real_open = [], itertools.count(), os.open

    def refusing(path, *arguments, **options):
        if not any(map(Path(path).is_relative_to, folders)):
            return real_open(path, *arguments, **options)
        assert next(tries) < 5000, "this would go on for hours"
        raise PermissionError(13, "Denied") if sys.platform == "win32" else FileExistsError(17, "In use")

    monkeypatch.setattr(tempfile, "TMP_MAX", 2**31 - 1)
    monkeypatch.setattr(os, "open", refusing)
    return folders.append
