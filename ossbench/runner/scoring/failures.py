"""Failures to acquire: items in which the detector found no subject, and so nothing to compare."""

from dataclasses import replace

import numpy as np

from ossbench.contract.arrays import Bools, Floats, Ints
from ossbench.measures.scores import FAILED
from ossbench.protocols.shapes import Templates, Test


def acquired_pairs(failed_rows: Bools, pairs: Ints) -> Bools:
    """Return which pairs of rows have no failure. Only those teach a classifier or a threshold."""
    return np.asarray(~failed_rows[pairs].any(axis=1))


def failed_items(failed_rows: Bools, test: Test) -> Bools:
    """Return whether each item that the test could number failed. A template needs one good row."""
    return failed_rows if test.templates is None else _failed_templates(failed_rows, test.templates)


def _failed_templates(failed_rows: Bools, templates: Templates) -> Bools:
    return np.asarray(np.bincount(templates.template, ~failed_rows[templates.rows]) == 0)


def without_failed_rows(templates: Templates, failed_rows: Bools) -> Templates:
    """Return the templates with only their good rows. One that has none stays as it is."""
    kept = ~failed_rows[templates.rows]
    kept |= _failed_templates(failed_rows, templates)[templates.template]
    per_row = {name: getattr(templates, name) for name in ("rows", "template", "media", "weights")}
    return replace(templates, **{name: v[kept] for name, v in per_row.items() if v is not None})


def rejected(scores: Floats, first_failed: Bools, second_failed: Bools) -> Floats:
    """Give `FAILED` to the scores of which either side failed. The masks are broadcast."""
    if not (first_failed.any() or second_failed.any()):
        return scores
    return np.where(first_failed | second_failed, np.float32(FAILED), scores)
