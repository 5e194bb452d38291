"""Groups points that lie very close together, with a bounded number of comparisons for each.

The points are cut into small cells by random projection trees (Dasgupta and Freund, 2008), and
compared only within a cell. Two close points are seldom parted by one tree, and hardly ever by all.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.protocols.indices import chunks, components
from ossbench.runner.engine import map_in_threads

_FEWEST_TREES = 8
_MOST_TREES = 32  # Where points are crowded, a tree parts a close pair more often.
_TREES_AT_ONCE = 5
_CELL = 32  # The most points in a cell.
_CELLS_AT_ONCE = 128
_ROUNDING = 1e-5

Confirm = Callable[[Ints], Bools]  # From pairs of indices to whether they belong together.


def near_groups(points: Floats, radius: float, confirm: Confirm | None = None) -> Ints:
    """Number the groups that pairs of points within `radius` link, if `confirm` accepts them.

    In each tree, a point tries its nearest neighbour that it has neither joined nor tried before.
    """
    group: Ints = np.arange(len(points))
    if len(points) < 2:
        return group
    points = np.asarray(points, np.float32)
    tried = np.full((len(points), _MOST_TREES), -1, np.int32)
    forest = _forest(points)
    for tree in range(_MOST_TREES):
        cells = next(forest)
        nearest = partial(_nearest_pairs, points, radius, group, tried[:, :tree])
        pieces = [cells[chunk] for chunk in chunks(len(cells), _CELLS_AT_ONCE)]
        pairs = np.vstack(map_in_threads(nearest, pieces))
        if not len(pairs) and tree >= _FEWEST_TREES:
            break
        tried[pairs[:, 0], tree] = pairs[:, 1]
        if len(pairs) and confirm is not None:
            pairs = pairs[confirm(pairs)]
        if len(pairs):
            group = components(group.max() + 1, group[pairs])[group]
    return group


def _forest(points: Floats) -> Iterator[Ints]:
    """Yield the cells of one tree after another. The next few trees are grown side by side."""
    count, width = points.shape
    depth = ((count - 1) // _CELL).bit_length()
    rng = np.random.default_rng(0)

    def drawn() -> tuple[Ints, Floats]:
        return rng.permutation(count), rng.standard_normal((depth, width), np.float32)

    while True:
        draws = [drawn() for _ in range(_TREES_AT_ONCE)]
        yield from map_in_threads(lambda draw: _cells(points, *draw), draws)


def _cells(points: Floats, shuffled: Ints, directions: Floats) -> Ints:
    """Halve the points along each direction in turn, and return a row of indices for each cell."""
    leaves = 2 ** len(directions)
    cells = np.resize(shuffled, (1, -(-len(points) // leaves) * leaves))  # Repeats fill the rest.
    for heights in directions @ points.T:
        half = cells.shape[1] // 2
        order = np.argpartition(heights[cells], half, axis=1)
        cells = np.take_along_axis(cells, order, axis=1).reshape(-1, half)
    return cells


def _nearest_pairs(points: Floats, radius: float, group: Ints, tried: Ints, cells: Ints) -> Ints:
    """Pair each point with the nearest of its cell that is in another group and was not tried."""
    members = points.take(cells, axis=0)
    members -= members[:, :1].copy()
    distances = squared_distances(members)
    # These distances are quick but rounded, so those of the chosen pairs are computed again.
    reach = radius**2 + _ROUNDING * distances.max()
    groups = group[cells]
    is_near = (distances <= reach) & (groups[:, :, None] != groups[:, None])
    cell, place = np.nonzero(is_near.any(axis=2))
    point = cells[cell, place]
    others = cells[cell]
    distances = distances[cell, place]
    distances[group[others] == group[point, None]] = np.inf
    for earlier in tried[point].T:
        distances[others == earlier[:, None]] = np.inf
    nearest = others[np.arange(len(point)), distances.argmin(axis=1)]
    is_within = np.linalg.norm(points[point] - points[nearest], axis=1) <= radius
    is_within &= distances.min(axis=1) <= reach
    return np.column_stack([point[is_within], nearest[is_within]])


def squared_distances(X: Floats) -> Floats:
    """Return the squared distances between the rows of a matrix, or of each in a stack."""
    lengths = np.einsum("...d,...d->...", X, X)
    distances: Floats = X @ (-2 * X).swapaxes(-1, -2)
    distances += lengths[..., None]
    distances += lengths[..., None, :]
    return distances
