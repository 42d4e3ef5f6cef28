"""A lesson's text as HTML, for the window and for the web page. Every picture is inside it."""

import base64
import html
from collections.abc import Mapping
from dataclasses import dataclass

from separatrix.gui.export.inline_math import typeset
from separatrix.gui.export.markup import Items, Math, Passage, Words, formulas_in
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job

JOINER = "&#8288;"  # keeps a full stop on the line of its formula
FORMULA_SCALE = 1.15  # the formulas' font has smaller letters than the text's


@dataclass(frozen=True)
class Look:
    pixels: float
    colour: str
    alert: str
    sharpness: float
    middle: float  # the height above the baseline, in ems, at which the reader centres a picture


def typeset_html(passage: Passage, look: Look) -> Job[str]:
    """A formula that cannot be drawn stays as it was typed, and a sentence at the end says why."""
    pictures, problems = {}, []
    for latex in dict.fromkeys(formula.latex for formula in formulas_in(passage)):
        yield None
        try:
            made = typeset(latex, look.pixels * FORMULA_SCALE, look.colour, look.sharpness, look.pixels * look.middle)
        except UserError as problem:
            problems.append(f'<p style="margin: 4px 0 0; color: {look.alert}">{html.escape(str(problem))}</p>')
        else:
            pictures[latex] = (
                f'<img class="formula" alt="{html.escape(latex)}" '
                f'src="data:image/png;base64,{base64.b64encode(made.png).decode()}" '
                f'width="{made.width}" height="{made.height}" style="vertical-align: middle">{JOINER}'
            )
    return as_html(passage, pictures) + "".join(problems)


def as_html(passage: Passage, pictures: Mapping[str, str]) -> str:
    return "".join(_block(block, pictures, f"margin: {4 if place else 0}px 0 0") for place, block in enumerate(passage))


def _block(block: Words | Items, pictures: Mapping[str, str], margin: str) -> str:
    if isinstance(block, Items):
        items = "".join(f"<li>{as_html(item, pictures)}</li>" for item in block.items)
        tag, start = ("ul", "") if block.start is None else ("ol", f' start="{block.start}"')
        return f'<{tag}{start} style="{margin}">{items}</{tag}>'
    spans = (
        pictures.get(span.latex) or html.escape(f"${span.latex}$") if isinstance(span, Math) else html.escape(span)
        for span in block.spans
    )
    centred = ' align="center"' if block.alone else ""
    return f'<p{centred} style="{margin}">{"".join(spans)}</p>'
