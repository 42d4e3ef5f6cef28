"""`run` on a class's files."""

import json
import os
import sys
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from separatrix.gui.commands import run

ROWS = [[3, 3.5, "yes"], [4, 0.1, "yes"], [1, 0, "no"], [0.25, 1, "no"]]


@pytest.fixture
def handed_in(tmp_path, experiment_file):
    (folder := tmp_path / "class" / "b").mkdir(parents=True)
    questions = [{"text": "Why?", "answer": '=HYPERLINK("x")'}, {"text": "And?", "answer": "两行，\n第二行"}]
    experiment_file("class/a.toml", student="张三", questions=questions, models=[{"algorithm": "pocket", "rate": 0.01}])
    experiment_file("class/b/a.toml", student="@b", models=[{"algorithm": "fisher"}, {"algorithm": "svm"}])
    for name in "notes.txt", ".hidden.toml", "a.toml~":
        (folder.parent / name).write_text("no experiment", "utf-8")
    return folder.parent


def test_a_folder_gives_a_list_and_a_row_for_each_file(handed_in, several, command, table):
    status, results = several("run", handed_in, "--csv", marks := handed_in / "marks.csv")
    first, second = table(marks)
    assert status == 0
    assert [Path(each["file"]) for each in results] == [handed_in / "a.toml", handed_in / "b" / "a.toml"]
    alone = command("run", handed_in / "a.toml")
    assert alone["name"] == results[0]["name"] == first["name"] == "张三"
    assert alone["answers"][1] == {"question": "And?", "answer": "两行，\n第二行"}
    assert (first["answers.1"], first["answers.2"], second["name"]) == ('\'=HYPERLINK("x")', "两行，\n第二行", "'@b")
    assert json.loads(first["models.1.weights"]) == alone["models"][0]["weights"]
    assert float(first["models.1.bias"]) == alone["models"][0]["bias"]
    assert (first["models.1.settings.rate"], first["models.2.algorithm"], second["models.2.algorithm"]) == (
        "0.01",
        "",
        "svm",
    )
    assert first["data_checksum"] == second["data_checksum"] == alone["data_checksum"]


def test_a_folder_of_one_is_still_a_list(handed_in, several):
    assert [each["name"] for each in several("run", handed_in / "b")[1]] == ["@b"]


def test_no_bad_file_stops_the_rest(handed_in, experiment_file, several, table, monkeypatch):
    def faulty(loaded, *rest, outcome=run.outcome):
        return 1 / 0 if loaded.experiment.seed == 13 else outcome(loaded, *rest)

    monkeypatch.setattr(run, "outcome", faulty)
    experiment_file("class/0.toml", seed=13)
    (handed_in / "1.toml").write_bytes(b"\xff\xfe")
    status, results = several("run", handed_in / "gone.toml", handed_in, "--csv", handed_in / "marks.csv")
    errors = [row["error"] for row in table(handed_in / "marks.csv")]
    assert status == 1
    assert errors == [each["error"] or "" for each in results]
    assert [word in error for word, error in zip(["not exist", "ZeroDivision", "UTF-8"], errors, strict=False)] == [
        True
    ] * 3
    assert errors[3:] == ["", ""]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names as text")
def test_a_name_from_another_systems_archive(handed_in, several, table):
    (handed_in / "a.toml").rename(handed_in / os.fsdecode("张三.toml".encode("gbk")))
    status, results = several("run", handed_in, "--csv", handed_in / "marks.csv")
    assert (status, len(table(handed_in / "marks.csv"))) == (0, 2)
    assert all(Path(each["file"]).exists() for each in results)


def test_the_table_replaces_nothing_unasked(handed_in, command, table):
    (marks := handed_in / "marks.csv").write_text("last week's", "utf-8")
    assert "--overwrite" in command("run", handed_in, "--csv", marks)
    assert marks.read_text("utf-8") == "last week's"
    assert "must end in" in command("run", handed_in, "--csv", handed_in / "a.toml", "--overwrite")
    assert "no folder" in command("run", handed_in, "--csv", handed_in / "absent" / "marks.csv")
    assert command("run", handed_in / "a.toml", "--csv", marks, "--overwrite")["name"] == table(marks)[0]["name"]


def test_a_cell_fits_excel(experiment_file, command, table, tmp_path):
    path = experiment_file(probes=np.random.default_rng(0).random((2000, 4)).tolist())
    assert len(command("run", path, "--csv", tmp_path / "marks.csv")["models"][0]["g"]) == 2000
    assert "too long" in table(tmp_path / "marks.csv")[0]["models.1.g"]


def test_an_empty_folder_is_an_error(tmp_path, command):
    assert "no experiment file" in command("run", tmp_path)


def test_each_file_has_its_own_folder_of_figures(tmp_path, experiment_file, several):
    for student in "ab":
        (tmp_path / student).mkdir()
        experiment_file(f"{student}/work.toml", data={"points": ROWS}, models=[{"algorithm": "nearest-mean"}])
    assert several("run", tmp_path / "a", tmp_path / "b" / "work.toml", "--out", out := tmp_path / "out")[0] == 0
    assert sorted(out.rglob("report.html")) == [out / student / "work" / "report.html" for student in "ab"]


def test_no_code_is_run(handed_in, several):
    (program := handed_in / "train.py").write_text(f"open({str(handed_in / 'ran')!r}, 'w')", "utf-8")
    assert [bool(each["error"]) for each in several("run", handed_in, program)[1]] == [False, False, True]
    assert not (handed_in / "ran").exists()


def test_the_checksum_is_of_the_values(tmp_path, experiment_file, command):
    def checksum(**data):
        return command("run", experiment_file(data=data))["data_checksum"]

    (tmp_path / "a.csv").write_text("kind;u;v\nyes;3,0;3,5\nyes;4;0,10\nno;1;-0\nno;0,25;1\n", "utf-8")
    book = openpyxl.Workbook()
    for row in ["p", "q", "class"], *ROWS:
        book.active.append(row)
    book.save(tmp_path / "b.xlsx")
    same = checksum(points=ROWS)
    assert checksum(files=["a.csv"]) == checksum(files=["b.xlsx"]) == same
    assert checksum(points=ROWS, columns=["u", "v", "c"], categories={"c": ["no", "yes"]}, features=[1]) == same
    others = [[*ROWS[:3], [np.nextafter(0.25, 1), 1, "no"]], [*ROWS[:3], [0.25, 1, "yes"]], ROWS[::-1], ROWS[:3]]
    assert len({same, *(checksum(points=rows) for rows in others)}) == 5
