"""Training a two-class method on many classes: one subproblem after another, as a single run."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby
from typing import cast

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.history import History, Step
from separatrix.algorithms.base.model import Discriminant, Model
from separatrix.algorithms.base.rule import Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.combinations import OneVsOne, OneVsRest
from separatrix.algorithms.compose.subproblems import Subproblem, subproblems
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_SUBPROBLEMS = 500
Combine = Callable[[Sequence[Model]], Model]


def train_subproblems(train: Callable[[Subproblem], Training], samples: TrainingSet, scheme: str) -> Training:
    classes, pairwise = len(samples.classes), scheme == OneVsOne.scheme
    if (count := classes * (classes - 1) // 2 if pairwise else classes) > MOST_SUBPROBLEMS:
        raise UserError(
            tr(
                "{classes:,} classes make {count:,} two-class problems, and the limit is {most}. "
                "Choose fewer classes, or use Bayes or KNN.",
                classes=classes,
                count=count,
                most=MOST_SUBPROBLEMS,
            )
        )
    problems: tuple[Subproblem, ...] = ()
    done: list[Fit] = []
    whole = Fit()

    def combine(begun: tuple[Subproblem, ...], parts: Sequence[Model]) -> Model:
        return (OneVsOne if pairwise else OneVsRest)(classes, begun, cast("tuple[Discriminant, ...]", tuple(parts)))

    for problem in subproblems(samples, pairwise):
        problems += (problem,)
        for fit in train(problem):
            whole = replace(whole, progress=(len(done) + (1 if fit.stop else fit.progress)) / count)
            fits = [*done, fit]
            if fit.model:
                whole = replace(whole, model=combine(problems, [each.model for each in fits if each.model]))
            if fit.history:
                whole = replace(whole, history=ChainedHistory(problems, fits, partial(combine, problems)))
            if fit.stop and not fit.model:
                yield replace(whole, model=None, stop=fit.stop, reason=f"{problem.name}: {fit.reason}")
                return
            yield whole
        done.append(fit)

    notes = tuple(dict.fromkeys(note for fit in done for note in fit.notes))
    stop, reason = _ending(problems, done)
    yield replace(whole, stop=stop, reason=reason, notes=notes)


def _ending(problems: Sequence[Subproblem], fits: Sequence[Fit]) -> tuple[Stop, str]:
    count, named = len(fits), [(problem.name, fit) for problem, fit in zip(problems, fits, strict=True)]
    sentences = []
    if proved := [name for name, fit in named if fit.inseparable]:
        text = tr("{some} of {count} two-class problems proved that no line exists: {names}.")
        names = ", ".join(proved) if len(proved) <= 3 else f"{proved[0]}, …"
        sentences.append(text.format(some=len(proved), count=count, names=names))
    if unfinished := [f"{name}: {fit.reason}" for name, fit in named if fit.stop == "limit"]:
        sentences.append(
            tr("{some} of {count} two-class problems ran to the limit.", some=len(unfinished), count=count)
        )
        return "limit", " ".join([*sentences, unfinished[0]])
    if fits[0].stop == "solved":
        return "solved", tr("Solved {count} two-class problems.", count=count)
    return "converged", sentences[0] if proved else tr("All {count} two-class problems converged.", count=count)


class ChainedHistory(History):
    """The subproblems' histories end to end. Epochs count from 1 in each."""

    def __init__(self, problems: Sequence[Subproblem], fits: Sequence[Fit], combine: Combine) -> None:
        self._problems, self._combine = problems, combine
        self._parts = [fit.history for fit in fits if fit.history]
        self._models = [fit.model for fit in fits if fit.model]
        self._visits = [0, *accumulate(part.visits for part in self._parts)]
        self._updates = [0, *accumulate(part.updates for part in self._parts)]
        self.visits, self.updates = self._visits[-1], self._updates[-1]
        first = self._parts[0]
        self.curves = tuple(replace(curve, floor=None) for curve in first.curves)  # each part has its own floor
        self.hints = {name: f"{problems[0].name}: {hint}" for name, hint in first.hints.items()}
        self.cost = max(part.cost for part in self._parts)

    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        for index, local in self._by_part(positions, self._updates if by_update else self._visits):
            yield from (self._whole(index, step) for step in self._parts[index].steps(local, by_update))

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        for index, local in self._by_part(updates, self._updates):
            yield from self._parts[index].measure(local)

    def epoch_end(self, visit: int) -> int:
        index, _ = next(self._by_part([visit + 1], self._visits))
        return self._visits[index] + self._parts[index].epoch_end(visit - self._visits[index])

    def columns(self) -> tuple[str, ...]:
        return (tr("problem"), *self._parts[0].columns())

    def _by_part(self, positions: Sequence[int], starts: list[int]) -> Iterator[tuple[int, list[int]]]:
        """A position on a seam belongs to the part that ends there."""
        within = (min(position, starts[-1]) for position in positions)
        for index, group in groupby(within, lambda position: max(bisect_left(starts, position) - 1, 0)):
            yield index, [position - starts[index] for position in group]

    def _whole(self, index: int, step: Step) -> Step:
        problem, visit = self._problems[index], self._visits[index] + step.visit
        # Parts that needed no visit have no step of their own, so the last step brings them in.
        earlier, later = self._models[:index], self._models[index + 1 :] if visit == self.visits else []

        def explain() -> Explanation:
            part = step.explain()
            return Explanation(((tr("problem"), problem.name), *part.lines), part.sheets, problem.whole_rows(part.rows))

        return replace(
            step.mapped(lambda part: self._combine([*earlier, part, *later])),
            visit=visit,
            update=self._updates[index] + step.update,
            explain=explain,
            cells=lambda: (problem.name, *step.cells()),
        )
