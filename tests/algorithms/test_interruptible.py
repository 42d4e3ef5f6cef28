import contextvars
import threading

import numpy as np
import pytest

from separatrix.algorithms.base.algorithm import Fit
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.numerics.compiling import account
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import blobs, finish, make, samples_of

LARGE = np.zeros((1, 500))


def test_it_yields_while_a_piece_of_work_is_stuck_and_can_be_left():
    release, ended = threading.Event(), threading.Event()

    def work():
        release.wait(10)
        ended.set()
        yield Fit(stop="solved")

    training = interruptible(work(), LARGE)
    assert [next(training).stop for _ in range(3)] == [None] * 3
    training.close()
    assert not ended.is_set()
    release.set()
    assert ended.wait(10)


def test_results_and_problems_come_through():
    def work(fails):
        yield Fit()
        if fails:
            raise UserError("No.")
        return 7

    assert finish(interruptible(work(False), LARGE)) == 7
    with pytest.raises(UserError, match="No"):
        finish(interruptible(work(True), LARGE))


def test_a_large_run_ends_once_and_replays_exactly():
    *running, fit = make("perceptron", order="shuffled", max_epochs=30).train(samples_of(*blobs(30_000, 10, gap=2)))
    assert not any(each.stop for each in running)
    assert fit.stop == "limit"
    for each in (running[-1], fit):
        assert fit.history.step(each.history.visits).model.numbers() == each.model.numbers()


def test_work_that_is_left_unclosed_keeps_no_thread_and_can_go_on():
    threads = []

    def work():
        with np.errstate(all="ignore"):  # which can only be left in the context where it was entered
            threads.append(threading.current_thread())
            yield Fit(stop="solved")
        return 7

    training = interruptible(work(), LARGE)
    next(fit for fit in training if fit.stop)
    threads[0].join(10)
    assert not threads[0].is_alive()
    assert finish(training) == 7


def test_both_threads_keep_one_account():
    def work():
        yield Fit()
        return account()

    context = contextvars.Context()
    assert context.run(finish, interruptible(work(), LARGE)) is context.run(account)
