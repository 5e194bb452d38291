"""Labeled Faces in the Wild (Huang, Ramesh, Berg and Learned-Miller, 2007) and its variants."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar

import numpy as np

from ossbench.contract.errors import UserError
from ossbench.datasets.base import Dataset, PairList
from ossbench.datasets.download import Remote, download, fetch_archive
from ossbench.datasets.images import ImageFiles
from ossbench.datasets.listed import read_lists, with_lists
from ossbench.datasets.names import find_files, is_image, skipped_note
from ossbench.datasets.pair_files import read_pair_file
from ossbench.datasets.titles import ColumnChoice
from ossbench.storage.cache.location import default_cache

MIRROR = "https://ndownloader.figshare.com/files"  # scikit-learn's
REMOTES = {
    remote.name: remote
    for remote in (
        Remote(
            "lfw.tgz", "5976018", "055f7d9c632d7370e6fb4afc7468d40f970c34a80d4c6f50ffec63f5a8d536c0"
        ),
        Remote(
            "lfw-funneled.tgz",
            "5976015",
            "b47c8422c8cded889dc5a13418c4bc2abbda121092b3533a83306f90d900100a",
        ),
        Remote(
            "pairs.txt",
            "5976006",
            "ea42330c62c92989f9d7c03237ed5d591365e89b3e649747777b70e692dc1592",
        ),
        Remote(
            "pairsDevTrain.txt",
            "5976012",
            "1d454dada7dfeca0e7eab6f65dc4e97a6312d44cf142207be28d688be92aabfa",
        ),
        Remote(
            "pairsDevTest.txt",
            "5976009",
            "7cb06600ea8b2814ac26e946201cdb304296262aad67d046a16a7ec85d0ff87c",
        ),
    )
}
_OPTION_OF_FOLDER = {
    "lfw": "lfw",
    "lfw_funneled": "lfw_funneled",
    "lfw-deepfunneled": "lfw_deepfunneled",
    "lfw2": "lfw_a",
}


def _holds_people(folder: Path) -> bool:
    return folder.is_dir() and any(
        next(person.glob("*_[0-9][0-9][0-9][0-9].*"), None)
        for person in folder.iterdir()
        if person.is_dir() and not person.name.startswith((".", "__"))
    )


class LFW:
    """The original LFW images, from `root` or else downloaded."""

    folder: ClassVar[str] = "lfw"
    archive: ClassVar[str | None] = "lfw.tgz"
    outside_data: ClassVar[str] = "none"

    def __init__(
        self,
        root: Path | None = None,
        pairs: Path | None = None,
        people: Path | None = None,
        url: str = MIRROR,
        pair_columns: list[ColumnChoice] | None = None,
    ) -> None:
        self.root = root
        self.pairs = pairs
        self.people = people
        self.url = url
        self.pair_columns = pair_columns

    def load(self, cache: Path | None = None) -> Dataset:
        downloads = (cache or default_cache()) / "lfw"
        people = self.people if self.pairs else None
        dataset = with_lists(
            lambda: self._official(downloads), self.pairs, people, self.pair_columns
        )
        return replace(dataset, outside_data=self.outside_data)

    def _official(self, downloads: Path) -> Dataset:
        root = self._root(downloads)
        images = self._image_folder(root)
        files = [name for name in find_files(images) if name.count("/") == 1]
        names = list(filter(is_image, files))
        dataset = Dataset(
            names=names,
            labels=[name.partition("/")[0] for name in names],
            images=ImageFiles([f"{images}/{name}" for name in names]),
            notes=tuple(skipped_note(files)),
        )
        places = [root, images.parent, images.parent.parent, images]
        places = [p for p in places if p.is_relative_to(root) or p == images.parent]
        # The funneled archive has a pairs.txt of another format beside the people's folders.
        places = [place for place in places if place.name != "lfw_funneled" or place != images]

        def local(stem: str) -> Path | None:
            files = (place / f"{stem}.{end}" for end in ("txt", "csv") for place in places)
            return next(filter(Path.is_file, files), None)

        lists: dict[str, PairList] = {}  # Each job of a sweep asks for them again.

        def read(part: str) -> PairList:
            if part not in lists:
                pairs = local(f"pairs{part}") or download(
                    REMOTES[f"pairs{part}.txt"], self.url, downloads
                )
                people = self.people or local(f"people{part}")
                lists[part] = read_lists(dataset, read_pair_file(pairs), people)
            return lists[part]

        def pair_list(view: int) -> PairList:
            if view == 2:
                return replace(read(""), disjoint=True)
            if self.people:
                raise UserError("View 1 has two lists of people of its own. Drop dataset.people.")
            return _view_1(read("DevTrain"), read("DevTest"))

        given = ("dataset.people",) if self.people else ()
        return replace(dataset, pair_list=pair_list, list_files=given)

    def _root(self, downloads: Path) -> Path:
        if self.root is not None:
            if not Path(self.root).is_dir():
                raise UserError(f"dataset.root: {self.root} is not a folder. Unpack the archive.")
            return Path(self.root).absolute()
        if self.archive is None:
            raise UserError(
                f"This set has no dependable download address. Unpack it, and give the folder "
                f"that holds {self.folder} as dataset.root=DIR."
            )
        return fetch_archive(REMOTES[self.archive], self.url, downloads)

    def _image_folder(self, root: Path) -> Path:
        own = self.folder
        for place in (root / own / own, root / own, root / "lfw_home" / own):
            if _holds_people(place):
                return place
        for folder, option in _OPTION_OF_FOLDER.items():
            # A folder that is just called lfw could hold any variant.
            named = root.name == folder != "lfw"
            if folder != own and (named or _holds_people(root / folder)):
                raise UserError(f"{root} holds {folder}, not {own}. Use dataset={option}.")
        if _holds_people(root):
            return root
        raise UserError(f"{root} holds neither {own} nor people's folders. Check dataset.root.")


def _view_1(train: PairList, test: PairList) -> PairList:
    row_fold = None
    if train.row_fold is not None and test.row_fold is not None:
        row_fold = np.where(test.row_fold >= 0, 1, train.row_fold)
    return PairList(
        pairs=np.vstack([train.pairs, test.pairs]),
        same=np.concatenate([train.same, test.same]),
        fold=np.repeat([0, 1], [len(train.same), len(test.same)]),
        row_fold=row_fold,
        last_fold_only=True,
        disjoint=True,
    )


class Funneled(LFW):
    """LFW aligned by funneling, from `root` or else downloaded."""

    folder = "lfw_funneled"
    archive = "lfw-funneled.tgz"


class DeepFunneled(LFW):
    """LFW aligned by deep funneling, from `root`."""

    folder = "lfw-deepfunneled"
    archive = None
    outside_data = "label-free"


class Aligned(LFW):
    """LFW-a, the aligned grey images that both papers use, from `root`."""

    folder = "lfw2"
    archive = None
    outside_data = "label-free"
