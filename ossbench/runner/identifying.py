"""Identification: probes against a gallery."""

from collections.abc import Sequence

import numpy as np

from ossbench.contract.arrays import Array, Floats
from ossbench.contract.errors import UserError
from ossbench.contract.needs import needs
from ossbench.protocols.splits import Split
from ossbench.runner.classifying import decisions, fit_classifier, shuffled_order
from ossbench.runner.parts import Job


def class_scores(job: Job, split: Split) -> Floats:
    """One row for each probe and one column for each enrolled class."""
    space, training, classifier = job.fitter.space, job.training, job.system.classifier
    order = shuffled_order(space, len(split.test))
    probes = split.test[order]
    with_background = "background" in needs(classifier) and len(training.background) > 0
    parts = []
    for part, inputs in job.fit_parts():
        gallery = inputs.train.values
        sets = [(gallery, training.rows), (part.embed(space, job.fitter.table, probes), probes)]
        if with_background:
            sets.append((inputs.background.values, training.background))
        parts.append([part.against_gallery(space, X, rows, gallery) for X, rows in sets])

    def joined(pieces: Sequence[Array]) -> Array:
        """The parts' features stand side by side; their similarities add up."""
        return np.hstack(pieces) if job.system.similarity is None else np.sum(pieces, axis=0)

    S, probe_S, *background = map(joined, zip(*parts, strict=True))
    offer = {"y": training.y}
    if with_background:
        offer |= {"background": background[0], "background_y": training.background_y}
    scores = decisions(space, fit_classifier(space, classifier, S, offer), probe_S, probes)

    classes = int(split.truth.max()) + 1
    if classes == 2 and scores.ndim == 1:  # scikit-learn's form for two classes.
        scores = np.column_stack([-scores, scores])
    if scores.shape != (len(probes), classes):
        raise UserError(f"The classifier gave shape {scores.shape}, not one column a class.")
    return scores[np.argsort(order)]
