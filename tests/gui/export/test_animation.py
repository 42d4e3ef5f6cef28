import numpy as np
import pytest
from PIL import Image, ImageSequence

from separatrix.gui.experiment.definition import View
from separatrix.gui.export.animation import save_animation
from separatrix.gui.export.frames import LAST_MS, SWING_MS, run_frames, shown_positions
from separatrix.gui.export.page import Page
from separatrix.gui.figures.decision import make_scene
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

PAGE = Page(12, 10, 60)
WEIGHTS = [(3, 3, 1), (2, 2, 0), (1, 1, -1), (0, 0, -2), (3, 3, -1), (2, 2, -2), (1, 1, -3)]


@pytest.fixture(scope="module")
def textbook(three_points):
    return three_points()[1].first_runs[0]


@pytest.fixture(scope="module")
def one_update(three_points):
    name = "data with a rather too long name"  # the title folds on some frames only
    return three_points(("perceptron", {"start": (2, 2, -2)}), name=name)[1].first_runs[0]


def frames_of(run, by_update=True):
    return finish(run_frames(run, make_scene(run, View()), View(), None, by_update))


def saving(run, path):
    return save_animation(run_frames(run, make_scene(run, View()), View(), None, True), path, PAGE)


def boundary(frame):
    return [mark for mark in frame.figure.marks if mark.label == "boundary"][-1].xy


def test_each_update_shows_its_line_and_its_arithmetic(textbook):
    held = [frame for frame in frames_of(textbook) if frame.milliseconds != SWING_MS]
    assert len(held) == 9
    for update, (frame, (w1, w2, b)) in enumerate(zip(held[1:], WEIGHTS, strict=False), 1):
        assert f"update {update}," in frame.figure.title
        assert f"= ({w1}, {w2})" in frame.figure.note
        assert boundary(frame) @ [w1, w2] + b == pytest.approx([0, 0] if w1 else [])
    assert held[-1].figure.note == textbook.fit.reason


def test_the_line_swings_under_one_legend(textbook):
    frames = frames_of(textbook)
    places = [boundary(frame).sum(axis=1)[0] for frame in frames if "update 3," in frame.figure.title]
    assert places == pytest.approx([0, 0.15, 0.5, 0.85, 1])
    assert len({tuple(mark.label for mark in frame.figure.legend) for frame in frames}) == 1


def test_by_sample_the_correct_ones_are_shown_too(textbook):
    assert sum("correct, no change" in frame.figure.note for frame in frames_of(textbook, by_update=False)) >= 8


@pytest.mark.parametrize("last", [119, 120, 121, 1000, 10**6])
def test_a_long_run_is_sampled(last):
    positions = shown_positions(last)
    assert (len(set(positions)), positions[0], positions[-1]) == (120, 0, last)
    assert positions == sorted(positions)


def test_the_gif_plays_the_numbered_frames_in_a_steady_layout(one_update, tmp_path):
    progress = [each for each in saving(one_update, tmp_path / "run.gif") if each is not None]
    assert progress == sorted(progress)
    assert progress[-1] == 1
    finish(saving(one_update, tmp_path / "run.png"))
    paths = sorted(tmp_path.glob("*.png"))
    assert [path.name for path in paths] == [f"run-00{number}.png" for number in range(1, 8)]
    margins, durations = set(), []
    with Image.open(tmp_path / "run.gif") as gif:
        assert (gif.width, gif.info["loop"]) == (PAGE.pixels[0], 0)
        assert gif.height > PAGE.pixels[1] + 25  # the arithmetic goes below, and takes no room from the plot
        for frame, path in zip(ImageSequence.Iterator(gif), paths, strict=True):
            wanted = np.asarray(Image.open(path).convert("RGB"), int)
            assert np.abs(np.asarray(frame.convert("RGB"), int) - wanted).mean() < 1
            margins.add(wanted[30:180, :18].tobytes())  # the y axis's labels
            durations.append(frame.info["duration"])
    assert len(margins) == 1
    assert durations == [1200, *[SWING_MS] * 4, 1200, LAST_MS]


@pytest.mark.parametrize("name", ["run.gif", "run.png"])
def test_cancelling_leaves_nothing(one_update, tmp_path, name):
    job = saving(one_update, tmp_path / name)
    next(each for each in job if each and each > 0.3)
    assert list(tmp_path.iterdir())
    job.close()
    assert not list(tmp_path.iterdir())


def test_no_frame_appears_before_the_last_is_drawn(one_update, tmp_path):
    job = saving(one_update, tmp_path / "run.png")
    next(each for each in job if each and each > 0.5)
    assert not list(tmp_path.glob("run*"))
    (tmp_path / "run-007.png").mkdir()
    with pytest.raises(UserError, match=r"run-007\.png could not be written"):
        finish(job)
    assert [each.name for each in tmp_path.iterdir()] == ["run-007.png"]


def test_frames_are_never_overwritten(one_update, tmp_path):
    (tmp_path / "run-003.png").write_text("mine", "utf-8")
    with pytest.raises(UserError, match=r"run-003\.png already exists"):
        finish(saving(one_update, tmp_path / "run.png"))
    assert [each.read_text("utf-8") for each in tmp_path.iterdir()] == ["mine"]


def test_a_closed_form_has_no_animation(three_points, tmp_path):
    with pytest.raises(UserError, match="no steps"):
        finish(saving(three_points("pseudo-inverse")[1].first_runs[0], tmp_path / "run.gif"))
