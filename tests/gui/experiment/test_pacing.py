"""Applying a function to many rows, in pieces."""

from threading import Event

import numpy as np

from separatrix.gui.experiment.pacing import in_chunks
from separatrix.resources.jobs import finish


def test_a_job_pauses_while_a_slow_piece_is_under_way():
    x, released = np.arange(3000.0)[:, None], Event()

    def slow(rows):
        assert released.wait(20)
        return 2 * rows

    job = in_chunks(slow, x, row_seconds=1e-3)
    assert [next(job) for _ in range(3)] == [None] * 3
    released.set()
    assert np.array_equal(finish(job), 2 * x)
