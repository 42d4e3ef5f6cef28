"""A folder of pictures, from the drop to a saved experiment and the command line."""

import json

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from separatrix.main import main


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
