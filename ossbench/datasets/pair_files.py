"""Readers for the text formats of pair lists. They know names, not datasets."""

from collections.abc import Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from ossbench.contract.errors import UserError
from ossbench.contract.limits import LIMITS, check_limit
from ossbench.datasets.cells import Row, check_list_file, read_rows
from ossbench.datasets.text import compact, whole_number
from ossbench.storage.spreadsheet import unguard

_TRUTH = dict.fromkeys(("1", "1.0", "true", "yes", "same", "y", "t"), True) | dict.fromkeys(
    ("0", "0.0", "-1", "false", "no", "different", "n", "f"), False
)
_COLUMNS = ("left", "right", "same")
_FORMATS = (
    "A pair list is a table with the header left,right,same; or has LFW's lines, 'name i j' and "
    "'name1 i name2 j'; or has CALFW's two lines of 'file label' a pair."
)
_MOST_UNMARKED_FOLDS = 20


class ListedPair(NamedTuple):
    left: str
    right: str
    same: bool
    fold: str | None
    line: int


def read_pair_file(path: Path) -> list[ListedPair]:
    _check_length(path)
    rows = list(read_rows(path))
    for place, row in enumerate(islice(rows, 20)):
        if set(_COLUMNS) <= {cell.casefold() for cell in row.cells}:
            pairs = _table(path, row, rows[place + 1 :])
            break
    else:
        rows = [Row(row.line, compact(row)) for row in rows]
        files = sum(len(row.cells) == 2 and whole_number(row.cells[0]) is None for row in rows)
        pairs = _calfw(path, rows) if 2 * files > len(rows) else _lfw(path, rows)
    if not pairs:
        raise UserError(f"{path} has no pairs. {_FORMATS}")
    check_limit("pairs in a list", len(pairs), path)
    return pairs


def _check_length(path: Path) -> None:
    """Refuse an overlong list by its line count, long before parsing it would end."""
    check_list_file(path)
    if path.stat().st_size < LIMITS["pairs in a list"]:
        return
    with path.open("rb") as file:
        head = file.read(2**16)
        lines = head.count(b"\n") + sum(
            block.count(b"\n") for block in iter(lambda: file.read(2**24), b"")
        )
    two_lines_a_pair = all(len(r.cells) == 2 for r in islice(read_rows(path), 20, 40))
    check_limit("pairs in a list", lines // (1 + two_lines_a_pair) - 20, path)


def _unreadable(path: Path, row: Row) -> UserError:
    return UserError(f"{path}, line {row.line}: '{' '.join(row.cells)}' is not a pair. {_FORMATS}")


def _table(path: Path, header: Row, rows: Sequence[Row]) -> list[ListedPair]:
    titles = [cell.casefold() for cell in header.cells]
    wanted = [*_COLUMNS, "fold"] if "fold" in titles else list(_COLUMNS)
    for title in wanted:
        if titles.count(title) > 1:
            raise UserError(f"{path} has two columns called '{title}'. Rename one.")
    pairs = []
    for line, cells in rows:
        if cells == header.cells:  # Lists that were joined repeat their header.
            continue
        values = dict(zip(titles, cells, strict=False))
        for title in wanted:
            if not values.get(title):
                raise UserError(f"{path}, line {line}: the column '{title}' is empty.")
        same = _TRUTH.get(values["same"].casefold())
        if same is None:
            raise UserError(
                f"{path}, line {line}: 'same' is '{values['same']}'. Write 1 or 0, true or false."
            )
        fold = values.get("fold")
        if fold and whole_number(fold) is not None:
            fold = str(whole_number(fold))
        left, right = unguard(values["left"]), unguard(values["right"])
        pairs.append(ListedPair(left, right, same, fold and fold.casefold(), line))
    return pairs


def _without_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """Drop the leading rows that hold no number, and so cannot be a damaged pair."""
    for place, row in enumerate(rows):
        if any(whole_number(cell) is not None for cell in row.cells):
            return rows[place:]
    return []


def _lfw_pair(row: Row) -> ListedPair | None:
    match row.cells:
        case [first, i, j]:
            second = first
        case [first, i, second, j]:
            pass
        case _:
            return None
    if whole_number(i) is None or whole_number(j) is None:
        return None
    left, right = (f"{n}/{n}_{whole_number(k):04d}" for n, k in ((first, i), (second, j)))
    return ListedPair(left, right, first == second, None, row.line)


def _lfw(path: Path, rows: Sequence[Row]) -> list[ListedPair]:
    counts: list[int] = []
    for place, row in enumerate(islice(rows, 20)):
        numbers = [n for n in map(whole_number, row.cells) if n is not None]
        if len(numbers) == len(row.cells) <= 2:
            counts, rows = numbers, rows[place + 1 :]
        if counts or _lfw_pair(row):
            break
    pairs = []
    for row in _without_titles(rows):
        pair = _lfw_pair(row)
        if pair is None:
            raise _unreadable(path, row)
        pairs.append(pair)
    if not counts:
        return _folds_from_order(pairs)

    folds, size = (counts[0] if len(counts) == 2 else 1), 2 * counts[-1]
    if folds * size != len(pairs):
        raise UserError(
            f"{path}: the header promises {folds * size} pairs, but there are {len(pairs)}. "
            "Correct or remove the header."
        )
    return [pair._replace(fold=str(i // size + 1)) for i, pair in enumerate(pairs)]


def _folds_from_order(pairs: list[ListedPair]) -> list[ListedPair]:
    """With no header, a fold starts wherever matched pairs follow mismatched ones."""
    folds = [1]
    for before, pair in pairwise(pairs):
        folds.append(folds[-1] + (pair.same and not before.same))
    if not pairs or not pairs[0].same or pairs[-1].same or folds[-1] > _MOST_UNMARKED_FOLDS:
        return pairs
    return [pair._replace(fold=str(fold)) for pair, fold in zip(pairs, folds, strict=True)]


def _calfw(path: Path, rows: Sequence[Row]) -> list[ListedPair]:
    rows = _without_titles(rows)
    for row in rows:
        if len(row.cells) != 2 or whole_number(row.cells[1]) is None:
            raise _unreadable(path, row)
    if len(rows) % 2:
        raise UserError(f"{path} has {len(rows)} lines of 'file label', but a pair takes two.")
    halves: dict[bool, list[ListedPair]] = {True: [], False: []}
    for first, second in zip(rows[::2], rows[1::2], strict=True):
        same = bool(whole_number(first.cells[1]))
        if same != bool(whole_number(second.cells[1])):
            raise UserError(
                f"{path}, lines {first.line} and {second.line}: one image of the pair is marked "
                "matched and the other is not. A line may be missing above."
            )
        halves[same].append(ListedPair(first.cells[0], second.cells[0], same, None, first.line))
    folds = min(10, *map(len, halves.values()))
    return [
        pair._replace(fold=str(i * folds // len(half) + 1))
        for half in halves.values()
        for i, pair in enumerate(half)
    ]
