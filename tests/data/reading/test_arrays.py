"""NumPy, IDX, MATLAB 7.3 and gzip."""

import gzip
import io
import struct
import tarfile
import tracemalloc

import h5py
import numpy as np
import pytest
import scipy.io

from separatrix.data.editing import with_cells, with_rows, without_rows
from separatrix.data.reading import limits
from separatrix.data.reading.files import preview_lines
from separatrix.data.reading.formats import matlab
from separatrix.data.reading.formats.child import loading
from separatrix.data.reading.summary import describe
from separatrix.data.samples import Selection, select
from separatrix.resources.errors import UserError

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.normal(size=(30, 3)), np.arange(30) % 3
PICTURES = RANDOM.integers(0, 256, (30, 5, 4), np.uint8)


def saved(save, *arrays, **named):
    save(file := io.BytesIO(), *arrays, **named)
    return file.getvalue()


def idx(array):
    code = {"uint8": 8, "int16": 11, "float64": 14}[array.dtype.name]
    values = array.astype(array.dtype.newbyteorder(">")).tobytes()
    return struct.pack(f">HBB{array.ndim}I", 0, code, array.ndim, *array.shape) + values


def v73(**variables):
    """As MATLAB writes them: turned over, with text as 16-bit codes, and cells as references."""

    def put(group, name, value):
        if isinstance(value, dict):
            struct_group = group.create_group(name)
            return [put(struct_group, *field) for field in value.items()]
        if isinstance(value, list):
            cells = [put(group.file.require_group("#refs#"), f"{name}{n}", each).ref for n, each in enumerate(value)]
            return group.create_dataset(name, data=np.array([cells], h5py.ref_dtype))
        text = isinstance(value, str)
        array = np.frombuffer(value.encode("utf-16-le"), "<u2") if text else value
        dataset = group.create_dataset(name, data=np.atleast_2d(array).T, compression="gzip")
        dataset.attrs["MATLAB_class"] = np.bytes_("char" if text else "double")
        return dataset

    with h5py.File(content := io.BytesIO(), "w", userblock_size=512) as file:
        for variable in variables.items():
            put(file, *variable)
    return b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM" + content.getvalue()[128:]


def contents(table):
    features = np.column_stack([column.values for column in table.with_role("feature")])
    return features.tolist(), [table.label.text(row) for row in range(len(table))]


@pytest.fixture
def without_child(monkeypatch):
    monkeypatch.setattr(matlab, "loading", lambda loader, path, in_child: loading(loader, path, False))


WRITERS = {
    "npy": lambda x, y: [saved(np.save, x), saved(np.save, y)],
    "npy by columns": lambda x, y: [saved(np.save, np.asfortranarray(x)), saved(np.save, y.astype(">i4"))],
    "npz": lambda x, y: [saved(np.savez, x, y)],
    "packed npz": lambda x, y: [saved(np.savez_compressed, data=x, target=y.astype("S"))],
    "idx": lambda x, y: [idx(x), idx(y.astype(np.uint8))],
    "7.3": lambda x, y: [v73(X=np.moveaxis(x, 0, -1) if x.ndim == 3 else x, y=y)],
    "5": lambda x, y: [saved(scipy.io.savemat, {"X": x, "y": y})],
}


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_random_samples_and_pictures_come_back(read, write, without_child, kind, pack):
    for seed in range(8):
        random = np.random.default_rng(seed)
        count, *shape = random.integers(30, 60), *random.integers(11, 15, 1 + seed % 2).tolist()
        x = random.uniform(0, 256, (count, *shape)).astype([np.uint8, np.int16, float][seed % 3])
        y = random.permutation(count) % 3
        table = read(*(write(f"part{n}", pack(content)) for n, content in enumerate(WRITERS[kind](x, y))))
        assert contents(table) == (x.reshape(count, -1).tolist(), list(map(str, y)))
        assert (table.picture, table.doubts) == (tuple(shape) if seed % 2 else None, ())


