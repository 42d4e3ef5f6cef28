import numpy as np
import pytest

from separatrix.gui.figures.marks import Points
from separatrix.gui.figures.styles import DARK, EXPORT_STYLES


@pytest.mark.parametrize("style", [DARK, *EXPORT_STYLES.values()])
def test_a_mistake_and_the_current_step_differ_without_colour(style):
    rings = [Points(np.zeros((1, 2)), ink, hollow=True, shape="circle") for ink in ("alert", "accent")]
    assert [style.shape(style.adapted(ring)) for ring in rings] == ["circle", "square"]
    assert [style.shape(ring) for ring in rings] == ["circle", "square"]  # as the legend asks
