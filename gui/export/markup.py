"""A lesson's text as paragraphs, lists and formulas, which the window and both kinds of report draw.

It is Markdown with nothing else turned on, so a lesson cannot name a file or an address, and x*y*z stays as it is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from separatrix.gui.experiment.storage.lesson_file import folded
from separatrix.gui.export.plain import one_line
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.tree import SyntaxTreeNode

# Pandoc's rule, which leaves prices alone: no space just inside the signs, and no digit after the last.
FORMULA = re.compile(r"\$\$((?:\\.|[^$\\])+)\$\$|\$(?!\s)((?:\\.|[^$\\])+)(?<!\s)\$(?!\d)", re.DOTALL)
CHINESE_WRAP = re.compile(r"(?<=[\u2e80-\u9fff\uff00-\uffef])\n(?=[\u2e80-\u9fff\uff00-\uffef])")
MOST_FORMULAS = 200
DEEPEST = 40  # two for each level of a list


@dataclass(frozen=True)
class Math:
    latex: str


@dataclass(frozen=True)
class Words:
    """A paragraph."""

    spans: tuple[str | Math, ...]
    alone: bool = False  # a formula on a line of its own


@dataclass(frozen=True)
class Items:
    items: tuple["Passage", ...]
    start: int | None  # None for bullets


Passage = tuple[Words | Items, ...]


def translated(text: str) -> str:
    """The catalogue knows a built-in lesson's text without its line breaks."""
    key = folded(text)
    return text if tr(key) == key else tr(key)


def parse(text: str) -> Passage:
    from markdown_it.tree import SyntaxTreeNode

    counts = {"formulas": 0}
    passage = _passage(SyntaxTreeNode(_parser().parse(text, counts)))
    if counts["formulas"] > MOST_FORMULAS:
        return *passage, Words((tr("Only the first {count} formulas are drawn.", count=MOST_FORMULAS),))
    return passage


def formulas_in(passage: Passage) -> Iterator[Math]:
    for block in passage:
        if isinstance(block, Words):
            yield from (span for span in block.spans if isinstance(span, Math))
        else:
            for item in block.items:
                yield from formulas_in(item)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"maxNesting": DEEPEST}).enable(["list", "escape"])
    parser.inline.ruler.before("escape", "formula", _formula)
    return parser


def _formula(state: "StateInline", silent: bool) -> bool:
    """Only links ask a rule to be `silent`, and they are off."""
    if not (found := FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    state.env["formulas"] += 1
    if state.env["formulas"] > MOST_FORMULAS:
        state.pending += found[0]
    else:
        state.push("alone" if found[1] else "formula", "", 0).content = folded(found[1] or found[2])
    state.pos = found.end()
    return True


def _passage(parent: "SyntaxTreeNode") -> Passage:
    blocks: list[Words | Items] = []
    for node in parent.children:
        if node.type == "paragraph":
            blocks += _paragraphs(node.children[0])
        else:
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            blocks.append(Items(tuple(map(_passage, node.children)), start))
    return tuple(blocks)


def _paragraphs(inline: "SyntaxTreeNode") -> list[Words]:
    """A formula between double signs parts the paragraph."""
    parts: list[list[str | Math]] = [[]]
    alone = set()
    for node in inline.children:
        if node.type == "alone":
            alone.add(len(parts))
            parts += [[Math(one_line(node.content))], []]
        elif node.type == "formula":
            parts[-1].append(Math(one_line(node.content)))
        elif node.type == "hardbreak":
            parts.append([])
        elif parts[-1] or node.content.strip():
            words = re.sub(" +", " ", one_line(CHINESE_WRAP.sub("", node.content)))
            parts[-1].append(words if parts[-1] else words.lstrip())
    return [Words(tuple(spans), place in alone) for place, spans in enumerate(parts) if spans]
