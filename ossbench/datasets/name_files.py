"""The file of `dataset.names`: a line, a table's row or an array's value for each vector."""

from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.datasets.cells import is_parquet, opened_text
from ossbench.datasets.names import is_image
from ossbench.datasets.table import head_of, read_table
from ossbench.datasets.titles import PERHAPS_CLASS, is_about_the_row, says
from ossbench.datasets.vector_arrays import as_column, opened_arrays
from ossbench.datasets.vector_names import Beside


def _is_title(cell: str) -> bool:
    return is_about_the_row(cell) or says(PERHAPS_CLASS, cell)


def _is_table(path: Path) -> bool:
    """In a plain list, spaces and commas are part of the names."""
    if is_parquet(path):
        return True
    with opened_text(path) as file:
        if not (first := file.readline().strip()).startswith('"') and first.count('"') % 2:
            return False
    head = head_of(path)
    marked = path.suffix.lower() in (".csv", ".tsv") and any(c in first for c in '\t,;"')
    if marked and any(_is_title(cell) or not cell for cell in head[0].cells):
        return True
    return bool(head) and all(any(map(is_image, row.cells[:-1])) for row in head[1:] or head)


def read_name_file(path: Path, rows: int) -> Beside:
    if path.suffix.lower() == ".npy":
        with opened_arrays(path) as arrays:
            if (names := as_column(arrays[""])) is None:
                raise UserError(f"{path} must hold one name for each vector.")
        return Beside(path, [""], {0: names})
    if _is_table(path):
        columns = [column.tolist() for _, column in read_table(path).items()]
    else:
        with opened_text(path) as file:
            lines = filter(None, map(str.strip, file))
            columns = [[n[1:-1] if len(n) > 2 and n[0] == n[-1] == '"' else n for n in lines]]
    first = [cell for column in columns for cell in column[:1]]
    # A header that hides a missing name must not pass, nor a first name that hides a spare one.
    plain_title = len(first) == 1 and _is_title(first[0]) and columns[0].count(first[0]) == 1
    titled = len(columns[0]) == rows + 1 and (any(map(_is_title, first)) or first[-1] == "0")
    if titled and len(first) == 1 and first[0] in columns[0][1:]:
        titled = False
    if titled or (plain_title and all(map(is_image, columns[0][1:]))):
        return Beside(path, first, {place: column[1:] for place, column in enumerate(columns)})
    return Beside(path, [""] * len(columns), dict(enumerate(columns)))
