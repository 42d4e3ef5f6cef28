import functools
import shutil
import sys
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from separatrix.algorithms.linear.fisher import Fisher
from separatrix.data import download, editing
from separatrix.gui.actions import errors
from separatrix.gui.experiment.storage.file import read_experiment
from tests.gui.driver import LEFT, button_of, wait_until

PETS = "id,length,weight,coat,kind\n" + "".join(
    f"{row + 1},{20 + row % 7 + 30 * (row % 2)},{'?' if row == 4 else 3.5 + row % 5},{'long' if row % 3 else 'short'},"
    f"{'dog' if row % 2 else 'cat'}\n"
    for row in range(24)
)


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text(PETS, "utf-8")
    return path


@pytest.fixture
def uci(shared, tmp_path, monkeypatch):
    """A stand-in for the repository on loopback, at first with nothing to serve."""
    served = tmp_path / "served"
    (served / "00267").mkdir(parents=True)
    server = HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=served))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setattr(download, "ADDRESS", f"http://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("SEPARATRIX_DATA", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    name = "data_banknote_authentication.txt"
    yield shared / "datasets" / name, served / "00267" / name
    server.shutdown()
    server.server_close()


def test_a_dataset_is_downloaded_once(user, uci):
    original, served = uci
    shutil.copyfile(original, served)
    user.choose(user.dataset.source, "Banknote")
    assert (len(user.run.fold.x), user.run.fold.training.classes) == (1372, ("1", "0"))
    served.unlink()
    user.choose(user.dataset.source, "Wine")
    user.choose(user.dataset.source, "Banknote")
    assert len(user.run.fold.x) == 1372


def test_a_failed_download_offers_to_locate_the_file(user, uci, pets):
    original, served = uci
    user.choose(user.dataset.source, "Banknote")
    assert "answered with error 404" in user.window.notice.text.text()
    assert user.dataset.source.currentText() == "Iris"
    served.write_text("something else", "utf-8")
    user.click(button_of(user.window.notice, "Try again"))
    assert "does not match its checksum" in user.window.notice.text.text()
    user.answer(pets)
    user.click(button_of(user.window.notice, "Locate the file…"))
    assert user.window.notice.text.text().startswith("pets.csv is not the original")
    user.answer(original)
    user.click(button_of(user.window.notice, "Locate the file…"))
    assert len(user.run.fold.x) == 1372
    assert not user.window.notice.isVisible()


def test_open_reads_a_csv_and_accounts_for_it(user, pets):
    user.answer(pets)
    user.click(user.dataset.open)
    assert user.run.fold.training.features == ("length", "weight")
    assert user.dataset.account.isVisible()
    assert "Rows left out for missing cells: 1 (lines 6)." in user.dataset.notes.text()
    user.click(user.dataset.fill)
    assert len(user.run.fold.x) == 24
    user.click(user.dataset.fill)
    user.tick(user.dataset.features, "weight")
    user.tick(user.dataset.features, "coat")
    assert user.run.fold.training.features == ("length", "coat = short", "coat = long")
    assert len(user.run.fold.x) == 24
    user.answer("Discard")
    user.choose(user.dataset.source, "Iris")
    user.menu("pets.csv")
    assert user.session.table.name == "pets"


def test_drop_paste_and_the_command_line(launch, pets):
    user = launch(pets)
    assert user.session.table.name == "pets"
    QApplication.clipboard().setText("a\tb\tkind\n1.5\t2\tx\n2.5\t1\tx\n7.5\t8\ty\n8.5\t9\ty\n")
    user.press("Ctrl+V")
    assert user.run.fold.training.classes == ("x", "y")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(pets)])
    user.answer("Discard")
    for kind, at in (QDragEnterEvent, QPointF(9, 9)), (QDropEvent, QPointF(9, 9)):
        QApplication.sendEvent(
            user.window, kind(at, Qt.DropAction.CopyAction, content, LEFT, Qt.KeyboardModifier.NoModifier)
        )
    user.settle()
    assert user.session.table.name == "pets"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 9, "binary"),
        (b"a,b,kind\n1.5,2.5,x\n3.5,4.5,x\n2.5,1.5,x\n", "only one class"),
    ],
    ids=["empty", "binary", "one class"],
)
def test_an_unusable_file_leaves_the_experiment_as_it_was(user, tmp_path, content, cause):
    before, run = user.session.experiment, user.run
    (tmp_path / "bad.csv").write_bytes(content)
    user.open(tmp_path / "bad.csv")
    assert cause in user.window.notice.text.text()
    assert (user.session.experiment, user.run) == (before, run)


