import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from separatrix.main import main
from separatrix.resources import VERSION
from separatrix.resources.packaging.installer import build_installer, removals
from separatrix.resources.packaging.launcher import desktop_entry
from separatrix.resources.system import ONE_BLAS_THREAD

ROOT = Path(__file__).parents[1]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="concerns the Linux desktop")


def python(*arguments, **variables):
    """Run in a new process with no display, and with none of the settings under test."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM", *ONE_BLAS_THREAD)
    environment = {name: value for name, value in os.environ.items() if name not in unset} | variables
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, encoding="locale", timeout=60
    )


def assert_names_packages(result, cause):
    first, apt, dnf = result.stderr.splitlines()
    assert result.returncode == 2
    assert cause in first
    assert {"apt", "libegl1", "libxcb-cursor0"} <= set(apt.split())
    assert {"dnf", "libglvnd-egl", "xcb-util-cursor"} <= set(dnf.split())


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Separatrix {VERSION}\n"


@pytest.mark.parametrize(("variables", "threads"), [({}, "1 1"), ({"OPENBLAS_NUM_THREADS": "3"}, "3 1")])
def test_blas_threads_are_settled_before_numpy_loads(variables, threads):
    code = """
import os, sys, main
def watch(event, arguments):
    if event == "import" and arguments[0] == "numpy":
        print(os.environ.get("OPENBLAS_NUM_THREADS"), os.environ.get("VECLIB_MAXIMUM_THREADS"), flush=True)
        os._exit(0)
sys.addaudithook(watch)
main.main(["inspect", "resources/datasets/iris.csv"])
"""
    assert python("-c", code, **variables).stdout.strip() == threads


def test_a_reader_that_leaves_early_causes_no_traceback():
    command = [sys.executable, "main.py", "inspect", str(next((ROOT / "resources" / "datasets").glob("iris*")))]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_command_works_without_a_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["inspect", str(ROOT / "resources" / "datasets" / "iris.csv")]) == 0


@linux_only
def test_install_launcher(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["install-launcher"]) == 0
    lines = (tmp_path / "applications" / "separatrix.desktop").read_text("utf-8").splitlines()
    assert f'Exec="{sys.executable}" "{ROOT.resolve() / "main.py"}" %F' in lines
    icon = tmp_path / "icons" / "hicolor" / "scalable" / "apps" / "separatrix.svg"
    assert icon.read_bytes() == (ROOT / "resources" / "icons" / "separatrix.svg").read_bytes()


@pytest.mark.skipif(not shutil.which("update-mime-database"), reason="needs a Linux desktop's tools")
def test_the_launcher_tells_the_desktop_of_experiment_files(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["install-launcher"]) == 0
    assert "50:application/x-separatrix:*.separatrix" in (tmp_path / "mime" / "globs2").read_text("utf-8").splitlines()
    assert "MimeType=application/x-separatrix;" in (tmp_path / "applications" / "separatrix.desktop").read_text("utf-8")


@linux_only
def test_a_launcher_that_cannot_be_written_is_one_line(tmp_path, monkeypatch, command):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    assert command("install-launcher").startswith(f"Cannot write {tmp_path}")


def test_the_launchers_command_is_quoted():
    entry = desktop_entry(['/模式 识别/100%/$a"b\\c'])
    assert r'Exec="/模式 识别/100%%/\\$a\\"b\\\\c" %F' in entry.splitlines()


@linux_only
def test_an_unloadable_library_names_the_packages(tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    assert_names_packages(python("main.py", LD_LIBRARY_PATH=str(tmp_path)), "libEGL.so.1")


@linux_only
def test_an_unloadable_platform_plugin_names_the_packages(tmp_path):
    (tmp_path / "libxcb-cursor.so.0").touch()
    assert_names_packages(python("main.py", LD_LIBRARY_PATH=str(tmp_path)), "platform plugin did not load")


@linux_only
def test_no_display_names_the_packages():
    # Where the xcb plugin's own libraries are absent, as on a bare server, that is found first.
    assert_names_packages(python("main.py"), "its window")


@linux_only
def test_qts_messages_are_let_through_after_a_good_start():
    code = """
import main
from PySide6.QtCore import qWarning
from PySide6.QtWidgets import QApplication
from separatrix.gui.desktop import explain_failed_start
explain_failed_start()
application = QApplication([])
qWarning("early")
application.processEvents()
qWarning("late")
"""
    result = python("-c", code, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stderr.split()[-2:]) == (0, ["early", "late"])


def test_the_self_check_passes():
    result = python("main.py", "self-check", QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout[:17]) == (0, "The window opened")


def test_the_uninstaller_names_each_file_and_then_its_folder(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "a$b.dll").touch()
    assert removals(tmp_path).splitlines() == [r'Delete "$INSTDIR\inner\a$$b.dll"', r'RMDir "$INSTDIR\inner"']


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("makensis"), reason="needs Debian's NSIS")
def test_the_installer_compiles_without_a_warning(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "separatrix.exe").touch()
    build_installer(tmp_path / "app", tmp_path / "made.exe")
    assert (tmp_path / "made.exe").read_bytes().startswith(b"MZ")


def test_the_app_leaves_out_nothing_that_the_source_imports():
    recipe = (ROOT / "resources" / "packaging" / "separatrix.spec").read_text("utf-8")
    left_out = re.findall(r'"(.+?)"', re.search(r"UNUSED_MODULES = \[(.+?)\]", recipe, re.DOTALL)[1])
    imported = set()
    for path in (path for package in ("algorithms", "data", "gui") for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                parent = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{parent}{alias.name}." for alias in node.names}
    assert "scipy.stats" in left_out
    assert "scipy.io." in imported
    assert [name for name in imported for module in left_out if name.startswith(f"{module}.")] == []
