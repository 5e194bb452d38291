"""detector=dlib on LFW's images, pasted at random places and sizes into synthetic backgrounds."""

import argparse
import json
import resource
import sys
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from measure import ossbench, verdict

ALIGNED = ("preprocess=align", "landmarks=dlib")
METHOD = ("detector=dlib", *ALIGNED)
SMALL, LARGE = (480, 640), (3000, 4000)


def pasted(image: np.ndarray, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """The image takes 40% to 90% of the height of a picture of blotches and grain."""
    height, width = size
    picture = cv2.resize(rng.integers(40, 216, (12, 16, 3), np.uint8), (width, height))
    side = int(rng.uniform(0.4, 0.9) * height)
    top, left = rng.integers(height - side), rng.integers(width - side)
    picture[top : top + side, left : left + side] = cv2.resize(
        image, (side, side), interpolation=cv2.INTER_CUBIC
    )
    return cv2.add(picture, rng.integers(0, 8, picture.shape, np.uint8))


def write_set(files: list[Path], folder: Path, size: tuple[int, int] | None) -> Path:
    """Without a size, the images stay as they are."""
    rng = np.random.default_rng(0)
    for file in files:
        target = folder / file.parent.name / file.name
        target.parent.mkdir(parents=True, exist_ok=True)
        if size:
            cv2.imwrite(str(target), pasted(cv2.imread(str(file)), size, rng))
        else:
            target.write_bytes(file.read_bytes())
    return folder


def auc(name: str, images: Path, *overrides: str) -> float:
    folder = images.with_name(name)
    ossbench(folder, "dataset=folder", f"dataset.root={images}", "n_jobs=1", *overrides)
    (file,) = folder.glob("runs/*/result.json")
    result = json.loads(file.read_text())
    print(f"{name}: AUC {result['metrics']['auc']:.4f}, {len(result['no_face'])} without a face")
    return float(result["metrics"]["auc"])


def accuracy(files: list[Path], scratch: Path) -> list[bool]:
    centred, moved = write_set(files, scratch / "a", None), write_set(files, scratch / "b", SMALL)
    print(f"{len(files):,} images")
    best = auc("centred", centred, *ALIGNED)
    auc("pasted, no detector", moved)
    return [verdict("AUC lost", best - auc("pasted", moved, *METHOD), 0.02)]


def cost(files: list[Path], scratch: Path) -> tuple[float, float]:
    """The CPU seconds and gigabytes of a run on these images, enlarged to 12 megapixels."""
    images = write_set(files, scratch / "images", LARGE)
    quick = ("metric=none", "similarity=cosine", "protocol.folds=2", "n_jobs=1")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    measured, _ = ossbench(scratch, "dataset=folder", f"dataset.root={images}", *METHOD, *quick)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    print(f"{len(files)} of 12 megapixels: {seconds:.1f} CPU s, {measured.gigabytes:.2f} GB")
    return seconds, measured.gigabytes


def speed(files: list[Path], scratch: Path) -> list[bool]:
    """The difference of two runs leaves out the start-up."""
    people = [list(own) for _, own in groupby(files, lambda file: file.parent)]
    in_twos = [file for own in people if len(own) > 1 for file in own[:2]]
    few, many = in_twos[:12], in_twos[:60]
    cost(few, scratch / "warm-up")
    (start, least), (end, most) = cost(few, scratch / "few"), cost(many, scratch / "many")
    return [
        verdict("CPU seconds a photograph", (end - start) / (len(many) - len(few)), 0.5),
        # Holding the further images would take 0.6 GB.
        verdict("GB more for five times as many", most - least, 0.2),
    ]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="LFW's original images, one folder a person")
    parser.add_argument("--only", choices=("accuracy", "speed"))
    options = parser.parse_args()
    files, met = sorted(options.root.glob("*/*.jpg")), []
    for part in (accuracy, speed):
        if options.only in (None, part.__name__):
            with TemporaryDirectory() as scratch:
                met += part(files, Path(scratch))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
