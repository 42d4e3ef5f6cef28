"""What every algorithm promises, in each of its main variants."""

import json
import tracemalloc
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from separatrix.algorithms import ALGORITHMS, TrainingSet
from separatrix.algorithms.base import driver
from separatrix.algorithms.base.model import REJECT
from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.algorithms.base.visiting import advance
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import VARIANTS, accuracy, blobs, evaluate, is_clustering, make, samples_of, suited

STOPS = {"converged", "solved", "limit", "diverged", "infeasible"}
ITERATIVE = [name for name, each in VARIANTS.items() if hasattr(each, "max_epochs") or hasattr(each, "max_iterations")]


@pytest.fixture(params=VARIANTS)
def algorithm(request):
    return VARIANTS[request.param]


def assert_readable(explanation):
    cells = [text for line in explanation.lines for text in line]
    for sheet in explanation.sheets:
        for row in sheet.rows[:3]:
            assert len(row) == len(sheet.header)
            cells += map(str, row)
    assert not any("nan" in cell.split() for cell in cells)


def assert_sound(fit, samples):
    """The fit ends with a sentence, and everything its model offers is finite and consistent."""
    assert fit.stop in STOPS
    assert fit.reason.endswith(".")
    assert (fit.model is None) == (fit.stop in ("diverged", "infeasible"))
    if fit.history:
        step = fit.history.step(fit.history.visits)
        assert_readable(step.explain())
        assert len(step.cells()) == len(fit.history.columns())
        assert len(step.losses()) == len(fit.history.curves)
    if model := fit.model:
        scores = model.scores(samples.x)
        assert np.isfinite(scores).all()
        clear = (scores >= scores.max(axis=1, keepdims=True) - 1e-9 * np.abs(scores).max()).sum(axis=1) == 1
        winners = scores.argmax(axis=1)
        if not model.geometry().clusters:
            winners[winners == len(samples.classes)] = REJECT
        assert np.array_equal(winners[clear], model.predict(samples.x)[clear])
        json.dumps(model.numbers(), allow_nan=False)
        assert_readable(model.explain(samples.x[0], samples))
        assert_readable(model.details(samples))
        assert all(np.isfinite(each.weights).all() for each in model.equations(samples))
        if clusters := model.geometry().clusters:
            sizes = np.bincount(clusters.of_rows(), minlength=clusters.count)
            assert (len(sizes), sizes.sum()) == (clusters.count, len(samples.x))
            json.dumps(model.statistics(), allow_nan=False)
        support = model.geometry().support
        assert support is None or set(support) <= set(range(len(samples.x)))


@pytest.mark.parametrize(("classes", "gap", "least"), [(2, 8, 0.98), (2, 3, 0.75), (3, 10, 0.9)])
def test_learns_and_says_how_it_ended(algorithm, classes, gap, least):
    samples = samples_of(*blobs(classes=classes, gap=gap))
    *running, fit = suited(algorithm, classes).train(samples)
    assert [each.stop for each in running] == [None] * len(running)
    assert all(0 <= each.progress <= 1 for each in running)
    assert_sound(fit, samples)
    if getattr(algorithm, "hard_margin", False) and gap == 3 and algorithm.is_linear:
        assert fit.stop == "infeasible"
    else:
        binarised = getattr(algorithm, "density", "") == "bernoulli"
        overfits = is_clustering(algorithm) and gap == 3  # few rows that overlap, and no labels
        assert accuracy(fit.model, samples) >= least - 0.1 * (binarised or overfits)


def test_ten_classes(algorithm):
    labels = np.arange(150) % 10
    width = 10 if getattr(algorithm, "feature_degree", 1) < 3 else 3
    centres = 8 * np.eye(10) if width == 10 else 20 * np.array(list(product(range(3), repeat=3)))[::2]
    samples = samples_of(centres[labels] + np.random.default_rng(0).standard_normal((150, width)), labels)
    fit = suited(algorithm, 10).fit(samples)
    assert_sound(fit, samples)
    assert accuracy(fit.model, samples) > 0.95


@pytest.mark.parametrize("classes", [2, 3])
def test_repeats_exactly_however_labels_are_spelt_and_rows_are_stored(algorithm, classes):
    samples = samples_of(*blobs(features=3, classes=classes, gap=9))
    stored = np.vstack([np.zeros((1, 3)), samples.x])[1:]
    other = replace(samples, x=stored, classes=("1", "0", "−1")[:classes], row_numbers=samples.row_numbers[::-1] * 7)
    first, second = algorithm.fit(samples), algorithm.fit(other)
    assert first.model.numbers() == second.model.numbers()
    assert np.array_equal(samples.x, blobs(features=3, classes=classes, gap=9)[0])
    predictions = first.model.predict(samples.x)
    assert np.array_equal(second.model.predict(np.asfortranarray(samples.x)), predictions)
    assert np.array_equal(second.model.predict(samples.x[::-2]), predictions[::-2])
    assert len(first.model.predict(samples.x[:0])) == 0


