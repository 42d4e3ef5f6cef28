import subprocess
import sys
from itertools import groupby

import pytest
from matplotlib.mathtext import MathTextParser

from separatrix.algorithms import ALGORITHMS
from tests.algorithms.manual import MANUAL, TABLE, refreshed


def test_the_manual_has_a_current_table_for_every_algorithm():
    text = MANUAL.read_text(encoding="utf-8")
    assert [found[2] for found in TABLE.finditer(text)] == [*ALGORITHMS, "shared"]
    assert text == refreshed(text), "run: python -m tests.algorithms.manual"


@pytest.mark.parametrize("name", ["idea", "watch", "fails", "formula"])
def test_every_algorithm_has_help_of_its_own(name):
    texts = {getattr(algorithm, name) for algorithm in ALGORITHMS.values()}
    assert len(texts) == len(ALGORITHMS)
    for text in texts:
        assert MathTextParser("path").parse(text).width > 0 if name == "formula" else text.endswith(".")


def test_each_family_is_listed_together():
    families = [family for family, _ in groupby(algorithm.family for algorithm in ALGORITHMS.values())]
    assert len(families) == len(set(families)) == 7


def test_listing_the_algorithms_imports_nothing_slow():
    code = "import sys, algorithms; print(sorted({'numba', 'scipy'} & set(sys.modules)))"
    result = subprocess.run([sys.executable, "-c", code], cwd=MANUAL.parents[1], capture_output=True, encoding="locale")
    assert result.stdout == "[]\n"
