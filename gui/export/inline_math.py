"""A formula that someone typed, as a picture to set among words."""

import io
import math
import re
from dataclasses import dataclass
from functools import lru_cache

from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

LONGEST = 400  # characters
WIDEST, TALLEST = 60, 12  # in ems
POINTS = 12
# Usual LaTeX that matplotlib knows by another name.
SPELLED = {
    r"\le": r"\leq",
    r"\ge": r"\geq",
    r"\lVert": r"\Vert",
    r"\rVert": r"\Vert",
    r"\lvert": r"\vert",
    r"\rvert": r"\vert",
    r"\tfrac": r"\frac",
    r"\bm": r"\boldsymbol",
}
COMMAND = re.compile(r"\\[A-Za-z]+")


@dataclass(frozen=True)
class Typeset:
    png: bytes
    width: int  # in pixels of the page
    height: int


def spelled(latex: str) -> str:
    return COMMAND.sub(lambda found: SPELLED.get(found[0], found[0]), latex)


def unreadable(latex: str) -> UserError:
    return UserError(
        tr("The formula {formula} cannot be drawn. Check its commands and braces.", formula=_shortened(latex))
    )


def _shortened(latex: str) -> str:
    return f"${latex}$" if len(latex) < 60 else f"${latex[:57]}…$"


def measured(latex: str) -> tuple[float, float, float]:
    """Its width, and its reach above and below the baseline, in ems."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.mathtext import MathTextParser

    from separatrix.gui.export.fonts import typesetting

    shown = _shortened(latex)
    too_large = UserError(tr("The formula {formula} is too large. Split it up.", formula=shown))
    if len(latex) > LONGEST:
        raise too_large
    if any(each >= "\u2e80" for each in latex):
        raise UserError(
            tr(
                "The formula {formula} has letters that its font lacks. Put words outside it.",
                formula=_shortened(latex),
            )
        )
    try:
        with typesetting():
            box = MathTextParser("path").parse(f"${spelled(latex)}$", 72, FontProperties(size=POINTS))
    except Exception as error:  # mostly a ValueError, but odd input reaches the parser's own faults
        raise unreadable(latex) from error
    if not (0 <= box.width <= WIDEST * POINTS and box.height <= TALLEST * POINTS):
        raise too_large
    return box.width / POINTS, (box.height - box.depth) / POINTS, box.depth / POINTS


@lru_cache(512)
def typeset(latex: str, pixels: float, colour: str, sharpness: float, middle: float) -> Typeset:
    """In type of so many `pixels`. The picture's middle is `middle` pixels above the baseline, so that it aligns."""
    from matplotlib.figure import Figure

    from separatrix.gui.export.fonts import typesetting

    across, above, below = (pixels * each for each in measured(latex))
    width, height = math.ceil(across) + 2, 2 * math.ceil(max(above - middle, below + middle, 1))
    file, per_inch = io.BytesIO(), pixels * 72 / POINTS
    with typesetting():
        canvas = Figure((width / per_inch, height / per_inch))
        text = f"${spelled(latex)}$"
        canvas.text(1 / width, 0.5 - middle / height, text, size=POINTS, color=colour, parse_math=True)
        canvas.savefig(file, format="png", dpi=per_inch * sharpness, transparent=True)
    return Typeset(file.getvalue(), width, height)
