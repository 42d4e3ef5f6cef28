"""Answers from Octave, scikit-learn, SciPy and textbooks, through the command line."""

import json
from pathlib import Path

import numpy as np
import pytest

REFERENCE = Path(__file__).parents[2] / "shared" / "reference.json"
CASES = json.loads(REFERENCE.read_text("utf-8")) if REFERENCE.exists() else [{"topic": "none", "name": "absent"}]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['topic']}: {case['name']}")
def test_reference_case(case, shared, command, experiment_file):
    result = command("run", experiment_file(**case["experiment"]))
    found = result["models"][0] | {"separable": result["separable"]}
    expected, tolerance = dict(case["expect"]), case["tolerance"]
    if "weights" in expected:
        line = np.append(expected.pop("weights"), expected.pop("bias"))
        assert np.append(found["weights"], found["bias"]) == pytest.approx(line, abs=tolerance * np.abs(line).max())
    for field, value in expected.items():
        assert found[field] == (pytest.approx(value, abs=tolerance) if field.endswith("accuracy") else value)
