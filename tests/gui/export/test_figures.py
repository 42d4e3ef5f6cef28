import io
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from separatrix.algorithms import ALGORITHMS
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.generated import GeneratedData
from separatrix.gui.export.figures import formula_png, render, render_film, save_figure, usual_page
from separatrix.gui.export.page import Page
from separatrix.gui.export.ticks import axis_ticks
from separatrix.gui.figures.decision import finished_figure, make_scene
from separatrix.gui.figures.marks import Area, Arrow, Axis, Box, Figure, Hue, Points, Raster, Stroke, Text
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.styles import APP, EXPORT_STYLES, OCTAVE, PRINT
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = ["=1+1", "$x_1$", "<b>", "a_b & c", "_a", r"$\broken{$", "η α Σ₁"]
SMALL = Page(dpi=100)


def decision(comparison):
    run = comparison.first_runs[0]
    return finish(finished_figure("Title", make_scene(run, View()), Moment.of_result(run), View()))


def plain(*marks, **keys):
    return Figure(**{"title": "T", "x": Axis("x"), "y": Axis("y"), "box": Box(0, 1, 0, 1), "marks": marks} | keys)


def named(names):
    return plain(*(Points(np.array([[0.5, 0.5]]), Hue(i, i), name) for i, name in enumerate(names)))


def picture(figures, page=SMALL):
    return np.asarray(Image.open(io.BytesIO(render(figures, page, "png"))).convert("RGB")).astype(int)


def where(pixels, colour, tolerance=3):
    rows, columns = np.nonzero(np.abs(pixels - list(bytes.fromhex(colour[1:]))).max(axis=2) <= tolerance)
    return np.column_stack([columns, rows]) + 0.5


def svg_texts(figures, page=SMALL):
    return [text.text for text in ElementTree.fromstring(render(figures, page, "svg")).iter(SVG + "text")]


@pytest.fixture(scope="module")
def textbook(three_points):
    return decision(three_points()[1])


def test_the_svg_holds_the_points_and_the_line_where_its_ticks_say(textbook):
    root = ElementTree.fromstring(render([textbook], Page(), "svg"))
    plot = root.find(f".//{SVG}g[@id='axes_1']")
    uses = plot.findall(f"{SVG}g/{SVG}g[@clip-path]/{SVG}use")
    marks = np.array([[float(use.get("x")), float(use.get("y"))] for use in uses])
    ticks = [text for text in root.iter(SVG + "text") if "middle" in text.get("style")]
    across = {text.text: float(text.get("x")) for text in ticks}
    unit = across["1"] - across["0"]
    origin = np.array([across["0"], marks[2, 1] + unit])

    def in_data(xy):
        return (xy - origin) / [unit, -unit]

    assert in_data(marks) == pytest.approx(np.array([[3, 3], [4, 3], [1, 1]]), abs=1e-4)
    (line,) = (path for path in plot.iter(SVG + "path") if f"stroke: {APP.line}" in path.get("style", ""))
    ends = in_data(np.array(re.findall(r"[\d.]+", line.get("d")), float).reshape(2, 2))
    assert ends.sum(axis=1) == pytest.approx([3, 3], abs=1e-4)
    assert np.linalg.norm(ends[0] - ends[1]) > 5
    assert not list(root.iter(SVG + "image"))


@pytest.mark.parametrize("page", [Page(), Page(7, 19), Page(30, 9)])
@pytest.mark.parametrize("count", [1, 3])
def test_equal_scales_are_exact_on_any_page(page, count):
    corner = Points(np.array([[0.0, 0], [1, 0], [0, 1]]), Hue(0, 0), "a name")
    figure = plain(corner, box=Box(-1, 6, -1, 2), equal_scales=True, y=Axis("long " * 12), note="note")
    root = ElementTree.fromstring(render([figure] * count, page, "svg"))
    uses = root.findall(f".//{SVG}g[@clip-path]/{SVG}use")
    xy = np.array([[float(use.get("x")), float(use.get("y"))] for use in uses]).reshape(count, 3, 2)
    assert xy[:, 1, 0] - xy[:, 0, 0] == pytest.approx(xy[:, 0, 1] - xy[:, 2, 1], abs=1e-5)


def test_a_frame_keeps_nothing_of_the_one_before():
    first = plain(Text(np.array([0.5, 0.5]), "w"), Points(np.array([[0.2, 0.2]]), "line"), title="A", note="a\tb\nc")
    second, wider = plain(title="B", note="d"), plain(box=Box(0, 9, 0, 9))
    forwards = list(render_film([first, second, wider], SMALL, "rgba"))
    assert forwards == list(render_film([wider, second, first], SMALL, "rgba"))[::-1]
    assert len(set(forwards)) == 3


def test_text_beyond_the_plot_is_not_drawn():
    assert (picture([plain(Text(np.array([0.2, -0.06]), "w"))]) == picture([plain()])).all()