def test_row_order_does_not_matter_to_rules_that_see_all_rows_at_once(algorithm):
    x, labels = blobs(gap=7)
    order = np.random.default_rng(1).permutation(len(x))
    first, second = (suited(algorithm, 2).fit(samples_of(x[rows], labels[rows])) for rows in (slice(None), order))
    if is_clustering(algorithm):  # the same clusters, perhaps under other numbers
        assert accuracy(second.model, samples_of(x, first.model.predict(x))) == 1
    elif first.history and first.history.epoch_end(0) > 1:
        assert np.mean(first.model.predict(x) == second.model.predict(x)) > 0.95
    else:
        assert second.model.scores(x) == pytest.approx(first.model.scores(x), rel=1e-4, abs=1e-4)


@pytest.mark.parametrize("reduce", ["none", "pca"])
@pytest.mark.parametrize("name", [name for name, each in VARIANTS.items() if is_clustering(each)])
def test_labels_never_affect_a_clustering(name, reduce):
    x, labels = blobs(features=3, classes=3, gap=3)
    algorithm = replace(VARIANTS[name], reduce=reduce)
    first, *others = (algorithm.fit(TrainingSet.of(x, each)).model for each in (None, labels, np.sort(labels) % 2))
    for model in others:
        assert (model.numbers(), model.statistics()) == (first.numbers(), first.statistics())
    for refused in {"reduce": "lda"}, {"tune": "clusters"}:
        with pytest.raises(UserError, match="cannot be"):
            replace(algorithm, **refused)


def awkward(name, classes):
    x, labels = blobs(rows=36, classes=classes, gap=16)
    match name:
        case "constant column":
            return np.column_stack([x, np.full(len(x), 0.1), np.zeros(len(x))]), labels
        case "repeated column":
            return x[:, [0, 1, 0]], labels
        case "more features than rows":
            return blobs(rows=9, features=12, classes=classes, gap=30)
        case "one row in a class":
            kept = (labels > 0) | (np.arange(len(x)) == 0)
            return x[kept], labels[kept]
        case "one row in each class":
            return x[:classes], labels[:classes]
        case "identical rows in both classes":
            return np.vstack([x, x[:1]]), np.append(labels, 1)
        case "all rows identical":
            return np.full_like(x, 0.3), labels
        case "all zero":
            return 0 * x, labels
    return {"huge": x * 1e9, "tiny": x * 1e-9, "huge and tiny": x * [1e9, 1e-9], "far from zero": x + 1e9}[name], labels


def may_be_poor(algorithm, name, classes):
    """Here even the right answer to the method's own problem may classify badly."""
    by_distance = algorithm.key in ("knn", "nearest-mean") or getattr(algorithm, "kernel", "linear") != "linear"
    by_distance |= getattr(algorithm, "density", "") == "parzen" or getattr(algorithm, "covariance", "") == "spherical"
    by_distance |= is_clustering(algorithm)
    penalised = algorithm.key in ("logistic", "ridge") or (algorithm.key == "svm" and not algorithm.hard_margin)
    penalised |= getattr(algorithm, "ridge", 0) > 0
    stops_early = getattr(algorithm, "min_change", "none") != "none"  # and says only that the weights moved little
    return (
        name in ("all rows identical", "all zero")
        or (name == "far from zero" and (stops_early or getattr(algorithm, "penalise_bias", False)))
        or (name in ("huge", "tiny", "huge and tiny") and stops_early)
        or (name == "huge and tiny" and classes == 3 and (by_distance or penalised))
        or (is_clustering(algorithm) and name == "one row in a class")
        or (algorithm.key == "knn" and name in ("one row in each class", "more features than rows"))
        or (getattr(algorithm, "density", "") == "bernoulli" and classes == 3)
        or (getattr(algorithm, "metric", "") == "cosine" and name == "far from zero")
    )


@pytest.mark.parametrize(
    "name",
    [
        *("constant column", "repeated column", "more features than rows", "one row in a class"),
        *("one row in each class", "identical rows in both classes", "all rows identical", "all zero"),
        *("huge", "tiny", "huge and tiny", "far from zero"),
    ],
)
def test_awkward_data_gives_a_right_model_or_a_sentence(algorithm, name):
    for classes in (2, 3):
        samples = samples_of(*awkward(name, classes))
        if name == "far from zero" and getattr(algorithm, "feature_degree", 1) > 1:
            with pytest.raises(UserError, match="Standardise"):
                algorithm.fit(samples)
            continue
        try:
            fit = suited(algorithm, classes).fit(samples)
        except UserError:
            if is_clustering(algorithm) and len(np.unique(samples.x, axis=0)) < classes:
                continue
            raise
        assert_sound(fit, samples)
        warned = any("Standardise" in note for note in fit.notes)
        if fit.stop in ("converged", "solved") and not warned and not may_be_poor(algorithm, name, classes):
            assert accuracy(fit.model, samples) > 0.9, (classes, fit.reason)


