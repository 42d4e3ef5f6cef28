"""Time the reader beside a bare pandas.read_csv.

    python -m tests.benchmarks.reading [ROWS FEATURES]

Exits with 1 if it takes over three times as long, or over four times the memory of the numbers it returns.
"""

import sys
import tempfile
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd

from separatrix.data.reading.files import read_files
from separatrix.data.source import Files
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import SplitPlan, load_tables

REPEATS = 3


def write_table(path, rows, features):
    random = np.random.default_rng(0)
    block = pd.DataFrame(random.normal(size=(min(rows, 50_000), features)).round(6)).add_prefix("feature ")
    block["kind"] = random.choice(["setosa", "versicolor", "virginica"], len(block))
    header, _, body = block.to_csv(index=False, lineterminator="\n").partition("\n")
    with path.open("w", encoding="utf-8") as file:
        file.write(header + "\n")
        file.writelines([body] * (rows // len(block)))


def time_pandas(path):
    start = time.perf_counter()
    pd.read_csv(path)
    return time.perf_counter() - start


def time_reader(path):
    """The time until it is split and ready to train, and the longest wait between two reports of progress."""

    def prepare():
        SplitPlan((yield from load_tables(Experiment(Files((path,)))))).fold(0)

    moments = [time.perf_counter(), *(time.perf_counter() for _ in prepare())]
    return time.perf_counter() - moments[0], max(after - before for before, after in pairwise(moments))


def peak_bytes(path):
    tracemalloc.start()
    list(read_files([path]))
    return tracemalloc.get_traced_memory()[1]


def main(rows=1_000_000, features=10):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        write_table(path, rows, features)
        runs = [(time_pandas(path), time_reader(path)) for _ in range(REPEATS)]
        memory = peak_bytes(path) / (8 * rows * (features + 1))
    bare, (ours, wait) = min(run[0] for run in runs), min(run[1] for run in runs)
    print(f"{rows:,} x {features}: pandas {bare:.2f} s, Separatrix {ours:.2f} s, ratio {ours / bare:.2f}")
    print(f"longest wait for progress {wait * 1000:.0f} ms, peak memory {memory:.1f} x the numeric table")
    return ours > 3 * bare or memory > 4


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
