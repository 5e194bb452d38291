"""The one table of header names and their meanings. docs/data.md shows it to users."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ossbench.contract.errors import UserError

# A column as a user chooses it: by its header, or by its number from 1.
ColumnChoice = str | int

_NAMES = {
    "item": "path file_path image_path img_path file image img name",
    "class": "class label person identity subject individual speaker species pid",
    "camera": "camera cam",
    "session": "session video media track tracklet encounter",
    "role": "role split subset partition",
    "vector": "vector embedding feature feat encoding descriptor",
    "truth": "same is_same label match is_match target genuine truth ground_truth y_true actual",
    "opposite": "different is_different",
    "score": "score similarity sim cosine llr",
    "distance": "distance dist dissimilarity euclidean l2",
    "fold": "fold",
}
HEADERS = {meaning: tuple(names.split()) for meaning, names in _NAMES.items()}
_IDENTIFIERS = ("item", "class", "camera", "session", "fold")  # These may end in "id" or "name".

# The headers of a pair's two items: one of these pairs, alone or with a header of an item.
SIDES = (
    ("left", "right"),
    ("first", "second"),
    ("1", "2"),
    ("a", "b"),
    ("x", "y"),
    ("reference", "probe"),
    ("gallery", "probe"),
    ("gallery", "query"),
    ("enroll", "test"),
)

# The values of a column of roles, which are also the names of folders that give roles.
ROLES = {
    "train": ("train", "training", "base", "bounding_box_train"),
    "val": ("val", "valid", "validation", "dev"),
    "test": ("test", "testing", "novel"),
    "query": ("query", "queries", "probe", "probes"),
    "gallery": ("gallery", "support", "bounding_box_test"),
}


@lru_cache(2**12)
def header_key(header: str) -> str:
    """Normalise a header, so that "Image path", "image_path" and "imagePath" are equal."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", header).casefold())


def _spellings(meaning: str) -> list[str]:
    endings = ["", "s", "es"]
    if meaning in _IDENTIFIERS:
        endings += ["name", "names", "id", "ids"]
    return [header_key(name) + ending for ending in endings for name in HEADERS[meaning]]


_SPELLINGS = {meaning: _spellings(meaning) for meaning in HEADERS}
_SIDE_KEYS = [
    (f"{before}{left}{after}", f"{before}{right}{after}")
    for item in ("", "p", "template", *_SPELLINGS["item"])
    for before, after in ((item, ""), ("", item))
    for left, right in SIDES
    if item or len(left) > 1
]
_KNOWN = {key for keys in (*_SPELLINGS.values(), *_SIDE_KEYS) for key in keys}
_ROLE_OF = {
    header_key(name) + ending: role
    for role, names in ROLES.items()
    for name in names
    for ending in ("", "set", "data", "images")
}


def is_known(header: str) -> bool:
    """Return whether the table of header names has this one."""
    return header_key(header) in _KNOWN


def means(header: str, *meanings: str) -> bool:
    """Return whether the header has one of these meanings, which are keys of `HEADERS`."""
    return any(header_key(header) in _SPELLINGS[meaning] for meaning in meanings)


def columns_meaning(headers: Sequence[str], *meanings: str) -> list[int]:
    """Return the positions of the headers with one of these meanings, in the table's order."""
    keys = [key for meaning in meanings for key in _SPELLINGS[meaning]]
    found = [position for position, header in enumerate(headers) if header_key(header) in keys]
    return sorted(found, key=lambda position: keys.index(header_key(headers[position])))


def paired_columns(headers: Sequence[str]) -> list[tuple[int, int]]:
    """Return the positions of each two headers that name the two items of a pair."""
    position = {header_key(header): i for i, header in enumerate(headers)}
    found = ((position[a], position[b]) for a, b in _SIDE_KEYS if {a, b} <= position.keys())
    return list(dict.fromkeys(found))


def role_named(text: str) -> str | None:
    """Return the role that a cell or a folder's name stands for, or None.

    Parameters
    ----------
    text : str
        A name such as "Training" or "probes".

    Returns
    -------
    {"train", "val", "test", "query", "gallery"} or None
    """
    return _ROLE_OF.get(header_key(text))


def find_column(choice: ColumnChoice, headers: Sequence[str], option: str) -> int | None:
    """Return the position, from 0, of the column that the user chose with `option`, or None."""
    text = str(choice).strip()
    for key in (str, header_key):  # An exact match comes first.
        positions = [i for i, header in enumerate(headers) if header and key(header) == key(text)]
        if len(positions) > 1:
            raise UserError(f"{option}: several columns are called '{text}'. Give a number.")
        if positions:
            return positions[0]
    return int(text) - 1 if text.isdecimal() and 1 <= int(text) <= len(headers) else None


def column_position(choice: ColumnChoice, headers: Sequence[str], option: str) -> int:
    """Return the position of the column that the user chose, and refuse one that is not there."""
    if (position := find_column(choice, headers, option)) is None:
        everything = describe_columns(range(len(headers)), headers) or "no columns"
        raise UserError(f"{option}: there is no column '{choice}' among {everything}.")
    return position


def as_choice(position: int, headers: Sequence[str]) -> str:
    """Return the text that chooses a column on a command line, where no quotes must be needed."""
    key = header_key(headers[position])
    usable = key and key.isascii() and list(map(header_key, headers)).count(key) == 1
    return re.sub(r"\W+", "_", headers[position]).strip("_") if usable else str(position + 1)


def describe_columns(positions: Iterable[int], headers: Sequence[str]) -> str:
    """List columns for a message, by header or else by number, and shorten a long list."""
    names = [f"'{headers[i]}'" if headers[i] else f"column {i + 1}" for i in positions]
    return ", ".join(names if len(names) <= 8 else [*names[:4], "...", *names[-2:]])


def listed_choices(choices: Iterable[tuple[str, str]]) -> str:
    """Lay out options to paste, each with what it would give, for the end of a message."""
    rows = list(choices)
    width = max(len(option) for option, _ in rows)
    return "".join(f"\n  {option:<{width}}  {outcome}" for option, outcome in rows)
