"""The dendrogram in the window and in exports."""

import numpy as np
import pytest
from PIL import Image
from scipy.cluster import hierarchy
from sklearn.metrics import adjusted_rand_score

from separatrix.gui.figures.marks import Points, Stroke, cluster_hue

POINTS = [[0, 0, "a"], [6, 0, "b"], [1, 0, "a"], [4, 0, "a"], [13, 0, "b"]]


@pytest.fixture
def five(user, experiment_file):
    models = [{"algorithm": "hierarchical", "linkage": "average", "clusters": 2}]
    user.open(experiment_file(data={"points": POINTS}, evaluation={"method": "training"}, models=models))
    user.tab(user.details, "Dendrogram")
    return user


def shown(user):
    return user.details.diagram.plots[0].figure


def bars(figure, ink=None):
    """The left end, right end and height of each merge."""
    strokes = [mark for mark in figure.marks if isinstance(mark, Stroke) and ink in (None, mark.ink)]
    brackets = [each for mark in strokes if len(mark.xy) % 5 == 0 for each in mark.xy.reshape(-1, 5, 2)]
    return {(each[1, 0], each[2, 0], each[1, 1]) for each in brackets}


def test_the_whole_tree_with_its_cut_rows_and_classes(five):
    figure = shown(five)
    assert [text for _, text in figure.x.ticks] == ["1", "3", "2", "4", "5"]
    assert bars(figure, cluster_hue(0)) == {(0, 1, 1), (2, 3, 2), (0.5, 2.5, 4.5)}
    assert bars(figure, "line") == {(1.5, 4, 10.25)}
    assert five.drawn("cut at 7.375", five.details.diagram.plots[0])[:, 1].tolist() == [7.375, 7.375]
    lanes = {mark.label: mark.xy[:, 0].tolist() for mark in figure.marks if isinstance(mark, Points)}
    assert lanes == {"a": [0, 1, 3], "b": [2, 4]}


def test_it_grows_by_one_marked_merge_a_step_and_nothing_moves(five):
    whole, grown = shown(five), set()
    five.press("Home")
    assert bars(shown(five)) == set()
    for merge in sorted(bars(whole), key=lambda bar: bar[2]):
        five.press("Right")
        grown.add(merge)
        figure = shown(five)
        assert (bars(figure), bars(figure, "accent")) == (grown, {merge})
        assert (figure.box, figure.x) == (whole.box, whole.x)


def test_heights_are_scipys_on_wine(user, experiment_file):
    models = [{"algorithm": "hierarchical", "linkage": "average"}]
    user.open(experiment_file(data={"dataset": "wine"}, standardize=False, models=models))
    user.tab(user.details, "Dendrogram")
    expected = hierarchy.linkage(user.run.fold.training.x, "average")[:, 2]
    assert sorted(bar[2] for bar in bars(shown(user))) == pytest.approx(expected)


def test_it_is_in_the_report(five, tmp_path):
    five.answer("Save…", path := tmp_path / "report.html")
    five.menu("Export the report…")
    assert "Hierarchical clustering: Dendrogram" in path.read_text("utf-8")


def test_its_growth_can_be_saved_as_frames(five, tmp_path):
    five.answer(tmp_path / "tree.png")
    next(each for each in five.details.diagram.actions() if each.text() == "Export the animation…").trigger()
    five.settle()
    frames = [np.asarray(Image.open(path)) for path in sorted(tmp_path.glob("tree-*.png"))]
    assert len({each.tobytes() for each in frames}) == len(frames) == 6


def test_the_lesson_shows_what_it_says(user):
    def agreement():
        return adjusted_rand_score(user.run.fold.labels, user.run.predicted)

    user.menu("Linkage: chains or balls")
    assert agreement() == 1
    for linkage in "Complete", "Ward":
        user.use("Hierarchical clustering", linkage=linkage)
        assert agreement() < 0.5
    user.use("Hierarchical clustering", linkage="Single")
    user.type(user.dataset.generated.editors["noise"], "0.5")
    assert np.bincount(user.run.predicted).max() > 0.9 * len(user.run.predicted)
