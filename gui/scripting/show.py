"""The window on a caller's arrays.

It runs in a process of its own. The window takes over the collector, the exception hook and Qt's one application,
and Qt aborts where there is no display: none of that may reach a script or a notebook's kernel.
"""

import os
import pickle
import subprocess
import sys
from tempfile import TemporaryFile
from threading import Thread
from typing import Any

from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.scripting.experiments import experiment_of
from separatrix.resources.errors import as_value_errors
from separatrix.resources.jobs import finish
from separatrix.resources.system import ONE_BLAS_THREAD


def show(X: Any, y: Any = None, model: Any = None, *, wait: bool | None = None) -> None:
    """Open the window on these rows, and train a model with the settings of `model` on them all.

    y is the labels, or the name of a DataFrame's class column, or None to cluster. A script waits until the window is
    closed, and a prompt or a notebook does not, unless `wait` says otherwise.
    """
    experiment = experiment_of(X, y, model)
    with as_value_errors():
        SplitPlan(finish(load_tables(experiment)))  # what it refuses is said here, to the caller
    with TemporaryFile() as given, TemporaryFile() as complaints:
        pickle.dump(experiment, given)
        given.seek(0)
        window = subprocess.Popen(
            [sys.executable, "-P", "-m", "separatrix.gui.scripting.child"],
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=complaints,
            env={**ONE_BLAS_THREAD, **os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            start_new_session=True,  # interrupting the caller loses no work in the window
        )
        assert window.stdout is not None
        with window.stdout:
            opened = b"open" in map(bytes.strip, window.stdout)
        if not opened:
            window.wait()
            complaints.seek(0)
            raise RuntimeError(complaints.read().decode(errors="replace").strip())
    at_prompt = hasattr(sys, "ps1")  # IPython and Jupyter set it too
    if wait or (wait is None and not at_prompt):
        window.wait()
    else:
        Thread(target=window.wait, daemon=True).start()
