"""Scores many small tests of the same items, with each item's share of the work done once.

A similarity offers this by marking its `matrix` as `from_terms`. Then `matrix(A, B)` equals
`compare(terms(A), terms(B))`, where `terms` gives a tuple of arrays with a row for each vector, and
`compare` allows further leading axes. The mark is on the function, so that a subclass with another
`matrix` does not inherit it.
"""

from functools import partial
from typing import Any

from ossbench.contract.arrays import Array, Ints
from ossbench.runner.guard import calling, check_independent


def has_terms(similarity: object) -> bool:
    """Return whether the similarity's `matrix` is made of terms."""
    return hasattr(getattr(similarity, "matrix", None), "from_terms")


class KnownTerms:
    """Stands in for a similarity on the vectors `X`, and takes their row numbers in their place."""

    def __init__(self, similarity: Any, X: Array) -> None:
        def term(number: int, rows: slice) -> Any:
            return similarity.terms(X[rows])[number]

        self.wrapped = similarity
        with calling("similarity", similarity):
            self._terms = similarity.terms(X)
            for number, values in enumerate(self._terms):
                use = f"term {number}"
                check_independent("similarity", similarity, partial(term, number), values, use)

    @property
    def width(self) -> int:
        """The number of values that one vector's terms have."""
        return sum(values[0].size for values in self._terms)

    def matrix(self, references: Ints, probes: Ints) -> Any:
        """Return the scores of some rows with others, or those of each test in a stack."""
        sides = ([values[rows] for values in self._terms] for rows in (references, probes))
        return self.wrapped.compare(*sides)
