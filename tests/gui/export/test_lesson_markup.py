"""A lesson's markup, in its file and in the reports."""

from dataclasses import replace

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from separatrix.gui.experiment.definition import Experiment, Lesson
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.experiment.storage.file import read_experiment, save_experiment
from separatrix.gui.experiment.storage.keys import Keys
from separatrix.gui.experiment.storage.lesson_file import read_lesson
from separatrix.gui.export.inline_math import measured
from separatrix.gui.export.markup import Items, Math, Words, parse
from separatrix.gui.export.report import save_report
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

TEXT = r"""Let $\|w\| \le 1$ and $\oops$.
$$\sum_i \alpha_i y_i = 0$$

3. ![x](picture.png) <img src="picture.png">
   - $\text{<b>&} < 1$
"""
LESSON = Lesson("Margins", TEXT.strip(), questions=("What is $b$?", "Why?"))
WORK = Experiment("iris", lesson=LESSON, student="<i>李雷", answers=("<script>$b$\n\n- 2\x01",))


def words(text):
    return (Words((text,)),)


@pytest.mark.parametrize(
    "text", ["$5 and $6", "$5,$6", "5$ or 6$", "x*y*z a_b_c", "<b>&amp;", "[a](b) ![a](b) <file:b>", "# `a`", "$ $"]
)
def test_what_only_looks_like_markup_stays_text(text):
    assert parse(text) == words(text)


def test_paragraphs_lists_and_formulas():
    assert parse("a\nb $x_1$\n\n2. c\n   - \\$d$\n\n$$y$$ 中\n文") == (
        Words(("a b ", Math("x_1"))),
        Items(((*words("c"), Items((words("$d$"),), None)),), 2),
        Words((Math("y"),), alone=True),
        *words("中文"),
    )


def test_formulas_past_the_limit_stay_text():
    first, last = parse("$x$ " * 201)
    assert (first.spans.count(Math("x")), first.spans[-1]) == (200, " $x$")
    assert last.spans == ("Only the first 200 formulas are drawn.",)


@settings(derandomize=True, deadline=None)
@given(st.text("$\\-+*1.) \nx<&", min_size=1).filter(str.strip))
def test_the_text_of_format_1_shows_just_as_it_is(text):
    lesson, _ = read_lesson(Keys({"lesson": {"text": text}}), plain=True)
    assert parse(lesson.text) == words(" ".join(text.split()))


@pytest.mark.parametrize(
    ("latex", "sentence"),
    [
        (r"\frac{1", "cannot be drawn"),
        (r"\input{notes}", "cannot be drawn"),
        (r"\left(" * 60, "cannot be drawn|too large"),
        (r"a\hspace{99999}b", "too large"),
        ("x" * 401, "too large"),
        (r"\text{中}", "font lacks"),
    ],
)
def test_a_bad_formula_gets_a_sentence(latex, sentence):
    with pytest.raises(UserError, match=sentence):
        measured(latex)


@pytest.mark.parametrize(
    "file",
    [
        {"lesson": {"text": "x" * 20_001}},
        {"questions": [{"text": "x"}] * 51},
        {"questions": [{"text": "x", "answer": "x" * 20_001}]},
    ],
)
def test_a_file_past_a_limit_is_refused(file):
    with pytest.raises(UserError, match=r"over 20,000 characters|at most 50 questions"):
        read_lesson(Keys(file), plain=False)


def test_work_survives_saving_over_a_file_with_comments(tmp_path):
    path, text = tmp_path / "work.toml", "# The teacher's note\n"
    for experiment in WORK, WORK.with_answers(["", '"""\\\r\n# no comment']), replace(WORK, lesson=None, answers=()):
        text = save_experiment(finish(load_tables(experiment)), path, text)
        assert read_experiment(path) == experiment
        assert "# The teacher's note" in text


def test_the_web_page_prints_the_work_as_text(tmp_path):
    finish(save_report(finish(load_tables(WORK)), None, path := tmp_path / "report.html"))
    page = html.fromstring(path.read_text("utf-8"))
    assert [each.text for each in page.find_class("answer")] == ["<script>$b$\n\n- 2 ", "(No answer)"]
    assert [each.get("start") for each in page.iter("ol")] == ["3", "1", "2"]
    assert len(page.find_class("formula")) == 4
    assert all(address.startswith("data:") for _, _, address, _ in page.iterlinks())
    assert all(text in page.text_content() for text in ("<i>李雷", r"The formula $\oops$ cannot be drawn."))


def test_word_prints_the_work_with_formulas_that_it_can_edit(tmp_path):
    finish(save_report(finish(load_tables(WORK)), None, path := tmp_path / "report.docx"))
    paragraphs = docx.Document(path).paragraphs
    texts = [each.text for each in paragraphs]
    assert {"<i>李雷", "2.\tWhy?", "<script>$b$\n\n- 2 "} <= set(texts)
    lesson = paragraphs[: texts.index("3. Data")]
    formulas = ["".join(each._p.xpath(".//m:oMath//m:t/text()")) for each in lesson if each._p.xpath(".//m:oMath")]
    assert (len(formulas), formulas[0], formulas[-1]) == (4, "‖w‖≤1", "b")
