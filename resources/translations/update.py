"""Bring the translations up to date with the sources: python -m resources.translations.update

Fill in what it lists, in the .ts file or with pyside6-linguist, and run it again.
"""

import ast
import subprocess
import sysconfig
import tomllib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

FOLDER = Path(__file__).parents[1]  # of this checkout, and never of an installed copy
SOURCES = [FOLDER.parent / name for name in ("main.py", "algorithms", "data", "gui")]
CATALOGUE = FOLDER / "translations" / "separatrix_zh_CN.ts"


def lesson_texts() -> Iterator[str]:
    """White space is folded as it is when a lesson is opened."""
    for path in sorted((FOLDER / "lessons").rglob("*.toml")):
        file = tomllib.loads(path.read_text("utf-8"))
        for part in file["lesson"], *file.get("questions", ()):
            yield from (" ".join(part[key].split()) for key in ("title", "text", "credit") if key in part)


def texts_within_f_strings() -> Iterator[str]:
    for path in sorted(path for source in SOURCES for path in source.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.FormattedValue(ast.Call(ast.Name("tr"), [ast.Constant(str(text))])):
                    yield text


def run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts")) / tool, "-silent", *arguments], check=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        unseen = Path(folder) / "unseen.py"  # lupdate reads neither TOML nor the inside of an f-string
        unseen.write_text("".join(f"tr({text!r})\n" for text in (*lesson_texts(), *texts_within_f_strings())), "utf-8")
        options = "-extensions", "py", "-locations", "none", "-no-obsolete"
        run("pyside6-lupdate", *options, *SOURCES, unseen, "-ts", CATALOGUE)
    run("pyside6-lrelease", CATALOGUE)
    for message in ElementTree.parse(CATALOGUE).iter("message"):
        if not message.findtext("translation"):
            print("Untranslated:", message.findtext("source"))


if __name__ == "__main__":
    main()
