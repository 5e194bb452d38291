"""Omniglot's one-shot runs (Lake, Salakhutdinov and Tenenbaum, 2015)."""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import ClassVar, NamedTuple

from ossbench import Dataset, EncodedImages, UserError, WarningNote, check_limit

# The evaluation alphabets, from which the runs were drawn, match none of these.
_ARCHIVE = re.compile(r"(all_runs|images_background)[^/]*\.zip", re.IGNORECASE)
_BACKGROUND = re.compile(r"(?:.*/)?images_background[^/]*/([^./][^/]*/[^/]+/[^./][^/]*\.png)")
_RUN_FILE = re.compile(r"(?:.*/)?(run\d+/(?:class_labels\.txt|(?:training|test)/\w+\.png))")
_RUNS = 20
_WAYS = 20


class _Row(NamedTuple):
    name: str
    label: str
    role: str
    episode: str | None = None


def _short_name(path: str) -> str | None:
    """Return a name that all copies of a file share, or None if the file is not needed."""
    match = _RUN_FILE.fullmatch(path) or _BACKGROUND.fullmatch(path)
    return match[1] if match else None


def _archived(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        check_limit("bytes in an archive that is read in place", size, path)
        for member in members:
            if name := _short_name(member.filename):
                yield name, archive.read(member)


def _contents(root: Path) -> dict[str, bytes]:
    """Read every needed file under `root`, packed or not. The background sets overlap."""
    found: dict[str, bytes] = {}
    for path in sorted(root.rglob("*")):
        try:
            if _ARCHIVE.fullmatch(path.name) and path.is_file():
                found.update(_archived(path))
            elif name := _short_name(path.relative_to(root).as_posix()):
                check_limit("bytes in an image file", path.stat().st_size, path)
                found[name] = path.read_bytes()
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise UserError(f"{path} cannot be read ({error}). Get it again.") from error
    return found


def _run_rows(episode: str, files: dict[str, bytes]) -> list[_Row]:
    """Read one run, whose `class_labels.txt` pairs each test image with a training image."""
    listing = f"{episode}/class_labels.txt"
    names = files.get(listing, b"").decode("utf-8-sig", "replace").split()
    gallery = sorted(name for name in files if name.startswith(f"{episode}/training/"))
    queries = sorted(name for name in files if name.startswith(f"{episode}/test/"))
    mates = dict(zip(names[::2], names[1::2], strict=False))
    if unmatched := sorted((set(mates) ^ set(queries)) | (set(mates.values()) ^ set(gallery))):
        raise UserError(
            f"{listing} and the images of {episode} disagree, first about {unmatched[0]}. One of "
            "them is missing or changed; use all_runs.zip as distributed."
        )
    if len(names) != 2 * len(queries):
        raise UserError(
            f"{listing} has {len(names)} names, and not two for each of {len(queries)} test "
            "images. Use all_runs.zip as distributed."
        )
    label = {name: f"{episode}/{Path(name).stem}" for name in gallery}
    rows = [_Row(name, label[name], "gallery", episode) for name in gallery]
    return rows + [_Row(name, label[mates[name]], "query", episode) for name in queries]


def _folder(name: str) -> str:
    return name.rpartition("/")[0]


def _background_rows(names: Iterable[str]) -> list[_Row]:
    return [_Row(name, _folder(name), "train") for name in names]


def _official_rows(files: dict[str, bytes], background: list[str], root: Path) -> list[_Row]:
    runs = sorted({name.partition("/")[0] for name in files.keys() - background})
    if not runs:
        raise UserError(f"{root} holds neither all_runs.zip nor its folders, like run01.")
    return _background_rows(background) + [row for name in runs for row in _run_rows(name, files)]


def _alphabet(name: str) -> str:
    return name.partition("/")[0]


def _tuning_rows(background: list[str], root: Path) -> list[_Row]:
    """Make runs of every second alphabet: one for each two drawers, on up to 20 characters."""
    # An alphabet is a list of characters, and a character is a list of drawings.
    alphabets = [
        [list(drawings) for _, drawings in groupby(names, _folder)]
        for _, names in groupby(background, _alphabet)
    ]
    if len(alphabets) < 2:
        raise UserError(f"dataset.tuning=true needs two background alphabets in {root}.")
    rows = []
    for characters in alphabets[::2]:
        for drawings in characters:
            rows += _background_rows(drawings)
    for characters in alphabets[1::2]:
        drawers = min(map(len, characters))
        for number in range(drawers // 2):
            episode = f"{_alphabet(characters[0][0])} {number + 1}"
            for way in range(min(_WAYS, len(characters))):
                drawings = characters[(number * _WAYS + way) % len(characters)]
                enrolled, query = drawings[2 * number : 2 * number + 2]
                rows.append(_Row(enrolled, _folder(enrolled), "gallery", episode))
                rows.append(_Row(query, _folder(query), "query", episode))
    return rows


class OmniglotRuns:
    """Omniglot's 20 official one-shot runs, with its background alphabets to learn from.

    Parameters
    ----------
    root : Path
        A folder with all_runs.zip and any of the images_background archives, packed or unpacked.
    tuning : bool, default=False
        Whether to leave the official runs out, and make such runs of half the background alphabets.

    References
    ----------
    Lake, Salakhutdinov and Tenenbaum (2015). Human-level concept learning through probabilistic
    program induction.
    """

    defaults: ClassVar[dict[str, str]] = {"preprocess": "ink"}

    def __init__(self, root: Path | None = None, tuning: bool = False) -> None:
        self.root = root
        self.tuning = tuning

    def _notes(self, rows: list[_Row]) -> Iterator[str]:
        characters = {row.label for row in rows if row.role == "train"}
        alphabets = set(map(_alphabet, characters))
        yield f"The background has {len(characters)} characters of {len(alphabets)} alphabets."
        runs = len({row.episode for row in rows} - {None})
        if self.tuning:
            yield WarningNote(
                f"These {runs} runs are made of background alphabets, and are not the official."
            )
        elif runs != _RUNS:
            yield WarningNote(f"The official result is for {_RUNS} runs; found {runs}.")

    def load(self) -> Dataset:
        """Return the drawings, with the columns `role` and `episode`."""
        if self.root is None or not (root := Path(self.root)).is_dir():
            cause = f"; {self.root} is not a folder" if self.root else ""
            raise UserError(
                "dataset=omniglot_runs needs dataset.root=DIR, a folder with all_runs.zip and the "
                f"background archives{cause}."
            )
        files = _contents(root)
        background = sorted(name for name in files if not _RUN_FILE.fullmatch(name))
        if self.tuning:
            rows = _tuning_rows(background, root)
        else:
            rows = _official_rows(files, background, root)
        names = [row.name for row in rows]
        return Dataset(
            names=names,
            labels=[row.label for row in rows],
            images=EncodedImages([files[name] for name in names], names),
            columns={"role": [row.role for row in rows], "episode": [row.episode for row in rows]},
            notes=tuple(self._notes(rows)),
        )
