"""A folder of pictures, from the drop to a saved experiment and the command line."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from separatrix.data.source import Files, load
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.experiment.storage.file import read_experiment, save_experiment
from separatrix.gui.figures.scatter_matrix import scatter_matrix
from separatrix.gui.results.tables import feature_summary
from separatrix.main import main
from separatrix.resources.jobs import finish


@pytest.fixture
def shades(tmp_path):
    random = np.random.default_rng(0)
    for name, low in ("dark", 0), ("light", 128):
        (folder := tmp_path / "shades" / name).mkdir(parents=True)
        for number in range(10):
            Image.fromarray(random.integers(low, low + 128, (4, 5), np.uint8)).save(folder / f"{number}.png")
    return tmp_path / "shades"


def test_a_dropped_folder_is_trained_on(user, shades):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(shades)])
    for kind in QDragEnterEvent, QDropEvent:
        keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(user.window, kind(QPointF(9, 9), Qt.DropAction.CopyAction, content, *keys))
    user.settle()
    assert (user.session.table.name, user.run.fold.training.classes) == ("shades", ("dark", "light"))


def test_inspect_takes_a_folder(shades, capsys):
    assert main(["inspect", str(shades)]) == 0
    assert json.loads(capsys.readouterr().out)["classes"] == {"dark": 10, "light": 10}


@pytest.mark.parametrize("by_path", [False, True])
def test_a_saved_folder_comes_back_as_the_same_pictures(shades, tmp_path, capsys, by_path):
    before = finish(load_tables(Experiment(Files((shades,)))))
    save_experiment(before, path := tmp_path / "work.toml", by_path=by_path)
    after = finish(load_tables(read_experiment(path))).table
    assert after.picture == (4, 5)
    assert [each.values.tolist() for each in after.columns] == [each.values.tolist() for each in before.table.columns]
    (shades / "dark" / "0.png").unlink()
    assert main(["run", str(path)]) == (2 if by_path else 0)
    assert ("has changed" in capsys.readouterr().err) == by_path


def test_bytes_are_summarised_and_scattered_as_floats_are(shades):
    def shown(table):
        marks = scatter_matrix(table, table.columns[:3]).marks
        return finish(feature_summary(table)).rows, [mark.xy.tobytes() for mark in marks if hasattr(mark, "xy")]

    table = finish(load(Files((shades,))))
    floats = tuple(replace(column, values=column.values.astype(float)) for column in table.columns)
    assert shown(table) == shown(replace(table, columns=floats))
