from pathlib import Path

import numpy as np

from ossbench import Dataset, Floats, NameIndex, Stateless, UserError, read_rows


def _numbers(cells: list[str]) -> list[float] | None:
    try:
        return [float(cell) for cell in cells] or None
    except ValueError:
        return None


class FileLandmarks(Stateless):
    """Points from a table: an image's name, then x y of each of its 5, 7 or 68 points."""

    outside_data = "label-free"

    def __init__(self, path: Path) -> None:
        self.path = path

    def _read(self) -> dict[str, list[float]]:
        table: dict[str, list[float]] = {}
        size = 0
        for line, (name, *cells) in read_rows(Path(self.path)):
            values = _numbers(cells)
            if values is None and not table:
                continue  # A title or a header.
            if values is None or len(values) not in ((size,) if size else (10, 14, 136)):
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
