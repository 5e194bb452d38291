"""A size past its limit is refused before any image is described."""

import re

import pytest

from ossbench.contract.limits import LIMITS
from support import CHECKOUT, SIMPLE


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ("dataset.size=100000", "images in the demo"),
        ("preprocess=resize preprocess.height=50000 preprocess.width=50000", "pixels in a prep"),
        ("preprocess=crop preprocess.height=50000 preprocess.width=50000", "pixels in an image"),
        ("protocol=identification protocol.repeats=10000000", "repeats or episodes"),
        ("protocol=episodes protocol.episodes=10000000", "repeats or episodes"),
        ("protocol.pairs_per_fold=1000000000", "pairs in a list"),
    ],
)
def test_a_size_past_its_limit_is_refused(cli, tmp_path, arguments, limit):
    assert re.search(f"limit of [0-9,]+ {limit}", cli(*SIMPLE, *arguments.split(), code=2).err)
    assert not list(tmp_path.glob("user-cache/ossbench/images/*"))


def test_the_manual_states_every_limit():
    rows = (CHECKOUT / "docs/data.md").read_text(encoding="utf-8").lower()
    for what, most in LIMITS.items():
        value = f"{most // 2**30} gib" if "bytes" in what else f"{most:,}"
        assert f"| {what} | {value}" in rows
