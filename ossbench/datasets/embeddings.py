import re
from collections import Counter
from pathlib import Path
from typing import Any, ClassVar
from zipfile import BadZipFile, ZipFile, is_zipfile

import numpy as np

from ossbench.contract.arrays import Array
from ossbench.contract.category import OutsideData
from ossbench.contract.errors import UserError
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset
from ossbench.datasets.cells import opened_text, read_rows
from ossbench.datasets.listed import with_lists
from ossbench.datasets.names import people_in


def _load(path: Path, *keys: str) -> list[Any]:
    """The named arrays of an .npz, or the one array of an .npy. Nothing is ever unpickled."""
    try:
        if not keys:
            return [np.load(path, mmap_mode="r")]
        if is_zipfile(path):
            with ZipFile(path) as archive:
                size = sum(member.file_size for member in archive.infolist())
            check_limit("unpacked bytes in an archive", size, path)
        with np.load(path) as arrays:
            if not set(keys) <= set(arrays):
                raise UserError(f"{path} needs 'names' and 'vectors', but has {list(arrays)}.")
            return [arrays[key] for key in keys]
    except UserError:
        raise
    except (OSError, ValueError, EOFError, TypeError, BadZipFile) as error:
        raise UserError(
            f"{path} cannot be read as plain NumPy arrays ({error}). Save names as strings, with "
            "np.array(names, dtype=str), and not as objects."
        ) from error


def _is_number(cell: str) -> bool:
    try:
        float(cell.replace(",", "."))
    except ValueError:
        return False
    return True


def _is_heading(name: str, cells: list[str]) -> bool:
    """A title, a header of words, or one that numbers its columns as pandas does."""
    numbered = cells in ([str(i + first) for i in range(len(cells))] for first in (0, 1))
    about_names = re.fullmatch(r"(names?|file|path|id|image|img|key|label|[ _])*", name.casefold())
    return bool(numbered and about_names) or not any(map(_is_number, cells))


def _read_table(path: Path) -> tuple[list[str], Array]:
    names, vectors = list[str](), list[Array]()
    for line, (name, *cells) in read_rows(path):
        if not names and _is_heading(name, cells):
            continue
        try:
            vectors.append(np.array(cells, np.float32))
        except ValueError as error:
            raise UserError(
                f"{path}, line {line}: expected a name, then numbers with decimal points ({error})."
            ) from error
        if len(cells) != len(vectors[0]):
            raise UserError(
                f"{path}, line {line}: {len(cells)} numbers, but earlier rows have "
                f"{len(vectors[0])}."
            )
        names.append(name)
        check_limit("images in a set", len(names), path)
    return names, np.array(vectors)


class Embeddings:
    """Ready vectors: an .npz of `names` and `vectors`, an .npy with a `names` file, or a CSV."""

    has_images: ClassVar[bool] = False
    overrules: ClassVar[dict[str, str]] = dict.fromkeys((*IMAGE_STAGES, "normalize"), "none")

    def __init__(
        self,
        path: Path,
        names: Path | None = None,
        pairs: Path | None = None,
        people: Path | None = None,
        outside_data: OutsideData = "labeled",
    ) -> None:
        self.path = path
        self.names = names
        self.pairs = pairs
        self.people = people
        self.outside_data = outside_data

    def load(self) -> Dataset:
        if self.pairs and Path(self.pairs).suffix.lower() == ".bin":
            raise UserError(f"{self.pairs} holds images and no names. Use it with dataset=folder.")
        return with_lists(self._vectors, self.pairs, self.people)

    def _read(self) -> tuple[list[str], Array]:
        path = Path(self.path)
        if not path.is_file():
            raise UserError(f"dataset.path: there is no file {path}.")
        if (path.suffix.lower() == ".npy") != (self.names is not None):
            raise UserError(
                "An .npy file, and no other, needs dataset.names=FILE with one name a line."
            )
        if self.names is not None:
            with opened_text(Path(self.names)) as file:
                lines = [line.strip() for line in file]
            return [line for line in lines if line], _load(path)[0]
        if path.suffix.lower() != ".npz":
            return _read_table(path)
        names, vectors = _load(path, "names", "vectors")
        return [n.decode() if isinstance(n, bytes) else str(n) for n in np.ravel(names)], vectors

    def _vectors(self) -> Dataset:
        names, vectors = self._read()
        if vectors.ndim != 2 or not vectors.size or vectors.dtype.kind not in "biuf":
            raise UserError(
                f"{self.path} must hold one row of numbers for each name; it holds "
                f"{vectors.dtype} of shape {vectors.shape}."
            )
        check_limit("images in a set", len(vectors), self.path)
        if len(names) != len(vectors):
            raise UserError(f"{self.path} has {len(vectors)} vectors for {len(names)} names.")
        name, count = Counter(names).most_common(1)[0]
        if count > 1:
            raise UserError(f"{self.path} has {count} vectors called '{name}'. Keep one.")
        order = sorted(range(len(names)), key=names.__getitem__)
        return Dataset(
            names=[names[row] for row in order],
            labels=people_in([names[row] for row in order]),
            vectors=np.asarray(vectors[order], np.float32),
            outside_data=self.outside_data,
        )
