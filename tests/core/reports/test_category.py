"""A result never claims to have used no outside data unless all its parts say so."""

import sys

import pytest

import ossbench
from support import clusters, pipeline, vector_dataset


class Pretrained(ossbench.Stateless):
    def transform(self, X):
        return X


def evaluated(normalize=None, **declared):
    dataset = vector_dataset(*clusters(people=12), **declared)
    method = pipeline(normalize=normalize)
    return ossbench.evaluate(dataset, ossbench.Restricted(folds=2), method, n_jobs=1)


@pytest.mark.parametrize(
    ("options", "category", "named"),
    [
        ({"outside_data": "none"}, "image-restricted, no outside data", None),
        ({"synthetic": True}, "image-restricted, no outside data", None),
        ({}, "image-restricted, outside data not declared", "Dataset"),
        (
            {"outside_data": "label-free", "normalize": Pretrained()},
            "image-restricted, outside data not declared",
            "Pretrained",
        ),
        (
            {"outside_data": "labeled", "normalize": Pretrained()},
            "unrestricted, labeled outside data",
            None,
        ),
    ],
)
def test_what_is_not_declared_is_reported_as_such(options, category, named):
    result = evaluated(**options)
    assert result.category == category
    notes = [note.partition(".")[0] for note in result.notes if "not declared" in note]
    assert notes == ([f"Outside data is not declared by {named}"] if named else [])


def test_a_package_declares_for_all_its_components(monkeypatch):
    package = sys.modules[__name__.partition(".")[0]]
    monkeypatch.setattr(package, "OUTSIDE_DATA", "label-free", raising=False)
    result = evaluated(Pretrained(), outside_data="none")
    assert result.category == "image-restricted, label-free outside data"
