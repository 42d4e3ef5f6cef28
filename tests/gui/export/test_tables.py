import csv
import io
import shutil
import subprocess
import tracemalloc

import numpy as np
import pytest
from lxml import html

from separatrix.algorithms.base.sheets import Sheet
from separatrix.gui.export.plain import for_latex
from separatrix.gui.export.tables import TABLE_FORMATS, save_table, table_text
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

NAMES = ["=1+1", "$x_1$", "<b>", "a_b & c", "|", "-1", "+1", "-2+3", "@a", 'a,"b"', "[x]", "*", "\\ ~^#%{}"]
GUARDED = ["'" + name if name in ("=1+1", "-2+3", "@a") else name for name in NAMES]
SYMBOLS = "η α Σ ₁ − · ‖ ½ … ± ² ⁻¹ ᵀ ᵢ ω λ μ γ ≤ ≥ ← × x̂ ∞ √"
SHEET = Sheet("Title\n\\end", ("name", "w₁", "n"), [(name, -1 / 3, None) for name in NAMES])


def long_sheet(rows):
    return Sheet.of_columns("Long", ("row", "half"), [np.arange(rows), np.arange(rows) / 2])


def test_csv_is_for_excel(tmp_path):
    finish(save_table(SHEET, path := tmp_path / "a.csv"))
    assert path.read_bytes().startswith("\ufeffname,w₁,n\r\n".encode())
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))[1:]
    assert rows == [[name, "-0.3333333333333333", ""] for name in GUARDED]


def test_tsv_keeps_each_cell_whole():
    assert [row[0] for row in csv.reader(io.StringIO(table_text(SHEET, "tsv")), "excel-tab")][1:] == GUARDED
    sheet = Sheet("", ("a\tb", "c"), [(float("nan"), 2.0)])
    assert table_text(sheet, "tsv") == '"a\tb"\tc\r\n\t2\r\n'


def test_html_is_a_table_of_plain_text():
    rows = html.fromstring(table_text(SHEET, "html")).findall(".//tr")[1:]
    assert [[cell.text for cell in row] for row in rows] == [[name, "-0.333333", None] for name in NAMES]


def test_markdown_escapes_what_it_would_act_on():
    lines = table_text(SHEET, "markdown").splitlines()
    assert lines[:2] == ["| name | w₁ | n |", "| :--- | ---: | ---: |"]
    names = ["=1+1", r"\$x\_1\$", "&lt;b&gt;", r"a\_b &amp; c", r"\|", "-1", "+1"]
    assert lines[2:9] == [f"| {name} | -0.333333 |  |" for name in names]


def test_latex_escapes_what_it_would_act_on():
    lines = table_text(SHEET, "latex").splitlines()
    assert lines[:4] == [r"% Title \end", r"\begin{tabular}{lrr}", r"\hline", r"name & w${{}_{1}}$ & n \\"]
    assert [line.split(" & ")[0] for line in lines[6:9]] == [r"\$x\_1\$", r"\textless{}b\textgreater{}", r"a\_b \& c"]
    assert lines[5] == r"=1+1 & ${-}$0.333333 &  \\"
    assert for_latex(SYMBOLS).isascii()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_compiles(tmp_path):
    sheets = {"names": SHEET, "symbols": Sheet("", (SYMBOLS,), [("Dörksen",)]), "long": long_sheet(100)}
    for name, sheet in sheets.items():
        finish(save_table(sheet, tmp_path / f"{name}.tex"))
    body = "".join(rf"\input{{{name}}}\par" for name in sheets)
    preamble = r"\documentclass{article}\usepackage{longtable}"
    (tmp_path / "all.tex").write_text(rf"{preamble}\begin{{document}}{body}\end{{document}}", "utf-8")
    done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "all"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout


def test_a_long_table_streams(tmp_path):
    sheet = long_sheet(60_000)
    tracemalloc.start()
    progress = list(save_table(sheet, path := tmp_path / "long.csv"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    lines = path.read_text("utf-8-sig").splitlines()
    assert lines[1:] == [f"{row},{row / 2:.10g}" for row in range(60_000)]
    assert (len(progress), progress[-1]) == (12, 1)
    assert peak < 1_500_000


@pytest.mark.parametrize("suffix", TABLE_FORMATS)
def test_cancelling_leaves_the_old_file(tmp_path, suffix):
    (path := tmp_path / f"a{suffix}").write_text("old", "utf-8")
    job = save_table(long_sheet(20_000), path)
    assert 0 < next(job) < 1
    job.close()
    assert [each.read_text("utf-8") for each in tmp_path.iterdir()] == ["old"]


def test_the_clipboard_has_a_limit():
    with pytest.raises(UserError, match="200,002 cells, and up to 200,000"):
        table_text(long_sheet(100_001), "tsv")
