"""One picture in two files is reported wherever it could change a score."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from ossbench import Dataset, ImageArrays, Unrestricted, evaluate
from ossbench.datasets import images
from ossbench.datasets.folder import Folder
from support import make, pipeline

METHOD = {"preprocess": "resize", "descriptor": "pixels"}
ORIGINAL = "p00/p00_0001.jpg"


@pytest.fixture
def root(faces):
    for person in sorted(faces.iterdir())[:8]:
        shutil.copytree(person, Path("root", person.name))
    return Path("root")


def copies(dataset, protocol=None, classifier="threshold", **options):
    method = pipeline(**METHOD, classifier=classifier)
    result = evaluate(dataset, protocol or Unrestricted(folds=4), method, n_jobs=1, **options)
    return [note for note in result.notes if "identical images" in note.lower()]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("copy.png", lambda image: image.convert("RGB")),
        ("copy.webp", lambda image: image),
        ("copy.jpg", lambda image: image.resize((image.width // 2, image.height // 2))),
    ],
)
def test_a_picture_saved_again_is_reported(root, name, change):
    change(PIL.Image.open(root / ORIGINAL)).save(root / "p00" / name, quality=50)
    assert copies(Folder(root).load()) == [
        f"Nearly identical images compared in a test: 1, such as p00/{name} = {ORIGINAL}."
    ]


def test_an_identical_file_in_a_matched_pair_is_reported_once(root):
    shutil.copy(root / ORIGINAL, root / "p00/copy.jpg")
    for protocol in "all_pairs", "retrieval":
        assert copies(Folder(root).load(), make("protocol", protocol, folds=1), None) == [
            f"Identical images compared in a test: 1, such as p00/copy.jpg = {ORIGINAL}."
        ]


def test_a_copy_across_training_and_test_is_found_without_decoding_twice(root, monkeypatch):
    # A fold has two people, so one of these is in another.
    for person, quality in ("p01", 60), ("p02", 90):
        PIL.Image.open(root / ORIGINAL).save(root / person / "copy.jpg", quality=quality)
    decoded, decode = [], images.decode
    monkeypatch.setattr(images, "decode", lambda *given: decoded.append(given[2]) or decode(*given))
    dataset = replace(Folder(root).load(), synthetic=True)  # So no contact sheet is drawn.
    found = copies(dataset, cache="cache")
    assert found[0].startswith("Nearly identical images under two people: 1,")
    assert found[1].startswith("Nearly identical images in both training and test: 1,")
    assert copies(dataset, cache="cache") == found
    assert len(decoded) == len(dataset)


def test_blank_pictures_are_no_copies():
    noise = np.random.default_rng(0).integers(0, 2, (16, 48, 48), np.uint8)
    names = [str(row) for row in range(16)]
    dataset = Dataset(names=names, labels=np.arange(16) // 2, images=ImageArrays(noise + 100))
    assert not copies(dataset)
