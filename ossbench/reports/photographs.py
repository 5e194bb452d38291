"""The image files behind a result's names, for a page."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import PIL.Image

from ossbench.contract.arrays import Image
from ossbench.contract.errors import UserError
from ossbench.datasets.images import read_image
from ossbench.measures.result import Result


def _small(file: Path) -> Image:
    picture = PIL.Image.fromarray(read_image(file, colour=True))
    picture.thumbnail((110, 110))
    return np.asarray(picture)


def photographs(result: Result, names: Sequence[str], wanted: bool) -> list[Image]:
    """Return thumbnails of the named images, or none unless all are `wanted` and readable."""
    if wanted and (folder := result.dataset["image_folder"]):
        with suppress(UserError):  # The files may have moved, or be on another machine.
            return [_small(Path(folder, name)) for name in names]
    return []
