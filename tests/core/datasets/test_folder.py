import pickle
import shutil
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

from ossbench import Identification, Restricted, Unrestricted, UserError, evaluate
from ossbench.contract.limits import LIMITS
from ossbench.datasets.folder import Folder
from ossbench.storage.run_folder import save_result
from support import pipeline

IMAGES = {"preprocess": "resize", "descriptor": "lbp"}


def tree(*names):
    for name in names:
        Path("root", name).parent.mkdir(parents=True, exist_ok=True)
        Path("root", name).touch()
    return Path("root")


def labels(root, **options):
    dataset = Folder(root, **options).load()
    return dict(zip(dataset.names, dataset.labels, strict=True))


def test_odd_names_stay_distinct_and_litter_is_ignored():
    classes = ["007", "7", "NA", "null", "José", "李 雷"]
    litter = [".DS_Store", "7/Thumbs.db", "7/._a.JPG", "__MACOSX/7/a.JPG", "notes.txt"]
    root = tree(*(f"{name}/a.JPG" for name in classes), *litter)
    (root / "7" / "loop").symlink_to(root.absolute())
    assert labels(root) == {f"{name}/a.JPG": name for name in classes}


def test_a_hierarchy_with_partial_labels():
    root = tree("o/f/s/1.png", "o/f/2.png", "p/3.png", "4.png", "Unlabelled/5.png")
    assert labels(root) == {
        "o/f/s/1.png": "o/f/s",
        "o/f/2.png": None,
        "p/3.png": "p",
        "4.png": None,
        "Unlabelled/5.png": None,
    }
    assert labels(root, depth=3)["p/3.png"] is None
    assert set(Folder(root).load().groups) == {"o/f/s", "o/f", "p", None}


def test_a_wrapping_folder_and_a_flat_folder():
    assert set(labels(tree("set/a/1.png", "set/b/1.png")).values()) == {"a", "b"}
    shutil.rmtree("root")
    assert list(labels(tree("Ada_L_0001.jpg", "x.jpg")).values()) == ["Ada_L", None]


def test_too_many_images_are_refused(monkeypatch):
    monkeypatch.setitem(LIMITS, "images in a set", 2)
    with pytest.raises(UserError, match="limit of 2 images"):
        labels(tree("a/1.png", "a/2.png", "b/1.png"))


def test_every_broken_image_is_named(faces):
    root = Path(shutil.copytree(faces, "root"))
    cut, empty = root / "p01/p01_0001.jpg", root / "p20/p20_0002.jpg"
    cut.write_bytes(cut.read_bytes()[:2000])
    empty.write_bytes(b"")
    with pytest.raises(UserError, match=r"(?s)2 images.*p01_0001.*p20_0002"):
        evaluate(Folder(root).load(), Unrestricted(), pipeline(**IMAGES))


def test_mixed_sizes_work_under_all_protocols(faces):
    root = Path(shutil.copytree(faces, "root"))
    for number, file in enumerate(sorted(root.glob("*/*_0001.jpg"))):
        PIL.Image.open(file).resize((90 + number, 140)).convert("RGB").save(file)
    dataset = Folder(root).load()
    for protocol, classifier, chance in [
        (Restricted(), "threshold", 0.5),
        (Unrestricted(), "threshold", 0.5),
        (Identification(classes=4, repeats=20), "nearest", 0.25),
    ]:
        method = pipeline(**IMAGES, similarity="oss", classifier=classifier)
        assert evaluate(dataset, protocol, method).metrics["accuracy"] > chance + 0.05
    with pytest.raises(UserError, match="preprocess=resize"):
        evaluate(dataset, Restricted(), pipeline(descriptor="pixels"))


def test_the_saved_list_repeats_the_test(faces, tmp_path):
    method = pipeline(**IMAGES, metric=("wccn", {"n_components": 10}))
    first = evaluate(Folder(faces).load(), Unrestricted(), method)
    save_result(first, tmp_path / "run")
    again = evaluate(Folder(faces, tmp_path / "run/pairs.csv").load(), Unrestricted(), method)
    assert np.array_equal(first.scores["score"], again.scores["score"])
    assert first.splits["fingerprint"] == again.splits["fingerprint"]


def test_a_bin_file_brings_its_own_images(faces):
    first = evaluate(Folder(faces).load(), Restricted(), pipeline(**IMAGES))
    names = np.column_stack([first.scores["left"], first.scores["right"]]).ravel()
    contents = [(faces / name).read_bytes() for name in names]
    Path("set.bin").write_bytes(pickle.dumps((contents, (first.scores["same"] == 1).tolist())))
    dataset = Folder(pairs=Path("set.bin")).load()
    assert evaluate(dataset, Restricted(), pipeline(**IMAGES)).metrics == first.metrics
    with pytest.raises(UserError, match="protocol=restricted"):
        evaluate(dataset, Unrestricted(), pipeline(**IMAGES))
