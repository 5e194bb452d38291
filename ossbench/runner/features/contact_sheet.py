"""One picture of what a run's descriptor was given."""

import io

import numpy as np
import PIL.Image
import PIL.ImageDraw

from ossbench.runner.context import Context

_COLUMNS, _ROWS, _CELL, _CAPTION, _GAP = 10, 5, 120, 14, 6
_MOST_MISSING = 2 * _COLUMNS


def _rows_to_show(run: Context, rows: list[int]) -> list[int]:
    """Some of the images without a face, then a sample of the others."""
    shuffled = np.random.default_rng(run.seed).permutation(rows).tolist()
    missing = [row for row in shuffled if row in run.faces.missing][:_MOST_MISSING]
    found = [row for row in shuffled if row not in run.faces.missing]
    return sorted(missing) + sorted(found[: _COLUMNS * _ROWS - len(missing)])


def contact_sheet(run: Context) -> bytes:
    """A PNG file. Images without a face come first, on red."""
    assert run.faces.described is not None
    reader, rows = run.faces.described
    shown = _rows_to_show(run, rows.tolist())
    width, height = _CELL + _GAP, _CELL + _CAPTION + _GAP
    sheet = PIL.Image.new("RGB", (_COLUMNS * width, -(-len(shown) // _COLUMNS) * height), "white")
    for place, row in enumerate(shown):
        missing = row in run.faces.missing
        cell = PIL.Image.new("RGB", (width - 2, height - 2), "#b3261e" if missing else "#eeeeee")
        image = PIL.Image.fromarray(reader.read(row)[0])
        scale = _CELL / max(image.size)
        image = image.resize((max(round(image.width * scale), 1), max(round(image.height * scale), 1)))
        cell.paste(image, ((cell.width - image.width) // 2, 2 + (_CELL - image.height) // 2))
        draw, name = PIL.ImageDraw.Draw(cell), str(run.names[row]).replace("\n", " ")[-40:]
        while draw.textlength(name) > _CELL:
            name = name[1:]
        draw.text((2, _CELL + 3), name, "white" if missing else "black")
        sheet.paste(cell, (place % _COLUMNS * width + 1, place // _COLUMNS * height + 1))
    sheet.save(content := io.BytesIO(), "png", compress_level=1)
    return content.getvalue()
