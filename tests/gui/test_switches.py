"""The books' switches in the window."""


def test_the_rule_the_bound_and_weight_space_follow_the_switches(user):
    user.menu("Your book's perceptron")
    assert user.algorithm.rule.text() == "If y·g ≤ 0: w ← w + η·y·x"
    assert (user.run.updates, user.run.fit.model.bias) == (4, 0)
    assert "Novikoff's bound" not in dict(user.results.facts.lines)
    user.use("Perceptron", margin=2, decay=True)
    assert user.algorithm.rule.text() == "If y·g ≤ m: w ← w + (η/k)·y·x"
    assert user.weights.isVisible()
    assert [user.weights.across.itemText(i) for i in range(user.weights.across.count())] == ["w₁", "w₂"]
