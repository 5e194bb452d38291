"""What the title of a column usually means. Each pattern matches a title's `title_key`."""

import re
from collections.abc import Iterable, Sequence

from ossbench.contract.errors import UserError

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


def title_key(title: str) -> str:
    """What "Image path", "image_path" and "imagePath" have in common."""
    return re.sub(r"[\W_]", "", title.casefold())


def says(pattern: re.Pattern[str], title: str) -> bool:
    return pattern.fullmatch(title_key(title)) is not None


def is_about_the_row(title: str) -> bool:
    """Whether the column tells whose or which row it is, and not what the image looks like."""
    known = any(says(pattern, title) for pattern in (NAME, CLASS, ROW_NUMBER, _DETAIL))
    return known or re.search(r"[\W_](id|ID|Id)$|[a-z]I[dD]$", title) is not None


def place_of(choice: ColumnChoice, titles: Sequence[str], option: str) -> int:
    """The column that the user chose, by its title or else by its number, counted from 1."""
    text = str(choice).strip()
    for same in (str, title_key):
        places = [i for i, title in enumerate(titles) if title and same(title) == same(text)]
        if len(places) > 1:
            raise UserError(f"{option}: several columns are called '{text}'. Give a number.")
        if places:
            return places[0]
    if text.isdecimal() and 1 <= int(text) <= len(titles):
        return int(text) - 1
    everything = shown(range(len(titles)), titles)
    raise UserError(f"{option}: there is no column '{text}' among {everything}.")


def shown(places: Iterable[int], titles: Sequence[str]) -> str:
    """Columns as a message names them."""
    names = [f"'{titles[i]}'" if titles[i] else f"column {i + 1}" for i in places]
    return ", ".join(names if len(names) <= 8 else [*names[:4], "...", *names[-2:]])
