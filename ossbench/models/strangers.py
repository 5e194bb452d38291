"""The threshold of a search, which rises with the size of the gallery."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.measures.rates import allowed_errors, threshold_at

NAMED_STRANGERS = 0.01  # The share of strangers that a search may take for somebody.


@dataclass(frozen=True)
class StrangerScores:
    """The `highest` scores above 0 among some held-out mismatched `pairs` of images.

    `couples` counts the distinct pairs of people in them.
    """

    highest: Floats
    pairs: int
    couples: int

    @classmethod
    def of(cls, mismatched: Floats, couples: int) -> Self:
        """Keep as many of the scores as a gallery of any size can need."""
        needed = allowed_errors(NAMED_STRANGERS, len(mismatched)) + 1
        return cls(np.sort(mismatched[mismatched > 0])[-needed:], len(mismatched), couples)

    @property
    def largest_gallery(self) -> tuple[int, int]:
        """The most images, and the most people, that these pairs can give a threshold for."""
        return (
            allowed_errors(NAMED_STRANGERS, self.pairs),
            allowed_errors(NAMED_STRANGERS, self.couples),
        )

    def threshold(self, images: int, people: int) -> float | None:
        """Return the score that names a probe in a gallery, or None if the pairs are too few.

        Each image is one more chance of a false accept, so the images share the rate equally.
        """
        most_images, most_people = self.largest_gallery
        if images > most_images or people > most_people:
            return None
        # A threshold that k of n scores exceed is exceeded by (k + 1) / (n + 1) of new ones.
        rate = max(NAMED_STRANGERS / images - 1 / self.pairs, 0)
        if allowed_errors(rate, self.pairs) >= len(self.highest):
            return 0.0
        threshold = threshold_at(rate, self.highest, self.pairs)
        return threshold if np.isfinite(threshold) else None