def test_the_png_holds_the_points_and_the_line(textbook):
    bare = replace(textbook, x=Axis(), y=Axis(), marks=tuple(replace(mark, label="") for mark in textbook.marks))
    pixels = picture([bare], Page(dpi=200, title=""))
    blue, at_1_1 = where(pixels, APP.hues[0]), where(pixels, APP.hues[1]).mean(axis=0)
    at_3_3 = blue[blue[:, 0] < blue[:, 0].mean()].mean(axis=0)
    unit = (at_3_3 - at_1_1) / 2
    assert unit[0] == pytest.approx(-unit[1], rel=0.01)
    line = 1 + (where(pixels, APP.line) - at_1_1) / unit
    assert len(line) > 1000
    assert np.abs(line.sum(axis=1) - 3).max() < 0.03


@pytest.mark.parametrize(("page", "size"), [(Page(), (1890, 1240)), (Page(8, 6.1, 96), (302, 231))])
def test_a_png_has_its_size_and_resolution(textbook, page, size):
    image = Image.open(io.BytesIO(render([textbook], page, "png")))
    assert image.size == size
    assert image.info["dpi"] == pytest.approx((page.dpi, page.dpi), abs=0.02)


def test_a_pdf_is_vector_with_real_text(textbook):
    (sheet,) = PdfReader(io.BytesIO(render([textbook], Page(12.7, 10.16), "pdf"))).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx((360, 288))
    assert not list(sheet.images)
    assert {"Title", "boundary", "yes"} <= set(sheet.extract_text().split())


def test_the_title_can_be_kept_changed_or_hidden(textbook):
    titles = [{"Title", "Mine"} & set(svg_texts([textbook], Page(title=title))) for title in (None, "Mine", "")]
    assert titles == [{"Title"}, {"Mine"}, set()]


def test_names_stay_plain():
    figure = replace(named(HOSTILE), title="$a$", x=Axis("$b$\x00"), y=Axis(ticks=((0.5, "$c$"),)), note="$d$")
    assert {*HOSTILE, "$a$", "$b$ ", "$c$", "$d$"} <= set(svg_texts([figure]))
    text = PdfReader(io.BytesIO(render([figure], SMALL, "pdf"))).pages[0].extract_text()
    assert all(name in text for name in HOSTILE[:-1])


@pytest.mark.filterwarnings("error:Glyph")  # matplotlib warns of a missing glyph
def test_chinese_is_drawn():
    if "[U+9E22]" in "".join(svg_texts([named(["鸢"])])):
        pytest.skip("no Chinese font is installed")
    first, second = picture([named(["山鸢尾"])]), picture([named(["变色花"])])
    assert (first != second).any()  # boxes would be alike
    assert "山鸢尾" in PdfReader(io.BytesIO(render([named(["山鸢尾"])], SMALL, "pdf"))).pages[0].extract_text()
    assert svg_texts([named(["山鸢尾"])]) == []  # outlines need no font on the reader's machine


@pytest.mark.filterwarnings("error:Glyph")
def test_a_character_in_no_font_is_printed_as_its_code(monkeypatch):
    monkeypatch.setattr("separatrix.gui.export.fonts._installed", lambda: iter(["DejaVu Serif"]))
    figure = replace(named(["α鸢"]), title="a鸢", x=Axis("b鸢"), y=Axis(ticks=((0.5, "鸢"),)), note="c鸢\td鸢")
    assert {f"{start}[U+9E22]" for start in ("α", "a", "b", "", "c", "d")} <= set(svg_texts([figure]))
    assert render([figure], SMALL, "png") != render([replace(figure, title="a山")], SMALL, "png")


@pytest.mark.parametrize("page", [SMALL, Page(8, 8, 200)])
def test_ten_long_names_are_all_there_and_nothing_touches_the_edge(page):
    names = [f"class{i} with a name that is a good deal longer than most" for i in range(10)]
    figure = replace(named(names), title="long " * 40, note="note " * 40, box=Box(1e9, 1e9 + 1, 0, 1e-9))
    assert {f"class{i}" for i in range(10)} <= set(" ".join(svg_texts([figure], page)).split())
    pixels = picture([figure], page)
    pixels[3:-3, 3:-3] = 255
    assert (pixels == 255).all()


def test_figures_share_a_legend_only_where_they_agree():
    agreeing, clashing = [named("ab"), named("abc")], [named("ab"), named("ba")]
    assert [svg_texts(agreeing).count(name) for name in "abc"] == [1, 1, 1]
    assert [svg_texts(clashing).count(name) for name in "ab"] == [2, 2]
    assert usual_page([named("ab")] * 6).height > 2 * usual_page(agreeing).height


def test_styles_have_their_colours(textbook):
    assert np.ptp(picture([textbook], replace(SMALL, style=PRINT)), axis=2).max() == 0
    octave = render([textbook], Page(style=OCTAVE), "svg").decode()
    assert "stroke: #ff0000" in octave
    assert "stroke: #0000ff" in octave
    assert "fill: #ff0000" not in octave


