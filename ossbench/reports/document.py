"""A report as Markdown and as one self-contained HTML page."""

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import PIL.Image
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from matplotlib import rc_context
from matplotlib.figure import Figure

from ossbench.contract.arrays import Image
from ossbench.reports.table import Table, markdown_text
from ossbench.storage.atomic import write_bytes, write_text


@dataclass(frozen=True)
class Card:
    """A few lines about a pair or a probe, with its images where they are at hand."""

    lines: Sequence[str]
    images: Sequence[Image] = ()


@dataclass(frozen=True)
class Section:
    """A part of a report: paragraphs, then a table, plots by their file name, and cards."""

    title: str
    text: Sequence[str] = ()
    table: Table | None = None
    figures: dict[str, Figure] = field(default_factory=dict)
    cards: Sequence[Card] = ()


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
    folder: Path, stem: str, title: str, sections: Sequence[Section], formats: Sequence[str] = ()
) -> None:
    """Write a report as HTML and Markdown, and each plot as PNG and in the further `formats`."""
    folder.mkdir(parents=True, exist_ok=True)
    pictures = {}
    for name, figure in (item for section in sections for item in section.figures.items()):
        with rc_context({"pdf.fonttype": 42}):  # Publishers refuse the default, Type 3.
            for kind in ("png", *formats):
                content = io.BytesIO()
                figure.savefig(content, format=kind)
                write_bytes(folder / f"{name}.{kind}", content.getvalue())
        pictures[name] = _data_uri((folder / f"{name}.png").read_bytes(), "png")
    page = _template("page.html.jinja").render(
        title=title, sections=sections, pictures=pictures, thumbnail=_thumbnail
    )
    write_text(folder / f"{stem}.html", page)
    write_text(folder / f"{stem}.md", _markdown(title, sections))
