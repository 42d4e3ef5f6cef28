"""`check` and `starter`, as a teacher uses them."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from separatrix.gui.commands import check
from separatrix.main import main
from tests.gui.commands.handed_in import BROKEN, EXPERIMENT, RIGHT, WRONG, class_of_30

# Li Hang's example 2.1, and its table of updates.
POINTS = {"points": [[3, 3, "yes"], [4, 3, "yes"], [1, 1, "no"]]}
TRACE = "3 3 1\n2 2 0\n1 1 -1\n0 0 -2\n3 3 -1\n2 2 -2\n1 1 -3\n"


@pytest.fixture
def task(experiment_file):
    return experiment_file(data=POINTS)


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return [folder / name for name in files]


def test_one_answer_is_an_object_and_disagreeing_is_no_error(task, tmp_path, command):
    right, wrong = written(tmp_path, {"a.txt": TRACE, "b.py": WRONG["no-bias"]})
    agreed, differed = command("check", task, right), command("check", task, wrong)
    assert (agreed["agrees"], agreed["first_difference"], agreed["cause"]) == (True, None, None)
    assert (differed["agrees"], differed["first_difference"]) == (False, 1)
    assert "bias" in differed["cause"]
    assert (differed["ours"], differed["theirs"]) == ([3, 3, 1], [3, 3, 0])
    assert any("(3, 3)" in line for line in differed["arithmetic"])


def test_a_strict_test_that_never_leaves_zero_is_placed_at_the_first_update(task, tmp_path, command):
    program = """def train(x, y):
    w, b = 0 * x[0], 0
    for row, sign in zip(x, y):
        if sign * (w @ row + b) < 0:
            w, b = w + sign * row, b + sign
            yield w, b
"""
    result = command("check", task, *written(tmp_path, {"strict.py": program}))
    assert (result["agrees"], result["first_difference"], result["cause"]) == (False, 1, "< for ≤")


def test_standard_input(task, command, monkeypatch):
    answer = TRACE.replace("0 0 -2", "0 5 -2").encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answer), "utf-8"))
    result = command("check", task, "-")
    assert (result["first_difference"], result["ours"], result["theirs"]) == (4, [0, 0, -2], [0, 5, -2])


def test_it_is_the_shown_model_that_is_checked(experiment_file, tmp_path, command):
    task = experiment_file(data=POINTS, shown=2, models=[{"algorithm": "fisher"}, {"algorithm": "perceptron"}])
    assert command("check", task, *written(tmp_path, {"a.txt": TRACE}))["agrees"]


def test_a_class_of_30_is_marked_by_one_command(tmp_path, table):
    (task,), right = written(tmp_path, {"task.toml": EXPERIMENT}), class_of_30(folder := tmp_path / "class")
    before = set(folder.iterdir())
    arguments = "check", task, folder, "--csv", tmp_path / "marks.csv", "--seconds", "0.7"
    done = subprocess.run([sys.executable, Path(__file__).parents[3] / "main.py", *arguments], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    results, rows = {each["name"]: each for each in json.loads(done.stdout)}, table(tmp_path / "marks.csv")
    assert {name: each["agrees"] for name, each in results.items()} == right
    assert {row["name"]: row["agrees"] == "true" for row in rows} == right
    assert {(row["algorithm"], row["settings.rate"], len(row["data_checksum"])) for row in rows} == {
        ("perceptron", "1", 64)
    }
    for name, (_, line) in BROKEN.items():
        assert f"Line {line}:" in results[name]["stopped"]
    assert "0.7 s" in results["z-endless"]["stopped"]
    assert set(folder.iterdir()) == before


def test_every_student_is_listed_and_nothing_else(tmp_path, experiment_file, several, capsys):
    files = {
        "data.csv": "u,v,kind\n3,3,yes\n4,3,yes\n1,1,no\n",
        ".DS_Store": "",
        "__pycache__/a.pyc": "",
        "a.txt": TRACE,
        "b/code/main.py": "import helper\n" + RIGHT,
        "b/code/helper.py": "",
        "b/notes.txt": "1 2 3",
        "c/trace.csv": TRACE,
        "d/report.docx": "",
        "e.m": "w = [1 1 -3]",
        "张三/a.py": "def fit(x, y): ...",
    }
    written(tmp_path, files)
    task = experiment_file(data={"files": ["data.csv"]})
    main(["starter", str(task), "--language", "octave", "--out", str(tmp_path / "c")])
    capsys.readouterr()
    for name in "first.csv", "second.csv":
        status, results = several("check", task, tmp_path, "--csv", tmp_path / name)
        assert status == 0
        assert [(each["name"], Path(each["file"]).name, each["agrees"]) for each in results] == [
            ("a", "a.txt", True),
            ("b", "main.py", True),
            ("c", "trace.csv", True),
            ("d", "d", False),
            ("e", "e.m", False),
            ("张三", "a.py", False),
        ]


def test_what_could_not_be_checked_is_not_marked_wrong(task, tmp_path, several, monkeypatch):
    def faulty(run, answer, real=check.check):
        return 1 / 0 if answer.name == "b.txt" else real(run, answer)

    monkeypatch.setattr(check, "check", faulty)
    files = written(tmp_path, {"x/a.txt": TRACE, "x/b.txt": TRACE, "y/a.txt": TRACE})
    status, results = several("check", task, *files, tmp_path / "gone.py")
    assert status == 1
    assert [(each["name"], each.get("agrees"), bool(each["error"])) for each in results] == [
        ("x/a", True, False),
        ("x/b", None, True),
        ("y/a", True, False),
        ("gone", None, True),
    ]


def test_the_teachers_own_slips_are_errors_and_run_nothing(task, experiment_file, tmp_path, command):
    (answer,) = written(tmp_path, {"a.py": f"open({str(tmp_path / 'ran')!r}, 'w')"})
    (tmp_path / "empty").mkdir()
    assert "no model" in command("check", experiment_file("bad.toml", models=[]), answer)
    unsuited = experiment_file("k.toml", data=POINTS, models=[{"algorithm": "kmeans", "clusters": 9}])
    assert "no result to check against" in command("check", unsuited, answer)
    assert "no file" in command("check", task, tmp_path / "gone.py")
    assert "no answer" in command("check", task, tmp_path / "empty")
    assert "--seconds" in command("check", task, answer, "--seconds", "nan")
    assert "--overwrite" in command("check", task, answer, "--csv", *written(tmp_path, {"marks.csv": ""}))
    assert not (tmp_path / "ran").exists()


def test_the_help_warns(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["check", "--help"])
    assert "not a sandbox" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("language", "suffix"), [("python", ".py"), ("octave", ".m")])
def test_starter_files_never_replace_a_students_work(language, suffix, task, tmp_path, command, capsys):
    arguments = ["starter", str(task), "--out", str(tmp_path / "new" / "work"), "--language", language]
    assert main(arguments) == 0
    (program,) = (tmp_path / "new" / "work").glob(f"*{suffix}")
    assert str(program) in capsys.readouterr().out
    program.write_text("mine", "utf-8")
    assert "--overwrite" in command(*arguments)
    assert program.read_text("utf-8") == "mine"
    assert main([*arguments, "--overwrite"]) == 0
    assert program.read_text("utf-8") != "mine"
