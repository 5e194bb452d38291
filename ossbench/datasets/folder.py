from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import ClassVar

from pydantic import PositiveInt

from ossbench.contract.category import OutsideData
from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset
from ossbench.datasets.images import ImageFiles
from ossbench.datasets.listed import with_lists
from ossbench.datasets.names import EXTENSIONS, find_images, people_in

_UNLABELLED = ("unlabelled", "unlabeled")


class Folder:
    """Your own images: one folder a class, which may be nested, as in order/family/species.

    An image has no class if it lies beside class folders, in a folder called `unlabelled`, or
    fewer than `depth` folders down.
    """

    defaults: ClassVar[dict[str, str]] = {"preprocess": "resize"}

    def __init__(
        self,
        root: Path | None = None,
        pairs: Path | None = None,
        people: Path | None = None,
        depth: PositiveInt | None = None,
        outside_data: OutsideData = "none",
    ) -> None:
        self.root = root
        self.pairs = pairs
        self.people = people
        self.depth = depth
        self.outside_data = outside_data

    def load(self) -> Dataset:
        dataset = with_lists(self._images, self.pairs, self.people)
        return replace(dataset, outside_data=self.outside_data)

    def _images(self) -> Dataset:
        if self.root is None:
            raise UserError("dataset=folder needs dataset.root=DIR, with one folder a class.")
        if not Path(self.root).is_dir():
            raise UserError(f"dataset.root: {self.root} is not a folder.")
        names = find_images(Path(self.root))
        if not names:
            raise UserError(f"{self.root} holds no image that ends in {', '.join(EXTENSIONS)}.")
        groups, labels = self._classes(names)
        images = ImageFiles([f"{self.root}/{name}" for name in names])
        return Dataset(names=names, labels=labels, groups=groups, images=images)

    def _classes(self, names: list[str]) -> tuple[list[str | None], list[str | None]]:
        paths = [name.split("/")[:-1] for name in names]
        for path in paths:
            marks = [i for i, part in enumerate(path) if part.casefold() in _UNLABELLED]
            del path[min(marks, default=len(path)) :]
        levels = zip(*filter(None, paths), strict=False)
        wrapper = len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
        if all(len(path) <= wrapper for path in paths):  # One flat folder, as CALFW comes.
            people = people_in([name.rpartition("/")[2] for name in names])
            return people, people

        groups = ["/".join(path[wrapper : self.depth]) or None for path in paths]
        if self.depth:
            classed = [len(path) >= self.depth for path in paths]
        else:
            parents = {tuple(path[:end]) for path in paths for end in range(len(path))}
            classed = [tuple(path) not in parents for path in paths]
        return groups, [group if ok else None for group, ok in zip(groups, classed, strict=True)]
