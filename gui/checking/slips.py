"""Known slips. Each is a small change to the settings, the samples or the rule of our own algorithm."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.algorithms.base.priors import class_priors
from separatrix.algorithms.base.rule import State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.neighbours.nearest_mean import NearestMean
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.scatter import class_means
from separatrix.gui.checking.following import Match
from separatrix.gui.checking.legality import rows_along, updated
from separatrix.gui.checking.pockets import last_weights
from separatrix.gui.checking.readings import Reading
from separatrix.gui.checking.replay import Replay, Twist, Variant
from separatrix.gui.checking.verdict import Cause
from separatrix.resources.translation import tr

NOT_SLIPS = ("reduce", "tune", "order", "bias", "zero_is_mistake", "optimiser", "kernel")  # among the settings


@dataclass(frozen=True, eq=False)
class Slip:
    cause: Cause
    variant: Variant
    harmless: bool = False  # another convention, which earns only a note
    in_own_units: bool = False

    def read(self, match: Match) -> Reading:
        return match.reading.from_own_units(self.variant.samples.units) if self.in_own_units else match.reading

    def applied_to(self, match: Match) -> Match:
        """Given how the answer matches this slip's run."""
        if self.harmless:
            return replace(match, notes=(*match.notes, self.cause.sentence))
        return Match(self.read(match), cause=self.cause)


def _slips(key: str, sentence: str, *variants: Variant, harmless: bool = False) -> list[Slip]:
    return [Slip(Cause(key, sentence), variant, harmless) for variant in variants]


def slips(ours: Replay, trace: list[Reading]) -> Iterator[Slip]:
    """The likeliest first. `trace` is empty if only a result was given."""
    right, is_line = ours.variant, ours.shape.blocks == 1 and not ours.shape.centres
    if ours.has_pocket:
        yield from _of_pockets(right)
    if is_line and ours.rule:
        yield from _conventions(ours)
    if right.algorithm.key == "fisher" and is_line:
        yield from _of_fisher(right)
    if is_line:
        yield from _of_lines(ours)
    if hasattr(ours.rule, "rate"):
        yield from _of_updates(ours)
    if ours.corrects and is_line:
        yield from _of_corrections(ours)
    if hasattr(ours.rule, "rate"):
        yield from _other_rates(ours, trace)
    yield from other_settings(right, () if trace else ("mode", "method"))
    if right.samples.units.rescales:
        sentence = tr("You train on the features as they stand. Standardise them first, as this experiment does.")
        raw = right.with_samples(x=right.samples.units.undo(right.samples.x))
        yield Slip(Cause("not standardised", sentence), raw, in_own_units=True)
    if ours.rule and not ours.is_random:
        yield from _by_chance(ours)


def _of_lines(ours: Replay) -> Iterator[Slip]:
    right = ours.variant
    yield from _slips(
        "flipped sign",
        tr(
            "Your weights have the opposite sign. Give y = +1 to {name} and −1 to the other class, and check the "
            "sign in your formula.",
            name=right.samples.classes[0],
        ),
        replace(right, shown=np.negative),
        *([right.with_samples(labels=1 - right.samples.labels)] if ours.rule and ours.rule.start.any() else []),
    )
    yield from _slips(
        "0/1 labels",
        tr("You use the labels 0 and 1 where the rule needs −1 and +1. Convert them with y = 2·label − 1."),
        replace(
            right, samples=ZeroOne(**{each.name: getattr(right.samples, each.name) for each in fields(TrainingSet)})
        ),
    )
    if ours.corrects:
        without = [right.with_rule(bias=False)]
    elif ours.rule:
        without = [_bias_step(right, lambda rule: 0)]
    else:
        without = [replace(right, shown=lambda a: np.append(a[:-1], 0))]
    yield from _slips(
        "bias not updated" if ours.rule else "bias left out",
        tr("Your bias never changes. Update b with w, as the weight of a feature that is always 1.")
        if ours.rule
        else tr("Your w is right, but it is only a direction. Work out the bias too, and give it with w."),
        *without,
    )
    if right.algorithm.key == "pseudo-inverse":  # rows mirrored through the origin hold the line to it
        x, labels = right.samples.x, right.samples.labels
        yield from _slips(
            "bias left out",
            tr("Your line goes through the origin. Add a column of ones to X, whose weight is the bias."),
            right.with_samples(x=np.vstack([x, -x]), labels=np.append(labels, 1 - labels)),
        )
    yield from _slips(
        "flipped sign of the bias",
        tr("Your bias has the opposite sign. Here g = w·x + b, so b is minus the threshold."),
        replace(right, shown=lambda a: np.append(a[:-1], -a[-1])),
        *([_bias_step(right, lambda rule: -1)] if ours.rule else []),
    )


