import json

import numpy as np
import pytest

from separatrix.data.reading.summary import describe


def test_every_course_file_reads_as_expected(shared, read, subtests):
    folder = shared / "student-files"
    for name, expected in json.loads((folder / "expected.json").read_text(encoding="utf-8")).items():
        with subtests.test(name):
            table = read(folder / name)
            if "either is right" in expected["tricky"]:
                assert table.read_as.label in (7, 8)
                table = read(folder / name, label=expected["label_column"])
            features = np.array([column.values for column in table.with_role("feature")])
            assert len(table) == expected["rows"]
            assert len(features) == expected["numeric_features"]
            assert table.read_as.label == expected["label_column"]
            assert describe(table)["classes"] == expected["classes"]
            assert np.isnan([*features, table.label.values]).any(axis=0).sum() == expected["rows_with_missing"]
            assert np.nansum(features) == pytest.approx(expected["feature_sum"], abs=1e-3)
            assert not table.doubts
            assert describe(read(folder / name, **vars(table.read_as)))["features"] == describe(table)["features"]


@pytest.mark.parametrize(
    ("name", "features", "classes"),
    [
        ("data_banknote_authentication.txt", 4, {"0": 762, "1": 610}),
        ("seeds_dataset.txt", 7, {"1": 70, "2": 70, "3": 70}),
        ("sonar.all-data", 60, {"M": 111, "R": 97}),
        ("ionosphere.data", 34, {"g": 225, "b": 126}),
        ("haberman.data", 3, {"1": 225, "2": 81}),
    ],
)
def test_uci_files_need_no_options(shared, read, name, features, classes):
    summary = describe(read(shared / "datasets" / name))
    assert (len(summary["features"]), summary["classes"], summary["notes"]) == (features, classes, [])


def test_one_file_a_class(shared, read):
    folder = shared / "student-files" / "height_weight"
    table = read(folder / "MALE.TXT", folder / "FEMALE.TXT")
    assert describe(table)["classes"] == {"MALE": 50, "FEMALE": 50}
    assert not table.doubts
