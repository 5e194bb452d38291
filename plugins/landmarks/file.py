import re
from pathlib import Path

import numpy as np

from ossbench import Dataset, Floats, NameIndex, Stateless, UserError, read_rows


def _number(cell: str) -> float | None:
    """Parse a coordinate, or return None if it is not one. NaN marks a missing point."""
    try:
        value = float(cell)
    except ValueError:
        return None
    return None if np.isinf(value) else value


def _axis(column: str) -> str:
    """Return "x" or "y" for a column name such as x_1 or nose_y, and otherwise ""."""
    match = re.search(r"^[xy](?![a-z])|[xy]$", column.lower())
    return match[0] if match else ""


def _check_header(path: Path, header: list[str]) -> None:
    """Refuse a header that lists all x before all y, which would be read as other points."""
    axes = "".join(map(_axis, header))
    if len(axes) == len(header) >= 10 and axes != "xy" * (len(axes) // 2):
        raise UserError(
            f"{path} must have x and then y for each point, not {', '.join(header[:3])}."
        )


class FileLandmarks(Stateless):
    """Read landmarks from a table with one line for each image.

    Parameters
    ----------
    path : path
        The table. Each line has an image's name, then x and y for each of its 5, 7 or 68 points. A
        header is optional.
    """

    outside_data = "label-free"

    def __init__(self, path: Path) -> None:
        self.path = path

    def _read(self) -> dict[str, list[float]]:
        table: dict[str, list[float]] = {}
        size = 0
        for line, (name, *cells) in read_rows(Path(self.path)):
            values = [value for value in map(_number, cells) if value is not None]
            # Decimal commas count here, so that such a line is refused and not taken for a header.
            if not table and sum(_number(cell.replace(",", ".")) is not None for cell in cells) < 4:
                _check_header(self.path, cells)
                continue
            allowed_sizes = (size,) if size else (10, 14, 136)
            if len(values) != len(cells) or len(cells) not in allowed_sizes:
                raise UserError(
                    f"{self.path}, line {line}: expected an image's name and "
                    f"{size or '10, 14 or 136'} numbers with decimal points."
                )
            if table.setdefault(name, values) != values:
                raise UserError(f"{self.path}, line {line}: '{name}' already has other points.")
            size = len(values)
        return table

    def locate(self, dataset: Dataset) -> Floats:
        """Return the points of every image of the dataset, with NaN where the file has none."""
        table = self._read()
        index = NameIndex(dataset.names)
        found = {row: xy for name, xy in table.items() if (row := index.find(name)) is not None}
        if not found:
            raise UserError(f"{self.path} has no points for any image, such as {dataset.names[0]}.")
        listed = np.array(list(found.values()), np.float32).reshape(len(found), -1, 2)
        points = np.full((len(dataset), *listed.shape[1:]), np.nan, np.float32)
        points[list(found)] = listed
        return points
