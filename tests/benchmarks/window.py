"""The real window, timed through clicks and keys. It needs a display, which may be a virtual one.

python -m tests.benchmarks.window [--cpu] [SECTION…]

With --cpu, frames and stalls are the processor's time on the window's thread, which suits a busy machine.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt, QThread
from PySide6.QtTest import QTest

from separatrix.algorithms import ALGORITHMS
from separatrix.data.samples import Selection
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from tests.benchmarks.features import coursework, models
from tests.benchmarks.frames import frames
from tests.benchmarks.growth import growth
from tests.benchmarks.stage import BANKNOTE, LARGE, cloud, cloud_file, painted, show, start, turns, within
from tests.gui.driver import wait, wait_until


def child(module, *arguments, **environment):
    began = time.time()
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    output = subprocess.run(command, capture_output=True, check=True, env=os.environ | environment).stdout
    return began, json.loads(output)


def launching(user, folder):
    def milestones(kind, **environment):
        began, seen = child("launch", kind, **environment)
        return {name: value - began * (name != "stall") for name, value in seen.items()}

    pairs = [(milestones("bare"), milestones("separatrix")) for _ in range(9)]
    bare = median(each["data"] for each, _ in pairs)
    for name, what, most in ("data", "launch to a window showing data", 1.5), ("line", "launch to the first line", 2.5):
        ours = median(each[name] for _, each in pairs)
        yield what, f"{ours:.2f} s, {ours / bare:.2f}× a bare window's {bare:.2f} s", f"{most}×", ours <= most * bare
    first = milestones("separatrix", NUMBA_CACHE_DIR=str(folder / "no kernels yet"))
    yield "launch to the kernels loaded", f"{median(each['ready'] for _, each in pairs):.2f} s", "", None
    yield (
        "the very first launch: the first line; all compiled",
        f"{first['line']:.2f} s; {first['ready']:.2f} s",
        "",
        None,
    )
    yield within("longest stall: the very first launch", first["stall"], 0.05)


def has_boundary(user):
    return any(mark.label in ("boundary", "pocket") for mark, _ in user.decision.drawn)


def edit_to_boundary(user, field, values):
    times = []
    for value in values:
        QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClicks(field, str(value))
        wait(120)
        began = time.perf_counter()
        QTest.keyClick(field, Qt.Key.Key_Return)
        wait_until(lambda: user.state.trainer.fresh and has_boundary(user))
        painted()
        times.append(time.perf_counter() - began)
        user.settle()
    return median(times)


def editing(user, folder):
    """The edit is a new seed, so the split, the points and the model all change. A long run's first line counts."""
    for name, keys, most in (
        ("banknote", BANKNOTE, 0.038),
        ("100,000 points", {"source": cloud(100_000, 2, folder)}, 0.3),
    ):
        for key in "perceptron", "pocket", "pseudo-inverse", "lms", "fisher", "svm", "bayes", "logistic", "knn":
            show(user, key, **keys)
            seconds = edit_to_boundary(user, user.dataset.seed, range(1, 8 if name == "banknote" else 4))
            knn = key == "knn" and name == "banknote"
            yield within(f"edit to boundary: {name}, {key}", seconds, 0.044 if knn else most)


def stalling(user, folder):
    for shape, separable in product(LARGE, (False, True)):
        name = (path := cloud_file(*shape, folder, separable)).stem
        show(user, "perceptron", {"max_epochs": 20}, source="iris")
        with turns() as lengths:
            user.open(path)
        yield within(f"longest stall: loading {name}", max(lengths), 0.05)
        with turns() as lengths:
            for key in "pseudo-inverse", "fisher", "svm", "bayes", "logistic":
                user.session.edit(user.session.experiment.with_model(ALGORITHMS[key]()))
                user.settle()
        yield within(f"longest stall: training five algorithms, {name}", max(lengths), 0.05)
    models = tuple(ALGORITHMS[key]() for key in ("pocket", "pseudo-inverse", "lms", "fisher", "knn"))
    user.session.open(
        Experiment("iris", Selection(None, ("versicolor", "virginica")), Evaluation(repeats=300), models=models)
    )
    user.settle()
    with turns() as lengths:
        user.tab(user.tabs, "Compare")
    yield within("longest stall: comparing five algorithms × 300 splits", max(lengths), 0.05)
    with turns() as lengths:
        for page in "Boundaries", "Side by side", "Loss", "ROC", "By class", "Every run":
            user.tab(user.compare.pages, page)
    yield within("longest stall: each page of their comparison", max(lengths), 0.05)
    from separatrix.gui.export.report import save_report

    with turns() as lengths:
        user.window.exporting.worker.start(
            save_report(user.session.loaded, user.state.comparer.result, folder / "report.docx")
        )
        user.settle()
    yield within("longest stall: exporting their report", max(lengths), 0.05)
    user.tab(user.tabs, "Decision")


