"""Trainings and folds that are made of whole people."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ossbench.contract.arrays import Ints
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.protocols.drawn_pairs import balanced_pairs, deal_people
from ossbench.protocols.indices import members, own_classes, positions
from ossbench.protocols.plan import Split, Training
from ossbench.protocols.shapes import Pairs

_TRAINING_PAIRS = 6000  # About as many as nine folds of LFW list.


def training_of(dataset: Dataset, rows: Sequence[int] | Ints, seed: int) -> Training:
    """These rows in a shuffled order, with their identities and pairs drawn among them.

    They are the negative set too. A row without a label is a person of its own, and in no pair.
    """
    rng = np.random.default_rng([seed, 2])
    shuffled = rng.permutation(Training(rows=np.asarray(rows)).rows)
    y = np.unique(own_classes(dataset.y[shuffled]), return_inverse=True)[1]
    pairs, same = balanced_pairs(members(dataset.y[shuffled]), _TRAINING_PAIRS, rng)
    order = rng.permutation(len(same))
    return Training(
        rows=shuffled,
        y=y,
        pairs=pairs[order] if len(same) else None,
        same=same[order] if len(same) else None,
        background=shuffled,
        background_y=y,
    )


def person_folds(y: Ints, count: int | None, seed: int) -> list[Ints]:
    """The indices in each fold of different people; None takes up to 10. Label −1 is in none."""
    groups = deal_people(y, count, np.random.default_rng([seed, 3]))
    return [np.sort(np.concatenate(people)) for people in groups]


def held_out_folds(dataset: Dataset, count: int | None, seed: int) -> list[tuple[Training, Ints]]:
    """Each fold's labelled rows, with a training of all other people. One fold leaves it empty."""
    if count == 1:
        return [(Training(), np.flatnonzero(dataset.y >= 0))]
    folds, labelled = person_folds(dataset.y, count, seed), np.flatnonzero(dataset.y >= 0)
    trainings = [training_of(dataset, np.setdiff1d(labelled, fold), seed) for fold in folds]
    blocks = [np.random.default_rng(seed).permutation(fold) for fold in folds]
    return [
        (replace(training, blocks=(*blocks[:k], *blocks[k + 1 :])), folds[k])
        for k, training in enumerate(trainings)
    ]


def inner_splits(dataset: Dataset, training: Training, count: int, seed: int) -> Sequence[Split]:
    """Splits of one training, each of which tests pairs of people that it does not train on."""
    if training.inner:
        return training.inner(count)
    rows, splits = np.sort(training.rows), []
    try:
        folds = person_folds(dataset.y[rows], count, seed)
    except UserError as error:
        raise UserError(
            f"The training people are too few to hold some out {count} times. Add classes with "
            "two images, or use fewer fusion.inner_splits."
        ) from error
    for fold in folds:
        held, rng = rows[fold], np.random.default_rng([seed, 4])
        pairs, same = balanced_pairs(members(dataset.y[held]), _TRAINING_PAIRS // count, rng)
        rest = training_of(dataset, np.delete(rows, fold), seed)
        splits.append(Split(rest, Pairs(pairs=held[pairs], same=same)))
    return splits


def with_cohort(training: Training, most: int, person: Ints) -> Training:
    """With up to `most` negatives as the cohort, and none of its people in the classifier's pairs.

    An image's scores against itself, or its own person, would be unlike any test image's.
    """
    negatives, paired = training.background, training.rows[training.classifier_pairs()[0]]
    if training.pairs is None or not np.isin(person[negatives], person[paired]).any():
        return replace(training, cohort=negatives[:most])
    # People with few images cost the fewest pairs, and make the most varied cohort.
    people = sorted(members(positions(person[negatives], person[negatives])), key=len)
    cohort = negatives[np.sort(np.concatenate(people)[: min(most, len(negatives) // 4)])]
    clear: Any = ~np.isin(person[training.rows[training.pairs]], person[cohort]).any(axis=1)
    if training.for_classifier is not None:
        clear &= training.for_classifier
    return replace(training, cohort=cohort, for_classifier=clear)
