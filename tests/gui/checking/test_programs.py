"""Running students' Python files, good and broken."""

import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

import numpy as np
import pytest

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.gui.checking.program import run_program
from separatrix.gui.checking.reading import read_answer
from separatrix.resources import FOLDER
from separatrix.resources.jobs import finish

X = [[3, 3], [4, 3], [1, 1]]
TWO, THREE, UNLABELLED = TrainingSet.of(X, ["yes", "yes", "no"]), TrainingSet.of(X, ["a", "b", "c"]), TrainingSet.of(X)
HEAD = "import ctypes, os, sys, time, numpy as np\ndef train(x, y=None):\n"


@pytest.fixture
def answer(tmp_path):
    """Of a file whose `train` has these lines, from line 3."""

    def run(*lines, samples=TWO, whole=None, **limits):
        path = tmp_path / "作业.py"
        path.write_text(dedent(whole) if whole else HEAD + "".join(f"    {line}\n" for line in lines), encoding="utf-8")
        return finish(run_program(path, samples, samples.x, **{"seconds": 20} | limits))

    return run


@pytest.mark.parametrize(
    "result",
    [
        "w, b",
        "list(w), np.float32(b)",
        "w[:, None], np.array([[b]])",
        "np.matrix(w), b",
        "np.append(w, b)",
        "[*w, b]",
        "b, w",
        "w, b, 'epoch 7', [1, [2]]",
        "np.append(w, b), 7",
        "{'w': w, 'b': b}",
    ],
)
def test_each_update_is_copied_as_it_comes(answer, result):
    given = answer(
        "w, b = np.zeros(2), 0", "for row, label in zip(x, y):", f"    w += label * row; b += label; yield {result}"
    )
    assert given.numbers.tolist() == [[3, 3, 1], [7, 6, 2], [6, 5, 1]]
    assert (given.from_program, given.final_only, given.cut_short) == (True, False, "")


def test_returned_results(answer):
    last = answer("return x[0], -3")
    assert (last.numbers.tolist(), last.final_only) == ([[3, 3, -3]], True)
    assert answer("return x[0], -3", "yield").final_only
    history = answer("return [(row, 1) for row in x]")
    assert (history.numbers.shape, history.final_only) == ((3, 3), False)
    pocket = answer("yield x[0], 1", "yield x[1], 2", "return x[0], 1")
    assert (len(pocket.numbers), pocket.returned.tolist()) == (2, [3, 3, 1])


def test_many_classes(answer):
    assert answer("return x, y", samples=THREE).numbers.tolist() == [[3, 3, 0, 4, 3, 1, 1, 1, 2]]
    assert answer("return np.c_[x, y]", samples=THREE).numbers.tolist() == [[3, 3, 0, 4, 3, 1, 1, 1, 2]]


@pytest.mark.parametrize("result", ["x[:2]", "x[:2].tolist()", "x[0], x[1]", "x[:2], [0, 1, 0]", "[0, 1, 0], x[:2]"])
def test_centres(answer, result):
    assert answer(f"return {result}", samples=UNLABELLED).numbers.tolist() == [[3, 3, 4, 3]]


def test_a_returned_classifier_gives_the_classes_names(answer):
    assert answer("return lambda rows: np.sign(rows[:, 0] - 2)").cells == ("yes", "yes", "no")
    assert answer("return lambda rows: [2, 0, 1]", samples=THREE).cells == ("c", "a", "b")
    assert "one label for each row" in answer("return lambda rows: 1").cut_short


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("x[5]", "IndexError: index 5"),
        ("np.linalg.inv(np.zeros((2, 2)))", "LinAlgError: Singular matrix"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("exit()", "called exit"),
        ("sys.exit(3)", "called exit"),
        ("os._exit(0)", "called exit"),
        ("input('rate?')", "waited for input"),
        ("os.abort()", "crashed"),
        ("yield None", "gave None"),
        ("yield 1, 2, 3, 4", "not as many numbers"),
    ],
)
def test_a_fault_has_its_line_and_keeps_the_updates_before(answer, fault, words):
    given = answer("yield x[0], 1", fault)
    assert given.cut_short.startswith("Line 4: ")
    assert words in given.cut_short
    assert given.numbers.tolist() == [[3, 3, 1]]


@pytest.mark.parametrize(
    "loop", ["while True: pass", "while True: print('x' * 999)", "while True: time.sleep(1)", "sum(range(10**15))"]
)
def test_an_endless_loop(answer, loop):
    given = answer("yield x[0], 1", loop, seconds=0.3)
    assert given.cut_short.startswith("Line 4: The program was still running after 0.3 s")
    assert len(given.numbers) == 1


