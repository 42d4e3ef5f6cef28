"""Clustering from a file to its scores, in the window and on the command line."""

import csv

import numpy as np
import pytest
from PySide6.QtTest import QTest
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import adjusted_rand_score, silhouette_score

from separatrix.gui.experiment.storage.file import read_experiment
from tests.gui.driver import LEFT

KMEANS = {"algorithm": "kmeans", "clusters": 3}
IRIS = {"dataset": "iris"}


def blobs(path, width=2, labels=None, header=False):
    x = np.random.default_rng(0).normal(np.repeat([0, 4, 9], 30)[:, None], size=(90, width)).round(3)
    rows = [[*row, *([] if labels is None else [labels[at]])] for at, row in enumerate(x.tolist())]
    names = [[f"f{place}" for place in range(width)]] if header else []
    path.write_text("\n".join(",".join(map(str, row)) for row in names + rows), "utf-8")
    return x


def read(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(("width", "header"), [(1, False), (2, False), (2, True), (3, False), (7, True)])
def test_every_row_and_column_of_a_plain_file_is_clustered(command, experiment_file, tmp_path, width, header):
    x = blobs(tmp_path / "plain.csv", width, header=header)
    result = command("run", experiment_file(data={"files": ["plain.csv"]}, evaluation={}, models=[KMEANS]))
    model = result["models"][0]
    clusters = np.square(x[:, None] - model["centres"]).sum(axis=2).argmin(axis=1)
    assert model["cluster_sizes"] == np.bincount(clusters).tolist()
    assert model["silhouette"] == pytest.approx(silhouette_score(x, clusters))
    assert model["train_accuracy"] is model["adjusted_rand"] is model["cross_table"] is result["separable"] is None


@pytest.mark.parametrize("method", ["holdout", "kfold", "first-rows", "training"])
def test_labels_do_not_change_the_clusters(command, experiment_file, tmp_path, method):
    found = []
    for labels in None, "a" * 30 + "b" * 60, "xyz" * 29 + "xyw":
        blobs(tmp_path / "rows.csv", labels=labels)
        path = experiment_file(data={"files": ["rows.csv"]}, evaluation={"method": method}, models=[KMEANS])
        found.append(command("run", path)["models"][0]["centres"])
    assert found[0] == found[1] == found[2]


def test_a_mixed_comparison_with_its_report(command, experiment_file, tmp_path):
    models, sweep = [KMEANS | {"clusters": 4}, {"algorithm": "knn"}], {"parameter": "clusters", "values": [1, 2, 4]}
    path = experiment_file(data=IRIS, evaluation={}, models=models, sweep=sweep, probes=[[5, 3, 1.5, 0.2]])
    result = command("run", path, "--out", out := tmp_path / "out")
    model, rows = result["models"][0], read(out / "1-kmeans-predictions.csv")
    train, test = ([(row["class"], row["cluster"]) for row in rows if row["set"] == s] for s in ("training", "test"))
    classes, clusters = (sorted(set(column)) for column in zip(*train, strict=True))
    table = np.array([[train.count((one, other)) for other in clusters] for one in classes])
    pairs = {(classes[one], clusters[other]) for one, other in zip(*linear_sum_assignment(-table), strict=True)}
    assert model["cross_table"] == dict(zip(classes, table.tolist(), strict=True))
    for prefix, name, part in ("train_", "", train), ("test_", "test_", test):
        assert model[f"{prefix}accuracy"] == pytest.approx(np.mean([pair in pairs for pair in part]))
        assert model[f"{name}adjusted_rand"] == pytest.approx(adjusted_rand_score(*zip(*part, strict=True)))
    assert (model["kappa"], model["predictions"]) == (None, [rows[0]["cluster"]])
    assert [row["algorithm"] for row in read(out / "summary.csv")] == ["k-means (matched)", "k nearest neighbours"]
    assert {row["algorithm"] for row in read(out / "by-class.csv")} == {"k nearest neighbours"}
    one, two, four = result["sweep"]["points"]
    assert one["objective"] > two["objective"] > four["objective"] == model["objective"]
    assert (one["silhouette"], four["silhouette"]) == (None, model["silhouette"])


def test_a_report_without_labels_claims_nothing_of_classes(command, experiment_file, tmp_path):
    blobs(tmp_path / "plain.csv")
    keys = {"evaluation": {"repeats": 2}, "sweep": {"parameter": "clusters", "values": [2, 3]}, "probes": [[0, 0]]}
    path = experiment_file(data={"files": ["plain.csv"]}, models=[KMEANS, {"algorithm": "knn"}], **keys)
    assert "Choose a class column" in command("run", path)["models"][1]["reason"]
    command("run", experiment_file(data={"files": ["plain.csv"]}, models=[KMEANS], **keys), "--out", tmp_path / "out")
    report = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "silhouette" in report
    assert not [word for word in ("ccuracy", "separable", "kappa", "ROC curves", "Confusion") if word in report]
    assert list(read(tmp_path / "out" / "1-kmeans-predictions.csv")[0]) == ["row", "x1", "x2", "set", "cluster"]
    assert list(read(tmp_path / "out" / "sweep.csv")[0]) == ["Clusters", "objective", "silhouette"]


def test_memberships_are_exported_with_each_row_and_probe(command, experiment_file, tmp_path):
    model = {"algorithm": "fuzzy-c-means", "clusters": 2}
    path = experiment_file(data=IRIS, models=[model], probes=[[5.1, 3.5, 1.4, 0.2]])
    found = command("run", path, "--out", tmp_path / "out")["models"][0]
    row = read(tmp_path / "out" / "1-fuzzy-c-means-predictions.csv")[0]
    nearness = 1 / np.square(np.array(found["centres"]) - [5.1, 3.5, 1.4, 0.2]).sum(axis=1)
    assert found["memberships"][0] == pytest.approx(nearness / nearness.sum())
    assert [float(row["membership 1"]), float(row["membership 2"])] == pytest.approx(found["memberships"][0], abs=1e-5)


def test_only_uneven_spreads_are_standardised_for_a_clustering(command, experiment_file):
    for stretch in 1, 50:
        points = (np.random.default_rng(0).normal(size=(60, 2)) * [100, 200 * stretch] + 1e4).tolist()
        path = experiment_file(data={"points": points, "label": 0}, models=[KMEANS])
        assert command("run", path)["standardize"] == (stretch > 1)


def test_a_sweep_sets_typed_centres_aside(command, experiment_file):
    model = KMEANS | {"clusters": 2, "start": [[5, 3, 1, 0], [6, 3, 5, 2]]}
    path = experiment_file(data=IRIS, models=[model], sweep={"parameter": "clusters", "values": [2, 3]})
    assert [round(point["objective"]) for point in command("run", path)["sweep"]["points"]] == [152, 79]


def test_opening_a_file_without_classes_clusters_it(user, tmp_path):
    x = blobs(tmp_path / "plain.csv")
    user.open(tmp_path / "plain.csv")
    assert (user.run.algorithm.key, user.run.fold.train_count) == ("kmeans", 90)
    assert user.results.train.text() == f"{silhouette_score(x, user.run.predicted):.3f}"
    assert not user.results.confusion.isVisible()
    user.type(user.probe.point, "{}, {}".format(*x[0]))
    assert user.probe.decision.text() == f"In cluster {user.run.predicted[0] + 1}"
    user.use("k nearest neighbours")
    assert user.results.verdict.text().endswith("Choose a class column, or a clustering such as k-means.")
    user.answer(tmp_path / "saved.toml")
    user.press("Ctrl+S")
    assert read_experiment(tmp_path / "saved.toml").source.label is None


def test_the_class_column_can_be_given_up_and_taken_again(user, tmp_path):
    blobs(tmp_path / "rows.csv", labels="a" * 30 + "b" * 60)
    user.open(tmp_path / "rows.csv")
    choice = user.dataset.class_column.choice
    user.choose(choice, "None: cluster the rows")
    assert (user.run.algorithm.key, user.run.fold.training.classes, user.run.fold.train_count) == ("kmeans", (), 90)
    user.choose(choice, choice.itemText(0))
    assert user.run.fold.training.classes == ("a", "b")


def test_a_clustering_takes_all_rows_unless_a_split_is_chosen(user):
    user.use("k-means", clusters=3)
    assert (user.run.fold.train_count, user.dataset.separable.text().strip()) == (100, "")
    table = user.results.confusion
    assert table.counts.shape == (2, 3)
    QTest.mouseClick(table, LEFT, pos=table.area(1, cluster := table.counts[1].argmax()).center().toPoint())
    assert len(user.state.playback.moment.marked) == table.counts[1, cluster]
    user.use("Perceptron")
    assert user.run.fold.train_count == 70
    user.use("k-means")
    user.choose(user.dataset.evaluation.editors["method"], "Held-out rows")
    user.use("k-means", clusters=2)
    assert (user.run.fold.train_count, table.counts.sum()) == (70, 30)


def test_the_sweep_of_clusters_shows_the_elbow_and_the_scores(user):
    user.use("k-means")
    user.press("Ctrl+2")
    user.tab(user.compare.pages, "Sweep")
    user.choose(user.compare.sweep.parameter, "Clusters")
    figures = user.compare.sweep.grid.figures
    assert [figure.y.label for figure in figures] == ["objective", "silhouette", "agreement with the classes"]
    x = user.run.fold.x
    assert figures[0].marks[0].xy[0] == pytest.approx([1, np.square(x - x.mean(axis=0)).sum()])
    assert not user.compare.pages.isTabVisible(user.compare.pages.indexOf(user.compare.grids["roc"]))
