"""Simplified Chinese. After adding or changing a string, run python -m resources.translations.update."""

import ast
import html
import re
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QSettings, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFileDialog, QTabBar, QTableView, QWidget

from separatrix.data.catalog import DATASETS, load_dataset, shown_name, shown_table
from separatrix.gui.actions.language import use_language
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.experiment.storage.lessons import SECTIONS, lesson_files
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.resources.jobs import finish
from separatrix.resources.translation import tr
from separatrix.resources.translations.update import CATALOGUE, SOURCES
from tests.gui.driver import wait_until

SAME_IN_CHINESE = {"JSON", "k-means++", "LaTeX", "Markdown", "PCA", "ROC", "Separatrix"}
TERMS = {
    "&Lessons": "示例(&L)",
    "Nearest mean": "最小距离分类器",
    "Feature degree": "多项式阶数",
    "Linear machine": "线性机器",
    "Test accuracy": "测试正确率",
    "updates": "更新次数",
    "Losses": "决策准则",
}
AVOIDED = "最近均值|特征次数|线性机(?!器)|准确率|测试 %|课程说明|行为真实|真实 ↓|分界线不存在"
# Names of people, formats, keys and symbols, and the words in the data.
LATIN_IN_CHINESE = {
    *("Separatrix", "English", "Fisher", "Kashyap", "Novikoff", "Haberman", "Parzen", "Duda", "Hart", "Stork"),
    *("Octave", "Ctrl", "Home", "End", "PgDown", "Esc", "LMS", "MSE", "ROC", "AUC", "PCA", "max"),
    *("Sigmoid", "Softmax", "Cohen", "kappa", "positive", "negative", "Python"),
}


@pytest.fixture(autouse=True)
def english_afterwards(application):
    yield
    use_language("en")


@pytest.fixture(scope="module")
def marked():
    """Found without lupdate, so that a string which it overlooks is caught."""
    paths = [path for source in SOURCES for path in (source.rglob("*.py") if source.is_dir() else [source])]
    arguments = [
        node.args[0]
        for path in paths
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "QT_TR_NOOP")
    ]
    assert [ast.unparse(each) for each in arguments if isinstance(each, ast.JoinedStr | ast.BinOp)] == []
    lessons = [read_experiment(path).lesson for section in SECTIONS for path in lesson_files(section)]
    parts = [text for lesson in lessons for text in (lesson.title, lesson.text, lesson.credit, *lesson.questions)]
    texts = {" ".join(text.split()) for text in parts if text}
    return texts | {node.value for each in arguments for node in literals(each)}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node] if isinstance(node, ast.Constant) else []


def fields(text):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


def english_among(texts, *excused):
    for phrase in excused:
        texts = [text.replace(phrase, "") for text in texts]
    return {text for text in texts if set(re.findall("[A-Za-z]{3,}", text)) - LATIN_IN_CHINESE}


def texts_in(window):
    actions = [action for widget in window.findChildren(QWidget) for action in widget.actions()]
    texts = [text for action in actions for text in (action.text(), action.toolTip())]
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        texts += [widget.property(name) for name in ("text", "placeholderText", "toolTip", "accessibleName")]
        if isinstance(widget, QComboBox):
            texts += map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabBar):
            texts += map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QTableView) and (sheet := getattr(widget, "sheet", None)):
            texts += [*sheet.header, *sheet.rows[0]]
        elif isinstance(widget, FigurePlot) and (figure := widget.figure):
            texts += [figure.title, figure.note, figure.x.label, figure.y.label]
            texts += [mark.label for mark in figure.legend]
    return [html.unescape(re.sub("<[^>]*>", "", text)) for text in texts if isinstance(text, str)]


def test_every_string_and_lesson_is_translated(marked):
    use_language("zh_CN")
    assert {text for text in marked if tr(text) == text} == SAME_IN_CHINESE
    assert tr("Within-class scatter Sw") == "类内离散度矩阵 Sw"


