"""Which images come from one capture: a video, a session, or one picture and its copies.

Two images of one capture are far easier to match than a person's other images, so no drawn test
takes them for a matched pair, or for a probe and its mate.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import collected_notes
from ossbench.datasets.base import Dataset, label_numbers
from ossbench.datasets.headers import means
from ossbench.protocols.indices import components, members, own_classes, positions


def captures(dataset: Dataset) -> Ints:
    """Number each row's capture.

    Two rows share a capture if they are copies, or if they show one person and have the same value
    in the column `session`, which a header such as `video` also gives.

    Parameters
    ----------
    dataset : Dataset

    Returns
    -------
    array of shape (n_rows,)
        It can serve as the `group` of a test of all pairs, or as the groups of a search.
    """
    rows = np.arange(len(dataset))
    firsts = [] if dataset.copy_of is None else [dataset.copy_of]
    if "session" in dataset.columns:
        value = own_classes(label_numbers([cell or None for cell in dataset.columns["session"]]))
        person_and_value = own_classes(dataset.y) * (value.max() + 1) + value
        _, first, number = np.unique(person_and_value, return_index=True, return_inverse=True)
        firsts.append(first[number])
    if not firsts:
        return rows
    return components(len(rows), np.vstack([np.column_stack([rows, to]) for to in firsts]))


def by_capture(rows: Ints, capture: Ints) -> list[Ints]:
    """Return the rows of each capture, in the order in which the captures first occur."""
    _, first, number = np.unique(capture[rows], return_index=True, return_inverse=True)
    return [rows[indices] for indices in members(first[number])]


def can_draw_apart(rows: Ints, capture: Ints, gallery: int, probes: int) -> bool:
    """Return whether `draw_apart` finds so many gallery images and probes among a class's rows."""
    if len(rows) < gallery + probes:
        return False
    sizes = np.unique(capture[rows], return_counts=True)[1]
    return _gallery_captures(sizes, np.argsort(sizes), gallery, probes) is not None


def draw_apart(
    rows: Ints, capture: Ints, gallery: int, probes: int, rng: np.random.Generator
) -> Ints:
    """Draw a class's gallery images and its probes, so that no capture gives both.

    Parameters
    ----------
    rows : array of int
        The rows of one class, for which `can_draw_apart` is true.
    capture : array of shape (n_rows,)
        What `captures` returns.
    gallery, probes : int
        The number of images on each side.
    rng : numpy.random.Generator

    Returns
    -------
    array of shape (gallery + probes,)
        The gallery's rows, and then the probes.
    """
    numbers, sizes = np.unique(capture[rows], return_counts=True)
    if len(numbers) == len(rows):
        return rng.choice(rows, gallery + probes, replace=False)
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
        has_sessions = "session" in dataset.columns
        sources = ["images with the same session"] if has_sessions else []
        if dataset.copy_of is not None:
            sources.append("copies of one image")
        if sources:
            columns = {h: cells for h, cells in dataset.columns.items() if not means(h, "session")}
            with suppress(UserError), collected_notes([]):
                plan(replace(dataset, columns=columns, copy_of=None))
                fix = " To count them, set dataset.session_column=none." if has_sessions else ""
                reason = f"No matched pair is made of {', or of '.join(sources)}."
                error.args = (f"{error} {reason}{fix}",)
        raise
