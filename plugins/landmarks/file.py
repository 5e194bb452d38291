import re
from pathlib import Path

import numpy as np

from ossbench import Dataset, Floats, NameIndex, Stateless, UserError, read_rows


def _number(cell: str) -> float | None:
    """NaN stands for a point that was not found."""
    try:
        return None if np.isinf(value := float(cell)) else value
    except ValueError:
        return None


def _check_header(path: Path, titles: list[str]) -> None:
    """Some tools write all x and then all y, which would read as other points."""
    axes = "".join("".join(re.findall(r"^[xy](?![a-z])|[xy]$", t.lower())[:1]) for t in titles)
    if len(axes) == len(titles) >= 10 and axes != "xy" * (len(axes) // 2):
        raise UserError(
            f"{path} must have x and then y for each point, not {', '.join(titles[:3])}."
        )


class FileLandmarks(Stateless):
    """Points from a table: an image's name, then x y of each of its 5, 7 or 68 points."""

    outside_data = "label-free"

    def __init__(self, path: Path) -> None:
        self.path = path

    def _read(self) -> dict[str, list[float]]:
        table: dict[str, list[float]] = {}
        size = 0
        for line, (name, *cells) in read_rows(Path(self.path)):
            values = [value for value in map(_number, cells) if value is not None]
            if not table and sum(_number(c.replace(",", ".")) is not None for c in cells) < 4:
                _check_header(self.path, cells)
                continue
            if len(values) != len(cells) or len(cells) not in ((size,) if size else (10, 14, 136)):
                raise UserError(
                    f"{self.path}, line {line}: expected an image's name and "
                    f"{size or '10, 14 or 136'} numbers with decimal points."
                )
            if table.setdefault(name, values) != values:
                raise UserError(f"{self.path}, line {line}: '{name}' already has other points.")
            size = len(values)
        return table

    def locate(self, dataset: Dataset) -> Floats:
        """Points for every image of the dataset; NaN for one that the file lacks."""
        table = self._read()
        index = NameIndex(dataset.names)
        found = {row: xy for name, xy in table.items() if (row := index.find(name)) is not None}
        if not found:
            raise UserError(f"{self.path} has no points for any image, such as {dataset.names[0]}.")
        listed = np.array(list(found.values()), np.float32).reshape(len(found), -1, 2)
        points = np.full((len(dataset), *listed.shape[1:]), np.nan, np.float32)
        points[list(found)] = listed
        return points
