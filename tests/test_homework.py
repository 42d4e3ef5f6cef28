"""Real homework with published or independently worked answers, through the command line."""

import json
from pathlib import Path

import numpy as np
import pytest

CASES = json.loads((Path(__file__).parent / "fixtures" / "homework.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_homework_case(case, request, command, experiment_file):
    experiment = json.loads(json.dumps(case["experiment"]))
    for source in experiment["data"], experiment.get("test", {}):
        if "files" in source:
            folder = request.getfixturevalue("shared") / "homework"
            source["files"] = [str(folder / name) for name in source["files"]]
    found, expected = command("run", experiment_file(**experiment))["models"][0], dict(case["expect"])
    if "weights" in expected:
        expected["weights"], found["weights"] = (
            [*expected["weights"], expected.pop("bias")],
            [*found["weights"], found["bias"]],
        )
    for field, value in expected.items():
        if isinstance(value, dict):
            assert value["between"][0] <= found[field] <= value["between"][1], field
        elif isinstance(value, str):
            assert found[field] == value
        else:
            assert np.array(found[field]) == pytest.approx(np.array(value), abs=case["tolerance"] * np.abs(value).max())