def test_the_preview_changes_a_columns_role(user, pets):
    user.open(pets)

    def choose_coat(dialog):
        assert dialog.raw.toPlainText().startswith("id,length")
        user.choose(dialog.roles["length"], "Class", settle=False)
        wait_until(lambda: not dialog.reader.busy)
        user.choose(dialog.roles["coat"], "Class", settle=False)
        wait_until(dialog.ok.isEnabled)
        user.click(dialog.ok, settle=False)

    user.answer(choose_coat)
    user.click(user.dataset.review)
    assert user.run.fold.training.classes == ("short", "long")
    assert user.session.experiment.source.options.label == "coat"


def test_an_ambiguous_file_opens_the_preview(user, tmp_path):
    path = tmp_path / "codes.txt"
    path.write_text("mass;height;kind\n1,250;3;a\n2,500;4;a\n7,125;9;b\n8,750;8;b\n", "utf-8")
    doubts = []
    unanswered = user.answer(lambda dialog: (doubts.append(dialog.doubts.text()), dialog.accept()))
    user.open(path)
    assert not unanswered
    assert "1,250" in doubts[0]


def test_height_and_weight_with_a_test_file_and_a_file_to_classify(user, shared, tmp_path):
    folder = shared / "student-files" / "height_weight"
    user.open(folder / "MALE.TXT", folder / "FEMALE.TXT")
    user.use("Fisher")
    unanswered = user.answer(folder / "test2.txt", "Use this")
    user.choose(user.dataset.evaluation.editors["method"], "A test file")
    assert not unanswered
    assert dict(user.session.experiment.test_file.labels) == {"1": "MALE", "2": "FEMALE"}
    assert user.run.test_confusion.sum(axis=1).tolist() == [250, 50]
    assert user.run.test_confusion.trace() > 255

    (tmp_path / "new.txt").write_text("185 80\n155 45\n190 NA\n", "utf-8")
    user.answer(tmp_path / "new.txt", "Use this", tmp_path / "classified.csv")
    user.menu("Classify a file…")
    assert pd.read_csv(tmp_path / "classified.csv")["predicted"].fillna("").tolist() == ["MALE", "FEMALE", ""]


def test_the_summary_and_a_click_in_the_scatter_matrix(user):
    user.tab(user.tabs, "Table")
    user.tab(user.table, "Features by class")
    first = user.table.summary.sheet.rows[0]
    assert first[:4] == ("sepal length", "setosa", 50, 0)
    assert first[4:] == pytest.approx((5.006, 0.35249, 4.3, 5.8), rel=1e-4)
    user.tab(user.table, "Scatter matrix")
    user.click_at((3.5, -2.5), user.table.matrix)
    assert (user.decision.figure.x.label, user.decision.figure.y.label) == ("petal width", "petal length")
    assert user.decision.isVisible()


def test_a_saved_table_travels_inside_the_file(user, pets, tmp_path):
    user.open(pets)
    user.use("Pocket", start="Random")
    weights = user.run.fit.model.augmented
    user.answer(tmp_path / "work")
    user.press("Ctrl+S")
    assert not user.window.isWindowModified()
    pets.unlink()
    user.choose(user.dataset.source, "Wine")
    user.open(tmp_path / "work.separatrix")
    assert np.array_equal(user.run.fit.model.augmented, weights)


