"""Answers from Octave, scikit-learn, SciPy and textbooks, through the command line."""

import json
from pathlib import Path

import numpy as np
import pytest

from separatrix.data.catalog import DATASETS

CASES = json.loads((Path(__file__).parent / "fixtures" / "reference.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['topic']}: {case['name']}")
def test_reference_case(case, request, command, experiment_file):
    name = case["experiment"]["data"].get("dataset")
    if name and (remote := DATASETS[name].remote) and not remote.cached.exists():  # unless the app has downloaded it
        request.getfixturevalue("shared")
    result = command("run", experiment_file(**case["experiment"]))
    found = result["models"][0] | {"separable": result["separable"]}
    expected, tolerance = dict(case["expect"]), case["tolerance"]
    if "weights" in expected:
        line = np.append(expected.pop("weights"), expected.pop("bias"))
        assert np.append(found["weights"], found["bias"]) == pytest.approx(line, abs=tolerance * np.abs(line).max())
    for field, value in expected.items():
        assert found[field] == (pytest.approx(value, abs=tolerance) if field.endswith("accuracy") else value)
