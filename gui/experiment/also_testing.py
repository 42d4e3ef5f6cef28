"""The same models under an experiment's other ways of testing."""

from collections.abc import Generator
from dataclasses import dataclass, replace

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.gui.experiment.comparing import Comparison, compare
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import Loaded, SplitPlan
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import quietly


@dataclass(frozen=True, eq=False)
class OtherTest:
    evaluation: Evaluation
    comparison: Comparison | None
    problem: str = ""  # why there is no comparison


OtherTests = tuple[OtherTest, ...]


def run_other_tests(loaded: Loaded, models: tuple[Algorithm, ...]) -> Generator[OtherTests | None, None, OtherTests]:
    """A way that does not suit the data costs the others nothing."""
    experiment = loaded.experiment
    tests: OtherTests = ()
    for evaluation in dict.fromkeys(experiment.also_test):
        if evaluation == experiment.evaluation:
            continue
        try:
            plan = SplitPlan(replace(loaded, experiment=replace(experiment, evaluation=evaluation)))
            test = OtherTest(evaluation, (yield from quietly(compare(plan, models, figures=False))))
        except UserError as problem:
            test = OtherTest(evaluation, None, str(problem))
        yield (tests := (*tests, test))
    return tests
