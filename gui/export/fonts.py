"""Finding fonts for a figure's text, and measuring it."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache

import matplotlib
import matplotlib.style
from matplotlib import font_manager
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.textpath import text_to_path

from separatrix.gui.export.plain import one_line

BASE_FONT = "DejaVu Sans"  # comes with matplotlib, and has Greek, subscripts and the mathematical signs
PREFERRED_FONTS = (
    "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB",
    "Heiti SC", "Heiti TC", "SimHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Noto Sans CJK JP",
    "Droid Sans Fallback", "Arial Unicode MS", "SimSun",
)  # fmt: skip
LINE_HEIGHT = 1.3
SMALL = 0.9  # the type of ticks, legends and notes, against that of labels
_WORDS = re.compile(r"[\u2e80-\u9fff] *|[^ \u2e80-\u9fff]+ *| +")  # Chinese may break after any character
_LOCK = threading.RLock()

# Searching for a character tries every font, and matplotlib would remark on each that has no normal weight.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)


@contextmanager
def typesetting(text: str = "") -> Iterator[None]:
    """matplotlib's settings are global, so one thread at a time has them, with the fonts that `text` needs."""
    with _LOCK, matplotlib.style.context("default"):
        families = _families(one_line(text))
        alone = families == (BASE_FONT,)
        matplotlib.rcParams.update(
            {
                "font.family": list(families),
                "text.parse_math": False,
                "text.hinting": "no_hinting",  # so that text is as wide as it was measured, at any resolution
                "mathtext.fontset": "cm",
                # A reader may lack the other fonts, so their text goes as outlines.
                "svg.fonttype": "none" if alone else "path",
                "svg.hashsalt": "separatrix",
                # Type 42 holds only TrueType outlines, and many Chinese fonts have PostScript ones.
                "pdf.fonttype": 42 if alone else 3,
            }
        )
        yield


def printable(text: str) -> str:
    """One line that the fonts of `typesetting` can print. Codes tell names apart where empty boxes would not."""
    text = one_line(text)
    if text.isascii():
        return text
    missing = frozenset(text)
    for family in matplotlib.rcParams["font.family"]:
        missing = _lacking(family, missing)
    return text.translate({ord(each): f"[U+{ord(each):04X}]" for each in missing})


@dataclass(frozen=True)
class Type:
    """Text of one size, in points, in the fonts of `typesetting`."""

    size: float

    @property
    def line(self) -> float:
        return LINE_HEIGHT * self.size

    def times(self, factor: float) -> "Type":
        return Type(self.size * factor)

    def width(self, *texts: str) -> float:
        lines = (line for text in texts for line in text.split("\n"))
        families = tuple(matplotlib.rcParams["font.family"])
        return self.size * max((_width(printable(line), families) for line in lines), default=0.0)

    def height(self, *texts: str) -> float:
        return self.line * max((len(text.splitlines()) for text in texts), default=0)

    def folded(self, text: str, room: float, most: int = 3) -> str:
        """Up to `most` lines that fit the room, ending in … if that is not all of the text."""
        text = printable(text[:2000])
        if self.width(text) <= room:
            return text
        lines = [""]
        for word in _WORDS.findall(text):
            for piece in [word] if self.width(word.rstrip()) <= room else word:
                if lines[-1] and self.width((lines[-1] + piece).rstrip()) > room:
                    if len(lines) == most:
                        return "\n".join(map(str.strip, lines))[:-2] + "…"
                    lines.append("")
                lines[-1] += piece
        return "\n".join(map(str.strip, lines))


@lru_cache(4096)
def _width(text: str, families: tuple[str, ...]) -> float:
    font = FontProperties(family=list(families), size=10)
    return float(text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]) / 10 if text else 0.0


def _families(text: str) -> tuple[str, ...]:
    families, missing = [BASE_FONT], _lacking(BASE_FONT, frozenset(text))
    for name in _installed() if missing else ():
        if (left := _lacking(name, missing)) != missing:
            families.append(name)
            missing = left
        if not missing:
            break
    return tuple(families)


def _installed() -> Iterator[str]:
    def names() -> set[str]:
        # The Last Resort font covers everything, with boxes.
        upright = (each.name for each in fontManager.ttflist if each.style == "normal")
        return {name for name in upright if "lastresort" not in name.lower().replace(" ", "")}

    known = names()
    yield from (name for name in PREFERRED_FONTS if name in known)
    # matplotlib lists the fonts once in its life, and would never see one installed on our advice.
    for path in set(font_manager.findSystemFonts()) - {each.fname for each in fontManager.ttflist}:
        with suppress(OSError, RuntimeError, NotImplementedError):
            fontManager.addfont(path)
    yield from sorted(names(), key=lambda name: (name not in PREFERRED_FONTS, "Sans" not in name, name))


@lru_cache(1024)
def _lacking(family: str, characters: frozenset[str]) -> frozenset[str]:
    font = font_manager.get_font(fontManager.findfont(FontProperties(family=[family])))
    return frozenset(each for each in characters if not font.get_char_index(ord(each)))
