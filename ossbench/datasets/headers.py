"""What the header of a column usually means. Each pattern matches a header's `header_key`."""

import re
from collections.abc import Iterable, Sequence

from ossbench.contract.errors import UserError

# A column as a user chooses it: by its header, or by its number from 1.
ColumnChoice = str | int

_IMAGE = "(image|img|file|path|filename|filepath|fname|photo|picture|face|sample|frame|crop)s?"
_PERSON = "(label|class|person|identity|subject|individual|target|category|species|speaker)s?"

NAME = re.compile(f"({_IMAGE}|names?|keys?|rel|relative|full)+(id)?")
CLASS = re.compile(f"(true|gt)?({_PERSON})+(names?|ids?|idx|index|number|no|encoded)?|pids?")
# These name the class only where nothing else does.
PERHAPS_CLASS = re.compile("y|ids?|names?|who")
ROW_NUMBER = re.compile(r"unnamed\d*|index(level\d)?|idx|row(id|no|number|names?)?|no|nr|level\d")
VECTOR = re.compile("(face)?(vec(tor)?|emb(edding)?|feat(ure)?|encoding|descriptor|x|data)s?")
_DETAIL = re.compile(
    r"(fold|split|cam(era)?|template|media|video|track|session|group|cluster)(id)?|age|gender|sex"
    r"|(det(ection)?|face|quality)?(score|conf(idence)?|prob(ability)?|quality)|yaw|pitch|roll"
    r"|(b?box|landmark|kps)[a-z]*\d*|time(stamp)?|date|year|u?id"
)


def header_key(header: str) -> str:
    """Normalise a header, so that "Image path", "image_path" and "imagePath" are equal."""
    return re.sub(r"[\W_]", "", header.casefold())


def matches(pattern: re.Pattern[str], header: str) -> bool:
    """Return whether the normalised header matches the pattern as a whole."""
    return pattern.fullmatch(header_key(header)) is not None


def is_metadata_header(header: str) -> bool:
    """Return whether the header belongs to metadata, such as a name or a class, not a feature."""
    known = any(matches(pattern, header) for pattern in (NAME, CLASS, ROW_NUMBER, _DETAIL))
    return known or re.search(r"[\W_](id|ID|Id)$|[a-z]I[dD]$", header) is not None


def column_position(choice: ColumnChoice, headers: Sequence[str], option: str) -> int:
    """Return the position, from 0, of the column that the user chose with `option`."""
    text = str(choice).strip()
    for key in (str, header_key):  # An exact match comes first.
        positions = [i for i, header in enumerate(headers) if header and key(header) == key(text)]
        if len(positions) > 1:
            raise UserError(f"{option}: several columns are called '{text}'. Give a number.")
        if positions:
            return positions[0]
    if text.isdecimal() and 1 <= int(text) <= len(headers):
        return int(text) - 1
    everything = describe_columns(range(len(headers)), headers)
    raise UserError(f"{option}: there is no column '{text}' among {everything}.")


def describe_columns(positions: Iterable[int], headers: Sequence[str]) -> str:
    """List columns for a message, by header or else by number, and shorten a long list."""
    names = [f"'{headers[i]}'" if headers[i] else f"column {i + 1}" for i in positions]
    return ", ".join(names if len(names) <= 8 else [*names[:4], "...", *names[-2:]])
