"""Steps of a run so large that they are worked out on a worker."""

import pytest

from separatrix.gui.figures.marks import Points
from tests.gui.driver import wait_until


@pytest.fixture
def large(user, experiment_file):
    data = {"generator": {"shape": "gaussians", "count": 3500}}
    model = {"algorithm": "kmeans", "clusters": 5, "max_epochs": 8, "start": "first"}
    user.open(experiment_file(data=data, evaluation={"method": "training"}, models=[model]))
    return user


def shown_step(user):
    """The number in the counter, once the arithmetic and the centres are seen to be that step's too."""
    place = int(user.playback.counter.text().split(" / ")[0])
    assert dict(user.step.lines.lines)["step"].split(",")[0] == (str(place) if place else "the start")
    centres = user.run.fit.history.step(place).model.geometry().clusters.centres
    drawn = next(item.xy for mark, item in user.decision.drawn if isinstance(mark, Points) and mark.ink == "paper")
    assert drawn == pytest.approx(user.decision.scene_shown.plane.project(centres))
    return place


def test_one_step_stays_whole_until_the_next_comes_and_no_key_is_lost(large):
    commands = large.playback.commands
    large.playback.scrubber.setValue(2)
    large.settle()
    for name in "forward", "forward", "forward", "back":
        commands[name].trigger()
    assert shown_step(large) == 2
    assert large.playback.scrubber.value() == 4
    large.settle()
    assert shown_step(large) == 4
    large.press("PgDown")
    assert shown_step(large) == 6


def test_a_step_on_its_way_does_not_outlive_the_result_or_the_run(large):
    playback = large.state.playback
    large.playback.scrubber.setValue(3)
    playback.seek(None)
    large.settle()
    assert playback.step is None
    large.playback.scrubber.setValue(3)
    large.use("k-means", clusters=2)
    assert playback.step is None
    assert playback.moment.clusters.count == 2


def test_it_plays_to_the_end_and_its_table_fills(large):
    playback = large.state.playback
    large.tab(large.details, "Steps")
    table = large.details.updates
    assert table.sheet.header[0] == "step"
    playback.speed = 100
    large.press("Space", settle=False)
    wait_until(lambda: not playback.playing)
    large.playback.scrubber.setValue(9)
    large.settle()
    assert list(table.rows.cells(table.currentIndex().row())) == list(table.sheet.rows[9])
