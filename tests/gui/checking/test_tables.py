"""Tables as people print, paste and save them."""

import random
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
import scipy.io

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.gui.checking.reading import answer_of_text, read_answer
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

needs_octave = pytest.mark.skipif(not shutil.which("octave-cli"), reason="Octave is not installed")
ROWS = [[1.5, -2, 1], [0.25, 3, 0], [4, 5.5, -1]]
COUNTED = [[k, *row] for k, row in enumerate(ROWS, 1)]
WIDE = np.random.default_rng(0).normal(size=(6, 20)) * [[1], [1e3], [1e-4], [10], [1e6], [1]]


def read(path):
    return finish(read_answer(path, TrainingSet.of([[0], [1]], [1, -1])))


def printed(form, rows=ROWS):
    def line(k, row):
        w = np.array(row[:-1], float)
        return form.format(*row, k=k, w=w, b=float(row[-1]), column=w[:, None], pair=(w, np.float64(row[-1])))

    return "\n".join(line(k, row) for k, row in enumerate(rows, 1))


def within_rounding(answer, truth):
    return (
        answer.numbers.shape == truth.shape
        and (abs(answer.numbers - truth) <= answer.rounding * 1.001 + 1e-15 * abs(truth)).all()
    )


@pytest.mark.parametrize(
    "form",
    [
        "{0},{1},{2}",
        "{0}\t{1}\t{2}\r",
        "{0};{1};{2}",
        "| {0} | {1} | {2} |",
        "{0:8.3f}{1:8.3f}{2:8.3f}",
        "{0:e} {1:E} {2:+.3e}",
        "{w} {b}",
        "{w!r} {b}",
        "{pair}",
        "{column} {b}",
        "{w}\n{b}",
        "[np.float64({0}), np.float32({1}), np.int64({2})]",
        "(({0}, {1}), {2})",
        "w = {w} b = {b}",
        "w = {w}\nb = {b}",
        "w: {w!r}, b: {b}, loss: 0.37",
        "{{'w': [{0}, {1}], 'b': {2}}}",
        "w1={0} w2={1} b={2}",
        "w[0]={0} w[1]={1} w[2]={2}",
        "w₁ = {0}, w₂ = {1}, b = {2}",
        "row 7 is wrong: x = [3 3], so w = {w}, b = {b}",
        "Checking 100 rows\nweights {w} bias {b}\n-----",
        "w={w} b={b}\nThere is a 3% error",
        "epoch 1: w={w} b={b}",
        "w1={0}\nw2={1}\nb={2}",
        "权重：【{0}，{1}】，偏置：{2}。",
        "w =\n\n   {0}   {1}\n\nb = {2}",
        "w =\n\n   {0}\n   {1}\n\nb =\n\n     {2}\n",
        "ans =\n\n   {0}   {1}   {2}\n",
        "ans =\n\n   {0}\n   {1}\n   {2}\n",
        "[1] {0} {1} {2}",
        "[{k},] {0} {1} {2}",
        "\x1b[32m{0} {1} {2}\x1b[0m",
    ],
)
def test_a_line_for_each_update(form):
    assert answer_of_text(printed(form), "a").numbers.tolist() == ROWS


@pytest.mark.parametrize(
    "form",
    [
        "{k} {0} {1} {2}",
        "{k}: {w} {b}",
        "[{k}] {0} {1} {2}",
        "update {k}: w={w}, b={b}",
        "Step {k}: {w} {b}",
        "k={k} i=17 w={w} b={b} errors=4",
        "第{k}次更新：w=[{0}，{1}]，b={2}",
    ],
)
def test_a_counter_stays_in_the_table(form):
    assert answer_of_text(printed(form), "a").numbers.tolist() == COUNTED


