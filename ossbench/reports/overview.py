"""The sentences that say what a comparison tested, and what its verdicts mean."""

import re
from pathlib import PureWindowsPath

from ossbench.reports.leaderboard import LEVEL, Block, Leaderboard
from ossbench.reports.method_runs import MethodRuns, settings_of
from ossbench.reports.summaries import SPLIT_NOUNS, value_header
from ossbench.storage.redaction import is_absolute

_MOST_DATASETS = 3
_SIGNIFICANT = (
    f"A difference is significant if a paired test on the same items gives p < {LEVEL} after "
    "Holm's correction. If all methods were equally good, at most about 1 such comparison in "
    f"{round(1 / LEVEL)} would show a significant difference. A difference that is not significant "
    "may still be real: the data may be too little to show it."
)
_AGAINST_BEST = (
    "Each method is tested against the best one on the same items. Any might have been the best, "
    "so the correction counts all pairs of methods."
)
_AGAINST_BASELINE = "Each method is tested against the baseline. The correction counts these tests."


def _counted(count: int, plural: str) -> str:
    return f"{count:,} {plural.removesuffix('s') if count == 1 else plural}"


def _dataset(method: MethodRuns) -> str:
    """Name the dataset by its option, and by the last part of its first path."""
    settings = settings_of(method.first)
    if "dataset" not in settings:
        return "score files" if "scores" in settings else "a dataset given in Python"
    paths = [
        PureWindowsPath(value).name  # It splits at either kind of slash.
        for key, value in settings.items()
        if re.fullmatch(r"dataset\.\w+", key) and is_absolute(value)
    ]
    return f"dataset {settings['dataset']}" + (f" ({paths[0]})" if paths else "")


def _described(block: Block) -> str:
    first = block[0].first
    datasets = list(dict.fromkeys(method.first.marked(_dataset(method)) for method in block))
    if len(datasets) > _MOST_DATASETS:
        datasets = [f"{len(datasets)} versions of the same items"]
    text = f"{_counted(len(block), 'methods')} on {' and '.join(datasets)}"
    protocols = dict.fromkeys(settings_of(method.first).get("protocol") for method in block)
    if named := [protocol for protocol in protocols if protocol]:
        text += f", under protocol {' and '.join(named)}"
    sizes = [_counted(len(first.folds), SPLIT_NOUNS[first.splits["relation"]])]
    if images := first.dataset.get("images"):
        sizes.insert(0, _counted(images, "images"))
    name = block[0].ranked_by
    direction = "lower" if name in first.lower_is_better else "higher"
    return f"{text}: {', '.join(sizes)}. Ranked by {value_header(name)}; {direction} is better."


def what_was_tested(board: Leaderboard) -> list[str]:
    """Return a paragraph on the data and protocol of each block."""
    texts = [_described(block) for block in board.blocks]
    if len(texts) > 1:
        texts = [f"Test data {number}: {text}" for number, text in enumerate(texts, 1)]
    if len(categories := {method.first.category for method in board.methods}) == 1:
        texts += [f"Reporting category: {category}." for category in categories if category]
    return texts


def meaning_of_tests(board: Leaderboard) -> list[str]:
    """Return what the methods are tested against and what significant means, if any is tested."""
    against = _AGAINST_BASELINE if board.baselines else _AGAINST_BEST
    return [against, _SIGNIFICANT] if board.tests else []
