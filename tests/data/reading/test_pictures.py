"""Picture files, folders of them, and bitmaps in text."""

import io

import numpy as np
import pytest
from PIL import Image

from separatrix.data.reading import limits
from separatrix.data.reading.formats import pictures
from separatrix.data.samples import Selection, matching_columns
from separatrix.data.source import FileMoved, Files, load
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

GREY = np.random.default_rng(0).integers(0, 256, (6, 8), np.uint8)
BITMAP = "".join("".join(map(str, row)) + "\r\n" for row in GREY // 128)


@pytest.fixture
def draw(tmp_path):
    def draw(name, pixels=GREY, **options):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(path, **options)
        return path

    return draw


def pixels(table):
    return np.column_stack([column.values for column in table.with_role("feature")]).reshape(-1, *table.picture)


def labels(table):
    return [table.label.text(row) for row in range(len(table))]


@pytest.mark.parametrize("suffix", ["png", "bmp", "gif", "pgm", "tif", "webp"])
def test_pixels_come_back_row_by_row(read, draw, suffix):
    table = read(draw(f"a_1.{suffix}", lossless=True), draw(f"b_1.{suffix}", ~GREY, lossless=True))
    assert pixels(table).tolist() == [GREY.tolist(), (~GREY).tolist()]
    assert (labels(table), table.doubts, len(table.notes)) == (["a", "b"], (), 1)


@pytest.mark.parametrize(
    ("names", "classes"),
    [
        (["s2/1.png", "s2/2.png", "s10/1.png"], ["s2", "s2", "s10"]),
        (["test/2/1.png", "train/01/1.png", "train/1/1.png"], ["2", "01", "1"]),
        (["AS/1.png", "EU/1.png", "NA/1.png"], ["AS", "EU", "NA"]),
        (["testDigits/7_1.png", "trainingDigits/0_1.png", "trainingDigits/7_2.png"], ["7", "0", "7"]),
        (["cat.3.png", "cat4.png", "dog (2).png", "猫-1.png"], ["cat", "cat", "dog", "猫"]),
        (["subject01.happy", "subject02.sad"], ["subject01", "subject02"]),
    ],
)
def test_the_class_is_the_subfolder_or_the_start_of_the_name(read, draw, tmp_path, names, classes):
    paths = [draw(name, format="PNG") for name in names]
    assert labels(read(tmp_path)) == labels(read(*paths)) == classes


def test_what_is_changed_or_left_out_is_noted(read, draw, write, tmp_path):
    draw("a/1.png"), draw("a/2.png"), draw("b/1.png", np.full((30, 20, 3), (255, 0, 0), np.uint8))
    write("README", "Faces"), write("a/._1.png", "left by a Mac"), (tmp_path / "a" / "loop").symlink_to(tmp_path)
    table = read(tmp_path)
    assert pixels(table)[2].tolist() == np.full((6, 8), 76).tolist()
    assert table.notes == (
        "Each folder is a class.",
        "Pictures scaled to 8 × 6 pixels: 1.",
        "Colour pictures turned to grey: 1.",
        "Left out, as they are not pictures: “README”.",
    )


def test_pictures_are_read_as_a_viewer_shows_them(read, draw):
    ink = np.dstack([0 * GREY] * 3 + [GREY])
    assert pixels(read(draw("a.png", ink)))[0].tolist() == (~GREY).tolist()
    assert pixels(read(draw("a.png", GREY.astype(np.uint16) * 200)))[0].tolist() == (GREY * 200.0).tolist()
    (exif := Image.Exif())[0x0112] = 6
    assert pixels(read(draw("a.jpg", exif=exif, quality=100)))[0] == pytest.approx(np.rot90(GREY, -1) * 1.0, abs=2)


def test_text_bitmaps_keep_their_zeros_and_ones(read, write):
    table = read(write("3_0.txt", BITMAP), write("5_0.txt", BITMAP.strip()))
    assert (pixels(table).tolist(), labels(table)) == ([(GREY // 128).tolist()] * 2, ["3", "5"])
    with pytest.raises(UserError, match=r"5_0\.txt is cut short"):
        read(write("3_0.txt", BITMAP), write("5_0.txt", BITMAP[:-5]))


@pytest.mark.parametrize("start", ["BMI,age,kind", "P1 P2 kind"])
def test_a_table_that_starts_as_a_picture_does_is_a_table(paste, start):
    assert paste("\n".join([start, "1.5 2 a", "2.5 3 b"]).replace(" ", start[-5])).picture is None


def test_pictures_that_are_only_numbered_are_asked_about(read, draw, tmp_path):
    for number in range(12):
        draw(f"{number}.png")
    assert "a class of its own" in read(tmp_path).doubts[0]


def test_the_limits_hold_for_pictures(read, draw, tmp_path, monkeypatch):
    for name in "a.png", "b.png":
        draw(name, np.zeros((480, 640), np.uint8))
    assert read(tmp_path).picture == (136, 182)
    monkeypatch.setattr(pictures, "_grey", None)  # no pixel may be read
    for module, limit, value, cause in [
        (limits, "MAX_CELLS", 40_000, "2 pictures of 24,752 pixels"),
        (pictures, "MAX_PIXELS", 300_000, "a.png has over 300,000 pixels"),
        (limits, "MAX_FILES", 1, "more than 1 files"),
    ]:
        monkeypatch.setattr(module, limit, value)
        with pytest.raises(UserError, match=cause):
            read(tmp_path)


@pytest.mark.parametrize("suffix", ["png", "jpeg", "bmp", "gif", "ppm", "tiff", "webp"])
def test_a_cut_or_damaged_picture_is_named(read, draw, write, suffix):
    Image.fromarray(GREY).save(file := io.BytesIO(), suffix)
    whole, other, random = file.getvalue(), draw("a.png"), np.random.default_rng(0)
    right, refusals = pixels(read(other, write(f"b.{suffix}", whole))).tolist(), []
    for place in 0, *random.integers(len(whole), size=25):
        for content in whole[:place], whole[:place] + random.bytes(1) + whole[place + 1 :]:
            try:
                found = pixels(read(other, write(f"b.{suffix}", content))).tolist()
            except UserError as problem:
                refusals.append(str(problem))
            else:
                assert found == right or len(content) == len(whole)
    assert len(refusals) > 15
    assert all(f"b.{suffix} is cut short or damaged" in each or f"b.{suffix} has over" in each for each in refusals)


def test_pictures_of_another_size_are_not_classified(read, draw):
    training = read(draw("a.png"), draw("b.png"))
    with pytest.raises(UserError, match="6 × 8 pixels, and those trained on are 8 × 6"):
        matching_columns(read(draw("c.png", GREY.T)), training, Selection())


def test_a_folder_is_checked_by_its_pictures_and_found_by_any_of_them(draw, write, tmp_path):
    draw("pets/cat/1.png"), draw("pets/dog/1.png"), draw("pets/dog/2.png")
    files = Files((tmp_path / "pets",), checksums=finish(load(Files((tmp_path / "pets",)))).checksums)
    write("pets/experiment.toml", "")
    (tmp_path / "moved").mkdir()
    moved = (tmp_path / "pets").rename(tmp_path / "moved" / "pets")
    with pytest.raises(FileMoved) as lost:
        finish(load(files))
    files = lost.value.mended(moved / "cat" / "1.png")
    assert len(finish(load(files))) == 3
    (moved / "dog" / "2.png").rename(moved / "cat" / "2.png")
    with pytest.raises(FileMoved, match="has changed"):
        finish(load(files))
