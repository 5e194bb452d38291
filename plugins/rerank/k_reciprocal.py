from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt
from scipy.sparse import csr_array

from ossbench import Floats, Ints, SearchItems
from ossbench_plugins.rerank.neighbours import nearest


def _marked(neighbours: Ints) -> csr_array:
    """Return a square matrix with a 1 for each of an item's neighbours."""
    items, count = neighbours.shape
    starts = np.arange(items + 1) * count
    return csr_array((np.ones(items * count), neighbours.flatten(), starts), (items, items))


def _reciprocal(neighbours: Ints, k: int) -> csr_array:
    """Return R(i, k): those of i's k + 1 nearest that have i among their own."""
    marked = _marked(neighbours[:, : k + 1])
    return marked * marked.T


def _overlaps(encoded: csr_array, gallery_by_item: csr_array) -> Floats:
    """Return the sum of the minima of each encoded query and each gallery item's encoding."""
    overlaps = np.empty((encoded.shape[0], gallery_by_item.shape[1]))
    for query, row in enumerate(overlaps):
        entries = slice(*encoded.indptr[query : query + 2])
        sharing = gallery_by_item[encoded.indices[entries]]
        minima = np.minimum(sharing.data, np.repeat(encoded.data[entries], np.diff(sharing.indptr)))
        row[:] = np.bincount(sharing.indices, minima, len(row))
    return overlaps


@dataclass(frozen=True)
class KReciprocal:
    """Re-rank by how far two items' sets of mutual nearest neighbours overlap.

    Each item is encoded as weights exp(−d) on its k-reciprocal neighbours, where d is the squared
    distance over the item's largest. The score is minus the weighted mean of d and of the Jaccard
    distance between two encodings.

    Parameters
    ----------
    k1 : int, default=20
        The number of nearest neighbours among which the mutual ones are sought.
    k2 : int, default=6
        The number of nearest items, itself included, whose encodings an item averages.
    weight : float, default=0.3
        The share of d in the final distance, the paper's λ.

    References
    ----------
    Zhong, Zheng, Cao and Li, "Re-ranking Person Re-identification with k-reciprocal Encoding",
    2017.
    """

    k1: PositiveInt = 20
    k2: PositiveInt = 6
    weight: Annotated[float, Field(ge=0, le=1)] = 0.3

    def rerank(self, items: SearchItems) -> Floats:
        """Return the score of each query with each gallery item."""
        everyone = np.arange(len(items))

        def neighbourhoods(rows: Ints) -> tuple[Floats, Ints]:
            distances = items.squared_distances(rows, everyone)
            return distances.max(axis=1), nearest(distances, rows, max(self.k1 + 1, self.k2))

        largest, neighbours = map(
            np.concatenate, zip(*items.in_strips(neighbourhoods, everyone), strict=True)
        )
        largest[largest == 0] = 1
        V = self._encodings(items, neighbours, largest)
        gallery_by_item = V[items.gallery].T.tocsr()

        def scores(queries: Ints) -> Floats:
            d = items.squared_distances(queries, items.gallery) / largest[queries, None]
            s = _overlaps(V[queries], gallery_by_item)
            return np.asarray(-(1 - self.weight) * (1 - s / (2 - s)) - self.weight * d, np.float32)

        return np.concatenate(items.in_strips(scores, items.queries))

    def _encodings(self, items: SearchItems, neighbours: Ints, largest: Floats) -> csr_array:
        """Return V, whose rows are sparse and sum to 1."""
        R = _reciprocal(neighbours, self.k1)
        half = _reciprocal(neighbours, round(self.k1 / 2))
        # A member c brings its own smaller set along, if more than two thirds of that lie in R.
        joining = (R * (R @ half.T)).tocoo()
        joining.data = 3 * joining.data > 2 * half.sum(axis=1)[joining.col]
        rows, members = (R + joining @ half).nonzero()
        weights = np.exp(-items.pair_squared_distances(rows, members) / largest[rows])
        V = csr_array((weights / np.bincount(rows, weights)[rows], (rows, members)), R.shape)
        averaged = neighbours[:, : self.k2]
        return _marked(averaged) @ V / averaged.shape[1]
