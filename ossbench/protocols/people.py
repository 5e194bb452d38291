"""Trainings and folds that are made of whole people."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Array, Bools, Ints
from ossbench.datasets.base import Dataset
from ossbench.protocols.captures import captures
from ossbench.protocols.drawn_pairs import balanced_pairs, deal_people
from ossbench.protocols.indices import members, own_classes, positions
from ossbench.protocols.plan import Training

TRAINING_PAIRS = 6000  # The most pairs that are drawn for a training.


def training_of(dataset: Dataset, rows: Sequence[int] | Ints, seed: int) -> Training:
    """Make a training of some rows, with their identities and with pairs drawn among them.

    Parameters
    ----------
    dataset : Dataset
    rows : sequence of int
        The training rows, which are the negative set too. A row without a label is a person of its
        own, and is in no pair.
    seed : int
        It decides the pairs, and the order in which stages see the rows.

    Returns
    -------
    Training
    """
    rng = np.random.default_rng([seed, 2])
    shuffled = rng.permutation(Training(rows=np.asarray(rows)).rows)
    y = np.unique(own_classes(dataset.y[shuffled]), return_inverse=True)[1]
    capture = captures(dataset)[shuffled]
    pairs, same = balanced_pairs(members(dataset.y[shuffled]), TRAINING_PAIRS, rng, capture)
    order = rng.permutation(len(same))
    return Training(
        rows=shuffled,
        y=y,
        pairs=pairs[order] if len(same) else None,
        same=same[order] if len(same) else None,
        background=shuffled,
        background_y=y,
    )


def person_folds(y: Ints, count: int | None, seed: int, capture: Ints) -> list[Ints]:
    """Return the indices in each fold of different people. The label −1 is in no fold."""
    groups = deal_people(y, count, np.random.default_rng([seed, 3]), capture)
    return [np.sort(np.concatenate(people)) for people in groups]


def held_out_folds(dataset: Dataset, count: int | None, seed: int) -> list[tuple[Training, Ints]]:
    """Deal the labelled people into folds, and make a training of all others for each fold.

    Parameters
    ----------
    dataset : Dataset
    count : int or None
        The number of folds. None takes up to 10. With 1, the training is empty.
    seed : int

    Returns
    -------
    list of (Training, array)
        Each fold's training, and the fold's own rows.
    """
    labelled = np.flatnonzero(dataset.y >= 0)
    if count == 1:
        return [(Training(), labelled)]
    folds = person_folds(dataset.y, count, seed, captures(dataset))
    trainings = [training_of(dataset, np.setdiff1d(labelled, fold), seed) for fold in folds]
    blocks = [np.random.default_rng(seed).permutation(fold) for fold in folds]
    return [
        (replace(training, blocks=(*blocks[:k], *blocks[k + 1 :])), folds[k])
        for k, training in enumerate(trainings)
    ]


def without_rows(training: Training, removed: Ints) -> Training:
    """Return the training without some rows, and without the pairs that hold them."""

    def subset(values: Array | None, kept: Bools) -> Array | None:
        return None if values is None else values[kept]

    kept_rows = ~np.isin(training.rows, removed)
    kept_negatives = ~np.isin(training.background, removed)
    rows = training.rows[kept_rows]
    is_shared = training.background is training.rows  # Stages then hold their values only once.
    smaller = Training(
        rows=rows,
        y=subset(training.y, kept_rows),
        background=rows if is_shared else training.background[kept_negatives],
        background_y=subset(training.background_y, kept_negatives),
    )
    if training.pairs is None:
        return smaller
    kept_pairs = np.all(kept_rows[training.pairs], axis=1)
    return replace(
        smaller,
        pairs=positions(training.rows[training.pairs[kept_pairs]], smaller.rows),
        same=subset(training.same, kept_pairs),
        for_classifier=subset(training.for_classifier, kept_pairs),
    )


def with_cohort(training: Training, most: int, person: Ints) -> Training:
    """Choose up to `most` negatives as the cohort, and keep its people from the classifier.

    An image's scores against itself, or its own person, would be unlike any test image's.
    """
    negatives = training.background
    paired = training.rows[training.classifier_pairs()[0]]
    if training.pairs is None or not np.isin(person[negatives], person[paired]).any():
        return replace(training, cohort=negatives[:most])
    # People with few images cost the fewest pairs, and make the most varied cohort.
    people = sorted(members(positions(person[negatives], person[negatives])), key=len)
    cohort = negatives[np.sort(np.concatenate(people)[: min(most, len(negatives) // 4)])]
    usable = ~np.any(np.isin(person[training.rows[training.pairs]], person[cohort]), axis=1)
    if training.for_classifier is not None:
        usable &= training.for_classifier
    return replace(training, cohort=cohort, for_classifier=usable)
