"""Which files are pictures, and the class that the place or the name of each gives it."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from separatrix.data.reading.limits import check_file_count

_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tif", ".tiff", ".webp", ".pbm", ".pgm", ".ppm", ".pnm")
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP", re.DOTALL)
_BITMAP = re.compile(rb"[01]{5,}[\r\n][01\r\n]*")
_SPLIT = re.compile(r"(train(ing)?|test(ing)?|val(id(ation)?)?)[-_ ]?(set|data|digits|images)?|训练集?|测试集?", re.I)


def is_bitmap(path: Path) -> bool:
    """Text that draws a picture in lines of 0 and 1."""
    return bool(_BITMAP.fullmatch(_start(path)))


def is_picture(path: Path) -> bool:
    return path.is_file() and (
        path.suffix.lower() in _SUFFIXES or bool(_SIGNATURE.match(_start(path))) or is_bitmap(path)
    )


def files_in(path: Path) -> Iterator[Path]:
    """The file itself, or all that a folder shows at any depth, with 2 before 10."""
    if not path.is_dir():
        yield path
        return
    seen, count = set(), 0
    for folder, folders, names in os.walk(path, onerror=_raise, followlinks=True):
        seen.add(Path(folder).resolve())
        folders[:] = [name for name in _shown(folders) if Path(folder, name).resolve() not in seen]
        check_file_count(count := count + len(names) + 1)
        yield from (Path(folder, name) for name in _shown(names))


def folder_classes(pictures: Sequence[Path]) -> list[str] | None:
    """None unless the folders tell the pictures apart. Those such as “train” and “test” name no class."""
    folders = [Path(os.path.normpath(path.absolute())).parent for path in pictures]
    names = [(folder.parent if _SPLIT.fullmatch(folder.name) else folder).name for folder in folders]
    return names if len(set(names)) > 1 else None


def name_class(picture: Path) -> str:
    """7 for 7_12.txt, and cat for cat.3.jpg or cat3.jpg."""
    stem = picture.stem if picture.suffix.lower() in (*_SUFFIXES, ".txt") else picture.name
    start, *rest = re.split(r"(?<=.)[-_. (]", stem)
    return start if rest else start.rstrip("0123456789") or start


def _shown(names: list[str]) -> list[str]:
    shown = (name for name in names if not name.startswith(".") and name not in ("__MACOSX", "Thumbs.db"))
    return sorted(shown, key=lambda name: (re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name), name))


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1024)


def _raise(error: OSError) -> None:
    raise error
