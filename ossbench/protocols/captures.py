"""Which images come from one capture: a video, a session, or one picture and its copies.

Two images of one capture are far easier to match than a person's other images, so no drawn test
takes them for a matched pair, or for a probe and its mate.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import collected_notes
from ossbench.datasets.base import Dataset, label_numbers
from ossbench.datasets.headers import means
from ossbench.protocols.indices import components, first_of_group, members, own_classes, positions


def captures(dataset: Dataset, *links: Array) -> Ints:
    """Number each row's capture.

    Two rows of one class share a capture if they are copies, or if they have the same value in the
    column `session`, which a header such as `video` also gives. Different classes never share one.

    Parameters
    ----------
    dataset : Dataset
    *links : arrays of shape (n_rows,)
        Further values that join the rows of one class, such as their days. NaT joins nothing.

    Returns
    -------
    array of shape (n_rows,)
        It can serve as the `group` of a test of all pairs, or as the groups of a search.
    """
    rows = np.arange(len(dataset))
    sources = [] if dataset.copy_of is None else [dataset.copy_of]
    sources += [np.unique(values, return_inverse=True, equal_nan=False)[1] for values in links]
    if "session" in dataset.columns:
        sessions = label_numbers([cell or None for cell in dataset.columns["session"]])
        sources.append(own_classes(sessions))
    if not sources:
        return rows
    classes = own_classes(dataset.y)
    pairs = [np.column_stack([rows, first_of_group(classes, source)]) for source in sources]
    return components(len(rows), np.vstack(pairs))


def by_capture(rows: Ints, capture: Ints) -> list[Ints]:
    """Return the rows of each capture, in the order in which the captures first occur."""
    return [rows[indices] for indices in members(first_of_group(capture[rows]))]


def can_draw_apart(rows: Ints, capture: Ints, gallery: int, probes: int) -> bool:
    """Return whether `draw_apart` finds so many gallery images and probes among a class's rows."""
    if len(rows) < gallery + probes:
        return False
    sizes = np.unique(capture[rows], return_counts=True)[1]
    return _gallery_captures(sizes, np.argsort(sizes), gallery, probes) is not None


def draw_apart(
    rows: Ints, capture: Ints | None, gallery: int, probes: int, rng: np.random.Generator
) -> Ints:
    """Draw a class's gallery images and its probes, so that no capture gives both.

    Parameters
    ----------
    rows : array of int
        The rows of one class, for which `can_draw_apart` is true.
    capture : array of shape (n_rows,), or None
        What `captures` returns. None is quicker, where each row is a capture of its own.
    gallery, probes : int
        The number of images on each side.
    rng : numpy.random.Generator

    Returns
    -------
    array of shape (gallery + probes,)
        The gallery's rows, and then the probes.
    """
    if capture is None or np.diff(np.sort(capture[rows])).all():
        return rng.choice(rows, gallery + probes, replace=False)
    numbers, sizes = np.unique(capture[rows], return_counts=True)
    chosen = _gallery_captures(sizes, rng.permutation(len(sizes)), gallery, probes)
    assert chosen is not None
    enrolled = np.isin(positions(capture[rows], numbers), chosen)
    sides = ((rows[enrolled], gallery), (rows[~enrolled], probes))
    return np.concatenate([rng.choice(side, count, replace=False) for side, count in sides])


def _gallery_captures(sizes: Ints, preferred: Ints, gallery: int, probes: int) -> Ints | None:
    """Fill the gallery with captures in the `preferred` order or, if that fails, by size."""
    by_size = preferred[np.argsort(sizes[preferred], kind="stable")]
    for order in (preferred, by_size, by_size[::-1]):
        chosen = order[: np.searchsorted(np.cumsum(sizes[order]), gallery) + 1]
        if sizes.sum() - sizes[chosen].sum() >= probes:
            return chosen
    return None


@contextmanager
def explaining_captures(dataset: Dataset, plan: Callable[[Dataset], object]) -> Iterator[None]:
    """Add to an error that images of one capture do not count, if `plan` works where they do."""
    try:
        yield
    except UserError as error:
        causes = {}
        if "session" in dataset.columns:
            causes["images with the same session"] = "dataset.session_column=none"
        if dataset.copy_of is not None:
            causes["copies of one image"] = "dataset.copies=none"
        if causes and _works_without_captures(dataset, plan):
            error.args = (
                f"{error} No matched pair is made of {', or of '.join(causes)}. To count them, "
                f"set {' and '.join(causes.values())}.",
            )
        raise


def _works_without_captures(dataset: Dataset, plan: Callable[[Dataset], object]) -> bool:
    columns = {h: cells for h, cells in dataset.columns.items() if not means(h, "session")}
    try:
        with collected_notes([]):
            plan(replace(dataset, columns=columns, copy_of=None))
    except UserError:
        return False
    return True
