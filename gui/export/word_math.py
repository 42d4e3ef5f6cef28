"""A formula as an equation that Word can edit."""

import html
import re
from typing import Any

from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from math_ml2omml import latex_to_omml

from separatrix.gui.export.inline_math import measured, spelled, unreadable

# Marked as plain text, or LibreOffice takes them for operators that lack an operand, or sets them in italics.
LITERAL = ("*", "|", "min", "max")
# The converter drops wide spaces, and does not know \arg.
SPELLED = {r"\quad": "\\text{\u2003}", r"\arg": "\\text{arg\u00a0}"}
WORDS = re.compile(r"\\text\s*\{[^}]*")  # the converter copies them into its XML as they are
RAISED_BRACKET = re.compile(r"(?<!\\left)\(([^()]*)\)(?=\^)")  # the power is of the whole, not of the last bracket


def typed_equation(latex: str, display: bool) -> Any:
    """It refuses what the window could not draw."""
    measured(latex)
    escaped = WORDS.sub(lambda found: html.escape(found[0], quote=False), spelled(latex))
    try:
        return equation(f"${escaped} $", display)
    except Exception as error:  # the converters have many kinds, with no common base
        raise unreadable(latex) from error


def equation(mathtext: str, display: bool = True) -> Any:
    latex = RAISED_BRACKET.sub(r"{\\left(\1\\right)}", mathtext.strip("$"))
    for command, spelling in SPELLED.items():
        latex = latex.replace(command, spelling)
    root = parse_xml(f"<root {nsdecls('m')}>{latex_to_omml(latex, display=display)}</root>")
    for hat in [each for each in root.iter(qn("m:limUpp")) if _text(each.find(qn("m:lim"))) == "^"]:
        hat.tag = qn("m:acc")  # whose usual mark is the hat
        hat.remove(hat.find(qn("m:lim")))
    for sum_ in root.iter(qn("m:nary")):
        for limit in "sub", "sup":
            if not _text(sum_.find(qn(f"m:{limit}"))):  # it would show as an empty box
                sum_.find(qn("m:naryPr")).append(OxmlElement(f"m:{limit}Hide", {qn("m:val"): "1"}))
    signs = [run for power in root.iter(qn("m:sup")) if _text(power) in ("+", "−") for run in power.iter(qn("m:r"))]
    for run in [*signs, *(run for run in root.iter(qn("m:r")) if _text(run) in LITERAL)]:
        run.find(qn("m:rPr"))[:] = [OxmlElement("m:nor")]
    return root[0]


def _text(element: Any) -> str:
    return "".join(element.itertext())
