import csv
import json
from dataclasses import replace

import docx
import numpy as np
import pytest
from lxml import html

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.sheets import Sheet
from separatrix.data.samples import Selection
from separatrix.gui.experiment.definition import Sweep
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.export.bundle import write_bundle
from separatrix.gui.export.columns import fitted, folded
from separatrix.gui.export.contents import describe
from separatrix.gui.export.document import Listing, Paragraph, Picture, Table
from separatrix.gui.export.report import save_report
from separatrix.gui.export.word_math import equation
from separatrix.gui.export.wording import cause
from separatrix.main import main
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

NAMES = {"name": "<script>x</script>\x01", "features": ("$x_1$", "a_b & c"), "classes": ("=1+1", "<b>")}
POINTS = {"points": [[3, 3, "yes"], [4, 3, "yes"], [1, 1, "no"]]}


def listed(document):
    return [line for block in document.blocks if isinstance(block, Listing) for line in block.lines]


def test_the_report_holds_the_data_the_settings_and_the_results(compared):
    loaded, comparison = compared(
        "penguins",
        "pocket",
        ("lms", {"rate": 1}),
        "fisher",
        selection=Selection(classes=("Adelie", "Chinstrap")),
        evaluation=Evaluation(repeats=4),
        seed=7,
        sweep=Sweep("training-share", (0.5, 1)),
    )
    document, _ = finish(describe(loaded, comparison))
    facts, parts = dict(listed(document)), {block.name: block for block in document.blocks if hasattr(block, "name")}
    assert (facts["Seed"], facts["Rows used"], facts["Classes"]) == ("7", "219 of 344", "Adelie (151), Chinstrap (68)")
    assert "Gorman" in facts["Credit"]
    sentences = [block.text for block in document.blocks if isinstance(block, Paragraph)]
    assert any(each.startswith("Rows left out for missing cells: 1") for each in sentences)
    failure = next(each for each in sentences if each.startswith(f"{comparison.names[1]} gave no model. Diverged"))
    assert "Lower it" in comparison.trials[1].reason
    assert "Lower it" not in failure
    assert parts["accuracies"].printed().rows[2] == [
        "Fisher",
        "1–4",
        *(f"{100 * a:.1f}" for a in comparison.accuracies(2)),
    ]
    assert ("AUC" in parts["by-class"].sheet.header, parts["auc"].sheet.title) == (False, "AUC")
    assert [block.name for block in document.blocks if isinstance(block, Picture)] == [
        *("accuracy", "boundaries", "losses", "roc-1"),
        *("1-pocket-decision", "1-pocket-edge-on", "1-pocket-loss", "2-lms-loss"),
        *("3-fisher-decision", "3-fisher-edge-on", "3-fisher-model"),
        "sweep",
    ]
    assert parts["summary"].printed().rows[2][:2] == ["Fisher", f"{100 * comparison.accuracies(2).mean():.2f}"]
    assert (document.label(parts["accuracy"]), document.label(parts["summary"])) == ("Figure 1: ", "Table 1: ")


def test_a_comparison_that_was_stopped_is_run_to_its_end(three_points):
    loaded, comparison = three_points("perceptron", "svm")
    stopped = replace(comparison, trials=comparison.trials[:1], first_runs=comparison.first_runs[:1])
    document, _ = finish(describe(loaded, stopped))
    equations = [text.replace("\xa0", " ") for label, text in listed(document) if label == "Equation"]
    assert equations == ["x₁ + x₂ − 3 = 0", "0.5 x₁ + 0.5 x₂ − 2 = 0"]


def test_the_web_page_stands_alone_and_keeps_names_plain(three_points, tmp_path):
    finish(save_report(three_points(**NAMES)[0], None, path := tmp_path / "report.html"))
    page = html.fromstring(path.read_bytes())
    assert page.findtext(".//h1") == "Classifiers on <script>x</script> "
    assert not page.xpath("//script | //b | //link")
    assert [address[:14] for address in page.xpath("//@src")] == [
        "data:image/svg",
        "data:image/png",
        *["data:image/svg"] * 2,
    ]
    assert [cell.text for cell in page.findall(".//tbody")[-1].iter("td")] == ["=1+1", "2", "0", "<b>", "0", "1"]
    assert "x₁\xa0$x_1$, x₂\xa0a_b & c" in page.text_content()
    labels = ["Table 1: ", "Table 2: ", "Table 3: ", "Table 4: ", "Figure 1: ", "Figure 2: ", "Figure 3: ", "Table 5: "]
    assert page.xpath("//figcaption/strong/text()") == labels


