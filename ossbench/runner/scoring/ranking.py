"""Ranks the mates of a search's probes. As everywhere, a tie counts against the mate.

A rank needs no sort: it is one more than the number of other scores that reach the mate's. So the
mates are scored first, and the rest of the score matrix is then counted tile by tile.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from scipy.sparse import csr_array

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.progress import Bar
from ossbench.measures.ranking import MateRanks
from ossbench.protocols.shapes import Search
from ossbench.runner.engine import map_in_threads
from ossbench.runner.scoring.applied import tiles

_MOST_PASSES = 128  # Over a row, one for each mate. With more mates, sorting the row is quicker.

# From indices of the gallery and of the probes to their scores, with a row for each gallery item.
TileScores = Callable[[Ints, Ints], Floats]


class Tiling(NamedTuple):
    """How a search gets its scores: in tiles of about so many `gallery` items and `probes`."""

    scores_of: TileScores
    gallery: int
    probes: int
    commutes: bool = False

    def whole_rows(self, gallery: int, probes: Ints) -> Floats:
        """Return the scores of some probes with a whole gallery, with a row for each probe."""
        pieces = tiles(np.arange(gallery), self.gallery)
        return np.hstack([self.scores_of(piece, probes).T for piece in pieces])


class Ranked(NamedTuple):
    """For each probe: the candidate ranked `first`, the `best` score, and its mates' `ranks`."""

    first: Ints
    best: Floats
    ranks: MateRanks

    @classmethod
    def joined(cls, parts: Sequence["Ranked"]) -> "Ranked":
        """Put the probes of several rankings one after another."""
        if len(parts) == 1:
            return parts[0]
        first, best, ranks = zip(*parts, strict=True)
        return cls(np.concatenate(first), np.concatenate(best), MateRanks.joined(ranks))

    def split(self, sizes: Sequence[int]) -> Iterator["Ranked"]:
        """Yield the rankings of so many probes each, which undoes `joined`."""
        starts = np.cumsum([0, *sizes])
        places = np.append(0, self.ranks.counts.cumsum())[starts]
        for (start, stop), (low, high) in zip(
            pairwise(starts.tolist()), pairwise(places.tolist()), strict=True
        ):
            ranks = MateRanks(self.ranks.ranks[low:high], self.ranks.counts[start:stop])
            yield Ranked(self.first[start:stop], self.best[start:stop], ranks)


def own_columns(classes: Ints, probe_y: Ints) -> Ints:
    """Return the index of each probe's class among the sorted `classes`, or −1."""
    own = classes[:-1].searchsorted(probe_y)
    own[classes[own] != probe_y] = -1
    return own


def rank_classes(S: Floats, own: Ints) -> Ranked:
    """Rank the columns of `S` for the probes that are its rows, given their `own_columns`."""
    probe = np.arange(len(S))
    mated = own >= 0
    mates = probe[mated], own[mated]
    rivals = S.astype(np.result_type(S, -np.inf))
    mate_score = np.full(len(S), -np.inf, rivals.dtype)
    mate_score[mated] = rivals[mates]
    rivals[mates] = -np.inf
    ahead = (rivals >= mate_score[:, None]).sum(axis=1)
    first = np.where(ahead, rivals.argmax(axis=1), own)
    return Ranked(first, S[probe, first], MateRanks(ahead[mated] + 1, mated.astype(np.int64)))


def best_of_classes(S: Array, y: Ints) -> Floats:
    """Return each row's highest score among the columns of each class.

    Parameters
    ----------
    S : array of shape (n, m)
    y : array of shape (m,)
        Each column's class.

    Returns
    -------
    array of shape (n, n_classes)
        Its columns are in the order of the classes.
    """
    order = y.argsort()
    sizes = np.bincount(y[order].searchsorted(y))
    sizes = sizes[sizes > 0]
    starts = sizes.cumsum() - sizes
    best = np.empty((len(sizes), len(S)), S.dtype)
    for size in set(sizes.tolist()):  # Classes of one size are reduced together.
        (classes,) = (sizes == size).nonzero()
        best[classes] = S.T[order[starts[classes] + np.arange(size)[:, None]]].max(axis=0)
    return best.T


