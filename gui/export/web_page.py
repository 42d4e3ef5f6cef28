"""The report as one HTML page that needs no other file."""

import base64
import html
import io
from collections.abc import Sequence

from separatrix.gui.export.document import (
    FORMULA_DPI,
    Answer,
    Block,
    Document,
    Formula,
    Heading,
    Listing,
    Paragraph,
    Picture,
    Prose,
    Table,
)
from separatrix.gui.export.markup_html import Look, typeset_html
from separatrix.gui.export.plain import one_line
from separatrix.gui.export.wording import sentences
from separatrix.gui.figures.styles import Style
from separatrix.resources.jobs import Job
from separatrix.resources.translation import tr

STYLE_SHEET = """
body { max-width: 46rem; margin: 3rem auto; padding: 0 1.2rem; color: #1f2733; background: #fff;
  font: 16px/1.5 system-ui, "Segoe UI", "Noto Sans", sans-serif; overflow-wrap: break-word; }
h1 { font-size: 2rem; line-height: 1.2; }
h2 { margin-top: 2.6rem; padding-bottom: .25rem; border-bottom: 1px solid #d5dae2; }
h3 { margin: 2.2rem 0 .4rem; font-size: 1.2rem; }
h4 { margin: 1.8rem 0 .4rem; font-size: 1.05rem; }
h2, h3, h4, caption { break-after: avoid; }
dl { display: grid; grid-template-columns: 10.5rem minmax(0, 1fr); gap: .2rem 1rem; }
dt { color: #566172; }
dd { margin: 0; }
figure { margin: 1.8rem 0; break-inside: avoid; overflow-x: auto; }
img { display: block; max-width: 100%; margin: .8rem auto; }
figure img { width: 100%; }
figcaption { margin: .5rem 0; font-size: .9rem; text-align: center; }
table { margin: 0 auto; border-collapse: collapse; border-block: 2px solid; font-size: .88rem; }
th, td { padding: .25rem .55rem; text-align: left; vertical-align: top; overflow-wrap: normal;
  word-break: keep-all; }
th { border-bottom: 1px solid; font-weight: 600; vertical-align: bottom; }
img.formula { display: inline; margin: 0; object-fit: contain; }
.answer { margin: .5rem 0 1.2rem 2.5rem; padding-left: .8rem; border-left: 3px solid #d5dae2; white-space: pre-wrap; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
"""
LOOK = Look(16, "#1f2733", "#b3261e", sharpness=3, middle=0.26)


def web_page(document: Document, style: Style) -> Job[bytes]:
    title, parts = _text(document.title), [f"<p>{_text(document.author)}</p>"] if document.author else []
    for done, block in enumerate(document.blocks, 1):
        parts.append((yield from _block(document, block, style)))
        yield done / len(document.blocks)
    language = tr("en-GB")  # the tag of the language that this is translated into
    viewport = '<meta name="viewport" content="width=device-width, initial-scale=1">'
    head = f'<html lang="{language}">\n<meta charset="utf-8">\n{viewport}'
    lines = ["<!DOCTYPE html>", head, f"<title>{title}</title>", f"<style>{STYLE_SHEET}</style>", f"<h1>{title}</h1>"]
    return "\n".join([*lines, *parts, ""]).encode()


def _block(document: Document, block: Block, style: Style) -> Job[str]:
    match block:
        case Prose(passage):
            return (yield from typeset_html(passage, LOOK))
        case Answer(lines):
            return '<p class="answer">' + "\n".join(_text(line.expandtabs(4)) for line in lines) + "</p>"
        case Heading(level=level):
            return f"<h{level + 1}>{_text(document.numbered(block))}</h{level + 1}>"
        case Paragraph(text):
            return f"<p>{_text(text)}</p>"
        case Listing(lines):
            return (
                "<dl>" + "".join(f"<dt>{_text(label)}</dt><dd>{_text(value)}</dd>" for label, value in lines) + "</dl>"
            )
        case Formula():
            from PIL import Image

            png = block.png()
            width = round(Image.open(io.BytesIO(png)).width * 112 / FORMULA_DPI)
            words = _text(block.words)
            return f'<p>{words}</p><img src="{_address(png, "png")}" width="{width}" alt="{words}">'
        case Picture():
            image = f'<img src="{_address(block.drawn(style, "svg"), "svg+xml")}" alt="{_text(block.caption)}">'
            return f"<figure>{image}{_caption(document.label(block), block.caption)}</figure>"
        case Table():
            table = block.printed()
            head, body = _row(table.header, table.numeric, "th"), (_row(row, table.numeric, "td") for row in table.rows)
            caption = _caption(document.label(block), sentences(block.caption, table.remark))
            return f"<figure>{caption}<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table></figure>"


def _row(texts: Sequence[str], numeric: Sequence[bool], tag: str) -> str:
    openings = (f'<{tag} class="number">' if each else f"<{tag}>" for each in numeric)
    cells = (f"{opening}{_text(text)}</{tag}>" for opening, text in zip(openings, texts, strict=True))
    return f"<tr>{''.join(cells)}</tr>\n"


def _caption(label: str, text: str) -> str:
    return f"<figcaption><strong>{_text(label)}</strong>{_text(text)}</figcaption>"


def _address(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _text(text: str) -> str:
    return html.escape(one_line(text))
