"""Market-1501 (Zheng, Shen, Tian, Wang, Wang and Tian, 2015): people seen by six cameras."""

import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset, ImageSource
from ossbench.datasets.classes import CAMERA_NAME
from ossbench.datasets.images import EncodedImages, ImageFiles
from ossbench.datasets.names import find_files, is_image, is_litter, skipped_note

_ROLES = {"bounding_box_train": "train", "query": "query", "bounding_box_test": "gallery"}
_JUNK = "-1_"


def _short_name(path: str) -> str:
    return "/".join(path.split("/")[-2:])


class _Unpacked:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.paths = [
            f"{part}/{name}"
            for part in _ROLES
            if (folder / part).is_dir()
            for name in find_files(folder / part)
        ]

    def images(self, paths: Sequence[str]) -> ImageSource:
        return ImageFiles([f"{self.folder}/{path}" for path in paths])


class _Archive:
    """The images are small, so they are held in memory and nothing is unpacked."""

    def __init__(self, file: Path) -> None:
        self.file = file
        with zipfile.ZipFile(file) as archive:
            self.paths = [
                path
                for path in archive.namelist()
                if _short_name(path).partition("/")[0] in _ROLES
                and not any(not part or is_litter(part) for part in path.split("/"))
            ]

    def images(self, paths: Sequence[str]) -> ImageSource:
        with zipfile.ZipFile(self.file) as archive:
            size = sum(archive.getinfo(path).file_size for path in paths)
            check_limit("bytes in an archive that is read in place", size, self.file)
            return EncodedImages(list(map(archive.read, paths)), paths)


class Market1501:
    """Market-1501 for re-identification. `root` holds its folders, or its archive."""

    defaults: ClassVar[dict[str, str]] = {"protocol": "retrieval", "preprocess": "resize"}

    def __init__(self, root: Path | None = None) -> None:
        self.root = root

    def load(self) -> Dataset:
        if self.root is None:
            raise UserError("dataset=market1501 needs dataset.root=DIR, with the set or its zip.")
        try:
            return self._dataset(self._source(Path(self.root)))
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise UserError(f"{self.root} cannot be read ({error}). Get it again.") from error

    def _source(self, root: Path) -> _Unpacked | _Archive:
        if root.is_file():
            return _Archive(root)
        for below in ("", "*/", "*/*/"):
            folders = [path.parent for path in root.glob(f"{below}bounding_box_test")]
            if folders := [folder for folder in folders if not is_litter(folder.name)]:
                return _Unpacked(_only(folders))
        if archives := [p for p in root.glob("*.zip") if not is_litter(p.name)]:
            named = [path for path in archives if "market" in path.name.lower()]
            return _Archive(_only(named or archives))
        raise UserError(f"{root} holds neither {', '.join(_ROLES)} nor a zip. Check dataset.root.")

    def _dataset(self, source: _Unpacked | _Archive) -> Dataset:
        images = sorted(filter(is_image, source.paths), key=_short_name)
        paths = [path for path in images if not path.rpartition("/")[2].startswith(_JUNK)]
        names, roles, people, cameras = list(map(_short_name, paths)), [], [], []
        for name in names:
            folder, _, file = name.partition("/")
            if folder not in _ROLES or not (match := CAMERA_NAME.fullmatch(file)):
                raise UserError(f"{name} in {self.root} is not named like 0001_c1s1_001051_00.jpg.")
            roles.append(_ROLES[folder])
            people.append(match[1])
            cameras.append(match[2])
        for folder, role in _ROLES.items():
            if role not in roles:
                raise UserError(f"{self.root} has no image in {folder}. Check dataset.root.")
        notes = skipped_note(source.paths)
        if junk := len(images) - len(paths):
            notes.append(f"{junk} images of person -1, which the authors call junk, were removed.")
        return Dataset(
            names=names,
            labels=people,
            images=source.images(paths),
            columns={"camera": cameras, "role": roles},
            notes=tuple(notes),
        )


def _only(places: list[Path]) -> Path:
    if len(places) > 1:
        raise UserError(f"Give one of {', '.join(map(str, sorted(places)))} as dataset.root.")
    return places[0]