def test_a_raster_starts_at_the_bottom_and_a_hole_is_empty():
    raster = Raster(np.eye(2).reshape(2, 1, 2), np.ones((2, 1)), (Hue(0, 0), Hue(1, 1)), Box(0, 0.4, 0, 1))
    ring = Area((Box(0.5, 1, 0, 1).corners, Box(0.6, 0.9, 0.2, 0.8).corners[::-1]), "alert", opacity=1)
    pixels = picture([plain(raster, ring)])
    assert where(pixels, APP.hues[0])[:, 1].min() > where(pixels, APP.hues[1])[:, 1].max()
    filled = where(pixels, APP.alert)
    assert len(filled) / np.ptp(filled, axis=0).prod() == pytest.approx(0.64, abs=0.02)


@pytest.mark.parametrize("style", EXPORT_STYLES.values(), ids=EXPORT_STYLES)
def test_every_kind_of_mark_leaves_ink(style):
    xy, page = np.array([[0.2, 0.2], [0.8, 0.7]]), Page(6, 5, 60, style)
    marks = [
        Points(xy, Hue(1, 1), hollow=True),
        Points(xy, "line", shape="plus"),
        Stroke(xy, "accent", dash="dash-dot"),
        Area((Box(0.2, 0.8, 0.2, 0.8).corners,), "faint", opacity=0.6, hatched=True),
        Arrow(*xy, "alert"),
        Text(xy[0], "w"),
    ]
    pictures = {render([plain(*some)], page, "rgba") for some in [[], *([mark] for mark in marks)]}
    assert len(pictures) == len(marks) + 1


def test_a_large_scatter_is_a_small_file(compared):
    binned = decision(compared(GeneratedData(shape="gaussians", count=100_000), "fisher")[1])
    markers = plain(Points(np.random.default_rng(0).normal(0.5, 0.05, (30_000, 2)), Hue(0, 0), size=3))
    assert len(render([binned], Page(), "svg")) < 200_000
    assert len(render([binned], Page(), "pdf")) < 200_000
    assert len(render([markers], Page(), "svg")) < 600_000


@pytest.mark.parametrize(
    ("axis", "low", "high", "texts"),
    [
        (Axis(), -0.25, 0.25, ["−0.2", "−0.1", "0.0", "0.1", "0.2"]),
        (Axis(), 1e9, 1e9 + 2, ["1000000000", "1000000000.5", "1000000001", "1000000001.5", "1000000002"]),
        (Axis(log=True), -0.5, 3.2, ["1", "10", "100", "1000"]),
        (Axis(log=True), -9, 0.5, ["10⁻⁸", "10⁻⁶", "10⁻⁴", "10⁻²", "10⁰"]),
        (Axis(log=True), 0.9, 1.5, ["10", "15", "20", "25", "30"]),
        (Axis(ticks=((0, "a"), (9, "b"))), -1, 1, ["a"]),
    ],
)
def test_ticks(axis, low, high, texts):
    assert [text for _, text in axis_ticks(axis, low, high, 6)] == texts


@pytest.mark.parametrize(
    ("page", "name", "words"),
    [
        (Page(100, 100, 600), "a.png", "64 million"),
        (Page(0, 5), "a.svg", "from 3 to 120 cm"),
        (Page(dpi=0), "a.png", "from 30 to 2400 dpi"),
        (Page(), "a.jpg", r"\.png, \.svg, \.pdf"),
        (Page(), "missing/a.pdf", "could not be written"),
    ],
)
def test_what_cannot_be_saved_is_refused(textbook, tmp_path, page, name, words):
    with pytest.raises(UserError, match=words):
        save_figure([textbook], page, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_failed_write_leaves_the_old_file_whole(textbook, tmp_path, full_disk):
    (path := tmp_path / "plot.SVG").write_text("old", "utf-8")
    full_disk()
    with pytest.raises(UserError, match="No space left"):
        save_figure([textbook], SMALL, path)
    assert [each.read_text("utf-8") for each in tmp_path.iterdir()] == ["old"]


def test_threads_and_a_users_settings_change_nothing(textbook):
    alone = render([textbook], SMALL, "svg")
    with matplotlib.rc_context({"text.usetex": True, "savefig.bbox": "tight"}), ThreadPoolExecutor(2) as pool:
        assert set(pool.map(lambda _: render([textbook], SMALL, "svg"), range(4))) == {alone}
        assert (matplotlib.rcParams["text.usetex"], matplotlib.rcParams["svg.fonttype"]) == (True, "path")


def test_every_formula_is_typeset_in_its_colour():
    for algorithm in ALGORITHMS.values():
        pixels = np.asarray(Image.open(io.BytesIO(formula_png(algorithm.formula, "#ff0000", 150))))
        assert pixels[0, 0, 3] == 0
        assert {tuple(each) for each in pixels[pixels[..., 3] > 200][:, :3]} == {(255, 0, 0)}


def test_importing_the_exports_loads_no_drawing_library():
    modules = "separatrix.gui.export.animation, gui.export.bundle"
    code = f"import sys, {modules}; print({{'matplotlib', 'docx', 'PIL', 'PySide6'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).strip() == b"set()"
