"""The warnings or notes of several runs, each said once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping


def names_by_remark(remarks: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """Turn each run's remarks, by the run's name, into the names that have each remark."""
    names = defaultdict(list)
    for name, texts in remarks.items():
        for text in dict.fromkeys(texts):
            names[text].append(name)
    return dict(names)


def attributed(remarks: Mapping[str, Iterable[str]]) -> list[str]:
    """Return each remark after the names that have it, or alone if all of them do."""
    return [
        text if len(names) == len(remarks) else f"{'; '.join(names)}: {text}"
        for text, names in names_by_remark(remarks).items()
    ]
