"""Turns a plot into the bytes of a file."""

import io
import re
import warnings

from matplotlib import rc_context
from matplotlib.figure import Figure

from ossbench.contract.notes import note

_FONT_WARNING = re.compile(r"Glyph \d+ .* missing from|Matplotlib currently does not support")
_MISSING_GLYPHS = (
    "The plots' font lacks some characters of the names, and shows boxes for them. The tables are "
    "not affected. To show them, add a font that has them to font.family in your matplotlibrc."
)


def rendered(figure: Figure, kind: str = "png") -> bytes:
    """Return a plot as a file of this kind. Characters that the font lacks give one note."""
    content = io.BytesIO()
    with (
        warnings.catch_warnings(record=True, action="always") as caught,
        rc_context({"pdf.fonttype": 42}),  # Publishers refuse the default, Type 3.
    ):
        figure.savefig(content, format=kind)
    others = [warning for warning in caught if not _FONT_WARNING.match(str(warning.message))]
    for warning in others:
        warnings.warn_explicit(warning.message, warning.category, warning.filename, warning.lineno)
    if len(others) < len(caught):
        note(_MISSING_GLYPHS)
    return content.getvalue()
