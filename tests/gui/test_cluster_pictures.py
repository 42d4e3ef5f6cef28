"""What the plot shows of a clustering, and the ways to set its start."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from separatrix.gui.export.frames import run_frames
from separatrix.gui.figures.marks import Area, Points, Raster, Stroke, Text, cluster_hue
from separatrix.gui.figures.styles import APP, PRINT
from separatrix.resources.jobs import finish

K_MEANS, FUZZY, EM = (
    "k-means, and a bad start",
    "Fuzzy c-means: a share in each cluster",
    "EM: ellipses where k-means fails",
)


def go_to(user, step):
    user.state.playback.seek(step)
    user.settle()


def marks(user, kind):
    return [mark for mark in user.decision.figure.marks if isinstance(mark, kind)]


def rows_drawn(user):
    """For each row, the mark that draws it."""
    drawn = {tuple(xy): mark for mark in marks(user, Points) if not isinstance(mark.shape, str) for xy in mark.xy}
    return [drawn[tuple(xy)] for xy in user.decision.scene_shown.xy]


def clusters_drawn(user):
    return np.array([-1 if mark.ink == "faint" else mark.ink.order for mark in rows_drawn(user)])


def centres_drawn(user):
    return np.array([mark.xy for mark in marks(user, Text) if mark.ink == "paper"])


def test_steps_assign_and_move_in_turn(user):
    user.menu(K_MEANS)
    x, start = user.run.fold.x, centres_drawn(user)
    assert (clusters_drawn(user) == -1).all()
    assert not marks(user, Area)
    user.press("Right")
    first = cdist(x, start).argmin(axis=1)
    assert (clusters_drawn(user) == first).all()
    assert (centres_drawn(user) == start).all()
    user.press("Right")
    means = np.array([x[first == each].mean(axis=0) for each in range(3)])
    assert (clusters_drawn(user) == first).all()
    assert centres_drawn(user) == pytest.approx(means)
    trail = user.drawn("trail")
    assert trail[[0, 2]] == pytest.approx(np.array([start[0], means[0]]))
    assert user.decision._regions_of[0] is user.state.playback.moment.model
    user.press("Right")
    second = cdist(x, means).argmin(axis=1)
    assert (clusters_drawn(user) == second).all()
    assert user.drawn("changed").tolist() == x[first != second].tolist() != []
    assert "errors" not in user.step.lines.text()
    user.press("Home")
    assert not marks(user, Area)


def test_colour_is_the_cluster_and_shape_the_class(user):
    user.menu(K_MEANS)
    go_to(user, None)
    shapes = [APP.shape(mark) for mark in rows_drawn(user)]
    assert shapes == [APP.shapes[label] for label in user.run.fold.labels]
    legend = {mark.label: mark.ink for mark in user.decision.figure.legend}
    assert (legend["cluster 2"], legend["A"], legend["B"]) == (cluster_hue(1), "faint", "faint")
    assert not {"mistakes", "true boundary"} & set(legend)
    # Without colour, the shapes go to the clusters.
    printed = [PRINT.shape(PRINT.adapted(mark)) for mark in rows_drawn(user)]
    assert printed == [PRINT.shapes[cluster] for cluster in user.run.predicted]


def test_a_centre_is_dragged_out_of_a_bad_start(user):
    user.menu(K_MEANS)
    stuck, typed = user.run.fit.model.objective(), user.run.algorithm.start
    assert sorted(np.bincount(user.run.predicted)) == [9, 11, 40]
    for cloud in (1.7, -1), (-1.7, -1):
        for step in 0, None:
            go_to(user, step)
            shown = centres_drawn(user)
            user.drag(shown[1], (0, 0), cloud)
            assert user.state.playback.position == 0
            assert np.array(user.run.algorithm.start) == pytest.approx(np.array([shown[0], cloud, shown[2]]), abs=0.05)
            assert user.run.fit.model.objective() < stuck / 3
            user.press("Ctrl+Z")
            assert user.run.algorithm.start == typed


def test_dragging_keeps_the_hidden_features_and_the_own_units(user):
    user.use("k-means")
    user.click(user.dataset.standardise)
    before = user.run.fold.training.units.undo(user.state.playback.moment.clusters.centres)
    user.drag(centres_drawn(user)[0], (4.5, 1.2))
    before[0, list(user.decision.scene_shown.plane.features)] = 4.5, 1.2
    assert np.array(user.run.algorithm.start) == pytest.approx(before, abs=0.02)


def test_typed_centres_follow_the_number_of_clusters(user):
    user.use("k-means")
    first = user.run.fit.history.start
    user.use("k-means", start="Typed")
    table = user.algorithm.form.editors["start"].table
    assert np.array(user.run.algorithm.start) == pytest.approx(first)
    table.item(1, 0).setText("6.5")
    user.settle()
    typed = user.run.algorithm.start
    assert typed[1][0] == 6.5
    for count in 5, 2:
        user.use("k-means", clusters=count)
        assert user.run.algorithm.start[:3] == typed[:count]
        assert table.rowCount() == len(centres_drawn(user)) == count


def test_fuzzy_rows_are_ringed_where_they_are_shared(user):
    user.menu(FUZZY)

    def ringed():
        return sum(len(mark.xy) for mark in marks(user, Points) if mark.hollow and mark.ink != "line")

    closeness = cdist(user.run.fold.x, centres_drawn(user)) ** -2
    shares = np.sort(closeness / closeness.sum(axis=1, keepdims=True))
    assert ringed() == np.count_nonzero(shares[:, -2] >= 0.2) > 0
    assert len(marks(user, Raster)) == 1
    user.use("Fuzzy c-means", fuzziness=1.1)
    assert ringed() <= 2
    user.use("Fuzzy c-means", fuzziness=4)
    assert ringed() > 60


def test_the_ellipses_find_the_clouds_that_k_means_cuts(user):
    user.menu(EM)
    go_to(user, None)
    labels, clusters = user.run.fold.labels, user.state.playback.moment.clusters
    assert (user.run.predicted == labels).mean() > 0.98
    outline = next(mark.xy for mark in marks(user, Stroke) if mark.ink == cluster_hue(0))
    reach = cdist(outline, clusters.centres[:1], "mahalanobis", VI=np.linalg.inv(clusters.covariances[0]))
    assert set(reach[np.isfinite(reach)].round(6)) == {1, 2}
    user.use("k-means")
    assert 0.3 < (user.run.predicted == labels).mean() < 0.7


def test_a_tree_colours_only_the_rows_that_have_merged(user):
    user.use("Hierarchical clustering")
    go_to(user, 1)
    assert np.count_nonzero(clusters_drawn(user) >= 0) >= len(user.drawn("just merged")) == 2
    assert np.count_nonzero(clusters_drawn(user) < 0) > 80
    assert not marks(user, Area)


def test_a_large_table_is_recoloured_at_each_step(user, experiment_file):
    data = {"generator": {"shape": "blobs", "count": 2000}}
    user.open(experiment_file(data=data, models=[{"algorithm": "kmeans", "clusters": 4}]))
    assert marks(user, Raster)[0].shares[..., :4].any(axis=(0, 1)).all()
    assert len(user.drawn("trail")) > 8
    go_to(user, 0)
    assert not marks(user, Raster)[0].shares[..., :4].any()


def test_centres_of_pictures_are_pictures(user, experiment_file):
    user.open(experiment_file(data={"dataset": "digits"}, models=[{"algorithm": "kmeans", "clusters": 10}]))
    user.tab(user.details, "Pictures")
    gallery, x = user.details.pictures.gallery, user.run.fold.x
    assert (gallery.title, gallery.count) == ("Centres", 10)
    light = gallery.tile(3).picture.shares[::-1, :, 1].ravel()
    assert light == pytest.approx(x[user.run.predicted == 3].mean(axis=0) / 16)


def test_rows_without_labels_are_drawn_added_and_erased(user, tmp_path):
    (path := tmp_path / "bare.csv").write_text("a,b\n0.5,0.1\n1.5,1.2\n8.5,8.1\n9.5,9.3\n4.5,9.1\n", encoding="utf-8")
    user.open(path)
    assert (clusters_drawn(user) == user.run.predicted).all()
    user.click(user.plot_bar.tools["add"])
    user.click_at((5, 3))
    assert len(rows_drawn(user)) == 6
    user.click(user.plot_bar.tools["erase"])
    user.click_at((0.5, 0.1))
    assert len(rows_drawn(user)) == 5


def test_in_an_animation_the_regions_wait_for_the_centres(user):
    user.menu(K_MEANS)
    frames = finish(run_frames(user.run, user.decision.scene_shown, user.session.experiment.view, None, True))
    boundaries = [next(mark.xy for mark in frame.figure.marks[::-1] if mark.label == "boundary") for frame in frames]
    assigned, *gliding, moved = boundaries[1:7]
    assert all(np.array_equal(each, assigned, equal_nan=True) for each in gliding)
    assert not np.array_equal(moved, assigned, equal_nan=True)
