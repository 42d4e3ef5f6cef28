"""The multilayer perceptron's lists, as they are typed into the form."""

import pytest

XOR = {"points": [[0, 0, "a"], [1, 1, "a"], [0, 1, "b"], [1, 0, "b"]]}


def test_layers_are_typed_and_a_typed_start_begins_as_the_random_one(user, experiment_file):
    user.open(experiment_file(data=XOR, evaluation={"method": "training"}, models=[{"algorithm": "mlp"}]))
    form = user.algorithm.form
    user.type(form.editors["hidden"].typed, "3, 2")
    assert user.run.fit.model.sizes == (2, 3, 2, 1)
    user.type(form.editors["hidden"].typed, "2.5")
    assert user.session.experiment.model.hidden == (3, 2)

    user.type(form.editors["hidden"].typed, "2")
    seeded = user.run.fit.history.step(0).losses()
    user.click(form.advanced)
    user.choose(form.editors["start"].choice, "Typed")
    assert len(user.session.experiment.model.start) == 9
    assert user.run.fit.history.step(0).losses() == pytest.approx(seeded)
