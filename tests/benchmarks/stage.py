"""The real window and the files that its benchmarks open."""

import os
import sys
import time
from contextlib import contextmanager

import numpy as np
import pandas as pd
from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

from separatrix.algorithms import ALGORITHMS
from separatrix.data.samples import Selection
from separatrix.data.source import Files
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.launch import open_window, prepare
from tests.benchmarks.tables import clouds
from tests.gui.driver import User

BANKNOTE = {"source": "banknote", "selection": Selection((1, 2))}
LARGE = (20_000, 10), (200_000, 50), (1_000_000, 2)
clock = time.thread_time if "--cpu" in sys.argv else time.perf_counter  # of frames and stalls


def cloud_file(rows, features, folder, separable=False):
    path = folder / f"{rows:,} × {features}{', separable' * separable}.csv"
    if not path.exists():
        samples = clouds(rows, features, 2, not separable)
        table = pd.DataFrame(samples.x.round(5)).add_prefix("f").assign(kind=np.array(["a", "b"])[samples.labels])
        table.to_csv(path, index=False)
    return path


def cloud(rows, features, folder, separable=False):
    return Files((cloud_file(rows, features, folder, separable),))


def show(user, key="perceptron", settings=None, **keys):
    user.session.open(Experiment(models=(ALGORITHMS[key](**settings or {}),), **keys))
    user.settle()


def painted():
    """Deliver what is pending, the repaint included."""
    QApplication.processEvents()
    QApplication.processEvents()


@contextmanager
def turns():
    """The lengths of the event loop's turns, as a timer that is always due sees them."""
    beats, lengths = [clock()], []
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(clock()))
    timer.start()
    yield lengths
    timer.stop()
    lengths += np.diff([*beats, clock()]).tolist()


def within(what, seconds, most, remark=""):
    return what, f"{1000 * seconds:.0f} ms{remark}", f"{1000 * most:.0f} ms", seconds <= most


def start(folder):
    for name in "XDG_CONFIG_HOME", "XDG_DATA_HOME":
        os.environ[name] = str(folder)
    application = QApplication.instance() or QApplication([])
    application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    start.collector = prepare(application)
    QSettings().setValue("language", "en")
    user = User(open_window())
    user.session.may_discard = lambda: True
    user.settle()
    return user
