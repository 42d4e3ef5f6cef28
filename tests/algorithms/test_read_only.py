import runpy

import numba
import pytest

from separatrix.algorithms.numerics.compiling import compiled


@pytest.mark.parametrize("refusing", ["installed", "."], ids=["the install folder", "the user's cache too"])
def test_a_loop_is_compiled_where_its_cache_cannot_be_written(tmp_path, monkeypatch, read_only, refusing):
    (source := tmp_path / "installed" / "loop.py").parent.mkdir()
    source.write_text("def double(x):\n    return 2 * x\n", "utf-8")
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    monkeypatch.setattr("numba.misc.appdirs.AppDirs.user_cache_dir", str(tmp_path / "user"))
    read_only(tmp_path / refusing)
    double = compiled(runpy.run_path(str(source))["double"])
    assert (double.run((21,), small=False), double.ready) == (42, True)
    assert bool(list(tmp_path.rglob("*.nbi"))) == (refusing == "installed")
