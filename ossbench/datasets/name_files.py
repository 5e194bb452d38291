"""Reads `dataset.names`, which has a line, a table row or an array value for each vector."""

from pathlib import Path

from ossbench.contract.errors import UserError
from ossbench.datasets.cells import is_parquet, opened_text
from ossbench.datasets.headers import PERHAPS_CLASS, is_metadata_header, matches
from ossbench.datasets.names import is_image
from ossbench.datasets.table import first_rows, read_table
from ossbench.datasets.vector_arrays import as_column, opened_arrays
from ossbench.datasets.vector_names import Metadata


def _is_known_header(cell: str) -> bool:
    return is_metadata_header(cell) or matches(PERHAPS_CLASS, cell)


def _is_table(path: Path) -> bool:
    """Return whether the file is a table. In a plain list, spaces and commas belong to names."""
    if is_parquet(path):
        return True
    with opened_text(path) as file:
        if not (first := file.readline().strip()).startswith('"') and first.count('"') % 2:
            return False
    head = first_rows(path)
    marked = path.suffix.lower() in (".csv", ".tsv") and any(c in first for c in '\t,;"')
    if marked and any(_is_known_header(cell) or not cell for cell in head[0].cells):
        return True
    return bool(head) and all(any(map(is_image, row.cells[:-1])) for row in head[1:] or head)


def read_name_file(path: Path, rows: int) -> Metadata:
    """Read the names of `rows` vectors, with any other columns of the file."""
    if path.suffix.lower() == ".npy":
        with opened_arrays(path) as arrays:
            if (names := as_column(arrays[""])) is None:
                raise UserError(f"{path} must hold one name for each vector.")
        return Metadata(path, [""], {0: names})
    if _is_table(path):
        columns = [column.tolist() for _, column in read_table(path).items()]
    else:
        with opened_text(path) as file:
            lines = filter(None, map(str.strip, file))
            columns = [[n[1:-1] if len(n) > 2 and n[0] == n[-1] == '"' else n for n in lines]]
    first = [cell for column in columns for cell in column[:1]]
    # A header that hides a missing name must not pass, nor a first name that hides a spare one.
    lone_header = len(first) == 1 and _is_known_header(first[0]) and columns[0].count(first[0]) == 1
    has_header = len(columns[0]) == rows + 1 and (
        any(map(_is_known_header, first)) or first[-1] == "0"
    )
    if has_header and len(first) == 1 and first[0] in columns[0][1:]:
        has_header = False
    if has_header or (lone_header and all(map(is_image, columns[0][1:]))):
        return Metadata(
            path, first, {position: column[1:] for position, column in enumerate(columns)}
        )
    return Metadata(path, [""] * len(columns), dict(enumerate(columns)))