def stopping(user, folder):
    trainer = user.state.trainer
    for shape in LARGE:
        show(user, "fisher", source=cloud(*shape, folder))
        table, times = user.session.table, {}
        for key, kind in ALGORITHMS.items():
            user.session.edit(user.session.experiment.with_model(kind()))
            wait(100)
            if trainer.training:
                threads = trainer.worker.findChildren(QThread)
                began = time.perf_counter()
                user.click(user.train_bar.stop, settle=False)
                painted()
                assert user.results.verdict.text().startswith("Stopped")
                answered = time.perf_counter() - began
                wait_until(lambda threads=threads: not set(threads) & set(trainer.worker.findChildren(QThread)))
                times[key] = answered, time.perf_counter() - began
            trainer.worker.cancel()
            wait(100)
        slowest = max(times, key=lambda key: times[key][0])
        remark = f" ({slowest}); every thread had ended by {1000 * max(each for _, each in times.values()):.0f} ms"
        yield within(f"Stop, slowest of {len(times)} running: {table.name}", times[slowest][0], 0.1, remark)
    show(user, source="iris")


def megabytes(field):
    lines = Path("/proc/self/status").read_text("utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def peak_of(path):
    """In a process of its own, which has first used the same code on a small file."""
    user = start(path.parent)
    show(user, "perceptron", {"max_epochs": 20}, source="iris")

    def work(file):
        user.open(file)
        for title in "Pseudo-inverse (MSE)", "Fisher", "Perceptron":
            user.choose(user.algorithm.selector, title)

    work(cloud_file(20_000, 10, path.parent))
    idle = megabytes("VmRSS")
    Path("/proc/self/clear_refs").write_text("5", "utf-8")
    work(path)
    print(json.dumps(megabytes("VmHWM") - idle))
    user.close()


def memory(user, folder):
    for rows, features in LARGE[1:]:
        _, peak = child("window", "--peak", cloud_file(rows, features, folder))
        ratio = peak / (rows * (features + 1) * 8 / 2**20)
        yield (
            f"peak memory above idle: {rows:,} × {features}",
            f"{peak:.0f} MB, {ratio:.1f}× the table",
            "4×",
            ratio <= 4,
        )
    sizes = []
    for round_ in range(60):
        for name in "iris", "banknote", "wine":
            show(user, source=name, seed=round_, selection=Selection((1, 2)))
            for key in "lms", "fisher", "svm", "knn", "bayes", "perceptron":
                user.choose(user.algorithm.selector, ALGORITHMS[key].title, settle=False)
                wait_until(lambda: user.state.trainer.fresh)
            user.state.playback.seek(round_)
        sizes.append(megabytes("VmRSS"))
    growth = median(sizes[-10:]) - median(sizes[25:35])
    yield "memory over 1,260 retrainings", f"{growth:+.0f} MB over the second half", "flat", growth < 15


SECTIONS = {
    each.__name__: each for each in (launching, editing, frames, stalling, models, coursework, stopping, growth, memory)
}


def rows(sections=()):
    """(what, measured, target, whether it is met)"""
    with tempfile.TemporaryDirectory() as folder:
        user = start(Path(folder))
        try:
            for name in sections or SECTIONS:
                yield from SECTIONS[name](user, Path(folder))
        finally:
            user.close()


def print_table(sections=()):
    print("| what | measured | target | met |\n|---|---|---|---|")
    for what, measured, target, met in rows(sections):
        print(f"| {what} | {measured} | {target} | {'' if met is None else 'yes' if met else '**no**'} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--peak"]:
        peak_of(Path(sys.argv[2]))
    else:
        print_table([each for each in sys.argv[1:] if each != "--cpu"])
