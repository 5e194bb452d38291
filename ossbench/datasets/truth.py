"""How the ground truth of a pair is spelled."""

from pathlib import Path

import pandas as pd

from ossbench.contract.errors import UserError
from ossbench.datasets.headers import header_key
from ossbench.datasets.numbers import number

_NUMBERS: dict[float | None, bool] = {1: True, 0: False, -1: False}
_BOOLEANS = dict.fromkeys(("true", "yes", "y", "t"), True)
_BOOLEANS |= dict.fromkeys(("false", "no", "n", "f"), False)
_MATCHED = ("same", "match", "matched", "mated", "genuine", "client", "target", "positive", "pos")
_MISMATCHED = ("different", "diff", "impostor", "imposter", "negative", "neg")
_WORDS = dict.fromkeys(_MATCHED, True) | dict.fromkeys(_MISMATCHED, False)
_WORDS |= {
    prefix + word: False for prefix in ("no", "not", "non", "mis", "un") for word in _MATCHED
}


def is_label_word(cell: str) -> bool:
    """Return whether a cell says by itself that a pair is matched or mismatched."""
    return header_key(cell) in _WORDS


def parse_label(cell: str) -> bool | None:
    """Return True for a cell that means matched, False for mismatched, and otherwise None."""
    key = header_key(cell)
    return _WORDS.get(key, _BOOLEANS.get(key, _NUMBERS.get(number(cell))))


def parse_labels(path: Path, column: pd.Series, opposite: bool = False, fix: str = "") -> pd.Series:
    """Parse a column of labels as booleans. With `opposite`, 1 and true mean mismatched."""
    meaning = {}
    for cell in column.unique():
        if (matched := parse_label(cell)) is None:
            raise UserError(
                f"{path}, line {(column == cell).idxmax()}: the label is '{cell[:100]}'. Write 1 "
                f"or 0, true or false.{fix}"
            )
        meaning[cell] = not matched if opposite and not is_label_word(cell) else matched
    return column.map(meaning).astype(bool)