def test_matlab_73_structs_and_cells_of_words(read, write):
    names = ["猫", "dog", "eel"] * 10
    assert contents(read(write("a.mat", v73(data={"X": X, "names": names}, title="pets")))) == (X.tolist(), names)


def test_records_are_read_by_their_fields(read, write):
    records = np.rec.fromarrays([*X.T, np.array(["a", "b", "c"])[Y]], names="u,v,w,kind")
    assert contents(read(write("a.npy", saved(np.save, records)))) == (X.tolist(), list("abc" * 10))


def test_each_stack_of_pictures_finds_its_own_labels(read, write):
    path = write("a.npz", saved(np.savez, x_test=PICTURES[::-1], y_train=Y, y_test=np.eye(3)[2 - Y], x_train=PICTURES))
    assert read(path).sheets == ("x_train, y_train", "x_test, y_test")
    assert contents(read(path)) == (PICTURES.reshape(30, -1).tolist(), list("012" * 10))
    assert contents(read(path, sheet="x_test, y_test"))[1] == list("210" * 10)


def test_a_few_square_pages_are_classes_unless_there_are_labels(read, write, without_child):
    pages = RANDOM.normal(size=(30, 8, 8))
    assert len(read(write("a.mat", v73(X=pages))).label.categories) == 8
    assert read(write("a.mat", v73(X=pages, y=Y))).picture == (8, 8)


@pytest.mark.parametrize("axis", [1, 3])
def test_colour_arrays_turn_grey(read, write, axis):
    red = np.stack([PICTURES, 0 * PICTURES, 0 * PICTURES], axis)
    table = read(write("a.npz", saved(np.savez, X=red, y=Y)))
    assert (table.picture, table.notes) == ((5, 4), ("Colour pictures turned to grey: 30.",))
    assert contents(table)[0] == pytest.approx(0.299 * PICTURES.reshape(30, -1), abs=0.5)


def test_no_pixel_is_taken_for_an_id_or_the_class(read, write):
    pictures = (PICTURES > 128).astype(np.uint8)
    pictures[:, 0, 0], pictures[:, 0, 1] = np.arange(30), Y
    for files in [idx(pictures)], [idx(pictures), idx(Y.astype(np.uint8))]:
        table = read(*(write(str(n), content) for n, content in enumerate(files)))
        assert contents(table)[0] == pictures.reshape(30, -1).tolist()


def test_objects_are_never_unpickled(read, write, tmp_path):
    class Marker:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    objects = np.array([Marker()] * 30)
    for content in saved(np.save, objects), saved(np.savez, X=X, y=objects):
        with pytest.raises(UserError, match="Python objects"):
            read(write("a", content))
    assert len(read(write("a", saved(np.savez, about=np.array(Marker()), X=X, y=Y)))) == 30
    assert not (tmp_path / "ran").exists()


def test_packed_text_is_read_and_previewed(read, write):
    path = write("a.csv.gz", gzip.compress("长,kind\n1.5,a\n2.5,b\n".encode()))
    assert contents(read(path)) == ([[1.5], [2.5]], ["a", "b"])
    assert preview_lines(path) == ["长,kind", "1.5,a", "2.5,b"]
    assert preview_lines(write("b.gz", path.read_bytes()[:20])) == preview_lines(write("c", idx(PICTURES))) == []
    with pytest.raises(UserError, match="Unpack it"):
        read(write("a.tgz", gzip.compress(tarfile.TarInfo("a.csv").tobuf())))


WHOLE = {
    "a.npy": saved(np.save, np.column_stack([X, Y])),
    "a.npz": saved(np.savez, X=X, y=Y),
    "b.npz": saved(np.savez_compressed, X=PICTURES, y=Y),
    "a.idx3-ubyte": idx(PICTURES),
    "a.mat": v73(X=X, y=Y),
    "a.csv.gz": gzip.compress(saved(np.savetxt, np.column_stack([X, Y])), mtime=0),
}