@pytest.mark.parametrize("classes", [2, 3])
def test_equations_are_in_the_datas_own_units(algorithm, classes):
    x, labels = blobs(classes=classes, gap=10)
    x = x * [30, 0.2] + [100, -3]
    samples = samples_of(x, labels, standardise=True)
    model = algorithm.fit(samples).model
    values = np.array([evaluate(equation, x) for equation in model.equations(samples)])
    if not len(values):
        assert not algorithm.is_linear
    elif g := model.geometry().g:
        assert values[0] == pytest.approx(g(samples.x), abs=1e-8)
    elif classes == 2:
        assert np.array_equal(values[0] <= 0, model.predict(samples.x))
    elif getattr(algorithm, "multiclass", "") != "one-vs-one":
        assert np.array_equal(values.argmax(axis=0), model.predict(samples.x))


@cache
def run_in_small_chunks(name, classes, visits):
    """Every Fit of a run that yields after each few visits, beside the history of an ordinary run."""
    samples, algorithm = samples_of(*blobs(rows=12, classes=classes, gap=2.5)), VARIANTS[name]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            driver, "advance", lambda rule, state, until: advance(rule, state, min(state.visit + visits, until))
        )
        fits = [fit for fit in algorithm.train(samples) if fit.history and fit.model]
    return fits, algorithm.fit(samples).history


@pytest.mark.parametrize("name", ITERATIVE)
@settings(max_examples=15)
@given(classes=st.sampled_from([2, 3]), visits=st.sampled_from([1, 7]), where=st.floats(0, 1))
def test_seeking_equals_training_up_to_there(name, classes, visits, where):
    fits, history = run_in_small_chunks(name, classes, visits)
    trained = fits[int(where * (len(fits) - 1))]
    # A subproblem that needs no visit shares its position with the end of the one before.
    candidates = [fit.model.numbers() for fit in fits if fit.history.visits == trained.history.visits]
    for each in (history, fits[-1].history):
        step = each.step(trained.history.visits)
        assert (step.best or step.model).numbers() in candidates
        assert (step.visit, step.update) == (trained.history.visits, trained.history.updates)
        by_update = each.step(step.update, by_update=True)
        assert by_update.update == step.update
        assert by_update.visit <= step.visit
        assert (by_update.previous is not None) == (step.update > 0)
        assert np.array_equal(next(each.measure([step.update])), by_update.losses(), equal_nan=True)
        assert len(step.cells()) == len(each.columns())


