"""Checked downloads and safe unpacking. Nothing half done ever gets its final name."""

import logging
import tarfile
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit
from ossbench.contract.progress import Bar
from ossbench.storage.atomic import atomic_path


class Remote(NamedTuple):
    name: str
    identifier: str
    sha256: str


class _PoochBar:
    """The part of tqdm's interface that pooch drives."""

    def __init__(self, bar: Bar) -> None:
        self.bar, self.total = bar, 0

    def update(self, size: int) -> None:
        self.bar.advance(size, total=self.total)

    def reset(self) -> None:
        """Pooch resets and refills the bar at the end; ours is already full."""

    def close(self) -> None:
        """The caller closes the bar."""


def download(remote: Remote, base_url: str, folder: Path) -> Path:
    import pooch

    pooch.get_logger().setLevel(logging.WARNING)
    url = f"{base_url.rstrip('/')}/{remote.identifier}"
    try:
        with Bar(f"Downloading {remote.name}", 0) as bar:
            downloader: Any = pooch.HTTPDownloader(progressbar=_PoochBar(bar), timeout=30)
            checksum = f"sha256:{remote.sha256}"
            return Path(pooch.retrieve(url, checksum, remote.name, folder, downloader=downloader))
    except (OSError, ValueError) as error:
        cause = "its checksum is wrong" if "SHA256" in str(error) else type(error).__name__
        raise UserError(
            f"{remote.name} could not be downloaded from {url} ({cause}). Run again, or get the "
            f"file elsewhere and put it at {folder / remote.name}."
        ) from error


def unpack(archive: Path, target: Path) -> None:
    if not hasattr(tarfile, "data_filter"):
        raise UserError(f"Safe unpacking needs Python 3.11.4. Unpack {archive} into {target}.")
    try:
        with atomic_path(target) as scratch, tarfile.open(archive) as tar:
            size = 0
            for count, member in enumerate(tar, 1):
                size += member.size
                check_limit("unpacked bytes in an archive", size, archive)
                check_limit("images in a set", count, archive)
                if not (member.isfile() or member.isdir()):
                    raise tarfile.TarError(f"{member.name} is a link or a device")
                tar.extract(member, scratch, filter="data")
    except (tarfile.TarError, EOFError) as error:
        raise UserError(f"{archive} cannot be unpacked safely: {error}.") from error


def fetch_archive(remote: Remote, base_url: str, folder: Path) -> Path:
    """The folder with the archive's contents, downloaded and unpacked if it is not there yet."""
    target = folder / f"{Path(remote.name).stem}-unpacked"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{remote.name}.lock"):
        if not target.is_dir():
            unpack(download(remote, base_url, folder), target)
    return target
