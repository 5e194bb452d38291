"""A report as Markdown and as one self-contained HTML page."""

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import PIL.Image
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from matplotlib.figure import Figure

from ossbench.contract.arrays import Image
from ossbench.reports.rendering import rendered
from ossbench.reports.table import Table, markdown_text
from ossbench.storage.atomic import write_bytes, write_text
from ossbench.storage.redaction import Redactor

_FEWEST_IN_CONTENTS = 4


@dataclass(frozen=True)
class Card:
    """A few lines about a pair or a probe, with its images where they are at hand.

    With `marks`, the images are a ranked list, and each is the "query", or "right" or "wrong".
    """

    lines: Sequence[str]
    images: Sequence[Image] = ()
    marks: Sequence[str] = ()


@dataclass(frozen=True)
class Section:
    """A part of a report: paragraphs, a table with its footnotes, plots by file name, and cards.

    A "summary" or a "warning" goes before the list of contents, and a warning stands out.
    """

    title: str
    text: Sequence[str] = ()
    table: Table | None = None
    figures: dict[str, Figure] = field(default_factory=dict)
    cards: Sequence[Card] = ()
    footnotes: Sequence[str] = ()
    kind: Literal["summary", "warning", "body"] = "body"


def _redacted(section: Section, redactor: Redactor) -> Section:
    table = section.table
    return replace(
        section,
        title=redactor.text(section.title),
        text=redactor.data(list(section.text)),
        table=table and Table(redactor.data(table.header), redactor.data(table.rows)),
        cards=[replace(card, lines=redactor.data(list(card.lines))) for card in section.cards],
        footnotes=redactor.data(list(section.footnotes)),
    )


def _data_uri(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _thumbnail(image: Image) -> str:
    small = PIL.Image.fromarray(image)
    small.thumbnail((110, 110))
    content = io.BytesIO()
    small.save(content, "JPEG")
    return _data_uri(content.getvalue(), "jpeg")


def _markdown(title: str, sections: Sequence[Section]) -> str:
    blocks = [f"# {markdown_text(title)}"]
    for section in sections:
        blocks += [f"## {markdown_text(section.title)}", *map(markdown_text, section.text)]
        if section.table:
            blocks.append(section.table.markdown().rstrip())
        blocks += map(markdown_text, section.footnotes)
        if section.cards:
            cards = (f"- {markdown_text('; '.join(card.lines))}" for card in section.cards)
            blocks.append("\n".join(cards))
        blocks += [f"![{name}]({name}.png)" for name in section.figures]
    return "\n\n".join(blocks) + "\n"


def _template(name: str) -> Template:
    loader = PackageLoader("ossbench.reports", ".")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined).get_template(name)


def html_table(table: Table, notes: Sequence[str]) -> str:
    """Return a table and its notes as HTML, for a notebook."""
    return _template("table.html.jinja").render(table=table, notes=notes)


def write_document(
    folder: Path,
    stem: str,
    title: str,
    sections: Sequence[Section],
    redactor: Redactor,
    formats: Sequence[str] = (),
) -> None:
    """Write a report as HTML and Markdown, and each plot as PNG and in the further `formats`.

    Reports are made to be passed on, so all their text goes through the `redactor`.
    """
    folder.mkdir(parents=True, exist_ok=True)
    sections = [_redacted(section, redactor) for section in sections]
    pictures = {}
    for name, figure in (item for section in sections for item in section.figures.items()):
        files = {kind: rendered(figure, kind) for kind in ("png", *formats)}
        for kind, content in files.items():
            write_bytes(folder / f"{name}.{kind}", content)
        pictures[name] = _data_uri(files["png"], "png")
    body = [index for index, section in enumerate(sections) if section.kind == "body"]
    page = _template("page.html.jinja").render(
        title=title,
        sections=sections,
        contents=body if len(body) >= _FEWEST_IN_CONTENTS else [],
        pictures=pictures,
        thumbnail=_thumbnail,
    )
    write_text(folder / f"{stem}.html", page)
    write_text(folder / f"{stem}.md", _markdown(title, sections))
