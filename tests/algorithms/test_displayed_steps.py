"""The arithmetic on screen is right in itself, matches the textbook, and leads to the next weights."""

import re

import numpy as np
import pytest

from tests.algorithms.helpers import VARIANTS, blobs, make, samples_of

ITERATIVE = [name for name, each in VARIANTS.items() if hasattr(each, "max_epochs") or hasattr(each, "max_iterations")]
NUMBER = r"-?[\d.]+(?:e-?\d+)?"


def value(text):
    """What printed arithmetic comes to."""
    text = text.replace("−", "-").replace("·", "*")
    assert re.fullmatch(r"[-+*/(), .\de]+", text), text
    return eval(re.sub(rf"\({NUMBER}(?:, {NUMBER})+\)", r"array(\g<0>)", text), {"array": np.array})


def close(expected, digits=5):
    return pytest.approx(expected, abs=10.0**-digits * 20 * max(np.abs(expected).max(), 1e-3))


def textbook(samples, a, row, settings, update):
    """Each quantity that a step may show, worked out afresh at the weights before it."""
    x, y = np.column_stack([samples.x, np.ones(len(samples.x))]), samples.y
    plain, bias = getattr(settings, "C", 1) == "none", getattr(settings, "bias", True)
    C, ridge = 1 / len(x) if plain else 1, getattr(settings, "ridge", 0)
    g, penalty = x @ a, np.append(np.full(len(a) - 1, 0 if plain else 1), 0)
    wrong, p = y * g <= getattr(settings, "margin", 0) + 1e-10, 1 / (1 + np.exp(y * g))
    lengths = np.square(x if bias else samples.x).sum(axis=1)
    gradient, pulls = penalty * a - C * (p * y) @ x, np.maximum(1 - y * g, 0) / lengths
    return {
        "g": g[row],
        "Σ α·y·G + b": g[row],
        "y·g": (y * g)[row],
        "y − g": (y - g)[row],
        "(m − y·g)/‖(x, 1)‖²": pulls[row],
        "Σ (m − y·g)/‖(x, 1)‖² · y·(x, 1)": (pulls * y) @ x,
        "Σ y·x": (y * wrong) @ samples.x,
        "Σ y": y @ wrong,
        "Σ(y − g)·x": (y - g) @ samples.x,
        "Σ(y − g)": (y - g).sum(),
        "Σ(y − g)·x − λw": (y - g) @ samples.x - ridge * a[:-1],
        "(m − y·g)/‖x‖²": pulls[row],
        "η/k": 1 / update,
        "1/(1 + exp(y·g))": p[row],
        "∇J": gradient,
        "−H⁻¹∇J": -np.linalg.solve(np.diag(penalty) + C * x.T * (p * (1 - p)) @ x, gradient),
    }


@pytest.mark.parametrize("name", [name for name in ITERATIVE if VARIANTS[name].is_linear])
def test_a_displayed_step_leads_to_the_next_weights(name):
    samples = samples_of(*blobs(rows=8, gap=2, seed=0))
    history = VARIANTS[name].fit(samples).history
    assert history.updates >= 3
    for update in range(1, 4):
        step, earlier = history.step(update, by_update=True), history.step(update - 1, by_update=True)
        explanation, before, after = step.explain(), step.previous.augmented, step.model.augmented
        lines = dict(explanation.lines)
        expected = textbook(
            samples, before, 0 if explanation.rows is None else explanation.rows[0], VARIANTS[name], update
        )
        for label in lines.keys() & expected:
            for side in re.split(" [<>≤≥] ", lines[label])[0].removeprefix("+").split(" = "):
                assert value(side) == close(expected[label]), label
        if "J" in lines:
            assert [*map(value, lines["J"].split(" → "))] == close([earlier.losses()[0], step.losses()[0]])
        reached = {"w ←": after[:-1], "b ←": after[-1], "w = Σ α·y·x": after[:-1], "(w, b) = Y⁺m": after}
        moving = len(after) if getattr(VARIANTS[name], "bias", True) else len(after) - 1
        assert sum(np.size(reached[label]) for label in lines.keys() & reached) == moving
        for label in lines.keys() & reached:
            for side in lines[label].split(" = "):
                assert value(side) == close(reached[label]), label
        for label, start in ("w ←", before[:-1]), ("b ←", before[-1]):
            if label in lines:
                assert value(lines[label].split(" + ")[0]) == close(start)


def test_a_displayed_step_of_the_linear_machine():
    samples = samples_of(*blobs(rows=9, classes=3, gap=1))
    for step in make("perceptron").fit(samples).history.steps(range(1, 6), by_update=True):
        explanation = step.explain()
        lines, x = dict(explanation.lines), samples.x[explanation.rows]
        assert [value(each.split()[-1]) for each in lines["g"].split(", ")] == close(step.previous.scores(x)[0])
        for k, name in enumerate(samples.classes):
            for symbol, field in ("w", "weights"), ("b", "biases"):
                old, new = getattr(step.previous, field)[k], getattr(step.model, field)[k]
                sides = lines.get(f"{name}: {symbol} ←", "").split(" = ")
                for found in map(value, sides) if all(sides) else [old]:
                    assert found == close(new)


def test_a_displayed_step_of_ho_kashyap():
    samples = samples_of(*blobs(rows=8, gap=2, seed=0))
    step = make("ho-kashyap").fit(samples).history.step(2)
    lines = dict(step.explain().lines)
    e = samples.y * step.previous.g(samples.x) - step.previous.margins
    assert value(lines["e = Ya − m"]) == close(e, 4)
    for side in lines["m ←"].replace("(e + |e|)", f"({', '.join(map(str, e + abs(e)))})").split(" = "):
        assert value(side) == close(step.model.margins, 4)