@pytest.mark.parametrize("name", WHOLE)
def test_a_copy_cut_anywhere_is_refused(read, write, without_child, name):
    whole = WHOLE[name]
    for cut in {*range(1, 20), len(whole) - 1, *np.random.default_rng(0).integers(1, len(whole), 60)}:
        with pytest.raises(UserError, match=rf"^{name}: The [\w ]+ file is cut short or damaged\. [^.]+\.$"):
            read(write(name, whole[:cut]))


@pytest.mark.parametrize("name", [name for name in WHOLE if name != "a.mat"])
def test_a_damaged_copy_is_refused_or_read_without_a_fault(read, write, name):
    random, right = np.random.default_rng(0), contents(read(write(name, WHOLE[name])))
    refusals = []
    for _ in range(60):
        content = bytearray(WHOLE[name])
        content[random.integers(random.choice([16, 128, len(content)]))] ^= random.integers(1, 256)
        try:
            found = contents(read(write(name, content)))
        except UserError as problem:
            refusals.append(str(problem))
        else:
            assert found == right or name.endswith(("npy", "ubyte"))  # which have no checksum
    assert refusals
    assert all(refusal.startswith(name) and "\n" not in refusal for refusal in refusals)


def test_a_damaged_matlab_73_file_is_refused(read, write):
    with pytest.raises(UserError, match="cut short or damaged"):
        read(write("a.mat", WHOLE["a.mat"].replace(b"TREE", b"TRUE")))


def peak_of(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", WRITERS)
def test_limits_are_checked_before_memory_is_taken(read, write, monkeypatch, without_child, kind):
    path = write("a", WRITERS[kind](np.zeros((5000, 28, 28), np.uint8), np.arange(5000) % 2)[0])
    packed = write("a.gz", gzip.compress(bytes(20_000_000), 1))

    def refuse(path, cause):
        with pytest.raises(UserError, match=cause):
            read(path)

    monkeypatch.setattr(limits, "MAX_CELLS", 1_000_000)
    assert peak_of(lambda: refuse(path, "1,000,000 cells")) < 2_000_000
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 10_000_000)
    assert peak_of(lambda: refuse(packed, "unpacks to more")) < 5_000_000


@pytest.mark.parametrize("kind", ["idx", "npz"])
@pytest.mark.parametrize("shape", [(28, 28), (784,)])
def test_pixels_take_little_more_memory_than_their_bytes(read, write, kind, shape):
    pixels = np.random.default_rng(0).integers(0, 256, (10_000, *shape), np.uint8)
    paths = [write(str(n), content) for n, content in enumerate(WRITERS[kind](pixels, np.arange(10_000) % 10))]
    assert peak_of(lambda: read(*paths)) < 3 * pixels.nbytes


@pytest.mark.parametrize("seed", range(20))
def test_bytes_are_read_as_the_same_floats_are(read, write, seed):
    random = np.random.default_rng(seed)
    ids = (np.arange(40) + random.choice([0, 230])) % 256
    cells = np.column_stack([ids, *(random.integers(0, top, 40) for top in random.choice([2, 3, 11, 256], 4))])
    one, other = (describe(read(write("a.npy", saved(np.save, cells.astype(kind))))) for kind in (np.uint8, float))
    assert one == other


def test_pixels_are_selected_and_edited_as_numbers(read, write):
    table = read(write("a.npz", saved(np.savez, X=PICTURES, y=Y)))
    x = PICTURES.reshape(30, -1).astype(float)
    samples = select(table, Selection(derived=(("d", "x1*x2 - x3"),)))
    assert samples.x.tolist() == np.column_stack([x, x[:, 0] * x[:, 1] - x[:, 2]]).tolist()
    table = with_cells(table, [1], {"x1": "-300.5", "x2": ""})
    table = with_rows(without_rows(table, [0]), {"x3": np.array([0.25])}, "2")
    assert [table.columns[0].text(0), table.columns[1].text(0), table.columns[2].text(29)] == ["-300.5", "", "0.25"]
    assert table.picture == (5, 4)
