"""CSV in which users' text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Sequence

# The apostrophe is guarded too, so that `unguard` can undo `guard` exactly.
_ACTIVE = ("=", "+", "-", "@", "\t", "\r", "'")


def guard(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_ACTIVE) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_ACTIVE) else cell


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(guard, row) for row in (header, *rows))
    return text.getvalue()
