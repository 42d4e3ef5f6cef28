import gc

import pytest
from PySide6.QtCore import QSettings, Qt, QThread, QTimer

from separatrix.gui.actions.language import use_language
from separatrix.gui.launch import open_window, prepare
from separatrix.gui.theme.theme import theme
from tests.gui.driver import User, wait_until


@pytest.fixture(scope="module")
def application(qapp, tmp_path_factory):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("settings")))
    collector = prepare(qapp)
    yield qapp
    collector.timer.stop()
    qapp.clipboard().clear()  # off screen, PySide crashes at exit over what is left there
    gc.collect()  # here, and not at some later moment in the middle of a call into Qt
    gc.enable()


@pytest.fixture
def launch(application, qtbot, tmp_path, monkeypatch):
    """Open windows with settings of their own. A thread or timer left after closing fails the test."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr("separatrix.gui.window.own_folder", lambda name: tmp_path / "own" / name)
    use_language("en")
    users = []

    def start(*paths):
        users.append(User(open_window(paths)))
        users[-1].window.showNormal()
        users[-1].window.resize(1366, 740)
        users[-1].settle()
        return users[-1]

    yield start
    for user in users:
        window = user.window
        window.saving.may_discard = lambda: True
        window.exporting.worker.cancel()
        was_open = window.isVisible()
        assert window.close()
        assert not any(thread.isRunning() for thread in window.findChildren(QThread))
        if was_open:  # one that the test closed has had events since, such as the next window's change of theme
            assert [timer.parent() for timer in window.findChildren(QTimer) if timer.isActive()] == []
        user.close()
    theme().choose("system")


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def endless(user, experiment_file):
    """A perceptron that would run for minutes, caught in mid-run."""
    path = experiment_file(
        data={"generator": {"shape": "gaussians", "count": 2000}},
        models=[{"algorithm": "perceptron", "max_epochs": 10_000_000}],
    )
    user.window.opening.open_files([path])
    wait_until(lambda: len(user.run.fold.x) == 4000 and user.run.curves is not None)
    return user