def test_fields_and_mnemonics_are_kept(marked):
    use_language("zh_CN")
    assert [text for text in marked if fields(tr(text)) != fields(text)] == []
    assert [text for text in marked if re.findall(r"&\w", tr(text)) != re.findall(r"&\w", text)] == []
    assert tr("{count:,} updates", count=1234) == "1,234 次更新"


def test_the_compiled_file_is_that_of_the_catalogue():
    use_language("zh_CN")
    ours = next(each for each in ElementTree.parse(CATALOGUE).iter("context") if not each.findtext("name"))
    written = {each.findtext("source"): each.findtext("translation") for each in ours.iter("message")}
    assert {source: tr(source) for source in written} == written


def test_the_terms_of_the_textbooks_are_used(marked):
    use_language("zh_CN")
    assert {source: tr(source) for source in TERMS} == TERMS
    chinese = "\n".join(map(tr, marked))
    assert re.findall(f".*(?:{AVOIDED}).*", chinese) == []
    for phrase in "行：真实类别；列：预测类别", "不存在能完全分开两类的直线", "无需训练":
        assert phrase in chinese


def test_punctuation_is_full_width(marked):
    """Formulas, code and mnemonics keep their own."""
    use_language("zh_CN")
    prose = [re.sub(r"\(&\w\)|索引:值", "", re.sub(r"\{[^}]*\}", "x", tr(text))) for text in marked]
    narrow = r"""[一-鿿][,.;:?!()"']|[,;:?!"'(][一-鿿]|[,.;:?!] [一-鿿]|[一-鿿].*[.:?!]$"""
    padded = " [，。；：）]|[，。；：（] "
    assert [text for text in prose if re.search(f"{narrow}|{padded}", text)] == []


