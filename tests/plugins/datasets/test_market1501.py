"""Market-1501's layout, with drawn patterns in place of its photographs."""

import shutil
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from ossbench import UserError, evaluate
from ossbench_plugins.dataset.market1501 import Market1501
from support import make, pipeline

# Each file with the angle of its two pixels, by which the cosine ranks it.
FILES = {
    "bounding_box_train/0002_c1s1_000451_03.png": 80,
    "query/0001_c1s1_001051_00.png": 10,
    "bounding_box_test/0001_c1s1_001076_01.png": 12,
    "bounding_box_test/-1_c2s1_000401_03.png": 15,
    "bounding_box_test/0000_c3s1_000151_01.png": 20,
    "bounding_box_test/0001_c2s1_000301_02.png": 30,
    "bounding_box_test/0003_c2s1_000351_01.png": 40,
    "bounding_box_test/0001_c4s6_000810_06.png": 50,
    "gt_bbox/0001_c5s1_001426_00.png": 11,
}


@pytest.fixture
def root():
    for name, angle in FILES.items():
        file = Path("root/Market-1501-v15.09.15", name)
        file.parent.mkdir(parents=True, exist_ok=True)
        pixels = 200 * np.array([[np.cos(np.radians(angle)), np.sin(np.radians(angle))]])
        PIL.Image.fromarray(pixels.astype(np.uint8)).save(file)
        file.with_name("Thumbs.db").touch()
    return Path("root")


def zipped(root):
    return Path(shutil.make_archive("zips/Market-1501-v15.09.15", "zip", root))


@pytest.mark.parametrize(
    "place", [Path, lambda root: next(root.iterdir()), zipped, lambda root: zipped(root).parent]
)
def test_junk_and_the_own_camera_are_ignored_and_bystanders_are_wrong(root, place):
    dataset = Market1501(place(root)).load()
    assert len(dataset) == 7
    method = pipeline(descriptor=("pixels", {"shrink": 1}), classifier=None)
    result = evaluate(dataset, make("protocol", "retrieval", folds=1), method, n_jobs=1)
    assert result.metrics["map"] == pytest.approx((1 / 2 + 2 / 4) / 2)
    assert result.metrics["rank_1"] == 0
    assert "1 images of person -1" in result.notes[0]


def test_only_the_training_folder_is_fitted_on(root):
    dataset = Market1501(root).load()
    (split,) = make("protocol", "retrieval").plan(dataset, 0).splits
    assert [dataset.names[row] for row in split.training.all_rows] == [next(iter(FILES))]


def test_a_cut_off_archive_and_a_missing_folder_are_named(root):
    archive = zipped(root)
    archive.write_bytes(archive.read_bytes()[:-100])
    with pytest.raises(UserError, match="Get it again"):
        Market1501(archive).load()
    shutil.rmtree(next(root.glob("*/query")))
    with pytest.raises(UserError, match="no image in query"):
        Market1501(root).load()