def test_the_word_document_says_the_same(three_points, tmp_path):
    path = tmp_path / "a.docx"
    progress = [each for each in save_report(*three_points(**NAMES), path) if each is not None]
    assert (progress, progress[-1]) == (sorted(progress), 1)
    word = docx.Document(path)
    texts = [paragraph.text.replace("\xa0", " ") for paragraph in word.paragraphs]
    assert {"Equation  \tx₁ + x₂ − 3 = 0", "Features  \tx₁ $x_1$, x₂ a_b & c", "Seed  \t0"} <= set(texts)
    assert "Figure 2: Perceptron: the samples and the decision boundary." in texts
    assert [cell.text for cell in word.tables[-1].rows[1].cells] == ["=1+1", "2", "0"]
    assert len(word.inline_shapes) == 3
    assert "".join(word.element.xpath("//m:oMath//m:t/text()")).startswith("yg(𝐱)≤0")
    assert word.core_properties.language == "en-GB"
    assert not any(b"ja-JP" in part.blob for part in word.part.package.iter_parts())


def tables_of(loaded, comparison):
    return {
        each.name: each
        for each in finish(describe(loaded, comparison, sections=("algorithms", "details")))[0].blocks
        if isinstance(each, Table)
    }


def test_means_scatter_covariances_and_losses_are_listed(compared):
    classes = Selection(classes=("setosa", "versicolor"))
    bayes = ("bayes", {"losses": ((0, 6), (1, 0))})  # deciding setosa for a versicolor costs 6
    loaded, comparison = compared("iris", "fisher", bayes, selection=classes, evaluation=Evaluation(method="training"))
    numbers = {name: [row[1:] for row in table.sheet.rows] for name, table in tables_of(loaded, comparison).items()}
    first, second = np.split(comparison.plan.samples.x, 2)
    assert np.allclose(numbers["1-fisher-details-1"], [first.mean(axis=0), second.mean(axis=0)])
    assert np.allclose(numbers["1-fisher-details-2"], 49 * (np.cov(first.T) + np.cov(second.T)))
    assert np.allclose(numbers["2-bayes-details-3"], np.cov(second.T, bias=True))
    assert numbers["2-bayes-losses"] == [(0, 1), (6, 0)]