def test_the_file_dialog_leaves_no_english(tmp_path):
    use_language("zh_CN")
    dialog = QFileDialog(None, "", str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    texts = [each.property(name) for each in dialog.findChildren(QWidget) for name in ("text", "toolTip")]
    files = dialog.findChild(QWidget, "treeView").model()
    texts += [files.headerData(column, Qt.Orientation.Horizontal) for column in range(4)]
    texts += [files.type(files.index(str(tmp_path))), *(each.text() for each in dialog.findChildren(QAction))]
    assert english_among([text for text in texts if text and str(tmp_path) not in text]) == set()
    assert {"查找范围(&L)：", "大小", "文件夹"} <= set(texts)


@pytest.mark.parametrize("name", DATASETS)
def test_built_in_names_are_shown_in_chinese(name, request):
    if DATASETS[name].remote:
        request.getfixturevalue("shared")

    def names(table):
        return [text for column in table.columns for text in (column.name, *column.categories)]

    table = finish(load_dataset(name))
    assert names(shown_table(table)) == names(table)
    use_language("zh_CN")
    shown = names(shown_table(table))
    assert english_among(shown) == set()
    assert len(set(shown)) == len(shown)
    assert shown_name(table, "Perceptron") == "Perceptron"


def test_a_users_own_names_are_not_translated(user, experiment_file):
    data = {"columns": ["sepal length", "hue", "species"], "points": [[0, 0, "setosa"], [1, 1, "benign"]]}
    user.open(experiment_file(data=data))
    user.menu("简体中文")
    assert user.run.fold.training.classes == ("setosa", "benign")
    assert user.run.fold.training.features == ("sepal length", "hue")


def test_what_is_chosen_and_typed_in_chinese_is_saved_in_english(user, tmp_path):
    user.menu("简体中文")
    user.choose(user.dataset.second, "维吉尼亚鸢尾")
    user.tick(user.dataset.features, "花瓣长度")
    assert user.run.fold.training.classes == ("山鸢尾", "维吉尼亚鸢尾")
    user.tab(user.tabs, "表格")
    cells = user.table.rows.model()
    assert cells.index(0, 4).data() == "山鸢尾"
    cells.setData(cells.index(0, 4), "变色鸢尾")
    user.settle()
    user.answer(path := tmp_path / "saved.toml")
    user.press("Ctrl+S")
    saved = read_experiment(path)
    assert saved.selection.classes == ("setosa", "virginica")
    assert saved.selection.features == ("sepal length", "sepal width", "petal length")
    assert (saved.source.label.text(0), len(saved.source.label.categories)) == ("versicolor", 3)
    user.menu("English")
    assert user.run.fold.training.classes == ("setosa", "virginica")


@pytest.mark.parametrize(
    ("system", "choice", "perceptron", "cancel"),
    [
        ("zh_CN", "system", "感知器", "取消"),
        ("zh_SG", "system", "感知器", "取消"),
        ("de_DE", "system", "Perceptron", "Cancel"),
        ("zh_CN", "en", "Perceptron", "Cancel"),
        ("en_GB", "zh_CN", "感知器", "取消"),
    ],
)
def test_the_system_language_is_followed_unless_one_is_chosen(monkeypatch, system, choice, perceptron, cancel):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_language(choice)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert (tr("Perceptron"), box.buttons()[0].text().replace("&", "")) == (perceptron, cancel)


def test_switching_keeps_the_work_and_leaves_no_english(user):
    user.type(user.dataset.seed, "7")
    experiment, confusion = user.session.experiment, user.run.confusion.tolist()
    user.menu("简体中文")
    assert QSettings().value("language") == "zh_CN"
    assert (user.session.experiment, user.run.confusion.tolist()) == (experiment, confusion)
    texts = texts_in(user.window)
    for tab in "比较", "表格":
        user.tab(user.tabs, tab)
        texts += texts_in(user.window)
    assert {"文件(&F)", "感知器", "决策面", "更新次数"} <= set(texts)
    assert english_among(texts, user.session.table.name, user.session.table.credit) == set()

    user.menu("撤销")
    assert user.session.experiment.seed == 0
    user.menu("English")
    user.menu("Redo")
    assert user.session.experiment == experiment
    assert {text for text in texts_in(user.window) if re.search("[一-鿿]", text)} == {"简体中文"}


def test_switching_in_mid_run(endless):
    experiment, menus = endless.session.experiment, endless.window.menus
    next(each for each in menus.findChildren(QAction) if each.text() == "简体中文").trigger()
    wait_until(lambda: endless.window.menus is not menus and endless.run and endless.run.curves is not None)
    assert endless.state.trainer.training
    assert (endless.session.experiment, endless.session.can_undo) == (experiment, True)
    assert english_among(texts_in(endless.window), endless.session.table.name) == set()
    endless.menu("停止")
    assert any(text.startswith("已中途停止") for text in texts_in(endless.window))


def test_switching_renames_the_built_in_data(user):
    user.menu("简体中文")
    assert user.decision.figure.title == "感知器：鸢尾花"


def report_of_the_three_points(user, path):
    user.menu("简体中文")
    user.menu("手算三个点")
    user.answer("保存…", path)
    user.menu("导出报告…")
    return html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", "\n", path.read_text("utf-8"))).splitlines()


def test_a_lesson_and_its_report_are_in_chinese(user, tmp_path):
    texts = report_of_the_three_points(user, tmp_path / "报告.html")
    lesson = user.session.experiment.lesson
    assert user.lesson.title.text() == "手算三个点"
    assert english_among(texts_in(user.window)) == set()
    assert any("经 7 次更新后收敛。" in text for text in texts)
    assert english_among(texts, lesson.title, lesson.credit) == set()


def test_the_report_translates_the_title_and_credit_of_a_lesson(user, tmp_path):
    texts = report_of_the_three_points(user, tmp_path / "报告.html")
    assert {"手算三个点", "李航《统计学习方法》，例 2.1。"} <= set(texts)


def test_points_are_moved_on_translated_axes(user):
    user.menu("简体中文")
    assert (user.decision.figure.x.label, user.decision.figure.y.label) == ("萼片长度", "萼片宽度")
    user.click(user.plot_bar.tools["move"])
    user.drag((4.5, 2.3), (4.3, 3.3))
    moved = {column.name: column.values[41] for column in user.session.table.columns}
    assert (moved["sepal length"], moved["sepal width"]) == pytest.approx((4.3, 3.3), abs=0.05)
