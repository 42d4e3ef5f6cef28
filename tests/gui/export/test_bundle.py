import csv
import os
from pathlib import Path

import pytest

from separatrix.gui.experiment.storage.atomic import making_folder, replacing, replacing_all
from separatrix.gui.export.tables import table_text
from separatrix.gui.panels.sheet_model import cell_text
from separatrix.gui.results.tables import summary_sheet
from separatrix.resources.errors import UserError

SEVEN = {"points": [[0, "a"], [1, "a"], [5, "a"], [4, "b"], [6, "b"], [7, "b"], [8, "b"]]}
MEANS = [{"algorithm": "nearest-mean"}]


def records(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_csv_files_have_every_digit_and_the_report_has_few(command, experiment_file, tmp_path):
    sweep = {"parameter": "k", "values": [1, 7]}
    experiment = experiment_file(data=SEVEN, models=[{"algorithm": "knn", "k": 7}], sweep=sweep)
    command("run", experiment, "--out", out := tmp_path / "out")
    for name, row, column, value in (
        ("summary", 0, "train %", 400 / 7),
        ("runs", 0, "train %", 400 / 7),
        ("by-class", 1, "precision", 4 / 7),
        ("sweep", 1, "training error %", 300 / 7),
    ):
        assert float(records(out / f"{name}.csv")[row][column]) == pytest.approx(value, rel=1e-15)
    report = (out / "report.html").read_text("utf-8")
    assert all(f">{text}<" in report for text in ("57.14", "0.5714", "42.86"))


def test_only_spreadsheets_get_the_long_figures(compared):
    sheet = summary_sheet(compared("iris", "nearest-mean", standardize=False)[1])
    cell = sheet.rows[0][sheet.header.index("train %")]
    short = f"{cell:.2f}"
    assert len(repr(cell)) > 10
    assert cell_text(cell) == short
    assert f"\t{cell!r}\t" in table_text(sheet, "tsv")
    for kind, form in ("markdown", "| {} |"), ("latex", "& {} &"), ("html", ">{}<"):
        assert form.format(short) in table_text(sheet, kind)


def test_predictions_give_the_cells_as_they_were(command, experiment_file, tmp_path):
    values = [0.0, 1 / 3, 1e-20, 1000 / 7, 2000 / 3, 0.1 + 0.2]
    data = {"points": [[value, "ab"[index % 2]] for index, value in enumerate(values)]}
    experiment = experiment_file(data=data, models=MEANS, standardize=True, evaluation={"method": "holdout"})
    command("run", experiment, "--out", tmp_path / "out")
    rows = records(tmp_path / "out" / "1-nearest-mean-predictions.csv")
    assert [float(list(row.values())[1]) for row in rows] == values


@pytest.mark.filterwarnings("error:Glyph")
def test_a_character_in_no_font_stops_nothing(command, experiment_file, tmp_path, caplog):
    name = "a\U0010fffd"
    data = {"points": [[0, name], [1, name], [4, "b"], [6, "b"]]}
    command("run", experiment_file(data=data, models=MEANS), "--out", out := tmp_path / "out")
    assert "a[U+10FFFD]" in (out / "1-nearest-mean-decision.svg").read_text("utf-8")
    assert records(out / "by-class.csv")[0]["class"] == name
    assert "findfont" not in caplog.text


@pytest.mark.parametrize("fault", ["a folder in the way", "a full disk"])
def test_a_failed_overwrite_changes_nothing(command, experiment_file, tmp_path, monkeypatch, fault):
    (out := tmp_path / "out").mkdir()
    for name in "report.html", "report.docx", "runs.csv", "mine.txt":
        (out / name).write_text("old", "utf-8")
    if fault == "a full disk":
        room = iter(range(4))

        def sync(descriptor):
            if next(room, None) is None:
                raise OSError(28, "No space left on device")

        monkeypatch.setattr(os, "fsync", sync)
    else:
        (out / "summary.csv").mkdir()
    before = contents(out)
    message = command("run", experiment_file(data=SEVEN, models=MEANS), "--out", out, "--overwrite")
    assert "Nothing was changed" in message
    assert ".separatrix" not in message
    assert contents(out) == before


def write_three(folder):
    with making_folder(folder), replacing_all(folder / name for name in "abc") as drafts:
        for draft in drafts.values():
            with replacing(draft) as file:
                file.write(b"new")


@pytest.fixture
def refuse_moves(monkeypatch):
    """Make the moves with these numbers fail, from 0. The first three only finish the drafts."""

    def refuse(numbers, error):
        move, count = Path.replace, iter(range(100))

        def replace(source, target):
            if next(count) in numbers:
                raise error
            return move(source, target)

        monkeypatch.setattr(Path, "replace", replace)

    return refuse


@pytest.mark.parametrize("number", range(8))
@pytest.mark.parametrize(("error", "raised"), [(PermissionError(13, "In use"), UserError), (KeyboardInterrupt,) * 2])
def test_any_move_may_fail(tmp_path, refuse_moves, number, error, raised):
    for name in "ac":
        (tmp_path / name).write_text("old", "utf-8")
    refuse_moves({number}, error)
    with pytest.raises(raised):
        write_three(tmp_path)
    assert contents(tmp_path) == {"a": b"old", "c": b"old"}
    write_three(tmp_path)
    assert contents(tmp_path) == dict.fromkeys("abc", b"new")


def test_a_file_that_cannot_be_put_back_is_kept_and_named(tmp_path, refuse_moves):
    (tmp_path / "a").write_text("old", "utf-8")
    refuse_moves(range(5, 100), PermissionError(13, "In use"))
    with pytest.raises(UserError, match="could not be put back") as failure:
        write_three(tmp_path)
    assert Path(str(failure.value).partition("are in ")[2][:-1]).read_text("utf-8") == "old"


def test_a_failure_leaves_no_new_folder(tmp_path, full_disk):
    full_disk()
    with pytest.raises(UserError, match="No space left"):
        write_three(tmp_path / "new" / "out")
    assert not contents(tmp_path)
