import tarfile
from pathlib import Path

import pytest

from ossbench import UserError
from ossbench.contract.limits import LIMITS
from ossbench.storage.cache.downloads import unpack_tar


def link():
    member = tarfile.TarInfo("link")
    member.type, member.linkname = tarfile.SYMTYPE, ".."
    return member


@pytest.mark.parametrize(
    "members", [[tarfile.TarInfo("../escaped")], [link(), tarfile.TarInfo("link/escaped")]]
)
def test_an_archive_cannot_write_outside_its_folder(tmp_path, members):
    with tarfile.open("a.tgz", "w:gz") as archive:
        for member in members:
            archive.addfile(member)
    with pytest.raises(UserError, match="safely"):
        unpack_tar(Path("a.tgz"), tmp_path / "box" / "target")
    assert not list((tmp_path / "box").iterdir())


def test_an_archive_past_the_limit_is_refused_from_its_header(tmp_path):
    member = tarfile.TarInfo("large")
    member.size = LIMITS["unpacked bytes in an archive"] + 1
    Path("a.tar").write_bytes(member.tobuf())
    with pytest.raises(UserError, match="unpacked bytes"):
        unpack_tar(Path("a.tar"), tmp_path / "target")