@pytest.mark.parametrize(
    "text",
    [
        str(np.array(ROWS)),
        repr(np.array(ROWS, np.float32)),
        str(ROWS),
        str([(np.array(row[:2]), row[2]) for row in ROWS]),
        "W = [1.5 -2 1; 0.25 3 0; 4 5.5 -1]",
        "1,5;-2;1\n0,25;3;0\n4;5,5;-1",
        "1,5 −2 1\n0,25 3 0\n4 5,5 −1",
        '"1,5","-2","1"\n"0,25","3","0"\n"4","5,5","-1"',
        ">> steps\nsteps =\n\n  3×3 single matrix\n\n" + printed("{0} {1} {2}"),
        "     [,1] [,2]\n[1,] 1.5 -2\n[2,] 0.25 3\n[3,] 4 5.5\n     [,3]\n[1,] 1\n[2,] 0\n[3,] -1",
        "  列 1 至 2\n1.5 -2\n0.25 3\n4 5.5\n  列 3\n1\n0\n-1",
        "Loaded 100 rows\n" + printed("{w} {b}") + "\nConverged after 3 updates in 2 epochs with 0 errors",
        printed("{w} {b}") + "\nfinal w = [4. 5.5], b = -1.0",
        printed("w={w} b={b}") + "\nFinal: w=[4. 5.5] b=-1.0\naccuracy = 100%",
        printed("weights: {0} {1} {2}") + "\nfinal w = [4 5.5 -1]",
        "\ufeffw1,w2,b\n" + printed("{0},{1},{2}"),
    ],
)
def test_a_whole_table(text):
    assert answer_of_text(text, "a").numbers.tolist() == ROWS


def test_a_start_without_a_counter_is_kept():
    text = "start: w=[0. 0.] b=0\n" + printed("update {k}: w={w} b={b}")
    assert answer_of_text(text, "a").numbers.tolist() == [[0, 0, 0], *ROWS]


def test_whole_numbers_between_commas_are_not_decimals():
    assert answer_of_text("3,3,1\n2,2,0", "a").numbers.tolist() == [[3, 3, 1], [2, 2, 0]]
    assert answer_of_text("w=[3,3] b=1", "a").numbers.tolist() == [[3, 3, 1]]
    assert answer_of_text("3,1\n2,0", "a").numbers.tolist() == [[3, 1], [2, 0]]


def test_centres_are_a_row_for_each_round():
    rounds = np.arange(18.0).reshape(3, 3, 2)
    for text in (str(rounds), "\n".join(f"round {k}\n{each}" for k, each in enumerate(rounds))):
        assert answer_of_text(text, "a").numbers.tolist() == rounds.reshape(3, 6).tolist()


def test_headers_name_the_columns():
    frame = pd.DataFrame(ROWS, columns=["b", "w1", "w2"])
    assert answer_of_text(frame.to_csv(), "a").header == ("", "b", "w1", "w2")
    assert answer_of_text(str(frame), "a").header == ("", "b", "w1", "w2")
    assert answer_of_text("b=1 w=[2 3]", "a").header == ("b", "w", "w")


def test_a_short_row_is_mentioned():
    answer = answer_of_text("1 2 3\n4 5\n6 7 8\n9 1 2", "a")
    assert len(answer.numbers) == 3
    assert answer.notes == ("Line 2 was left out: it has not as many numbers as the others.",)


def test_numbers_that_are_not_finite():
    numbers = answer_of_text("1 2 3\nnan -inf Inf\nNA -nan(ind) 1e999", "a").numbers
    np.testing.assert_array_equal(numbers[1:], [[np.nan, -np.inf, np.inf], [np.nan, np.nan, np.inf]])


def test_numpy_leaving_out_the_middle_is_refused():
    with pytest.raises(UserError, match="left out"):
        answer_of_text(str(np.arange(3000.0).reshape(-1, 3)), "a")


@pytest.mark.parametrize(
    "show",
    [
        str,
        repr,
        lambda row: f"w = {row[:-1]} b = {row[-1]:.2f}",
        lambda row: " ".join(f"{value:g}" for value in row),
        lambda row: " ".join(f"{value:.3f}" for value in row),
        lambda row: str([round(value, 2) for value in row.tolist()]),
        lambda row: "\n".join(f"[{k + 1}] " + " ".join(f"{v:.7g}" for v in row[k : k + 6]) for k in range(0, 20, 6)),
    ],
)
def test_the_rounding_covers_what_printing_lost(show):
    assert within_rounding(answer_of_text("\n".join(map(show, WIDE)), "a"), WIDE)


def test_the_rounding_is_no_looser_than_the_format():
    assert answer_of_text("0.5 1\n0.123456 2", "a").rounding.max() < 1e-5
    assert answer_of_text("1.50 2.00", "a").rounding.tolist() == [[0.005, 0.005]]
    assert not answer_of_text("[3. 3.] 1", "a").rounding.any()


