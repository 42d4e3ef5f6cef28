import pytest


def test_the_model_tab_lists_the_distances_of_an_assigning_step(user):
    user.use("k-means", clusters=2, start="First rows")
    user.tab(user.details, "Model")
    final = user.details.numbers.sheet.title
    user.press("Home")
    user.press("Right")
    sheet, x = user.details.numbers.sheet, user.run.fold.training.x
    assert sheet.title == "This step: Distances to the centres"
    assert sheet.rows[2][1:3] == pytest.approx(((x[2] - x[:2]) ** 2).sum(axis=1))
    user.press("Right")
    assert user.details.numbers.sheet.title == final
