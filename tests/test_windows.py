"""What users of Windows meet. Most of it can be tried on any system."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from separatrix.gui.experiment.storage.atomic import Unwritable, replacing, replacing_all

ROOT = Path(__file__).parents[1]
ROWS = "身高,体重,性别\n1.5,50,女\n1.6,52,女\n1.8,80,男\n1.9,85,男\n"
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps others from an open file")


@contextmanager
def held(path):
    """Open, and shared with nobody."""
    import ctypes

    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateFileW.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(kernel.CreateFileW(str(path), 0x40000000, 0, None, 3, 0, None))
    try:
        yield
    finally:
        kernel.CloseHandle(handle)


@windows_only
def test_reading_a_file_that_is_open_elsewhere(command, experiment_file, tmp_path):
    (table := tmp_path / "数据.csv").write_text(ROWS, "utf-8")
    task = experiment_file()
    with held(table):
        assert "Close it there" in command("inspect", table)
        assert "Close it there" in json.dumps(command("check", task, table))
    with held(task):
        assert "Close it there" in command("run", task)


@windows_only
@pytest.mark.parametrize(("option", "place"), [("--csv", "runs.csv"), ("--out", ".")])
def test_writing_a_file_that_is_open_elsewhere(command, experiment_file, tmp_path, option, place):
    task = experiment_file()
    (table := tmp_path / "runs.csv").write_bytes(b"old")
    with table.open("rb"):
        assert f"{table} is open in another program" in command("run", task, option, tmp_path / place, "--overwrite")
    assert (sorted(tmp_path.iterdir()), table.read_bytes()) == ([task, table], b"old")


def test_writing_over_a_read_only_file_leaves_no_draft(tmp_path):
    (path := tmp_path / "handout.csv").write_bytes(b"old")
    path.chmod(0o400)
    with suppress(Unwritable), replacing(path) as file:  # only Windows refuses
        file.write(b"new")
    with replacing_all([path]) as drafts:
        drafts[path].write_bytes(b"newer")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"newer")


def test_wildcards_are_expanded(command, experiment_file, tmp_path):
    (folder := tmp_path / "class [1]").mkdir()
    for name in "b.csv", "a.csv", "~$a.csv":
        (folder / name).write_text(ROWS, "utf-8")
    assert command("inspect", folder / "*.csv") == command("inspect", folder / "a.csv", folder / "b.csv")
    tasks = [experiment_file(f"{name}.separatrix") for name in "ab"]
    assert [each["file"] for each in command("run", tmp_path / "?.separatrix")] == list(map(str, tasks))
    (folder / "a.txt").write_text("1 2 3 4 5", "utf-8")
    assert command("check", tasks[0], folder / "*.txt") == command("check", tasks[0], folder / "a.txt")
    assert "No file matches" in command("report", tmp_path / "*.toml", "--out", tmp_path / "report.html")


@pytest.mark.parametrize("name", [r"C:\Users\li\a.csv", r"D:\data\a.csv", r"data\train.csv", r"data\new.csv"])
def test_a_backslash_in_double_quotes_is_explained(command, tmp_path, name):
    path = tmp_path / "work.separatrix"
    path.write_text(f'format = 2\n[data]\nfiles = ["{name}"]\n[[models]]\nalgorithm = "fisher"\n', "utf-8")
    assert "Write / in a path" in command("run", path)


@pytest.mark.parametrize("encoding", ["cp936", "cp1252", "cp437"])
def test_chinese_passes_through_a_pipe_of_any_code_page(experiment_file, tmp_path, encoding):
    def piped(*arguments, given=b""):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        line = [sys.executable, ROOT / "main.py", *arguments]
        done = subprocess.run(line, input=given, capture_output=True, env=environment, timeout=120)
        return (done.stdout + done.stderr).decode(encoding)

    points = [[0, "女"], [1, "女"], [5, "男"], [6, "男"]]
    task = experiment_file("作业.separatrix", data={"points": points}, models=[{"algorithm": "knn", "k": 1}])
    verdict = json.loads(piped("check", task, "-", given="女\n女\n男\n男\n".encode("gbk")))
    assert verdict["agrees"]
    assert piped("run", tmp_path / "没有.toml").startswith("没有" if encoding == "cp936" else r"\u6ca1\u6709")
    assert piped("--help").startswith("usage")


def test_a_folder_may_hold_both_kinds_of_experiment(command, experiment_file, tmp_path):
    for name in "a.separatrix", "a.toml":
        experiment_file(name, data={"points": [[0, "a"], [1, "b"]]}, models=[{"algorithm": "nearest-mean"}])
    results = command("run", tmp_path, "--out", out := tmp_path / "out")
    assert [Path(each["file"]).name for each in results] == sorted(each.name for each in out.iterdir())
    assert len(results) == 2
