"""What a result says of faces, with a picture of what the descriptor was given."""

import io
from dataclasses import replace

import numpy as np
import PIL.Image
import PIL.ImageDraw

from ossbench.contract.notes import note
from ossbench.measures.result import Result
from ossbench.runner.context import Context

_COLUMNS, _ROWS, _CELL, _CAPTION, _GAP = 10, 5, 120, 14, 6
_MOST_MISSING = 2 * _COLUMNS
_NEAR_CHANCE = 0.6  # AUC.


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
        image = image.resize(
            (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
        )
        cell.paste(image, ((cell.width - image.width) // 2, 2 + (_CELL - image.height) // 2))
        draw, name = PIL.ImageDraw.Draw(cell), str(run.names[row]).replace("\n", " ")[-40:]
        while draw.textlength(name) > _CELL:
            name = name[1:]
        draw.text((2, _CELL + 3), name, "white" if missing else "black")
        sheet.paste(cell, (place % _COLUMNS * width + 1, place // _COLUMNS * height + 1))
    sheet.save(content := io.BytesIO(), "png", compress_level=1)
    return content.getvalue()


def with_faces(run: Context, result: Result) -> Result:
    """The sheet holds photographs, so it is made only with a detector, or if something is amiss."""
    faces = run.faces
    unfound = not faces.framed and not run.dataset.synthetic
    lost = unfound and result.metrics.get("auc", 1) < _NEAR_CHANCE
    if faces.described is None or not (faces.framed or faces.missing or lost):
        return result
    with run.working():
        faces.note_missing("They are kept, and listed in no_face.csv.")
        faces.note_several()
        if lost:
            note(
                "The scores are near chance. faces.png shows what the descriptor saw; if these are "
                "photographs whose faces are not centred, add detector=dlib."
            )
        pictures = {"faces.png": contact_sheet(run)}
    return replace(result, no_face=faces.missing_by_name(), pictures=pictures)
