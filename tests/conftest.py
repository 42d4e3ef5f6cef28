import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("quick", max_examples=25, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture
def shared(monkeypatch):
    """The course files kept beside the checkout. A clone without them skips the tests that read them."""
    if not (SHARED / "reference.json").exists():
        pytest.skip("the shared course files are not beside this checkout")
    monkeypatch.setenv("SEPARATRIX_DATA", str(SHARED / "datasets"))
    return SHARED
