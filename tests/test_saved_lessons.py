"""Each lesson as the first release saved it, with the numbers that release gave."""

import json
from pathlib import Path

import pytest

LESSONS = json.loads((Path(__file__).parent / "fixtures" / "saved-lessons.json").read_text("utf-8"))
WORDS = "stop", "predictions"


@pytest.mark.parametrize("name", LESSONS)
def test_a_saved_lesson_keeps_its_numbers(name, command, tmp_path, request):
    if "banknote" in name:
        request.getfixturevalue("shared")
    (path := tmp_path / "lesson.toml").write_text(LESSONS[name]["saved"], "utf-8")
    result = command("run", path)
    assert result["separable"] == LESSONS[name]["separable"]
    for found, expected in zip(result["models"], LESSONS[name]["models"], strict=True):
        found["all_updates"] = sum(run["updates"] or 0 for run in found["runs"])
        for field, value in expected.items():
            assert found[field] == (value if value is None or field in WORDS else pytest.approx(value, 1e-7, 1e-9))
