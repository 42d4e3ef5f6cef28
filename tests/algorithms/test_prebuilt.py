import gc
import shutil
from copy import deepcopy

import numpy as np
import pytest

from separatrix.algorithms.base.rule import Rule
from separatrix.algorithms.numerics import prebuilding, prebuilt
from separatrix.algorithms.numerics.compiling import Compiled


@pytest.fixture(scope="module")
def calls():
    return prebuilding.calls()


def rules(parent=Rule):
    for rule in parent.__subclasses__():
        yield rule
        yield from rules(rule)


def test_the_app_is_built_with_every_loop(calls):
    built = {loop.function.__qualname__ for loop, _ in calls.values()}
    named = {each.function for each in gc.get_objects() if type(each) is Compiled}
    plain = {each.__name__ for each in named if each.__module__.startswith("separatrix") and not each.__closure__}
    ours = [rule for rule in rules() if rule.__module__.startswith("separatrix") and rule.compiled]
    looped = {f"{rule.__name__}_00" for rule in ours if "visit" in vars(rule)}
    assert {"smo", "PerceptronRule_00"} <= plain | looped <= built


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr(prebuilt, "HOME", tmp_path)
    monkeypatch.setattr(prebuilt, "missed", set())
    yield tmp_path
    prebuilt._library.cache_clear()
    prebuilt._loop.cache_clear()


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_the_library_gives_the_digits_of_the_python(calls, library):
    chosen = {name: call for name, call in calls.items() if ".PerceptronRule_00" in name or ".smo(" in name}
    prebuilding.prebuild(library, chosen)
    assert len(chosen) == 2
    for name, (loop, recorded) in chosen.items():
        arguments = deepcopy(recorded)
        if ".smo(" in name:  # it has been solved, so start again
            _, beta, r, _, high, *_ = arguments
            beta[:], r[:] = 0, np.where(high > 0, 1, -1)
        ours, theirs = deepcopy(arguments), deepcopy(arguments)
        result = prebuilt.prebuilt(loop.function, pytest.fail)(*ours)
        assert result == (loop.uncompiled(*theirs) or ())
        np.testing.assert_equal(ours[:3], theirs[:3])
        assert not all(map(np.array_equal, ours[:3], arguments[:3]))
    assert prebuilt.prebuilt(sum, sum)(np.ones(3)) == 3
    assert prebuilt.missed == {"builtins.sum(f8[1C])"}
