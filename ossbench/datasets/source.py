"""What a dataset component must have."""

from typing import Protocol

from ossbench.datasets.base import Dataset


class DatasetSource(Protocol):
    """Loads a dataset. See `DatasetTraits` for its optional attributes."""

    def load(self) -> Dataset:
        """Return the dataset. This method may also take `cache`, a folder for downloads."""