def rank_items(test: Search, tiling: Tiling, n_jobs: int, bar: Bar) -> Ranked:
    """Rank the gallery's items for each probe.

    Where the probes are the gallery and the score `commutes`, one tile serves both directions.
    """
    scores_of = tiling.scores_of
    rows = _blocks_by_class(test.probe_y, tiling.probes)
    columns = _blocks_by_class(test.gallery_y, tiling.gallery)
    probe_keys, gallery_keys = test.keys_left_out
    has_mates = _share_a_value(test.probe_y, rows, test.gallery_y, columns)
    has_mates[~has_mates.any(axis=1), 0] = True  # Every block of probes starts with some tile.
    leaves_out = np.zeros_like(has_mates)
    for of_probes, of_gallery in zip(probe_keys, gallery_keys, strict=True):
        leaves_out |= _share_a_value(of_probes, rows, of_gallery, columns, -np.inf)

    def without_left_out(S: Array, row: int, column: int) -> Floats:
        if leaves_out[row, column]:
            S[test.left_out(rows[row], columns[column])] = -np.inf
        bar.advance(S.size)
        return S

    def start(row: int) -> _Standings:
        near = np.flatnonzero(has_mates[row]).tolist()
        first = [
            without_left_out(cv2.transpose(scores_of(columns[column], rows[row])), row, column)
            for column in near
        ]
        candidates = np.concatenate([columns[column] for column in near])
        S = first[0] if len(first) == 1 else np.hstack(first)
        return _Standings(S, test.probe_y[rows[row]], candidates, test.gallery_y[candidates])

    standings = map_in_threads(start, range(len(rows)), n_jobs)
    is_mirrored = (
        tiling.commutes
        and np.array_equal(test.probes, test.gallery)
        and np.array_equal(test.probe_y, test.gallery_y)
        and np.array_equal(has_mates, has_mates.T)
        and bool(has_mates.diagonal().all())
    )

    def count(tile: Sequence[int]) -> None:
        row, column = tile
        S = scores_of(columns[column], rows[row])
        standings[row].add(without_left_out(cv2.transpose(S), row, column), columns[column])
        if is_mirrored:
            S = np.require(S, requirements=["C", "W"])
            standings[column].add(without_left_out(S, column, row), rows[row])

    remaining = np.triu(~has_mates) if is_mirrored else ~has_mates
    map_in_threads(count, np.argwhere(remaining).tolist(), n_jobs)
    first, best, ranks = Ranked.joined([block.ranked() for block in standings])
    order = np.argsort(np.concatenate(rows))
    return Ranked(first[order], best[order], ranks.take(order))


def _blocks_by_class(y: Ints, side: int) -> list[Ints]:
    """Cut the items, sorted by class, into nearly equal blocks that part no small class."""
    order = np.argsort(y, kind="stable")
    edges = np.linspace(0, len(y), -(-len(y) // side) + 1).astype(np.int64)[1:-1]
    class_starts = np.searchsorted(y[order], y[order[edges]])
    return np.split(order, np.where(edges - class_starts < side // 4, class_starts, edges))


def _share_a_value(
    first: Ints, rows: Sequence[Ints], second: Ints, columns: Sequence[Ints], lowest: float = 0
) -> Bools:
    """Return for each tile whether its two sides have a value in common, from `lowest` up."""
    values, numbers = np.unique(np.concatenate([first, second]), return_inverse=True)

    def incidence(of_items: Ints, blocks: Sequence[Ints]) -> csr_array:
        number = of_items[np.concatenate(blocks)]
        starts = np.cumsum([0, *map(len, blocks)])
        return csr_array(((values >= lowest)[number], number, starts), (len(blocks), len(values)))

    shared = incidence(numbers[: len(first)], rows) @ incidence(numbers[len(first) :], columns).T
    return np.asarray(shared.toarray())


class _Standings:
    """For a block of probes: their mates' scores, and how many rivals reach each so far."""

    def __init__(self, S: Floats, probe_y: Ints, candidates: Ints, candidate_y: Ints) -> None:
        """Start from scores that include all mates. The candidates are sorted by class."""
        starts = np.searchsorted(candidate_y, probe_y)
        counts = np.where(probe_y < 0, 0, np.searchsorted(candidate_y, probe_y, "right") - starts)
        probe, place = np.nonzero(np.arange(max(counts.max(), 1)) < counts[:, None])
        self._mates = np.full((len(S), max(counts.max(), 1)), -np.inf, S.dtype)
        self._mates[probe, place] = S[probe, starts[probe] + place]
        S[probe, starts[probe] + place] = -np.inf
        self._best_mate = candidates.take(starts + self._mates.argmax(axis=1), mode="clip")
        self._mates.sort(axis=1)

        self._ahead = np.zeros(self._mates.shape, np.int32)
        self._best = np.full(len(S), -np.inf, S.dtype)
        self._first = np.zeros(len(S), np.int64)
        self._lock = threading.Lock()
        self.add(S, candidates)

    def add(self, S: Floats, candidates: Ints) -> None:
        """Count a tile of rivals, and overwrite it. Threads may bring the tiles in any order."""
        from ossbench.runner.scoring.rivals import count_ahead, keep_best  # Numba starts slowly.

        S = S.astype(self._mates.dtype, copy=False)
        highest = S.max(axis=1)
        with self._lock:
            keep_best(S, highest, candidates, self._best, self._first)
        if is_sorted := self._mates.shape[1] > _MOST_PASSES:
            S.sort(axis=1)
        ahead = np.zeros_like(self._ahead)
        count_ahead(S, highest, self._mates, ahead, is_sorted)
        with self._lock:
            self._ahead += ahead

    def ranked(self) -> Ranked:
        """Return the ranking, once every tile has been added."""
        scores = self._mates[:, ::-1]
        exists = scores > -np.inf
        ranks = self._ahead[:, ::-1] + np.arange(1, scores.shape[1] + 1)
        first = np.where(scores[:, 0] > self._best, self._best_mate, self._first)
        best = np.maximum(scores[:, 0], self._best)
        return Ranked(first, best, MateRanks(ranks[exists], exists.sum(axis=1)))