@pytest.mark.parametrize("name", ITERATIVE)
def test_steps_in_a_row_equal_steps_one_by_one(name):
    history = VARIANTS[name].fit(samples_of(*blobs(rows=12, classes=3, gap=2.5))).history
    positions = sorted([0, 0, 1, 2, 2, 3, history.visits // 2, history.visits, history.visits + 5])
    for position, step in zip(positions, history.steps(positions), strict=True):
        assert step.cells() == history.step(position).cells()
        assert step.visit == min(position, history.visits)
        assert_readable(step.explain())
    updates = sorted([0, 0, 1, 2, 2, 3, history.updates // 2, history.updates, history.updates])
    for update, step in zip(updates, history.steps(updates, by_update=True), strict=True):
        assert (step.update, step.cells()) == (min(update, history.updates), history.step(step.visit).cells())


@pytest.mark.parametrize(
    ("key", "chosen", "classes"),
    [
        ("perceptron", {"order": "shuffled", "max_epochs": 2500}, 2),
        ("perceptron", {"max_epochs": 1000, "multiclass": "one-vs-rest"}, 3),
        ("dual-perceptron", {"max_epochs": 2500}, 2),
        ("lms", {"mode": "single-sample", "max_iterations": 1100, "tolerance": 0, "order": "shuffled"}, 2),
    ],
)
def test_a_million_updates_fit_in_fifty_megabytes(key, chosen, classes):
    samples = samples_of(*blobs(rows=1000, classes=classes, gap=0))
    make(key, **chosen).fit(samples_of(*blobs(rows=6, classes=classes)))  # compiled before memory is counted
    tracemalloc.start()
    fit = make(key, **chosen).fit(samples)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert fit.history.updates > 1_000_000
    assert held < 50e6
    assert fit.history.step(fit.history.visits).model.numbers() == fit.model.numbers()


@pytest.mark.parametrize(
    ("key", "chosen", "shape", "words"),
    [
        ("svm", {"kernel": "rbf"}, (20_001, 2), "at most 20,000"),
        ("dual-perceptron", {}, (3001, 2), "at most 3,000"),
        ("ho-kashyap", {}, (20_001, 2), "at most 20,000"),
        ("bayes", {"density": "parzen"}, (10_001, 2), "at most 10,000"),
        ("bayes", {}, (10, 2000), "diagonal covariance"),
        ("logistic", {}, (10, 2000), "limit is 1,024"),
        ("fisher", {}, (1100, 1100), "limit is 1,024"),
        ("svm", {}, (1100, 1100), "limit is 1,024"),
        ("perceptron", {"feature_degree": 2}, (10, 64), "2,144 terms"),
        ("perceptron", {"start": [1, 2]}, (10, 2), "Give 3"),
        ("bayes", {"priors": [1, 2, 3]}, (10, 2), "3 priors for 2 classes"),
        ("bayes", {"losses": np.ones((3, 3)).tolist()}, (10, 2), "3 × 3, for 2 classes"),
    ],
)
def test_refuses_what_it_cannot_do_with_advice(key, chosen, shape, words):
    with pytest.raises(UserError, match=words):
        make(key, **chosen).fit(samples_of(*blobs(*shape)))


@pytest.mark.parametrize(
    ("key", "chosen"),
    [
        ("perceptron", {}),
        ("pseudo-inverse", {}),
        ("fisher", {}),
        ("svm", {}),
        ("nearest-mean", {}),
        ("bayes", {"covariance": "diagonal"}),
    ],
)
def test_thousands_of_features_on_few_rows(key, chosen):
    samples = samples_of(*blobs(rows=12, features=5000, classes=3, gap=200))
    fit = make(key, **chosen).fit(samples)
    assert_sound(fit, samples)
    assert accuracy(fit.model, samples) == 1


@pytest.mark.parametrize(
    ("key", "name", "value"),
    [
        ("knn", "k", 2.5),
        ("svm", "C", float("nan")),
        ("bayes", "losses", [[0, 1], [1]]),
        ("pocket", "multiclass", "linear-machine"),
        ("lms", "rate", None),
        ("fisher", "feature_degree", 4),
    ],
)
def test_bad_settings_are_refused_by_name(key, name, value):
    with pytest.raises(UserError, match=f"^{name} cannot be"):
        make(key, **{name: value})


def extremes(definition, default):
    """Each named choice, and the ends of what may be typed."""
    ends = [definition.low, definition.high]
    typed = {
        Kind.FLAG: [True, False],
        Kind.NUMBER: ends,
        Kind.INTEGER: [definition.low, min(definition.high, 30)],
        Kind.WEIGHTS: [[definition.high, definition.low, 0]],
        Kind.SIZES: [[definition.low], [definition.high, 2, 2, 2]],
        Kind.PRIORS: [ends],
        Kind.LOSSES: [[ends, ends[::-1]], [ends, ends]],
    }.get(definition.kind, [])
    return st.sampled_from([*([] if "Max" in definition.label else [default]), *definition.choices, *typed])


@pytest.mark.parametrize("key", ALGORITHMS)
@settings(max_examples=20)
@given(data=st.data(), unit=st.sampled_from([1, 1e9, 1e-9]), gap=st.sampled_from([1, 9]))
def test_any_allowed_settings_end_with_a_model_or_a_sentence(key, data, unit, gap):
    choices = {name: extremes(each, getattr(make(key), name)) for name, each in parameters(make(key)).items()}
    choices = {name: each for name, each in choices.items() if name not in make(key).shared}
    x, labels = blobs(rows=10, gap=gap)
    samples = samples_of(x * unit, labels)
    algorithm = make(key, **data.draw(st.fixed_dictionaries(choices)))
    # A typed start fits the features themselves, and nothing else here is a reason to refuse.
    if isinstance(getattr(algorithm, "start", ""), tuple) and not algorithm.is_linear:
        with pytest.raises(UserError, match="The typed start has 3 numbers"):
            algorithm.fit(samples)
    elif is_clustering(algorithm) and algorithm.clusters > len(x):
        with pytest.raises(UserError, match="clusters"):
            algorithm.fit(samples)
    else:
        assert_sound(algorithm.fit(samples), samples)


def test_lms_descends_on_a_table_too_large_to_factor():
    samples = samples_of(*blobs(rows=1100, features=1100))
    fit = make("lms", max_iterations=30).fit(samples)
    assert (fit.stop, accuracy(fit.model, samples)) == ("limit", 1)