@needs_octave
def test_what_octave_shows_and_saves(tmp_path):
    np.savetxt(tmp_path / "W.txt", WIDE)
    each = "for k = 1:6, {}, end"
    shows = [
        "W",
        "disp(W)",
        each.format("w = W(k, :)"),
        each.format("w = W(k, 1:end-1)', b = W(k, end)"),
        each.format("disp(W(k, :))"),
        "disp(mat2str(W, 5))",
        "save saved W; disp(fileread('saved'))",
        "w = W(:, 1:end-1); b = W(:, end); save saved w b; disp(fileread('saved'))",
        "fixed_point_format(true); W",
        each.format("disp(W(k, :))"),
        "format long; W",
    ]
    script = "W = load('W.txt'); " + "; disp('~~'); ".join(f'eval("{show}")' for show in shows)
    done = subprocess.run(
        ["octave-cli", "-q", "--eval", script], cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=60
    )
    for show, text in zip(shows, done.stdout.split("~~"), strict=True):
        assert within_rounding(answer_of_text(text, "a"), WIDE), show


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("setosa\nIris virginica\n", ("setosa", "Iris virginica")),
        ("class 1\nclass 2\nclass 1", ("class 1", "class 2", "class 1")),
        ("甲（一）\n乙, 丙", ("甲（一）", "乙, 丙")),
        ("1\n2\nother\n1", ("1", "2", "other", "1")),
        ("a, b c, a", ("a", "b c", "a")),
        ("['a' 'b c'\n 'a']", ("a", "b c", "a")),
        (repr(np.array(["a", "b"])), ("a", "b")),
        (str([np.str_("a"), np.str_("b")]), ("a", "b")),
        ("[1] a b a\n[4] b\nLevels: a b", ("a", "b", "a", "b")),
        ("[ 1 -1\n  1]", ("1", "-1", "1")),
        ("label\n1\n0\n1", ("1", "0", "1")),
    ],
)
def test_labels(text, cells):
    assert answer_of_text(text, "a").cells == cells


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_text(printed("第{k}次：权重＝［{0}，{1}］；偏置＝{2}"), encoding=encoding)
    assert read(path).numbers.tolist() == COUNTED


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("a.npy", np.save),
        ("a.npz", lambda path, rows: np.savez(path, w=rows[:, :2], b=rows[:, 2])),
        ("a.mat", lambda path, rows: scipy.io.savemat(path, {"steps": rows}, do_compression=True)),
        ("a.xlsx", lambda path, rows: pd.DataFrame(rows, columns=["w1", "w2", "b"]).to_excel(path, index=False)),
    ],
)
def test_arrays_and_workbooks(tmp_path, name, save):
    save(tmp_path / name, np.array(ROWS))
    assert read(tmp_path / name).numbers.tolist() == ROWS


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.txt", b" \n", "no numbers"),
        ("a.txt", b"1 " * 2_600_000, "over 5 MB"),
        ("a.txt", b"1\n" * 100_001, "over 100,000 lines"),
        ("a.png", b"\x89PNG\0\0", "not text"),
        ("a.npy", b"\x93NUMPY\1\0", "damaged"),
        ("a.m", b"w = [0 0];", "Only a .py file"),
    ],
    ids=range(6),
)
def test_files_without_an_answer(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=f"{name}: .*{words}"):
        read(tmp_path / name)


def test_any_text_gives_an_answer_or_a_sentence():
    pieces = [
        "[",
        "]",
        "(",
        ")",
        ",",
        ";",
        ":",
        "=",
        "w",
        "b",
        "w=",
        "b=",
        "1",
        "2.5",
        "-3",
        "1e5",
        "nan",
        ".",
        "e",
        "列",
        "第",
        "[1]",
        "[2,]",
        "[,1]",
        "*",
        "...",
        "'",
        "ans",
        "update",
        "٣",
        "²",
    ]
    pieces += [" ", " ", "\n", "\n", "\n", "\n1 2\n", "\nw =\n", "\nColumns 3 and 4:\n", "\n1.0e+03 *\n", "9" * 400]
    draw = random.Random(0)
    for _ in range(3000):
        text = "".join(draw.choices(pieces, k=draw.randrange(25)))
        try:
            answer = answer_of_text(text, "a")
        except UserError:
            continue
        assert answer.cells or (answer.numbers.size and answer.numbers.shape == answer.rounding.shape), text
        assert not answer.header or len(answer.header) == answer.numbers.shape[1], text
