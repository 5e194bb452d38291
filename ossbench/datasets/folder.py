"""The dataset of a user's own images, in a folder for each class."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from pydantic import PositiveInt

from ossbench.contract.category import OutsideData
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.classes import ClassRule, classes_in_tree
from ossbench.datasets.headers import ColumnChoice
from ossbench.datasets.images import ImageFiles
from ossbench.datasets.listed import with_lists
from ossbench.datasets.names import EXTENSIONS, find_files, select_images


class Folder:
    """Your own images: one folder a class, which may be nested, as in order/family/species.

    An image has no class if it lies beside class folders, in a folder called `unlabelled`, or
    fewer than `depth` folders down.

    Parameters
    ----------
    root : Path
        The folder that holds the class folders. It is not needed if `pairs` holds its own images.
    pairs : Path, optional
        A pair list. Without it, the protocol draws pairs.
    people : Path, optional
        A list of the people in each fold of `pairs`.
    depth : int, optional
        The number of folder levels that make up a class. The default is all of them.
    outside_data : {"none", "label-free", "labeled"}, default="none"
        The outside data that went into preparing the images.
    classes : {"auto", "path", "parent", "grandparent"}, default="auto"
        The folders that name the class: the whole path, the image's folder, or the one above it.
        "auto" takes the path without levels such as train and test, or videos.
    pair_columns : list of str or int, optional
        The columns of `pairs` with the two images, the label and perhaps the fold.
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
        """List the images and find their classes. No image is read yet."""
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
