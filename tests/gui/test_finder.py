import subprocess
import sys

from separatrix.resources import FOLDER

# The application's class is under test, and a process has only one application.
SCRIPT = """
import os, sys, main
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QFileOpenEvent
from separatrix.gui import launch, window
from tests.gui.driver import User, wait_until

folder, early, *later = map(launch.Path, sys.argv[1:])
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
window.own_folder = folder.joinpath
prepare = launch.prepare

def finder_opens(*paths):
    for path in paths:
        launch.QApplication.sendEvent(launch.QApplication.instance(), QFileOpenEvent(str(path)))

def use():
    try:
        user = User(next(each for each in launch.QApplication.topLevelWidgets() if isinstance(each, window.Window)))
        wait_until(lambda: user.session.document.path == early and user.idle())
        finder_opens(*later)
        wait_until(lambda: user.session.document.path is None)
        print(user.session.table.name, flush=True)
    finally:
        os._exit(0)

launch.prepare = lambda application: finder_opens(early) or prepare(application)
launch.launch([], opened=lambda: QTimer.singleShot(0, use))
"""


def test_finder_opens_files_before_and_after_the_window_is_up(experiment_file, tmp_path):
    tables = [tmp_path / "cats.csv", tmp_path / "dogs.csv"]
    for number, table in enumerate(tables):
        table.write_text(f"a,b,kind\n{number}.5,2.5,x\n{number}.1,1.5,x\n7.5,8.{number},y\n8.{number},9.5,y\n", "utf-8")
    line = [sys.executable, "-c", SCRIPT, tmp_path, experiment_file(), *tables]
    assert subprocess.check_output(line, cwd=FOLDER.parent, timeout=200).strip() == b"cats + dogs"
