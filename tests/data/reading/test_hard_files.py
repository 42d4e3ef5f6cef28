"""Files of the kinds that are easily misread, each beside its right reading."""

import json

import pytest

from separatrix.data.reading.summary import describe
from tests.conftest import SHARED

FOLDER = SHARED / "hard-files"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8")) if FOLDER.exists() else {"absent": {}}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_hard_file_is_read_rightly_or_asked_about(shared, read, name):
    expected = EXPECTED[name]
    summary = describe(read(*(FOLDER / file for file in expected["files"])))
    assert summary["rows"] == expected["rows"]
    if "or_offers" in expected and any(expected["or_offers"] in question for question in summary["questions"]):
        return
    assert summary["classes"] == expected["classes"]
    assert len(summary["features"]) == expected["numeric_features"]
    if "a_mean" in expected:
        assert pytest.approx(expected["a_mean"]) in [feature["mean"] for feature in summary["features"].values()]
