"""Labeled Faces in the Wild (Huang, Ramesh, Berg and Learned-Miller, 2007) and its variants."""

from dataclasses import replace
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np

from ossbench import (
    Dataset,
    ImageFiles,
    PairList,
    UserError,
    download,
    find_files,
    select_images,
    with_lists,
)


class Remote(NamedTuple):
    """A file on the mirror: the last part of its address, and its checksum."""

    identifier: str
    sha256: str


MIRROR = "https://ndownloader.figshare.com/files"  # scikit-learn's
REMOTES = {
    "lfw.tgz": Remote(
        "5976018", "055f7d9c632d7370e6fb4afc7468d40f970c34a80d4c6f50ffec63f5a8d536c0"
    ),
    "lfw-funneled.tgz": Remote(
        "5976015", "b47c8422c8cded889dc5a13418c4bc2abbda121092b3533a83306f90d900100a"
    ),
    "pairs.txt": Remote(
        "5976006", "ea42330c62c92989f9d7c03237ed5d591365e89b3e649747777b70e692dc1592"
    ),
    "pairsDevTrain.txt": Remote(
        "5976012", "1d454dada7dfeca0e7eab6f65dc4e97a6312d44cf142207be28d688be92aabfa"
    ),
    "pairsDevTest.txt": Remote(
        "5976009", "7cb06600ea8b2814ac26e946201cdb304296262aad67d046a16a7ec85d0ff87c"
    ),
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


def _find_list(stem: str, root: Path, images: Path) -> Path | None:
    """Return the list file with this stem that lies near the image folder, if there is one."""
    nearby = [root, images.parent, images.parent.parent, images]
    folders = [path for path in nearby if path.is_relative_to(root) or path == images.parent]
    if images.name == "lfw_funneled":
        # The funneled archive has a pairs.txt of another format beside the people's folders.
        folders = [folder for folder in folders if folder != images]
    files = (folder / f"{stem}.{suffix}" for suffix in ("txt", "csv") for folder in folders)
    return next(filter(Path.is_file, files), None)


def _view_1(train: PairList, test: PairList) -> PairList:
    """Join the two development lists as two folds, of which only the second is tested."""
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


class LFW:
    """The original LFW images, from `root` or else downloaded.

    Parameters
    ----------
    root : Path, optional
        Where the archive was unpacked, the image folder itself, or scikit-learn's data home.
        The official lists are looked for beside the images, and a missing pair list is downloaded.
    pairs : Path, optional
        A pair list to use in place of the official ones.
    people : Path, optional
        A list of the people in each fold, to use in place of people.txt.
    url : str, default=scikit-learn's mirror
        The address to download from.
    pair_columns : list of str or int, optional
        The columns of `pairs` with the two images, the label and perhaps the fold.

    References
    ----------
    Huang, Ramesh, Berg and Learned-Miller (2007). Labeled Faces in the Wild: A Database for
    Studying Face Recognition in Unconstrained Environments.
    """

    folder: ClassVar[str] = "lfw"
    archive: ClassVar[str | None] = "lfw.tgz"
    outside_data: ClassVar[str] = "none"

    def __init__(
        self,
        root: Path | None = None,
        pairs: Path | None = None,
        people: Path | None = None,
        url: str = MIRROR,
        pair_columns: list[str | int] | None = None,
    ) -> None:
        self.root = root
        self.pairs = pairs
        self.people = people
        self.url = url
        self.pair_columns = pair_columns

    def load(self, cache: Path | None = None) -> Dataset:
        """Return the images with their pair lists. Downloads go to `lfw` in the cache folder."""
        people = self.people if self.pairs else None
        dataset = with_lists(lambda: self._official(cache), self.pairs, people, self.pair_columns)
        return replace(dataset, outside_data=self.outside_data)

    def _download(self, name: str, cache: Path | None, unpack: bool = False) -> Path:
        remote = REMOTES[name]
        url = f"{self.url.rstrip('/')}/{remote.identifier}"
        return download(url, f"lfw/{name}", sha256=remote.sha256, cache=cache, unpack=unpack)

    def _official(self, cache: Path | None) -> Dataset:
        """Return the images with the official lists, which are read when a protocol asks."""
        root = self._root(cache)
        images = self._image_folder(root)
        names, notes = select_images([name for name in find_files(images) if name.count("/") == 1])
        dataset = Dataset(
            names=names,
            labels=[name.partition("/")[0] for name in names],
            images=ImageFiles([f"{images}/{name}" for name in names]),
            notes=tuple(notes),
        )
        lists: dict[str, PairList] = {}  # Each job of a sweep asks for them again.

        def read(part: str) -> PairList:
            if part not in lists:
                pairs = _find_list(f"pairs{part}", root, images)
                pairs = pairs or self._download(f"pairs{part}.txt", cache)
                people = self.people or _find_list(f"people{part}", root, images)
                listed = with_lists(lambda: dataset, pairs, people)
                assert listed.pair_list is not None
                lists[part] = listed.pair_list(2)
            return lists[part]

        def pair_list(view: int) -> PairList:
            if view == 2:
                return replace(read(""), disjoint=True)
            if self.people:
                raise UserError("View 1 has two lists of people of its own. Drop dataset.people.")
            return _view_1(read("DevTrain"), read("DevTest"))

        options = ("dataset.people",) if self.people else ()
        return replace(dataset, pair_list=pair_list, list_files=options)

    def _root(self, cache: Path | None) -> Path:
        if self.root is not None:
            if not Path(self.root).is_dir():
                raise UserError(f"dataset.root: {self.root} is not a folder. Unpack the archive.")
            return Path(self.root).absolute()
        if self.archive is None:
            raise UserError(
                f"This set has no dependable download address. Unpack it, and give the folder "
                f"that holds {self.folder} as dataset.root=DIR."
            )
        return self._download(self.archive, cache, unpack=True)

    def _image_folder(self, root: Path) -> Path:
        """Find this variant's images under `root`, and refuse those of another variant."""
        wanted = self.folder
        for candidate in (root / wanted / wanted, root / wanted, root / "lfw_home" / wanted):
            if _holds_people(candidate):
                return candidate
        for folder, option in _OPTION_OF_FOLDER.items():
            # A folder that is just called lfw could hold any variant.
            is_root = root.name == folder and folder != "lfw"
            if folder != wanted and (is_root or _holds_people(root / folder)):
                raise UserError(f"{root} holds {folder}, not {wanted}. Use dataset={option}.")
        if _holds_people(root):
            return root
        raise UserError(f"{root} holds neither {wanted} nor people's folders. Check dataset.root.")


class Funneled(LFW):
    """LFW aligned by funneling, from `root` or else downloaded.

    Parameters
    ----------
    root, pairs, people, url, pair_columns
        As for `LFW`. The image folder is called lfw_funneled.
    """

    folder = "lfw_funneled"
    archive = "lfw-funneled.tgz"


class DeepFunneled(LFW):
    """LFW aligned by deep funneling, from `root`.

    Parameters
    ----------
    root, pairs, people, url, pair_columns
        As for `LFW`, but `root` is required. The image folder is called lfw-deepfunneled.
    """

    folder = "lfw-deepfunneled"
    archive = None
    outside_data = "label-free"


class Aligned(LFW):
    """LFW-a, the aligned grey images of Wolf, Hassner and Taigman, from `root`.

    Parameters
    ----------
    root, pairs, people, url, pair_columns
        As for `LFW`, but `root` is required. The image folder is called lfw2.
    """

    folder = "lfw2"
    archive = None
    outside_data = "label-free"
