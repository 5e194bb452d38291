"""Market-1501 (Zheng, Shen, Tian, Wang, Wang and Tian, 2015): people seen by six cameras."""

import re
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from ossbench import (
    Dataset,
    EncodedImages,
    ImageFiles,
    ImageSource,
    UserError,
    check_limit,
    find_files,
    is_system_file,
    select_images,
)

_ROLES = {"bounding_box_train": "train", "query": "query", "bounding_box_test": "gallery"}
_FILE_NAME = re.compile(r"(?P<person>-1|\d+)_c(?P<camera>\d+)(s\d+)?_.*")
_JUNK = "-1_"


def _short_name(path: str) -> str:
    return "/".join(path.split("/")[-2:])


class _Unpacked:
    """The files of the unpacked dataset."""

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
    """The files of the zip. The images are small, so they are held in memory."""

    def __init__(self, file: Path) -> None:
        self.file = file
        with zipfile.ZipFile(file) as archive:
            self.paths = [
                path
                for path in archive.namelist()
                if _short_name(path).partition("/")[0] in _ROLES
                and not any(not part or is_system_file(part) for part in path.split("/"))
            ]

    def images(self, paths: Sequence[str]) -> ImageSource:
        with zipfile.ZipFile(self.file) as archive:
            size = sum(archive.getinfo(path).file_size for path in paths)
            check_limit("bytes in an archive that is read in place", size, self.file)
            return EncodedImages(list(map(archive.read, paths)), paths)


class Market1501:
    """Market-1501 for re-identification. `root` holds its folders, or its archive.

    The folders give the column `role`, and the file names give the person and the column `camera`.
    Images of person -1, which the authors call junk, are removed.

    Parameters
    ----------
    root : Path
        The zip, or a folder that holds it or its unpacked contents.

    References
    ----------
    Zheng, Shen, Tian, Wang, Wang and Tian (2015). Scalable Person Re-identification: A Benchmark.
    """

    defaults: ClassVar[dict[str, str]] = {"protocol": "retrieval", "preprocess": "resize"}

    def __init__(self, root: Path | None = None) -> None:
        self.root = root

    def load(self) -> Dataset:
        """Return the training, query and gallery images as one dataset."""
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
            if folders := [folder for folder in folders if not is_system_file(folder.name)]:
                return _Unpacked(_only(folders))
        if archives := [p for p in root.glob("*.zip") if not is_system_file(p.name)]:
            named = [path for path in archives if "market" in path.name.lower()]
            return _Archive(_only(named or archives))
        raise UserError(f"{root} holds neither {', '.join(_ROLES)} nor a zip. Check dataset.root.")

    def _dataset(self, source: _Unpacked | _Archive) -> Dataset:
        images, notes = select_images(source.paths)
        images.sort(key=_short_name)
        paths = [path for path in images if not path.rpartition("/")[2].startswith(_JUNK)]
        names = list(map(_short_name, paths))
        roles = []
        people = []
        cameras = []
        for name in names:
            folder, _, file = name.partition("/")
            if folder not in _ROLES or not (match := _FILE_NAME.fullmatch(file)):
                raise UserError(f"{name} in {self.root} is not named like 0001_c1s1_001051_00.jpg.")
            roles.append(_ROLES[folder])
            people.append(match["person"])
            cameras.append(match["camera"])
        for folder, role in _ROLES.items():
            if role not in roles:
                raise UserError(f"{self.root} has no image in {folder}. Check dataset.root.")
        if junk := len(images) - len(paths):
            notes.append(f"{junk} images of person -1, which the authors call junk, were removed.")
        return Dataset(
            names=names,
            labels=people,
            images=source.images(paths),
            columns={"camera": cameras, "role": roles},
            notes=tuple(notes),
        )


def _only(candidates: list[Path]) -> Path:
    """Return the one candidate for `root`, or ask the user to choose."""
    if len(candidates) > 1:
        raise UserError(f"Give one of {', '.join(map(str, sorted(candidates)))} as dataset.root.")
    return candidates[0]