def test_a_toml_file_is_saved_in_place_and_save_as_proposes_the_new_name(user, experiment_file, tmp_path):
    user.open(old := experiment_file("week3.toml"))
    user.use("Fisher")
    user.press("Ctrl+S")
    assert read_experiment(old).model.key == "fisher"
    assert list(tmp_path.glob("week3*")) == [old]
    user.answer(lambda dialog: (dialog.setDirectory(str(tmp_path)), dialog.accept()))
    user.press("Ctrl+Shift+S")
    user.choose(user.dataset.source, "Wine")
    user.answer("Discard")
    user.menu("week3.separatrix")
    assert (user.session.table.name, user.session.document.path) == ("Iris", tmp_path / "week3.separatrix")


def test_a_large_file_goes_by_path_and_checksum(user, pets, tmp_path, monkeypatch):
    monkeypatch.setattr(editing, "MOST_EDITABLE_CELLS", 10)
    user.open(pets)
    user.answer(saved := tmp_path / "work.toml")
    user.press("Ctrl+S")
    assert '"pets.csv"' in saved.read_text("utf-8")
    moved = shutil.move(pets, tmp_path / "moved.csv")
    user.choose(user.dataset.source, "Wine")
    user.open(saved)
    assert user.window.notice.text.text().startswith("There is no file")
    user.answer(moved)
    user.click(button_of(user.window.notice, "Locate the file…"))
    assert len(user.session.table) == 24
    user.press("Ctrl+S")

    moved.write_text(PETS + "25,21,4.5,long,cat\n", "utf-8")
    user.open(saved)
    assert "has changed since" in user.window.notice.text.text()
    user.click(button_of(user.window.notice, "Use it as it is"))
    assert len(user.session.table) == 25


def test_a_failed_save_leaves_the_old_file_whole(user, tmp_path, monkeypatch):
    user.answer(saved := tmp_path / "work.toml")
    user.press("Ctrl+S")
    before = saved.read_bytes()
    user.use("Fisher")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    user.press("Ctrl+S")
    assert "No space left on device" in user.window.notice.text.text()
    assert saved.read_bytes() == before
    assert user.window.isWindowModified()
    assert not list(tmp_path.glob(".separatrix*"))


def test_undoing_an_open_does_not_save_over_the_opened_file(user, experiment_file, tmp_path):
    path = experiment_file(models=[{"algorithm": "knn"}])
    user.open(path)
    user.press("Ctrl+Z")
    user.answer(tmp_path / "other.toml")
    user.press("Ctrl+S")
    assert read_experiment(path).model.key == "knn"
    assert read_experiment(tmp_path / "other.toml").model.key == "perceptron"


def test_closing_asks_first(user, tmp_path):
    user.use("Fisher")
    user.answer("Cancel")
    assert not user.window.close()
    user.answer("Save", tmp_path / "work.toml")
    assert user.window.close()
    assert read_experiment(tmp_path / "work.toml").model.key == "fisher"


def test_an_unexpected_error_is_shown_and_logged_and_loses_nothing(user, monkeypatch, tmp_path):
    monkeypatch.setattr(errors, "own_folder", lambda name: tmp_path / name)
    reporter = errors.ErrorReporter(user.window)
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    monkeypatch.setattr(Fisher, "train_pair", lambda self, samples: iter([1 / 0]))
    user.use("Fisher")
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text("utf-8")
    button_of(reporter.box, "Copy the details").click()
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert user.results.verdict.text().startswith("An unexpected error")
    user.press("Ctrl+Z")
    assert user.run.fit.stop == "converged"


def test_a_three_class_file_opens_on_a_good_model_and_its_most_telling_features(user, shared):
    user.open(shared / "student-files" / "Iris_kaggle.csv")
    assert user.run.test_confusion.trace() >= 42
    assert (user.decision.figure.x.label, user.decision.figure.y.label) == ("PetalLengthCm", "PetalWidthCm")
