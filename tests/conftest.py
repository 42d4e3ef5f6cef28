import json
import os
from pathlib import Path

import pytest
import tomli_w
from hypothesis import settings

from main import main

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app sets it
settings.register_profile("quick", max_examples=25, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

SHARED = Path(__file__).parents[2] / "shared"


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

    def write(name="experiment.toml", **keys):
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
