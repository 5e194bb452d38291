"""Recognises the images and the people that a model's stages were fitted on, by short hashes."""

import hashlib

import numpy as np

from ossbench.contract.arrays import Array, Bools, Ints
from ossbench.protocols.transfer import personal_name
from ossbench.runner.features.source import Features


def _hashes(features: Features, rows: Ints) -> Array:
    """Return two hashes for each row: of its content, and of its person's name if it has one."""
    hashes = np.repeat(features.digests.of(rows).view(np.uint64)[:, :1], 2, axis=1)
    for index, row in enumerate(rows.tolist()):
        if name := personal_name(features.dataset.labels[row]):
            digest = hashlib.sha256(name.encode(errors="replace")).digest()
            hashes[index, 1] = int.from_bytes(digest[:8], "little")
    return hashes


def training_hashes(features: Features, rows: Ints) -> Array:
    """Return what a model keeps in order to recognise these rows and their people."""
    return np.unique(_hashes(features, rows))


def seen_rows(features: Features, hashes: Array) -> Bools:
    """Return whether each row, or another one of its class, is known from the training."""
    y = features.dataset.y
    seen = np.isin(_hashes(features, np.arange(len(y))), hashes).any(axis=1)
    return np.asarray(seen | np.isin(y, y[seen & (y >= 0)]))
