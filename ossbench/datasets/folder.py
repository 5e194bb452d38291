from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from pydantic import PositiveInt

from ossbench.contract.category import OutsideData
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.classes import ClassRule, classes_in_tree
from ossbench.datasets.images import ImageFiles
from ossbench.datasets.listed import with_lists
from ossbench.datasets.names import EXTENSIONS, find_files, select_images
from ossbench.datasets.titles import ColumnChoice


class Folder:
    """Your own images: one folder a class, which may be nested, as in order/family/species.

    An image has no class if it lies beside class folders, in a folder called `unlabelled`, or
    fewer than `depth` folders down. `classes` says which folders name the class.
    """

    defaults: ClassVar[dict[str, str]] = {"preprocess": "resize"}

    def __init__(
        self,
        root: Path | None = None,
        pairs: Path | None = None,
        people: Path | None = None,
        depth: PositiveInt | None = None,
        outside_data: OutsideData = "none",
        classes: ClassRule = "auto",
        pair_columns: list[ColumnChoice] | None = None,
    ) -> None:
        self.root = root
        self.pairs = pairs
        self.people = people
        self.depth = depth
        self.outside_data = outside_data
        self.classes = classes
        self.pair_columns = pair_columns

    def load(self) -> Dataset:
        dataset = with_lists(self._images, self.pairs, self.people, self.pair_columns)
        return replace(dataset, outside_data=self.outside_data)

    def _images(self) -> Dataset:
        if self.root is None:
            raise UserError("dataset=folder needs dataset.root=DIR, with one folder a class.")
        if not Path(self.root).is_dir():
            raise UserError(f"dataset.root: {self.root} is not a folder.")
        names, skipped = select_images(find_files(self.root))
        if not names:
            found = f"{self.root} holds no image that ends in {', '.join(EXTENSIONS)}."
            raise UserError(" ".join([found, *skipped]))
        labels, groups, notes = classes_in_tree(names, self.classes, self.depth)
        return Dataset(
            names=names,
            labels=labels,
            groups=groups,
            images=ImageFiles([f"{self.root}/{name}" for name in names]),
            notes=(*skipped, *notes),
        )
