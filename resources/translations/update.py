"""Bring the translations up to date with the sources: python -m resources.translations.update

Fill in what it lists, in the .ts file or with pyside6-linguist, and run it again.
"""

import subprocess
import sysconfig
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from resources import FOLDER

SOURCES = [FOLDER.parent / name for name in ("main.py", "algorithms", "data", "gui")]
CATALOGUE = FOLDER / "translations" / "separatrix_zh_CN.ts"


def lessons_as_code() -> str:
    """lupdate cannot read TOML. White space is folded as it is when a lesson is opened."""
    paths = sorted((FOLDER / "lessons").rglob("*.toml"))
    lessons = [tomllib.loads(path.read_text("utf-8"))["lesson"] for path in paths]
    texts = [
        " ".join(lesson[key].split()) for lesson in lessons for key in ("title", "text", "credit") if key in lesson
    ]
    return "".join(f"tr({text!r})\n" for text in texts)


def run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts")) / tool, "-silent", *arguments], check=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        lessons = Path(folder) / "lessons.py"
        lessons.write_text(lessons_as_code(), "utf-8")
        options = "-extensions", "py", "-locations", "none", "-no-obsolete"
        run("pyside6-lupdate", *options, *SOURCES, lessons, "-ts", CATALOGUE)
    run("pyside6-lrelease", CATALOGUE)
    for message in ElementTree.parse(CATALOGUE).iter("message"):
        if not message.findtext("translation"):
            print("Untranslated:", message.findtext("source"))


if __name__ == "__main__":
    main()