def test_endless_results(answer):
    given = answer("while True: yield np.zeros(100_000)")
    assert given.cut_short.startswith("Line 3: The program gave over 5,000,000 numbers")
    assert len(given.numbers) == 50


@pytest.mark.parametrize(("item", "count"), [("np.ones(10**5)", 2000), ("'x' * (len(kept) % 9 + 400)", 3_000_000)])
def test_too_much_memory(answer, item, count):
    given = answer("kept = []", f"while len(kept) < {count}: kept.append({item})", memory=300 << 20)
    assert given.cut_short.startswith("Line 4: The program asked for too much memory")


@pytest.mark.parametrize(
    ("whole", "sentence"),
    [
        ("\ndef train(x, y)\n    pass", "Line 2: Python cannot read the program: expected ':'."),
        ("import no_such_thing", "Line 1: The program stopped with ModuleNotFoundError"),
        ("def fit(x, y): pass", "The file has no function train"),
        ("def train(x, y, rate): pass", "train cannot be called"),
        ("def train(x, y): pass", "train gave no result"),
    ],
)
def test_a_program_that_gives_nothing(answer, whole, sentence):
    given = answer(whole=whole)
    assert given.cut_short.startswith(sentence)
    assert given.numbers is None


def test_a_script_with_prints_plots_and_a_module_of_its_own(answer, tmp_path, capfd):
    (tmp_path / "helper.py").write_text("def bias():\n    return float(open('bias.txt').read())", encoding="utf-8")
    script = """
        import os, helper, matplotlib.pyplot as plt
        def train(x, y):
            print("训练"); os.write(1, b"raw"); os.write(2, b"raw")
            plt.plot(x); plt.pause(1000); plt.show()
            return x[0], helper.bias()
        if __name__ == "__main__":
            raise SystemExit
    """
    (tmp_path / "bias.txt").write_text("7", encoding="utf-8")
    assert answer(whole=script).numbers.tolist() == [[3, 3, 7]]
    assert capfd.readouterr() == ("", "")
    assert not (tmp_path / "__pycache__").exists()
    assert answer("import helper", "os.remove('bias.txt'); helper.bias()").cut_short.startswith("Line 2 of helper.py")


def test_a_file_in_gbk(tmp_path):
    (path := tmp_path / "a.py").write_text("# 感知器\ndef train(x, y): return x[0], len('感知器')", encoding="gbk")
    assert finish(read_answer(path, TWO)).numbers.tolist() == [[3, 3, 3]]


def test_stopping_the_job_ends_the_child(tmp_path):
    (path := tmp_path / "a.py").write_text("while True: pass", encoding="utf-8")
    before = set(multiprocessing.active_children())
    job = read_answer(path, TWO, seconds=60)
    next(job)
    (process,) = set(multiprocessing.active_children()) - before
    job.close()
    assert not process.is_alive()


def test_several_at_once(tmp_path):
    def bias(k):
        (path := tmp_path / f"{k}.py").write_text(f"def train(x, y): return x[0], {k}", encoding="utf-8")
        return finish(read_answer(path, TWO)).numbers[0, -1]

    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_array_equal(list(pool.map(bias, range(12))), range(12))


def test_nothing_runs_but_the_chosen_file(tmp_path):
    """Neither the script that called us, again, nor a file in the current folder with a library's name."""
    (work := tmp_path / "work").mkdir()
    for name in ("random", "numpy", "signal"):
        (work / f"{name}.py").write_text("open('ran', 'w')", encoding="utf-8")
    (work / "a.py").write_text("def train(x, y): return x[0], 5", encoding="utf-8")
    script = f"""
        import pathlib, runpy
        runpy.run_path({str(FOLDER.parent / "main.py")!r})
        from separatrix.gui.checking.reading import TrainingSet, finish, read_answer
        print(finish(read_answer(pathlib.Path("a.py"), TrainingSet.of([[1], [2]], [1, -1]))).numbers.tolist())
    """
    (tmp_path / "script.py").write_text(dedent(script), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, tmp_path / "script.py"],
        cwd=work,
        env=os.environ | {"PYTHONPATH": ""},
        capture_output=True,
        encoding="locale",
        timeout=60,
    )
    assert (done.stdout, done.stderr) == ("[[1.0, 5.0]]\n", "")
    assert not (work / "ran").exists()