class ZeroOne(TrainingSet):
    @cached_property
    def y(self) -> Floats:
        return np.asarray(self.labels == 0, float)


def _bias_step(right: Variant, factor: Callable[[Any], float]) -> Variant:
    def twist(rule: Any, before: State, after: State) -> None:
        b = rule.samples.x.shape[1]
        after.values[b] = before.values[b] + factor(rule) * (after.values[b] - before.values[b])

    return replace(right, twist=twist)


def _of_updates(ours: Replay) -> Iterator[Slip]:
    right, rate, rows = ours.variant, ours.rule.rate, len(ours.variant.samples.x)
    yield from _slips(
        "flipped sign",
        tr("Your update goes the wrong way. Add it where you subtract it, or subtract it where you add it."),
        right.with_rule(rate=-rate),
    )
    if not ours.rule.order and right.algorithm.key != "ho-kashyap":
        yield from _slips(
            "mean for sum",
            tr("You divide the update by the number of rows. This rule takes their sum."),
            right.with_rule(rate=rate / rows),
            *([replace(right, twist=_mean_of_mistakes)] if right.algorithm.key == "batch-perceptron" else []),
        )
    if right.setting("C") == "none":
        sentence = tr("You add up the gradient over the rows. With no penalty this rule takes its mean.")
        yield from _slips("sum for mean", sentence, right.with_rule(rate=rate * rows))
    if rate != 1 and ours.shape.blocks == 1:
        sentence = tr("Your bias moves without the rate. Multiply its change by η too.")
        yield from _slips("bias without the rate", sentence, _bias_step(right, lambda rule: 1 / rule.rate))


def _mean_of_mistakes(rule: Any, before: State, after: State) -> None:
    after.values[:] = before.values + (after.values - before.values) / after.found[1]


def _of_corrections(ours: Replay) -> Iterator[Slip]:
    right, rule = ours.variant, ours.rule
    strict = right.setting("zero_is_mistake") is not False
    yield from _slips(
        "< for ≤",
        tr("You pass over a row that lies exactly on the line. Test y·g ≤ 0, not y·g < 0.")
        if rule.start.any()
        else tr("Your weights never leave 0, where every g is 0. If you test y·g < 0, make it y·g ≤ 0."),
        right.with_rule(zero=-rule.zero, zero_is_mistake=True),
    )
    if right.setting("zero_is_mistake") is not None:
        yield from _slips(
            "g = 0 taken as a class" if strict else "g = 0 taken as a mistake",
            tr(
                "You give a row with g = 0 to one class, and compare that with its label. Here it is a mistake in "
                "either class: test y·g ≤ 0."
            )
            if strict
            else tr("Here a row with g = 0 counts as the second class. Correct it only if it is of the first."),
            right.with_rule(zero_is_mistake=not strict),
            right.with_rule(zero=-rule.zero, zero_is_mistake=False),
        )
    if not right.setting("bias"):
        sentence = tr("You update a bias, but this line goes through the origin. Keep b at 0.")
        yield from _slips("bias updated", sentence, right.with_rule(bias=True))
    if rule.order and not ours.is_random:
        restarting = replace(right, twist=_restart).with_rule(max_visits=rule.max_visits * 10)
        yield from _slips(
            "restarts after each mistake",
            tr("You go back to the first row after each update. Carry on with the next row instead."),
            restarting,
            *_in_plain_floats(restarting, ours)[:2],
        )


