"""Which runs were tested on the same items: those whose names and truth agree."""

import hashlib
from collections.abc import Sequence

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.datasets.names import EXTENSIONS
from ossbench.measures.scores import AllPairScores, Scores, SearchScores


def _plain(name: str) -> str:
    """Without the extension, and without a folder that the file's own name repeats, as LFW's do."""
    name = name.replace("\\", "/")
    folder, _, stem = (
        name.rpartition(".")[0] if name.lower().endswith(EXTENSIONS) else name
    ).rpartition("/")
    repeated = not folder or stem.startswith(f"{folder.rpartition('/')[2]}_")
    return stem if repeated else f"{folder}/{stem}"


def name_codes(names: Array) -> Array:
    digests = (hashlib.sha256(_plain(n).encode(errors="replace")).digest()[:8] for n in names)
    return np.frombuffer(b"".join(digests), np.uint64)


def _truth(scores: Scores) -> list[Array]:
    if isinstance(scores, SearchScores):
        gallery = [] if scores.gallery is None else [name_codes(scores.gallery)]
        return [
            name_codes(scores.probes),
            np.array([len(h) for h in scores.hits], np.int64),
            *gallery,
        ]
    if not scores.named:  # Nothing shows that another run's rows are the same comparisons.
        return [scores.scores, scores.same]
    if isinstance(scores, AllPairScores):
        codes = name_codes(scores.names)
        return [codes, codes[scores.pairs[scores.same]]]
    used, codes = np.zeros(len(scores.names), bool), np.zeros(len(scores.names), np.uint64)
    used[scores.pairs] = True
    codes[used] = name_codes(scores.names[used])
    return [codes[scores.pairs], scores.same]


def items_fingerprint(splits: Sequence[Scores]) -> str:
    digest = hashlib.sha256()
    for scores in splits:
        for values in _truth(scores):
            digest.update(repr(values.shape).encode())
            digest.update(np.ascontiguousarray(values).data)
    return digest.hexdigest()[:32]