def test_several_experiments_make_one_report_with_every_point(command, experiment_file, tmp_path):
    many = {"name": "100 points", "points": [[index, index % 7, "ab"[index // 50]] for index in range(100)]}
    files = experiment_file("a.toml", data=POINTS), experiment_file("b.toml", data=many)
    out = tmp_path / "both.docx"
    arguments = ["report", *map(str, files), "--out", str(out), "--title", "Exercise 1", "--name", "Li Hua"]
    out.write_text("mine", "utf-8")
    assert "--overwrite" in command(*arguments)
    assert "absent.toml" in command("report", files[0], tmp_path / "absent.toml", "--out", out, "--overwrite")
    assert out.read_text("utf-8") == "mine"
    assert main([*arguments, "--overwrite", "--sections", "data", "algorithms"]) == 0
    word = docx.Document(out)
    assert [each.text for each in word.paragraphs[:2]] == ["Exercise 1", "Li Hua"]
    headings = [each.text for each in word.paragraphs if each.style.name.startswith("Heading")]
    assert headings[5:] == [
        "2. Classifiers on 100 points",
        "2.1. Data",
        "2.2. Method",
        "2.3. Algorithms",
        "2.3.1. Perceptron",
    ]
    assert [cell.text for cell in word.tables[1].rows[100].cells] == ["100", "99", "1", "b"]
    assert len(word.element.xpath("//m:oMath")) == 1


@pytest.mark.parametrize("key", ALGORITHMS)
def test_every_formula_becomes_an_equation(key):
    texts = "".join(equation(ALGORITHMS[key].formula).itertext())
    assert texts
    assert not set(texts) & set("\\^_$")


def test_a_wide_table_is_cut_into_parts_and_not_within_words():
    printed = Table("", Sheet("", ("", *["versicolor"] * 11), [["virginica", *[-0.000123456] * 11]]), "").printed()
    parts = fitted(printed, 16)
    assert [list(part) for part in parts] == [[0, 1, 2, 3, 4, 5], [0, 6, 7, 8, 9, 10], [0, 11]]
    assert all(sum(part.values()) <= 16.001 for part in parts)
    chinese = Table("", Sheet("", ("± 标准差",), [["最小均方（LMS）"]]), "").printed()
    assert folded(chinese, {0: 1.3}) == [["±\n标准差"], ["最小均方\n（LMS）"]]


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("J = 0.5 on I. setosa. Lower it.", "J = 0.5 on I. setosa."),
        ("St. Louis has one row. Add more.", "St. Louis has one row."),
        ("已发散。请降低学习率。", "已发散。"),
    ],
)
def test_advice_is_left_out(message, kept):
    assert cause(message) == kept


def test_a_large_table_is_cut_and_says_so():
    printed = Table("", Sheet("", tuple("abcdefghijklmn"), [[-0.25] * 14, *[[1.0] * 14] * 49]), "").printed()
    assert (printed.rows[0], printed.rows[-1]) == (["−0.25"] * 12, ["1.00"] * 12)
    assert printed.remark == "The first 40 of 50 rows and 12 of 14 columns."


def test_cancelling_leaves_nothing(three_points, tmp_path):
    loaded, comparison = three_points()
    for job, until in (
        (save_report(loaded, comparison, tmp_path / "report.html"), 0.7),
        (write_bundle(loaded, comparison, tmp_path, False), 0.3),
    ):
        next(each for each in job if each and each > until)
        job.close()
        assert not list(tmp_path.iterdir())


def test_a_failed_write_leaves_the_old_report_whole(compared, tmp_path, full_disk):
    (path := tmp_path / "report.html").write_text("old", "utf-8")
    full_disk()
    with pytest.raises(UserError, match="No space left"):
        finish(save_report(*compared("iris", "perceptron", selection=Selection(classes=("setosa",))), path))
    assert [each.read_text("utf-8") for each in tmp_path.iterdir()] == ["old"]


def test_run_writes_everything_and_overwrites_only_when_asked(command, experiment_file, tmp_path):
    experiment, out = experiment_file(data=POINTS), tmp_path / "new" / "out"
    out.mkdir(parents=True)
    (out / "summary.csv").write_text("mine", "utf-8")
    assert "--overwrite" in command("run", experiment, "--out", out)
    assert [each.read_text("utf-8") for each in out.iterdir()] == ["mine"]

    assert command("run", experiment, "--out", out, "--overwrite")["models"][0]["bias"] == -3
    figures = ["1-perceptron-decision", "1-perceptron-loss", "roc-1"]
    tables = ["summary", "scores", "runs", "by-class", "points"]
    tables += [f"1-perceptron-{name}" for name in ("confusion", "predictions", "weights")]
    assert {each.name for each in out.iterdir()} == {
        *("report.docx", "report.html", "1-perceptron.json"),
        *(f"{name}.{suffix}" for name in figures for suffix in ("png", "svg", "pdf")),
        *(f"{name}.csv" for name in tables),
    }
    assert json.loads((out / "1-perceptron.json").read_text("utf-8"))["model"] == {"weights": [1, 1], "bias": -3}
    predictions = list(csv.reader((out / "1-perceptron-predictions.csv").read_text("utf-8-sig").splitlines()))
    assert predictions[3] == ["3", "1", "1", "training", "no", "no", "-1"]


def test_run_says_when_the_folder_cannot_be_made(command, experiment_file):
    experiment = experiment_file(data=POINTS)
    assert "could not be written" in command("run", experiment, "--out", experiment / "out")


@pytest.mark.parametrize(("most", "shown"), [(10_000, "the samples and the mistakes."), (100, "the samples.")])
def test_a_caption_promises_mistakes_only_where_they_are_ringed(compared, monkeypatch, most, shown):
    monkeypatch.setattr("separatrix.gui.figures.scene.MOST_MARKERS", most)
    document, _ = finish(describe(*compared("digits", "nearest-mean")))
    pictures = {block.name: block for block in document.blocks if isinstance(block, Picture)}
    assert pictures["1-nearest-mean-decision"].caption.endswith(shown)
