"""Keeping users' text plain in formats that give characters a meaning."""

import re
import unicodedata

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|[+-]", re.IGNORECASE | re.ASCII)
_MARKDOWN = re.compile(r"[\\`*_\[\]|$~#@:]")

_LATEX_TEXT = {
    **{character: "\\" + character for character in "&%$#_{}"},
    # Braced, since after a row's \\ they would be read as its options.
    **{character: "{" + character + "}" for character in "[]*`"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "\u00a0": "~",
    "\u202f": r"\,",
    "\u2009": r"\,",
    "…": r"\dots{}",
    "–": r"\textendash{}",
    "—": r"\textemdash{}",
}
_LATEX_MATH = {
    "−": "-", "·": r"\cdot", "×": r"\times", "±": r"\pm", "‖": r"\|", "≤": r"\leq", "≥": r"\geq", "≠": r"\neq",
    "≈": r"\approx", "←": r"\leftarrow", "→": r"\rightarrow", "∞": r"\infty", "√": r"\surd", "∑": r"\Sigma",
    "∇": r"\nabla", "∂": r"\partial", "∈": r"\in", "∝": r"\propto", "′": "{}'", "✓": r"\surd", "✗": r"\times",
    "½": r"\frac{1}{2}", "⁺": "{}^{+}", "ς": r"\varsigma", "λ": r"\lambda", "Λ": r"\Lambda", "ο": "o",
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)),
}  # fmt: skip
_LATEX_ACCENTS = {"\u0302": r"\^", "\u0303": r"\~", "\u0304": r"\="}


def one_line(text: str) -> str:
    """Without line breaks, and the control characters that XML refuses."""
    return _CONTROLS.sub(" ", text)


def for_spreadsheet(text: str) -> str:
    """An apostrophe goes before what a spreadsheet would run as a formula. Names such as −1 or + need none."""
    runs = text.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return "'" + text if runs else text


def for_markdown(text: str) -> str:
    escaped = _MARKDOWN.sub(r"\\\g<0>", one_line(text))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def for_latex(text: str) -> str:
    """Needs no package. Letters that pdflatex lacks, such as Chinese, are left for XeLaTeX."""
    pieces: list[str] = []
    for character in one_line(text):
        if character in _LATEX_ACCENTS and pieces:
            pieces[-1] = f"{_LATEX_ACCENTS[character]}{{{pieces[-1]}}}"
        elif math := _latex_math(character):
            pieces.append(f"${{{math}}}$")
        else:
            pieces.append(_LATEX_TEXT.get(character, character))
    return re.sub("-(?=-)", "-{}", "".join(pieces))


def _latex_math(character: str) -> str:
    if character in _LATEX_MATH or character.isascii():
        return _LATEX_MATH.get(character, "")
    kind = unicodedata.decomposition(character).partition(" ")[0]
    if kind in ("<sub>", "<super>"):
        base = unicodedata.normalize("NFKC", character)
        return f"{{}}{'_' if kind == '<sub>' else '^'}{{{_latex_math(base) or base}}}"
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, "")):
        return "\\" + (greek[2].lower() if greek[1] == "SMALL" else greek[2].capitalize())
    return ""
