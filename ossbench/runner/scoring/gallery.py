"""Probes against a gallery of classes, with a classifier that is fitted on that gallery."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ossbench.contract.arrays import Array, Bools, Floats, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.notes import warn
from ossbench.contract.traits import ClassifierTraits
from ossbench.protocols.indices import members, positions
from ossbench.runner.classifying import decisions, fit_classifier
from ossbench.runner.fitted import FittedSystem, side_by_side
from ossbench.runner.guard import calling, checked, in_shuffled_order, read_only
from ossbench.runner.schedule import GalleryTest
from ossbench.runner.scoring.applied import (
    AppliedMethod,
    EmbeddedItems,
    SystemOutput,
    probe_strips,
    tile_side,
    tiles,
)
from ossbench.runner.scoring.failures import rejected

RowsOf = Callable[[Ints], Array]  # From items to one row of values for each.


def with_pooled_gallery(
    items: EmbeddedItems, pool: Any, test: GalleryTest, failed: Bools
) -> EmbeddedItems:
    """Return a test's items, with each gallery item's vector replaced by its class's pooled one."""
    assert test.gallery_capture is not None
    rows = test.items
    X = items.vectors(rows)
    X = X.astype(np.result_type(X, np.float32), copy=False)
    places = np.searchsorted(rows, test.gallery)
    for of_class in members(test.gallery_y):
        usable = of_class[~failed[test.gallery[of_class]]]
        if not len(usable):
            continue
        with calling("pool", pool):
            pooled = pool.pool(read_only(X[places[usable]]), test.gallery_capture[usable])
        if np.shape(pooled) != X.shape[1:]:
            raise UserError("To pool a gallery, the pool stage must keep the vectors' length.")
        X[places[of_class]] = pooled
    return items.with_vectors(rows, checked(X, items.names(rows), "pool stage"))


def needed_items(system: FittedSystem, test: GalleryTest) -> Ints:
    """Return the items whose rows the system gives."""
    return test.items if system.classifier is None else test.probes


def takes_features(system: FittedSystem) -> bool:
    """Return whether the system's classifier is given vectors, and not similarities."""
    return system.parts[0].similarity is None


def inputs_of(items: EmbeddedItems, test: GalleryTest) -> RowsOf:
    """Return what a gallery's classifier is given of any items."""
    if takes_features(items.system):
        return items.vectors
    return partial(_similarities, items, test.compared)


def system_rows(kept: SystemOutput, system: FittedSystem, test: GalleryTest) -> RowsOf:
    """Return a system's class scores if it has a classifier, and otherwise its similarities."""
    if not isinstance(kept, EmbeddedItems):
        needed = needed_items(system, test)
        return lambda items: kept if items is needed else kept[positions(items, needed)]
    inputs = inputs_of(kept, test)
    if system.classifier is None:
        return partial(in_shuffled_order, inputs)
    return _classified(system.classifier, inputs, test, kept.names, takes_features(kept.system))


def fused_class_scores(method: AppliedMethod, test: GalleryTest, names: Array) -> RowsOf:
    """Return the function that gives probes their final scores, with one column a class."""
    class_scores = _fused(method, test, names)
    if (failed := method.failed) is None:
        return class_scores
    not_enrolled = np.array([failed[test.gallery[at]].all() for at in members(test.gallery_y)])
    return lambda probes: rejected(class_scores(probes), failed[probes, None], not_enrolled)


def _fused(method: AppliedMethod, test: GalleryTest, names: Array) -> RowsOf:
    systems = method.fitted.members[0]
    rows = [system_rows(kept, s, test) for kept, s in zip(method.outputs[0], systems, strict=True)]
    classifier = method.fitted.classifier  # A hybrid's, which is fitted here.
    if classifier is None:
        return rows[0]

    def classified(similarities: RowsOf) -> RowsOf:
        return _classified(classifier, similarities, test, names.__getitem__)

    if all(system.classifier is None for system in systems):
        weights = [1 / (_spread(rows_of, test.gallery) or 1) for rows_of in rows]
        return classified(lambda items: np.tensordot(weights, [of(items) for of in rows], 1))
    warn("A gallery has no held-out classes to stack on, so the class scores are averaged.")
    scorers = [
        classified(rows_of) if system.classifier is None else rows_of
        for rows_of, system in zip(rows, systems, strict=True)
    ]
    return lambda probes: np.mean([_standardised(scorer(probes)) for scorer in scorers], axis=0)


def _similarities(items: EmbeddedItems, gallery: Ints, probes: Ints) -> Array:
    """Return each probe's similarity to each gallery item, summed over a pair's scores."""

    def tile(references: Ints, strip: Ints) -> Array:
        return summed(items.similarities(references, strip))

    side = tile_side(len(items.system.parts))
    rows = [
        side_by_side([tile(piece, strip) for strip in tiles(probes, side)])
        for piece in tiles(gallery, side)
    ]
    return side_by_side([of_piece.T for of_piece in rows])


def summed(S: Array) -> Array:
    """Add up the scores of each pair, which lie along the last axis."""
    return S[..., 0] if S.shape[-1] == 1 else S.sum(axis=-1)


def fit_on_gallery(
    classifier: Any, inputs: RowsOf, test: GalleryTest, uses_features: bool
) -> Callable[[Array, Array], Floats]:
    """Fit the classifier. Return the function from probes' `inputs` and names to class scores."""
    classes = len(test.classes)
    labels = {"y": test.compared_classes}
    if len(test.background):
        labels["background"] = in_shuffled_order(inputs, test.background)
        if test.background_y is not None:
            labels["background_y"] = classes + np.unique(test.background_y, return_inverse=True)[1]
    reads_gallery = uses_features or ClassifierTraits.of(classifier).needs_gallery_scores
    gallery_inputs = in_shuffled_order(inputs, test.compared) if reads_gallery else None
    fitted = fit_classifier(classifier, gallery_inputs, labels, test.seed)

    def decide(rows: Array, names: Array) -> Floats:
        S = decisions(fitted, rows, names)
        S = S if S.dtype.kind == "f" else S.astype(np.float64)
        if classes == 2 and S.ndim == 1:  # scikit-learn's form for two classes.
            S = np.column_stack([-S, S])
        if S.shape != (len(rows), classes):
            raise UserError(f"The classifier gave shape {S.shape}, not one column a class.")
        return S

    return decide


def _classified(
    classifier: Any,
    inputs: RowsOf,
    test: GalleryTest,
    names_of: RowsOf,
    uses_features: bool = False,
) -> RowsOf:
    """Fit the classifier on the gallery's `inputs`, and return the function of class scores."""
    decide = fit_on_gallery(classifier, inputs, test, uses_features)
    return partial(in_shuffled_order, lambda probes: decide(inputs(probes), names_of(probes)))


def _spread(similarities: RowsOf, gallery: Ints) -> float:
    """Return the standard deviation of the gallery's scores with itself, strip by strip."""
    means = []
    variances = []
    for strip in probe_strips(len(gallery), len(gallery)):
        S = similarities(gallery[strip])
        means.append(S.mean(axis=1, dtype=np.float64))
        variances.append(S.var(axis=1, dtype=np.float64))
    return float(np.sqrt(np.concatenate(variances).mean() + np.concatenate(means).var()))


def _standardised(S: Floats) -> Floats:
    """Standardise each probe's row alone, so that no probe's scores depend on another's."""
    S = S.astype(np.float64)
    spread = S.std(axis=1, keepdims=True)
    return np.asarray((S - S.mean(axis=1, keepdims=True)) / np.where(spread > 0, spread, 1))