def _restart(rule: Any, before: State, after: State) -> None:
    after.visit = after.last_change = -(-after.visit // rule.visits_per_epoch) * rule.visits_per_epoch


def _of_pockets(right: Variant) -> Iterator[Slip]:
    yield Slip(last_weights(), replace(right, keeps=False))
    yield from _slips(
        "pocket holds back updates",
        tr(
            "You update only when the loss has failed to improve. Update at every mistake, then score the new "
            "weights for the pocket."
        ),
        *(replace(right, twist=_hold_back, keeps=False).with_settings(best_by=by) for by in ("errors", "criterion")),
    )


def _hold_back(rule: Any, before: State, after: State) -> None:
    """The first mistake of weights that have just gone into the pocket is spent on noting their score."""
    weights, pocket = before.values[:-1].reshape(2, -1)
    if np.array_equal(weights, pocket):
        after.values[:], after.update = before.values, before.update
        after.values[len(weights) : -1] = np.nan


def _of_fisher(right: Variant) -> Iterator[Slip]:
    samples = right.samples
    x, labels, n, N = samples.x, samples.labels, samples.counts, len(samples.x)
    m = class_means(x, labels, n)[labels]
    yield from _slips(
        "covariance for scatter",
        tr(
            "You build Sw from covariance matrices. Add up (x − m)(x − m)ᵀ over the rows, and do not divide by their"
            " number."
        ),
        *(
            right.with_samples(x=m + (x - m) / np.sqrt(np.maximum(divisors, 1))[labels, None])
            for divisors in (n - 1, n, np.full(2, N - 2), np.full(2, N))
        ),
    )
    if right.setting("threshold") == "prior" and N > 2:
        odds = -np.diff(np.log(class_priors(right.setting("priors"), samples)))[0]
        yield from _slips(
            "N fixed at 100",
            tr("Your threshold takes N as 100. Count the training rows: there are {count:,}.", count=N),
            replace(right, shown=lambda a: np.append(a[:-1], a[-1] + odds * (1 / 98 - 1 / (N - 2)))),
        )
    yield from _slips(
        "classes taken as sorted and equal",
        tr("You take the first rows as one class and the rest as the other. Choose each class's rows by their labels."),
        *(right.with_samples(labels=(np.arange(N) >= first).astype(np.intp)) for first in (N // 2, 50) if first < N),
    )
    yield from _slips(
        "pseudo-inverse of a singular scatter",
        tr(
            "Sw is singular, and its pseudo-inverse drops the very direction in which the classes differ. Add a "
            "small multiple of I to Sw instead."
        ),
        right.with_samples(x=x @ (np.linalg.pinv(x - m, 1e-10) @ (x - m))),
    )
    yield from _slips(
        "scatter left out",
        tr("Your w is m₁ − m₂. Multiply it by the inverse of Sw."),
        replace(right, algorithm=NearestMean()),
    )


def _other_rates(ours: Replay, trace: list[Reading]) -> Iterator[Slip]:
    """The round numbers that their first change suggests, or with no trace the usual ones."""
    rate, rates = ours.rule.rate, dict.fromkeys(() if trace else (1, 0.5, 0.1, 0.01, 0.001, 2 * ours.rule.rate))
    for reading in trace[:4]:
        if (ratio := _first_ratio(ours, reading)) > 0:
            rates |= dict.fromkeys(float(f"{rate * ratio:.{digits}g}") for digits in (1, 2, 3, 15))
            rates[rate * round(2 * ratio) / 2] = None
    for theirs in rates:
        if theirs and abs(theirs / rate - 1) > 1e-9:
            values = {"theirs": number(theirs, 4), "ours": number(rate, 4)}
            rounded = ours.variant.setting("rate") == "auto" and abs(theirs / rate - 1) < 0.01
            if rounded:
                sentence = tr("Your rate is {theirs}, which is the automatic one rounded.", **values)
            elif theirs > (limit := getattr(ours.rule, "stable_limit", np.inf)):
                text = tr("Your rate is {theirs}, above the stable limit of {limit} for these rows. Use {ours}.")
                sentence = text.format(limit=number(limit, 3), **values)
            else:
                sentence = tr("Your rate comes to {theirs}. Use {ours}, and look for a stray factor.", **values)
            yield from _slips("another rate", sentence, ours.variant.with_rule(rate=theirs), harmless=rounded)


def _first_ratio(ours: Replay, reading: Reading) -> float:
    """Of their first change to the one that our rule makes in the same direction; 0 if it makes none."""
    state, size = ours.start(), ours.shape.size
    if ours.random_start:
        state.values[:size] = reading.rows[0]
    changes = reading.rows[:1000] - state.values[:size]
    for first in np.flatnonzero((np.abs(changes) > reading.slack[:1000]).any(axis=1))[:1]:
        for row in rows_along(ours, state, changes[first], 2 * reading.slack[first]):
            step = updated(ours, state, row).values[:size] - state.values[:size]
            if step @ changes[first] > 0:
                ratio = float(step @ changes[first] / (step @ step))
                return ratio if np.isfinite(ratio) else 0.0
    return 0.0


def other_settings(right: Variant, but: tuple[str, ...] = ()) -> Iterator[Slip]:
    """Each setting that is a choice or a switch, set otherwise; and the usual values of those that are numbers."""
    algorithm = right.algorithm
    for name, definition in sorted(parameters(algorithm).items(), key=lambda each: each[1].kind is not Kind.FLAG):
        if name in NOT_SLIPS + but or name.startswith(("max_", "min_", "target_")) or not definition.applies(algorithm):
            continue
        if definition.many_classes and len(right.samples.classes) < 3:
            continue
        now = right.setting(name)
        labels: dict[object, str] = {word: tr(label) for word, label in definition.choices.items()}
        if definition.kind is Kind.FLAG:
            labels = {True: tr("On"), False: tr("Off")}
        usual = {
            "C": (0.01, 0.1, 0.5, 1, 2, 10, 100, 1 / len(right.samples.x)),
            "k": (1, 3, 5, 7, 10),
            "margin": (0, 1),
        }
        labels |= {value: number(value) for value in usual.get(name, ()) if definition.low <= value <= definition.high}
        for value, label in labels.items():
            if value != now and value not in ("auto", "random", "k-means++"):
                sentence = tr(
                    "Your answer is ours with “{setting}” set to {theirs}. This experiment has {ours}: change your "
                    "program to match.",
                    setting=tr(definition.label),
                    theirs=label,
                    ours=labels.get(now) or str(now),
                )
                yield from _slips(f"another {name.replace('_', ' ')}", sentence, right.with_settings(**{name: value}))


def _by_chance(ours: Replay) -> Iterator[Slip]:
    """These come last, since they ask only that each update be legal."""
    right = ours.variant
    if ours.rule.order:
        yield from _slips(
            "another order",
            tr("You visit the rows in another order. Take them as they stand, from the first to the last."),
            right.with_samples(x=right.samples.x[::-1].copy(), labels=right.samples.labels[::-1].copy()),
            right.with_settings(order="shuffled"),
        )
    if right.setting("start") is not None:
        start = ", ".join(map(number, ours.weights(ours.start())[:12]))
        sentence = tr("Your updates follow the rule, but from another start. Start from ({start}).", start=start)
        yield from _slips("another start", sentence, right.with_settings(start="random"))


def _conventions(ours: Replay) -> Iterator[Slip]:
    right = ours.variant
    if right.algorithm.key == "ho-kashyap":
        sentence = tr("You go on raising the margins after the line separates the classes, as some books do.")
        yield from _slips("runs on", sentence, right.with_rule(zero=np.inf), harmless=True)
    elif ours.corrects and right.algorithm.key != "relaxation" and not ours.is_random:
        sentence = tr(
            "A g that is 0 by hand is not quite 0 in your floating-point numbers. Your run is right for them."
        )
        yield from _slips("rounding at a tie", sentence, *_in_plain_floats(right, ours), harmless=True)


def _in_plain_floats(variant: Variant, ours: Replay) -> list[Variant]:
    """With no allowance for rounding, and with g added up in each of the usual ways."""
    sums = (
        lambda a, x: a[:-1] @ x + a[-1],
        lambda a, x: a @ np.append(x, 1),
        lambda a, x: np.roll(a, 1) @ np.append(1, x),
    )
    summed = [replace(variant, twist=_summed(g, variant.twist)) for g in sums if ours.rule.order]
    return [variant.with_rule(zero=0.0), *summed]


def _summed(g: Callable[[Floats, Floats], Any], then: Twist | None) -> Twist:
    """Take back an update at g = 0, if this way of adding g up leaves the row on the right side."""

    def twist(rule: Any, before: State, after: State) -> None:
        x, y = rule.samples.x[row := rule.row(after)], rule.samples.y[row]
        if abs(after.found[1]) <= rule.zero and y * g(rule.weights(before), x) > 0:
            after.values[:], after.update, after.last_change = before.values, before.update, before.last_change
        elif then:
            then(rule, before, after)

    return twist
